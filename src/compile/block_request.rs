//! One block that is made of a command's flags, without a lesson.

use std::sync::Arc;

use crate::block::{Block, Opt, role_of};
use crate::diagnostic::{Diagnostic, SourceFile};
use crate::lesson::{Excerpt, Fence, OptionLine, Place, Settings, keyword};
use crate::life::World;
use crate::life::formats::Drawing;
use crate::resolve::{LessonBlocks, PatternFile, PatternFiles, Variant, resolve};
use crate::runner::{Budget, Cache, Runner};

pub struct BlockRequest {
    /// As it would follow `life`.
    pub kind: String,
    /// What the pattern is called, and its cells. A model may do without.
    pub pattern: Option<(String, Drawing)>,
    /// Each with its value as an author would write it.
    pub options: Vec<(Opt, String)>,
    pub settings: Settings,
}

impl BlockRequest {
    /// What the block runs. `None` if a diagnostic is an error.
    pub fn world(self, diagnostics: &mut Vec<Diagnostic>) -> Option<World> {
        self.with_block(&Cache::default(), diagnostics, |lesson, runner, found| {
            let subject = resolve(lesson, Variant::default(), runner, found)
                .by_block
                .remove(0)?;
            (!found.iter().any(Diagnostic::is_error)).then(|| subject.world.clone())
        })
    }

    /// Calls `make` with a lesson of this one block. Its messages quote the flags.
    pub(super) fn with_block<T>(
        self,
        cache: &Cache,
        diagnostics: &mut Vec<Diagnostic>,
        make: impl FnOnce(LessonBlocks, &Runner, &mut Vec<Diagnostic>) -> T,
    ) -> T {
        let ((fence, source), mut found) = (fence(&self), Vec::new());
        let file = |(_, drawing)| {
            let file = PatternFile::Read(Box::new(drawing));
            (fence.options[0].value.clone(), Ok(file))
        };
        let fences = std::slice::from_ref(&fence);
        let lesson = LessonBlocks {
            blocks: &Block::read_all(fences, &self.settings.rule, &mut found),
            settings: &self.settings,
            files: &PatternFiles::from_iter(self.pattern.map(file)),
            file_name: "",
        };
        let made = make(lesson, &Runner::new(cache, &Budget::default()), &mut found);
        for mut found in found {
            if found.fault.span.is_some() {
                found = found.in_file(&source);
            }
            diagnostics.push(found);
        }
        made
    }
}

/// The request as a block, and a text of one line for each part of it, for messages to quote.
fn fence(request: &BlockRequest) -> (Fence, Arc<SourceFile>) {
    let kind = keyword(&request.kind);
    let mut text = format!("--kind {kind}");
    let span = 0..text.len();
    let mut options = Vec::new();
    let given = request
        .options
        .iter()
        .map(|(option, value)| (*option, value));
    let file = request.pattern.iter().map(|(name, _)| (Opt::File, name));
    for (option, value) in file.chain(given) {
        let (name, value) = (
            option.name(),
            value.replace(['\n', '\r'], " ").trim().to_owned(),
        );
        text.push('\n');
        let start = text.len();
        if option != Opt::File {
            text += &format!("--{name} ");
        }
        let value_start = text.len();
        text += &value;
        options.push(OptionLine {
            name: name.into(),
            name_span: start..text.len(),
            value,
            value_span: value_start..text.len(),
        });
    }
    let fence = Fence {
        role: role_of(&kind),
        kind,
        span,
        options,
        pattern: Excerpt::default(),
        place: Place::default(),
    };
    (fence, SourceFile::new("the command line", text))
}
