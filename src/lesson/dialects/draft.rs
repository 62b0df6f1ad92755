//! A lesson's text while it is rewritten, and the way back from it to the author's file.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::layout::Layout;
use super::{EmbeddedImage, Pass};
use crate::diagnostic::{Diagnostic, Fault, Span};
use crate::lesson::events::MAX_TEXT_BYTES;
use crate::lesson::excerpt::Excerpt;
use crate::lesson::labels::HOW_TO_HIDE;
use crate::lesson::numerals::Numeral;

#[derive(Clone)]
pub struct Draft {
    pub(super) layout: Arc<Layout>,
    /// For each rewriting, where its text came from in the one before.
    origins: Vec<Arc<Excerpt>>,
    /// These and `lenient` point into the author's file.
    pub warnings: Vec<Diagnostic>,
    pub lenient: Vec<Span>,
    /// By the short name that stands for each in the text.
    pub embedded: BTreeMap<String, EmbeddedImage>,
    /// The images and lessons that are named as in Obsidian, without their folder.
    pub short_names: BTreeSet<String>,
    /// What the items of lettered lists were marked with, by the offset of their new number.
    pub numerals: BTreeMap<usize, Numeral>,
}

/// What a pass wants done to the text that it was given.
#[derive(Default)]
pub struct Changes {
    edits: Vec<(Span, String)>,
    warnings: Vec<Fault>,
    lenient: Vec<Span>,
    pub short_names: Vec<String>,
    pub has_hidden: bool,
}

impl Changes {
    /// Of two edits that overlap, the one that starts later is dropped.
    pub fn replace(&mut self, span: Span, text: impl Into<String>) {
        self.edits.push((span, text.into()));
    }

    pub fn insert(&mut self, at: usize, text: impl Into<String>) {
        self.replace(at..at, text);
    }

    pub fn warn(&mut self, span: Span, cause: impl Into<String>, hint: impl Into<String>) {
        self.warnings.push(Fault::new(cause).at(span).hint(hint));
    }

    /// Says that students no longer get the text at `span`.
    pub fn hid(&mut self, span: Span, cause: &str) {
        self.has_hidden = true;
        self.warn(span, cause, HOW_TO_HIDE);
    }

    pub fn lenient(&mut self, span: Span) {
        self.lenient.push(span);
    }
}

impl Draft {
    /// The Markdown of `text` begins at `start`. Embedded images are taken out at once, so that
    /// they count towards no limit on text.
    pub fn new(text: &str, start: usize) -> Self {
        let mut draft = Self {
            layout: Arc::new(Layout::new(text.into(), start)),
            origins: Vec::new(),
            warnings: Vec::new(),
            lenient: Vec::new(),
            embedded: BTreeMap::new(),
            short_names: BTreeSet::new(),
            numerals: BTreeMap::new(),
        };
        let mut changes = Changes::default();
        draft.embedded = super::embedded::take(&draft.layout, &mut changes);
        draft.apply(changes);
        draft
    }

    pub fn text(&self) -> &str {
        &self.layout.text
    }

    /// Where a span of the text was in the author's file.
    pub fn origin(&self, span: Span) -> Span {
        let back = |span, origin: &Arc<Excerpt>| origin.span(span);
        self.origins.iter().rev().fold(span, back)
    }

    /// Whether the pass changed the text.
    pub(super) fn run(&mut self, pass: Pass) -> bool {
        if self.text().len() > MAX_TEXT_BYTES {
            return false;
        }
        let mut changes = Changes::default();
        pass(&self.layout, &mut changes);
        self.apply(changes)
    }

    pub(super) fn apply(&mut self, mut changes: Changes) -> bool {
        for mut fault in changes.warnings {
            fault.span = fault.span.map(|span| self.origin(span));
            self.warnings.push(Diagnostic::warning(fault));
        }
        if changes.has_hidden {
            // The heading or figure that a link leads to may be among what was hidden.
            changes.lenient.extend_from_slice(&self.layout.links_within);
        }
        for span in changes.lenient {
            self.lenient.push(self.origin(span));
        }
        self.short_names.extend(changes.short_names);
        if changes.edits.is_empty() {
            return false;
        }
        changes.edits.sort_by_key(|(span, _)| span.start);
        let (old, mut new, mut done) = (self.text(), Excerpt::default(), 0);
        for (span, text) in changes.edits {
            if span.start >= done {
                new.push(&old[done..span.start], done..span.start);
                done = span.end;
                new.push(&text, span);
            }
        }
        new.push(&old[done..], done..old.len());
        let text = std::mem::take(&mut new.text);
        self.layout = Arc::new(Layout::new(text, self.layout.start));
        self.origins.push(Arc::new(new));
        true
    }
}
