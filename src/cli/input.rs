//! Reads the `PATTERN` argument that several commands share.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;
use std::sync::Arc;

use same_file::Handle;

use super::terminal;
use crate::diagnostic::{Diagnostic, Fault, SourceFile};
use crate::life::formats::{self, Drawing, MAX_FILE_BYTES, apgcode};
use crate::life::{Rule, catalogue};
use crate::project::resolve;

/// The file that a `PATTERN` argument is read from, if it is one. Opening a pipe would wait.
fn handle(pattern: &Path) -> Option<Handle> {
    if pattern == Path::new("-") {
        Handle::stdin().ok()
    } else if pattern.is_file() {
        Handle::from_path(pattern).ok()
    } else {
        None
    }
}

/// Fails if `output` is the pattern's own file, by whatever name or link.
pub fn check_output(pattern: &Path, output: &Path) -> Result<(), Fault> {
    // A folder on the way may not exist yet, as in `new/../a.svg`.
    let target = handle(&resolve(output));
    if target.is_some() && target == handle(pattern) {
        let fault = Fault::new(format!(
            "{} is the pattern's own file, and the picture would replace it",
            output.display()
        ));
        return Err(fault.hint("give -o another name"));
    }
    Ok(())
}

/// Fails if the shell sends standard output to the pattern's own file.
fn check_redirection(pattern: &Path) -> Result<(), Fault> {
    if pattern.is_file() && handle(pattern).is_some_and(|file| Handle::stdout().ok() == Some(file))
    {
        let fault = Fault::new(format!(
            "the result would go into {}, which is the pattern's own file",
            pattern.display()
        ));
        return Err(fault
            .hint("write another name after `>`, which empties its file before lifedoc starts"));
    }
    Ok(())
}

/// Reads a `PATTERN` argument and prints its warnings. The source is the text that the drawing's
/// spans are in. A macrocell file's cells are left in the drawing's tree.
pub fn load(
    pattern: &Path,
    rule: Option<&Rule>,
) -> Result<(Drawing, Option<Arc<SourceFile>>), Diagnostic> {
    check_redirection(pattern)?;
    let name = pattern.to_string_lossy();
    let source = if name == "-" {
        if io::stdin().is_terminal() {
            terminal::say(
                "Type or paste a pattern, then press Ctrl-D (on Windows, Ctrl-Z and Enter).",
            );
        }
        source("standard input", Ok(io::stdin().lock()))?
    } else if pattern.exists() && !pattern.is_dir() {
        source(&name, File::open(pattern))?
    } else if apgcode::is_apgcode(&name) || name.ends_with('!') {
        SourceFile::new("the command line", name)
    } else {
        return Ok((by_name(pattern)?, None));
    };
    let drawing = formats::read_folded(&source.text, rule)
        .map_err(|fault| Diagnostic::error(fault).in_file(&source))?;
    for warning in &drawing.warnings {
        terminal::report(&Diagnostic::warning(warning.clone()).in_file(&source));
    }
    Ok((drawing, Some(source)))
}

pub fn source(name: &str, reader: io::Result<impl Read>) -> Result<Arc<SourceFile>, Diagnostic> {
    let mut bytes = Vec::new();
    reader
        .and_then(|reader| {
            reader
                .take(MAX_FILE_BYTES as u64 + 1)
                .read_to_end(&mut bytes)
        })
        .map_err(|error| Fault::new(format!("cannot read {name}: {error}")))?;
    let text = formats::unpack(bytes)
        .map_err(|fault| Diagnostic::error(fault).in_file(&SourceFile::new(name, "")))?;
    Ok(SourceFile::new(name, text))
}

/// Names ignore punctuation, so a path is never taken for one: a missing `glider.gun` is not the
/// glider gun.
fn by_name(pattern: &Path) -> Result<Drawing, Fault> {
    let name = pattern.to_string_lossy();
    let is_path = pattern.extension().is_some() || pattern.components().nth(1).is_some();
    match catalogue::find(&name) {
        Ok(entry) if !is_path || entry.name.eq_ignore_ascii_case(&name) => Ok(entry.drawing()),
        _ if pattern.is_dir() => Err(Fault::new(format!(
            "{name} is a folder, not a pattern file"
        ))),
        Err(fault) if !is_path => Err(Fault {
            message: format!("there is no file or catalogue pattern called `{name}`"),
            ..fault
        }),
        _ => {
            let fault = Fault::new(format!("there is no file {name}"));
            Err(
                match pattern
                    .file_stem()
                    .and_then(|stem| catalogue::find(&stem.to_string_lossy()).ok())
                {
                    Some(entry) => fault.hint(format!(
                        "for the catalogue's pattern, write only `{}`",
                        entry.name
                    )),
                    None => fault,
                },
            )
        }
    }
}
