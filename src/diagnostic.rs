//! What went wrong, where, and what to do about it.
//!
//! Readers return a [`Fault`] that points into the text they were given. Whoever knows which
//! file that text came from turns it into a [`Diagnostic`].

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

/// A range of bytes in some text.
pub type Span = Range<usize>;

/// A problem with an input, not yet tied to a file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// The cause, in lower case and without a full stop.
    pub message: String,
    pub hints: Vec<String>,
    pub span: Option<Span>,
}

impl Fault {
    pub fn new(message: impl Into<String>) -> Self {
        Self {
            message: message.into(),
            hints: Vec::new(),
            span: None,
        }
    }

    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(hint.into());
        self
    }

    /// Suggests the candidate that `word` is probably a misspelling of, if there is one.
    pub fn suggest<'a>(self, word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Self {
        match nearest(word, candidates) {
            Some(name) => self.hint(format!("did you mean `{name}`?")),
            None => self,
        }
    }

    /// The name that a hint says was meant.
    pub fn suggestion(&self) -> Option<&str> {
        let mut hints = self.hints.iter();
        hints.find_map(|hint| hint.strip_prefix("did you mean `")?.strip_suffix("`?"))
    }

    pub fn at(mut self, span: Span) -> Self {
        self.span = Some(span);
        self
    }

    /// Points at `span` unless the fault already points somewhere.
    pub fn or_at(mut self, span: Span) -> Self {
        self.span.get_or_insert(span);
        self
    }

    /// Moves a fault found in a slice to the text in which that slice is `outer`.
    pub fn within(mut self, outer: Span) -> Self {
        let place = |offset: usize| (outer.start + offset).min(outer.end);
        self.span = Some(
            self.span
                .map_or(outer.clone(), |span| place(span.start)..place(span.end)),
        );
        self
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

/// The candidate closest to `word`, if it is close enough to be a slip of the hand.
pub fn nearest<'a>(word: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let word: String = word.chars().take(64).flat_map(char::to_lowercase).collect();
    let allowed = (word.chars().count() / 3).max(1);
    candidates
        .into_iter()
        .map(|name| {
            (
                strsim::damerau_levenshtein(&word, &name.to_lowercase()),
                name,
            )
        })
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, name)| name)
}

/// "a, b and c", for a message.
pub fn listed(items: &[String]) -> String {
    match items {
        [first @ .., last] if !first.is_empty() => format!("{} and {last}", first.join(", ")),
        _ => items.concat(),
    }
}

/// A decoded file, under the name that messages call it by.
#[derive(Debug, PartialEq, Eq)]
pub struct SourceFile {
    pub name: String,
    pub text: String,
}

impl SourceFile {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self {
            name: name.into(),
            text: text.into(),
        })
    }

    /// The number of the line that holds this byte, from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        let before = self.text.bytes().take(offset);
        before.filter(|&byte| byte == b'\n').count() + 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Warning,
    /// A false claim or a missing fact: a warning in a build, an error in a check.
    FalseClaim,
    Error,
}

/// A fault, its weight, and the file that it is in.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub fault: Fault,
    pub source: Option<Arc<SourceFile>>,
}

/// Characters of a long line that are quoted on either side of the fault.
const QUOTED: usize = 70;

impl Diagnostic {
    pub fn error(fault: Fault) -> Self {
        Self {
            severity: Severity::Error,
            fault,
            source: None,
        }
    }

    pub fn warning(fault: Fault) -> Self {
        Self {
            severity: Severity::Warning,
            fault,
            source: None,
        }
    }

    pub fn false_claim(fault: Fault) -> Self {
        Self {
            severity: Severity::FalseClaim,
            fault,
            source: None,
        }
    }

    /// Names the file, unless one is named already.
    pub fn in_file(mut self, source: &Arc<SourceFile>) -> Self {
        self.source.get_or_insert_with(|| source.clone());
        self
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The message with its line quoted and a caret under the fault; `styled` adds terminal
    /// colours.
    pub fn render(&self, styled: bool) -> String {
        let level = if self.is_error() {
            Level::ERROR
        } else {
            Level::WARNING
        };
        let mut group = Group::with_title(level.primary_title(self.fault.message.as_str()));
        if let Some(source) = &self.source {
            group = match &self.fault.span {
                Some(span) => group.element(quote(source, span)),
                None => group.element(Origin::path(source.name.as_str())),
            };
        }
        let hints = self
            .fault
            .hints
            .iter()
            .map(|hint| Level::HELP.with_name("hint").message(hint.as_str()));
        let renderer = if styled {
            Renderer::styled()
        } else {
            Renderer::plain()
        };
        let text = renderer.render(&[group.elements(hints)]);
        // Without a quoted line, the gutter has nothing to stand beside.
        let is_gutter = |line: &&str| {
            self.source.is_none() && anstream::adapter::strip_str(line).to_string().trim() == "|"
        };
        text.lines()
            .filter(|line| !is_gutter(line))
            .collect::<Vec<_>>()
            .join("\n")
    }
}

/// The first line of `span`, cut short where a pasted pattern makes it very long.
fn quote<'a>(
    source: &'a SourceFile,
    span: &Span,
) -> Snippet<'a, annotate_snippets::Annotation<'a>> {
    let text = source.text.as_str();
    let start = text.floor_char_boundary(span.start);
    let line_start = text[..start].rfind('\n').map_or(0, |newline| newline + 1);
    let line_end = text[start..]
        .find('\n')
        .map_or(text.len(), |newline| start + newline);
    let from = text.floor_char_boundary(start.saturating_sub(8 * QUOTED).max(line_start));
    let end = text.floor_char_boundary(span.end.clamp(start, line_end.min(start + 2 * QUOTED)));
    let to = text.floor_char_boundary(line_end.min(end + QUOTED));
    Snippet::source(&text[from..to])
        .path(source.name.as_str())
        .line_start(text[..line_start].matches('\n').count() + 1)
        .annotation(AnnotationKind::Primary.span(start - from..end - from))
}

impl From<Fault> for Diagnostic {
    fn from(fault: Fault) -> Self {
        Self::error(fault)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_diagnostic_quotes_its_line_with_a_caret_and_a_hint() {
        let source = SourceFile::new("a.md", "one\nrulé: x\nthree\n");
        let fault = Fault::new("unknown option")
            .at(4..9)
            .suggest("rulé", ["grid", "rule"]);
        let text = Diagnostic::error(fault).in_file(&source).render(false);
        for part in [
            "a.md:2:1",
            "2 | rulé: x",
            "^^^^",
            "hint: did you mean `rule`?",
        ] {
            assert!(text.contains(part), "{text}");
        }
    }

    #[test]
    fn any_span_can_be_quoted() {
        let source = SourceFile::new("a.md", "é\n\nü");
        for (start, end) in (0..9).flat_map(|start| (0..9).map(move |end| (start, end))) {
            let text = Diagnostic::error(Fault::new("x").at(start..end))
                .in_file(&source)
                .render(false);
            assert!(text.contains("a.md"), "{text}");
        }
    }

    #[test]
    fn distant_words_are_not_suggested() {
        assert_eq!(nearest("GLIDRE", ["glider", "block"]), Some("glider"));
        assert_eq!(nearest("banana", ["glider", "block"]), None);
    }
}
