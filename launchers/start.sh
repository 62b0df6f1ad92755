#!/bin/sh
# Double-click this file to write lessons in your browser. It belongs beside the program `lifedoc`.
# It opens the folder that it is given, or else "lifedoc lessons" in your Documents.
set -u

# A Linux file manager may start it with no window, and then there would be nothing to close.
reopen_in_terminal() {
  for terminal in x-terminal-emulator gnome-terminal ptyxis konsole xfce4-terminal xterm; do
    command -v "$terminal" > /dev/null || continue
    case $terminal in
      gnome-terminal | ptyxis) exec "$terminal" -- sh "$0" "$@" ;;
      xfce4-terminal) exec "$terminal" -x sh "$0" "$@" ;;
      *) exec "$terminal" -e sh "$0" "$@" ;;
    esac
  done
}

# On Linux its name is in the user's language. Without one, xdg-user-dir gives the home folder.
documents_folder() {
  documents=$(xdg-user-dir DOCUMENTS 2> /dev/null)
  case ${documents%/} in
    "" | "${HOME%/}") documents=$HOME/Documents ;;
  esac
  printf '%s' "$documents"
}

# The window would otherwise close before the reason could be read.
fail() {
  printf '\n%s\nPress Enter to close this window.\n' "$2"
  read -r _
  exit "$1"
}

if [ ! -t 0 ] && [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}" ]; then
  reopen_in_terminal "$@"
fi

# A shortcut on the desktop may be a link to this file.
launcher=$(readlink -f "$0" 2> /dev/null) || launcher=$0
program=$(dirname "$launcher")/lifedoc
if [ ! -f "$program" ]; then
  fail 1 "The program lifedoc is not beside this file. Unpack the whole archive, and keep its files together."
fi
folder=${1:-$(documents_folder)/lifedoc lessons}

printf 'The notebook opens in your browser. Closing this window stops the notebook.\n\n'
"$program" edit -- "$folder" || fail $? "lifedoc has stopped because of an error."
