//! Results go to standard output and diagnostics to standard error. A closed pipe is no fault.

use std::fmt::Display;
use std::io::{self, BufWriter, Write};

use crate::diagnostic::{Diagnostic, Fault};

/// Lets `write` fill standard output.
pub fn output(write: impl FnOnce(&mut dyn Write) -> io::Result<()>) -> Result<(), Diagnostic> {
    let mut out = BufWriter::new(io::stdout().lock());
    match write(&mut out).and_then(|()| out.flush()) {
        Err(error) if error.kind() != io::ErrorKind::BrokenPipe => {
            Err(Fault::new(format!("cannot write the result: {error}")).into())
        }
        _ => Ok(()),
    }
}

/// Prints a line for the user. There is nowhere to report a failure of standard error.
pub fn say(line: &str) {
    let _ = writeln!(anstream::stderr(), "{line}");
}

pub fn report(diagnostic: &Diagnostic) {
    say(&format!("{}\n", diagnostic.render(true)));
}

/// Reports the first `most`, and counts the rest.
pub fn report_first(most: usize, found: &[&Diagnostic]) {
    found.iter().take(most).for_each(|found| report(found));
    if found.len() > most {
        say(&format!("… and {} more.\n", found.len() - most));
    }
}

/// Prints what is no fault, but should be known.
pub fn notify(notices: &[String]) {
    for notice in notices {
        say(&format!(
            "note: {}\n",
            notice.replace(char::is_control, " ")
        ));
    }
}

pub fn counted<N: Display + PartialEq + From<u8>>(count: N, noun: &str) -> String {
    format!(
        "{count} {noun}{}",
        if count == N::from(1) { "" } else { "s" }
    )
}

/// With each column as wide as its longest text.
pub fn write_table<const N: usize>(out: &mut dyn Write, rows: &[[String; N]]) -> io::Result<()> {
    let widths: [usize; N] = std::array::from_fn(|column| {
        rows.iter()
            .map(|row| row[column].chars().count())
            .max()
            .unwrap_or(0)
    });
    rows.iter().try_for_each(|row| {
        let padded: Vec<String> = row
            .iter()
            .zip(widths)
            .map(|(text, width)| format!("{text:width$}"))
            .collect();
        writeln!(out, "{}", padded.join("  ").trim_end())
    })
}

/// Reports what was found while `made` was made. Errors come last, and the very last is the result.
pub fn conclude<T>(made: Option<T>, mut found: Vec<Diagnostic>) -> Result<T, Diagnostic> {
    found.sort_by_key(Diagnostic::is_error);
    let last_error = found.pop_if(|found| found.is_error());
    found.iter().for_each(report);
    match last_error {
        Some(error) => Err(error),
        None => made.ok_or_else(|| crate::runner::too_much_work().into()),
    }
}
