//! Warns of what a printed lesson lacks, at the line that it comes from.

use std::collections::BTreeSet;

use super::barriers::{Barrier, Cause};
use super::chapter::Origins;
use super::misprints::{Misprint, MisprintKind};
use crate::diagnostic::{Diagnostic, Fault, Span, listed};
use crate::document::Picture;

const MAX_MISPRINTS: usize = 10;
const QUOTED_LETTERS: usize = 24;
const LISTED_LINES: usize = 10;

pub const NOT_ACCESSIBLE: &str = "the PDF is not fully accessible (PDF/UA)";

/// `missing` are the characters that no font has, and `source` is the lesson's text.
pub fn losses(
    missing: &[char],
    misprints: &[Misprint],
    origins: &Origins,
    source: &str,
) -> Vec<Diagnostic> {
    let misprints = misprints.iter().take(MAX_MISPRINTS);
    let mut faults: Vec<Fault> = misprints.map(|it| misprint(it, origins, source)).collect();
    let mut in_text = missing.to_vec();
    for picture in &origins.pictures {
        let prepared = &picture.prepared;
        let lacking: Vec<char> = prepared
            .letters
            .chars()
            .filter(|it| missing.contains(it))
            .collect();
        in_text.retain(|&letter| !lacking.contains(&letter) || source.contains(letter));
        let name = file_of(picture, source);
        if !lacking.is_empty() {
            faults.push(missing_letters(&lacking, &format!(" in {name}")).at(picture.span.clone()));
        }
        if prepared.has_html_labels {
            let fault = Fault::new(format!(
                "the labels of {name} are HTML, which the PDF leaves out"
            ))
            .hint("export the drawing as a PNG, or as an SVG with plain text");
            faults.push(fault.at(picture.span.clone()));
        }
    }
    if let Some(&first) = in_text.first() {
        let span = source.find(first).map(|at| at..at + first.len_utf8());
        faults.push(Fault {
            span,
            ..missing_letters(&in_text, "")
        });
    }
    faults.extend(undescribed(&origins.undescribed, source));
    faults.into_iter().map(Diagnostic::warning).collect()
}

/// One fault for all the images, at the first.
fn undescribed(images: &[Span], source: &str) -> Option<Fault> {
    let mut images = images.to_vec();
    images.sort_by_key(|span| span.start);
    let (first, others) = images.split_first()?;
    let mut fault = Fault::new(format!("this image has no alt text, so {NOT_ACCESSIBLE}"))
        .at(first.clone())
        .hint("say what it shows, for those who cannot see it: `![Three cells in a row](row.png)`");
    let line = |span: &Span| {
        let before = source.bytes().take(span.start);
        (before.filter(|&byte| byte == b'\n').count() + 1).to_string()
    };
    let mut lines: Vec<String> = others.iter().take(LISTED_LINES).map(line).collect();
    lines.dedup();
    if !lines.is_empty() {
        let place = if lines.len() == 1 { "line" } else { "lines" };
        fault = fault.hint(format!(
            "there are more without it, on {place} {}",
            listed(&lines)
        ));
    }
    Some(fault)
}

/// It names the page if the line is not known, as in the book.
pub fn barrier(barrier: &Barrier, origins: &Origins) -> Diagnostic {
    let mark = barrier.place.and_then(|place| place.mark);
    let span = mark.and_then(|mark| origins.nodes.get(&mark)).cloned();
    let fault = match &barrier.cause {
        Cause::LinkInRepeatedHead => Fault::new(format!(
            "a table repeats a link in its head on the next page, so {NOT_ACCESSIBLE}"
        ))
        .hint("move the link out of the table's first row"),
        Cause::StruckHighlight => Fault::new(format!(
            "some words here are both highlighted and struck out, so {NOT_ACCESSIBLE}"
        ))
        .hint("keep either the `==` or the `~~`"),
        Cause::Untaggable => {
            Fault::new("the PDF has no structure for screen readers, though it prints as usual")
                .hint("move long tables out of lists and call-outs, or footnotes out of tables")
        }
        Cause::Other(reason) => Fault::new(format!("{NOT_ACCESSIBLE}: {reason}"))
            .hint("it prints as usual; simplify the tables, math or unusual characters"),
    };
    Diagnostic::warning(match (span, barrier.place) {
        (Some(span), _) => fault.at(span),
        (None, Some(place)) => fault.hint(format!("see page {} of the PDF", place.page)),
        (None, None) => fault,
    })
}

/// As the lesson names it.
fn file_of(picture: &Picture, source: &str) -> String {
    let written = source.get(picture.span.clone()).unwrap_or_default();
    let mut parts = written.split(['(', ')', '<', '>', '[', ']', '"', '|', '?', '#']);
    match parts.rfind(|part| part.trim().to_lowercase().ends_with(".svg")) {
        Some(name) => format!("`{}`", name.trim()),
        None => "this image".into(),
    }
}

/// The first few, with their code points.
fn named<'a>(letters: impl IntoIterator<Item = &'a char>) -> String {
    let name = |letter: &char| format!("{} (U+{:04X})", letter.escape_debug(), u32::from(*letter));
    let names: Vec<String> = letters.into_iter().take(8).map(name).collect();
    names.join(", ")
}

pub(super) fn replaced_letters(letters: &BTreeSet<char>) -> Diagnostic {
    let fault = Fault::new(format!(
        "no font has {}, so the feedback sheets show a sign in place of each",
        named(letters)
    ));
    Diagnostic::warning(
        fault.hint("the report shows them; to print them, install a font that has them"),
    )
}

pub(super) fn missing_letters(letters: &[char], place: &str) -> Fault {
    Fault::new(format!(
        "no font has {}{place}, so the PDF shows a box",
        named(letters)
    ))
    .hint("install a font for this script, or use another character")
    .hint(format!("until then, {NOT_ACCESSIBLE}"))
}

fn misprint(misprint: &Misprint, origins: &Origins, source: &str) -> Fault {
    let words: String = misprint.words.chars().take(QUOTED_LETTERS).collect();
    let what = if words.is_empty() {
        "part of this".into()
    } else {
        format!("`{words}`")
    };
    let message = match misprint.kind {
        MisprintKind::OffThePage => format!("on paper, {what} runs off the page"),
        MisprintKind::Overprinted => format!("on paper, {what} is printed over something else"),
    };
    let node = misprint
        .mark
        .and_then(|mark| origins.nodes.get(&mark))
        .cloned();
    let span = only_place(&words, source, node.clone().unwrap_or(0..source.len())).or(node);
    Fault {
        span,
        ..Fault::new(message)
    }
    .hint("shorten or split it, indent it less, or choose a smaller `text-size`")
}

fn only_place(words: &str, source: &str, within: Span) -> Option<Span> {
    let mut places = source.get(within.clone())?.match_indices(words);
    let start = within.start + places.next()?.0;
    places
        .next()
        .is_none()
        .then_some(start..start + words.len())
}
