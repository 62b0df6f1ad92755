//! The flags of `build` that make a class set.

use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};

use super::terminal::counted;
use crate::compile::{ClassList, Exporter, MAX_CLASS_LIST_BYTES, MAX_SHEETS, Request};
use crate::diagnostic::{Diagnostic, Fault};
use crate::document::Edition;

#[derive(clap::Args)]
pub struct ClassSetArgs {
    /// Also make N numbered sheets of each lesson, each with its own random exercises
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=MAX_SHEETS as i64))]
    variants: Option<u16>,
    /// Also make a named sheet for each pupil in this list or CSV file
    #[arg(long, value_name = "FILE")]
    names: Option<PathBuf>,
    /// Start each sheet of a class set on a new leaf, for printing on both sides
    #[arg(long)]
    duplex: bool,
}

impl ClassSetArgs {
    pub fn add_to(&self, mut request: Request) -> Result<Request, Diagnostic> {
        match (self.variants, &self.names) {
            (Some(_), Some(_)) => {
                let fault = Fault::new("`--names` and `--variants` each make a class set")
                    .hint("leave `--variants` out: the list says how many sheets there are")
                    .hint("for spare sheets, add lines such as `Spare 1` to the list");
                return Err(fault.into());
            }
            (Some(sheets), None) => request.exporters.push(Exporter::ClassSet {
                sheets: sheets.into(),
            }),
            (None, Some(path)) => request.class_list = Some(read_list(path)?),
            (None, None) if self.duplex => {
                let fault = Fault::new("`--duplex` is for a class set, and none is asked for")
                    .hint("add `--names FILE` or `--variants N`");
                return Err(fault.into());
            }
            (None, None) => {}
        }
        if request.sheets() > 0 && !request.wants_printed_sheets() && !request.wants_sheet_pages() {
            let fault = Fault::new("a class set has no pages in the teacher's edition")
                .hint("use `--format pdf`, or `--edition student`");
            return Err(fault.into());
        }
        request.duplex = self.duplex;
        Ok(request)
    }
}

pub fn read_list(path: &Path) -> Result<ClassList, Diagnostic> {
    let (name, mut bytes) = (path.display().to_string(), Vec::new());
    // One byte more shows that it is too large.
    let limit = MAX_CLASS_LIST_BYTES as u64 + 1;
    let read = File::open(path).and_then(|file| file.take(limit).read_to_end(&mut bytes));
    read.map_err(|error| {
        Fault::new(format!("cannot read the class list `{name}`: {error}"))
            .hint("give the path of a text or CSV file with the pupils' names")
    })?;
    ClassList::read(&name, &bytes)
}

/// It quotes the first and the last name, which shows a title that was taken for a pupil.
pub fn summary(request: &Request) -> String {
    let whose = match request.pupils() {
        [] => String::new(),
        [only] => format!(", for {}", only.name),
        [first, .., last] => format!(", from {} to {}", first.name, last.name),
    };
    let mut summary = format!(
        "Each class set has {}{whose}.",
        counted(request.sheets(), "sheet")
    );
    if request.wants_printed_sheets() {
        summary += " Print the file that ends in -all.pdf";
        if request.editions.contains(&Edition::Teacher) {
            summary += ", and mark from the one that ends in -key.pdf";
        }
        summary += ".";
    }
    if request.wants_sheet_pages() {
        summary +=
            " For work on screen, the first pupil gets the page that ends in -1.html, and so on.";
    }
    summary
}
