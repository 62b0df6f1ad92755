//! Diagnostics as the page shows them, with the change that a suggested spelling stands for.

use serde::Serialize;

use super::offsets::{Offsets, Range};
use crate::diagnostic::{Diagnostic, Fault, SourceFile, Span};

/// More would bury the first ones.
const MOST_SHOWN: usize = 100;
/// How much of a fault's text is searched for the misspelt words.
const SEARCHED_BYTES: usize = 200;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Problem {
    is_error: bool,
    message: String,
    hints: Vec<String>,
    /// `None` unless it is at a place in the lesson.
    range: Option<Range>,
    /// If it is not the lesson.
    file: Option<String>,
    fix: Option<Fix>,
}

#[derive(Serialize)]
struct Fix {
    #[serde(flatten)]
    range: Range,
    text: String,
}

/// Once each, although both editions find most of them. Errors come first.
pub fn problems(found: &[Diagnostic], lesson: &SourceFile) -> Vec<Problem> {
    let mut found: Vec<&Diagnostic> = found.iter().collect();
    let identity = |found: &&Diagnostic| {
        let start = found.fault.span.as_ref().map(|span| span.start);
        (!found.is_error(), start, found.fault.message.clone())
    };
    found.sort_by_cached_key(identity);
    found.dedup_by_key(|found| identity(found));
    let offsets = Offsets::new(&lesson.text);
    let problem = |found: &Diagnostic| {
        let file = found.source.as_ref().filter(|it| it.name != lesson.name);
        let span = found.fault.span.as_ref().filter(|_| file.is_none());
        let fix = span.and_then(|span| respelling(&found.fault, span, &lesson.text));
        Problem {
            is_error: found.is_error(),
            message: found.fault.message.clone(),
            hints: found.fault.hints.clone(),
            range: span.map(|span| offsets.range(span)),
            file: file.map(|source| source.name.clone()),
            fix: fix.map(|(span, text)| Fix {
                range: offsets.range(&span),
                text,
            }),
        }
    };
    found.into_iter().take(MOST_SHOWN).map(problem).collect()
}

/// A fault may point at a whole fact or option, so this finds the words in it that are most like
/// the suggestion.
fn respelling(fault: &Fault, span: &Span, text: &str) -> Option<(Span, String)> {
    let meant = fault.suggestion()?;
    let end = text.floor_char_boundary(span.end.min(span.start + SEARCHED_BYTES));
    let written = text.get(span.start..end)?;
    let (starts, ends) = word_edges(written);
    let mut runs = Vec::new();
    for &start in &starts {
        runs.extend(
            ends.iter()
                .filter(|&&end| end > start)
                .map(|&end| start..end),
        );
    }
    runs.retain(|run| written[run.clone()] != *meant);
    let distance = |run: &Span| {
        strsim::damerau_levenshtein(&written[run.clone()].to_lowercase(), &meant.to_lowercase())
    };
    let run = runs.into_iter().min_by_key(distance)?;
    // Another word for the same thing is replaced only if the fault points at nothing else.
    if distance(&run) > meant.len().div_ceil(2) && run.len() < written.len() {
        return None;
    }
    let meant = if written.starts_with("[!") {
        meant.to_uppercase()
    } else {
        meant.into()
    };
    Some((span.start + run.start..span.start + run.end, meant))
}

/// Where words start, and where they end.
fn word_edges(text: &str) -> (Vec<usize>, Vec<usize>) {
    let (mut starts, mut ends) = (Vec::new(), Vec::new());
    let mut in_word = false;
    for (at, letter) in text.char_indices().chain([(text.len(), ' ')]) {
        let is_letter = letter.is_alphanumeric() || letter == '_';
        if is_letter && !in_word {
            starts.push(at);
        } else if in_word && !is_letter {
            ends.push(at);
        }
        in_word = is_letter;
    }
    (starts, ends)
}
