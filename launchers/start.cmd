@echo off
rem Double-click this file to write lessons in your browser. It belongs beside lifedoc.exe.
rem It opens the folder that is dropped on it, or else "lifedoc lessons" in your Documents.
rem Paths may hold brackets and ampersands, so they are always quoted and never inside a block.
setlocal DisableDelayedExpansion
title lifedoc

set "program=%~dp0lifedoc.exe"
if not exist "%program%" goto missing

set "folder=%~1"
if defined folder goto run

rem OneDrive or a school's network may have moved Documents. The value may name a variable, which CALL fills in.
set "documents="
for /f "tokens=2,*" %%a in ('reg query "HKCU\Software\Microsoft\Windows\CurrentVersion\Explorer\User Shell Folders" /v Personal 2^>nul') do call set "documents=%%b"
if not defined documents set "documents=%USERPROFILE%\Documents"
if not exist "%documents%" set "documents=%USERPROFILE%\Documents"
set "folder=%documents%\lifedoc lessons"

:run
rem A last backslash, as in a drive's name, would escape the closing quote.
if "%folder:~-1%"=="\" set "folder=%folder%."
echo The notebook opens in your browser. Closing this window stops the notebook.
echo.
"%program%" edit -- "%folder%"
set "status=%errorlevel%"
if "%status%"=="0" exit /b 0
echo.
echo lifedoc has stopped because of an error.
pause
exit /b %status%

:missing
echo The program lifedoc.exe is not beside this file.
echo Right-click the zip file, choose "Extract All", and start from the folder that this makes.
pause
exit /b 1
