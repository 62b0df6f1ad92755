//! One block of a lesson, for a host that edits it. No figure is made, so it is quick.

use super::course::Course;
use super::dependencies::Dependencies;
use super::files::Files;
use super::request::Request;
use crate::block::{Block, Located, named_files};
use crate::diagnostic::{Diagnostic, Fault, Span};
use crate::lesson::Lesson;
use crate::life::Rule;
use crate::resolve::{GivenCells, LessonBlocks, PatternFiles, Variant, given_cells};
use crate::runner::{Budget, Cache, Runner};
use crate::words::Words;

pub struct OneBlock<'a> {
    pub lesson: &'a Lesson,
    /// Its place among the lesson's blocks.
    pub index: usize,
    pub runner: &'a Runner<'a>,
    blocks: Vec<Block>,
    course: &'a Course<'a>,
}

/// Calls `look` with the block that overlaps `span`.
pub fn with_block<T>(
    files: &dyn Files,
    path: &str,
    span: Span,
    cache: &Cache,
    look: impl FnOnce(&OneBlock) -> T,
) -> Result<T, Vec<Diagnostic>> {
    let request = Request {
        lesson: Some(path.into()),
        ..Request::default()
    };
    let course = Course::read(files, &request)?;
    let lesson = &course.lessons[0].lesson;
    let mut fences = lesson.fences.iter();
    let index = fences
        .position(|fence| fence.span.start < span.end && span.start < fence.span.end)
        .ok_or_else(|| vec![Diagnostic::error(Fault::new("this block cannot be read"))])?;
    let blocks = Block::all_in(lesson);
    let budget = Budget::default();
    Ok(look(&OneBlock {
        lesson,
        index,
        runner: &Runner::new(cache, &budget),
        blocks,
        course: &course,
    }))
}

impl OneBlock<'_> {
    pub fn block(&self) -> &Block {
        &self.blocks[self.index]
    }

    pub fn words(&self) -> Result<Words, Fault> {
        let words = self.course.templates.words(&self.lesson.settings.lang);
        words.map_err(|found| found.fault)
    }

    /// Written as its `seed`, this leaves its random cells as they are.
    pub fn seed(&self) -> u64 {
        Variant::default().seed_of(self.block(), &self.blocks[..self.index])
    }

    /// The rule that its cells go by, before its own `set`. No pattern is made or read for this, so it
    /// misses a rule that comes from a file or the catalogue, which is never a model.
    pub fn rule(&self) -> Rule {
        let (mut block, mut numbers) = (self.block(), Vec::<&Located<String>>::new());
        for _ in &self.blocks {
            let options = &block.options;
            let mut listed = options.rules.iter().flatten().map(|it| &it.value.0);
            let own = options.rule.as_ref().map(|(rule, _)| rule);
            if let Some(rule) = own.or(listed.find(|rule| rule.model().is_some())) {
                let Some(mut model) = rule.model().cloned() else {
                    return rule.clone();
                };
                for line in numbers.iter().rev() {
                    // A faulty line is reported where it stands.
                    model.set(&line.value).ok();
                }
                return model.into();
            }
            let name = options.pattern.as_deref().map(str::to_lowercase);
            let id = |it: &Block| it.options.id.as_deref().map(str::to_lowercase);
            match self
                .blocks
                .iter()
                .find(|it| name.is_some() && id(it) == name)
            {
                Some(named) => block = named,
                None => break,
            }
            numbers.extend(block.options.numbers.iter().rev());
        }
        self.lesson.settings.rule.clone()
    }

    pub fn cells(&self) -> Result<GivenCells, Fault> {
        unfolded(self.cells_or_tree()?)
    }

    /// The same, but a pattern that is too large to edit may be left in its drawing's tree.
    pub fn cells_or_tree(&self) -> Result<GivenCells, Fault> {
        self.cells_among(&self.blocks)
    }

    /// The cells that `block` would have in its place.
    pub fn cells_of(&self, block: Block) -> Result<GivenCells, Fault> {
        let mut blocks = self.blocks.clone();
        blocks[self.index] = block;
        unfolded(self.cells_among(&blocks)?)
    }

    fn cells_among(&self, blocks: &[Block]) -> Result<GivenCells, Fault> {
        let options = &blocks[self.index].options;
        let names_something =
            options.pattern.is_some() || options.file.is_some() || !options.parts.is_empty();
        let mut named = self.lesson.fences.iter().flat_map(named_files);
        let files = if names_something && named.next().is_some() {
            Dependencies::read(self.course, &self.course.lessons[0]).patterns
        } else {
            PatternFiles::new()
        };
        let lesson = LessonBlocks {
            blocks,
            settings: &self.lesson.settings,
            files: &files,
            file_name: &self.lesson.source.name,
        };
        given_cells(lesson, self.index, self.runner)
    }
}

fn unfolded(mut given: GivenCells) -> Result<GivenCells, Fault> {
    given.drawing.unfold().map(|()| given)
}
