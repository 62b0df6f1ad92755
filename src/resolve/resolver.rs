//! Follows names from block to block. Blocks may name each other in any order, but not in a circle.

use std::sync::Arc;

use super::cells::{Overrides, PatternFiles};
use super::modelled;
use super::names::Subjects;
use super::rows;
use super::subject::{GivenCells, Label, Subject, Turn};
use super::variant::Variant;
use crate::block::{Block, Kind, Soundness};
use crate::diagnostic::{Diagnostic, Fault, Span};
use crate::lesson::Settings;
use crate::runner::Runner;

/// How many blocks may lead from one to the next by their ids.
const MAX_CHAIN: usize = 50;

/// A lesson's blocks, with all that their patterns depend on.
#[derive(Clone, Copy)]
pub struct LessonBlocks<'a> {
    pub blocks: &'a [Block],
    pub settings: &'a Settings,
    pub files: &'a PatternFiles,
    /// The lesson's file, as messages name it.
    pub file_name: &'a str,
}

pub(super) struct Resolver<'a> {
    pub lesson: LessonBlocks<'a>,
    pub variant: Variant,
    pub runner: &'a Runner<'a>,
    pub subjects: Subjects,
    started: Vec<bool>,
    /// The blocks being resolved, outermost first.
    pub chain: Vec<usize>,
    pub diagnostics: &'a mut Vec<Diagnostic>,
}

/// Why a block has no subject.
pub(super) enum Failure {
    Fault(Fault),
    /// In a pattern file, which the diagnostic names.
    InFile(Diagnostic),
    /// In another block, where it is reported.
    Elsewhere,
}

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl Failure {
    pub fn at(self, span: &Span) -> Self {
        match self {
            Self::Fault(fault) => Self::Fault(fault.at(span.clone())),
            other => other,
        }
    }
}

/// Resolves the blocks in order, up to the one at which the budget runs out.
pub fn resolve(
    lesson: LessonBlocks,
    variant: Variant,
    runner: &Runner,
    diagnostics: &mut Vec<Diagnostic>,
) -> Subjects {
    let mut resolver = Resolver::new(lesson, variant, runner, diagnostics);
    for index in 0..lesson.blocks.len() {
        resolver.resolve_once(index);
    }
    resolver.subjects
}

/// One block's cells. Only the blocks that it names are resolved, and its own search is not run.
pub fn given_cells(
    lesson: LessonBlocks,
    index: usize,
    runner: &Runner,
) -> Result<GivenCells, Fault> {
    let mut diagnostics = Vec::new();
    let mut resolver = Resolver::new(lesson, Variant::default(), runner, &mut diagnostics);
    resolver.started[index] = true;
    resolver.chain.push(index);
    let block = &lesson.blocks[index];
    let seed = resolver.variant.seed_of(block, &lesson.blocks[..index]);
    let mut overrides = Overrides::of(&block.options, resolver.variant.soup_seed(block, seed));
    // A drawing is in the symbols of the first model that its block lists.
    let mut listed = block.options.rules.iter().flatten().map(|it| &it.value.0);
    let model = listed.find(|rule| rule.model().is_some());
    overrides.rule = overrides.rule.take().or(model.cloned());
    let overrides = &overrides;
    let cells = match resolver.cells(block, overrides, seed) {
        Ok(cells) => cells,
        Err(Failure::Fault(fault)) => return Err(fault),
        Err(Failure::InFile(diagnostic)) => return Err(diagnostic.fault),
        Err(Failure::Elsewhere) => return Err(Fault::new("the block that it names has an error")),
    };
    let setup = resolver.setup(block, &cells, overrides).ok().flatten();
    let own_grid = cells.grid(overrides.grid, lesson.settings.grid);
    Ok(GivenCells {
        rule: cells.rule(overrides, &lesson.settings.rule).clone(),
        grid: setup.as_ref().map_or(own_grid, |setup| setup.grid),
        start: setup.map(|setup| setup.start),
        world: resolver.world(block, &cells, overrides).ok(),
        colouring: cells.markings().colouring,
        drawing: cells.drawing,
    })
}

