//! The block that a message is about.

use serde::Deserialize;

use crate::compile::{OneBlock, with_block};
use crate::diagnostic::{Fault, Span};
use crate::notebook::Notebook;
use crate::notebook::lesson_text::{LessonText, first_error};
use crate::notebook::offsets::{Range, byte_at};

#[derive(Deserialize)]
pub struct BlockAt {
    pub lesson: LessonText,
    range: Range,
}

impl BlockAt {
    pub fn span(&self) -> Span {
        let text = &self.lesson.text;
        let start = byte_at(text, self.range.start);
        start..byte_at(text, self.range.end).max(start)
    }

    pub fn read<T>(
        &self,
        notebook: &Notebook,
        look: impl FnOnce(&OneBlock) -> Result<T, Fault>,
    ) -> Result<T, Fault> {
        let (files, path) = (self.lesson.files(notebook), &self.lesson.path);
        // Spans count bytes of the text as it is decoded, so that must be the page's text.
        let checked = |one: &OneBlock| {
            if one.lesson.source.text != self.lesson.text {
                return Err(Fault::new(
                    "this lesson has characters that hide its blocks' places",
                ));
            }
            look(one)
        };
        with_block(&files, path, self.span(), notebook.cache, checked).map_err(first_error)?
    }

    /// The same block in a lesson where it reads `source`.
    pub fn with_source(&self, source: &str) -> Self {
        let mut text = self.lesson.text.clone();
        text.replace_range(self.span(), source);
        let (path, start) = (self.lesson.path.clone(), self.range.start);
        Self {
            lesson: LessonText { path, text },
            range: Range {
                start,
                end: start + source.encode_utf16().count(),
            },
        }
    }

    pub fn source(&self) -> &str {
        &self.lesson.text[self.span()]
    }
}