impl<'a> Resolver<'a> {
    fn new(
        lesson: LessonBlocks<'a>,
        variant: Variant,
        runner: &'a Runner<'a>,
        diagnostics: &'a mut Vec<Diagnostic>,
    ) -> Self {
        Self {
            lesson,
            variant,
            runner,
            subjects: Subjects::new(lesson.blocks, lesson.settings.rule.clone(), diagnostics),
            started: vec![false; lesson.blocks.len()],
            chain: Vec::new(),
            diagnostics,
        }
    }

    fn resolve_once(&mut self, index: usize) {
        let block = &self.lesson.blocks[index];
        if self.started[index]
            || block.soundness == Soundness::NoPattern
            || self.runner.budget.is_exhausted()
        {
            return;
        }
        self.started[index] = true;
        self.chain.push(index);
        let seed = self.variant.seed_of(block, &self.lesson.blocks[..index]);
        match self.subject(block, seed) {
            Ok(subject) => self.subjects.by_block[index] = Some(Arc::new(subject)),
            Err(Failure::Fault(fault)) => self.diagnostics.push(block.locate(fault.into()).into()),
            Err(Failure::InFile(diagnostic)) => self.diagnostics.push(diagnostic),
            Err(Failure::Elsewhere) => {}
        }
        self.chain.pop();
    }

    fn subject(&mut self, block: &Block, seed: u64) -> Result<Subject, Failure> {
        if block.kind == Kind::Chart {
            return Ok(Subject {
                data: Some(self.chart_data(block)?),
                ..Subject::default()
            });
        }
        let overrides = &Overrides::of(&block.options, self.variant.soup_seed(block, seed));
        let rule = overrides.rule.as_ref();
        if let Some(model) = rule.and_then(|rule| rule.model()) {
            modelled::check_kind(block, model)?;
        }
        rule.map_or(Ok(()), |rule| rows::check_kind(block, rule))?;
        let cells = self.cells(block, overrides, seed)?;
        let setup = self.setup(block, &cells, overrides)?;
        if let (Some(setup), None) = (&setup, &block.options.patterns) {
            modelled::check_kind(block, &setup.model)?;
        }
        if block.kind == Kind::Solve {
            return Ok(self.solved(block, &cells, overrides)?);
        }
        let mut members = self.members(block, &cells, overrides, seed)?;
        members.extend(self.dealt_members(block, overrides, seed)?);
        let world = match (self.world(block, &cells, overrides), members.first()) {
            (Ok(world), _) if block.options.patterns.is_none() => world,
            (_, Some(first)) => first.world.clone(),
            (world, None) => world?,
        };
        let is_laid_out = setup.as_ref().is_some_and(|it| it.start.lays_out())
            || block.options.vary.is_some()
            || members
                .iter()
                .any(|it| matches!(it.label, Label::Rule(_)) && !it.world.pattern.is_empty());
        let drawn = if is_laid_out && !cells.is_given {
            world.grid.area().or(world.pattern.bounds())
        } else {
            cells.is_given.then_some(cells.drawing.drawn)
        };
        let subject = Subject {
            world,
            setup,
            markings: cells.markings(),
            drawn,
            members,
            seed: if block.kind == Kind::Exercise {
                self.variant.on_sheet(seed)
            } else {
                seed
            },
            turn: Turn {
                seed,
                sheet: self.variant.sheet,
            },
            catalogue_name: cells.catalogue_name,
            search: None,
            data: None,
        };
        modelled::check_use(block, &subject)?;
        rows::check_use(block, &subject.worlds())?;
        Ok(subject)
    }

    /// The subject of a block that the one being resolved names.
    pub fn subject_of(&mut self, index: usize) -> Result<Arc<Subject>, Failure> {
        if let Some(start) = self.chain.iter().position(|&open| open == index) {
            let id = |&index: &usize| {
                self.lesson.blocks[index]
                    .options
                    .id
                    .as_deref()
                    .unwrap_or_default()
            };
            let circle: Vec<&str> = self.chain[start..].iter().chain([&index]).map(id).collect();
            let fault = Fault::new(format!(
                "these patterns are made from each other in a circle: {}",
                circle.join(" → ")
            ));
            return Err(fault.hint("one of them must draw its own cells").into());
        }
        if self.chain.len() > MAX_CHAIN {
            let fault = Fault::new(format!("more than {MAX_CHAIN} blocks lead one to the next"));
            return Err(fault.hint("define patterns before they are used").into());
        }
        self.resolve_once(index);
        self.subjects.by_block[index]
            .clone()
            .ok_or(Failure::Elsewhere)
    }
}
