//! Makes the figure or the worksheet of each block in a lesson.

use std::cell::RefCell;
use std::sync::Arc;

use rayon::prelude::*;

use crate::diagnostic::{Diagnostic, Fault};
use crate::exercise::{self, Worksheet};
use crate::figure::drawing::tiles;
use crate::figure::options::Options;
use crate::figure::{
    Cast, Chance, Context, Figure, Files, Key, Kind, Request, Subject, check_keys, claims, key,
};
use crate::lesson::{Lesson, LifeBlock};
use crate::scene::Scene;

pub enum Work {
    Figure(Box<Figure>),
    Worksheet(Box<Worksheet>),
}

impl Work {
    /// What it takes to put it on paper, in both editions and in the book, in the engine's units.
    fn printing(&self) -> u64 {
        let figure = match self {
            Self::Figure(figure) => figure,
            Self::Worksheet(sheet) => &sheet.key,
        };
        let scene = |scene: &Scene| {
            let outlines: usize = scene.paths.iter().map(|path| path.outlines.len()).sum();
            2_000_000 + 250_000 * scene.texts.len() as u64 + 12_000 * outlines as u64
        };
        figure
            .sheets
            .iter()
            .flat_map(|sheet| &sheet.panels)
            .map(|panel| scene(&panel.scene))
            .sum()
    }
}

pub struct Workshop<'a> {
    pub lesson: &'a Lesson,
    pub context: &'a Context<'a>,
    pub cast: Cast,
    /// By block, with the key of all that it depends on; `None` for a `define` or a fault.
    pub works: Vec<Option<(Key, Arc<Work>)>>,
}

impl<'a> Workshop<'a> {
    pub fn new(
        lesson: &'a Lesson,
        context: &'a Context<'a>,
        files: &Files,
        chance: Chance,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let dealer = |block: &LifeBlock, world: &_, seed, found: &mut _| {
            exercise::deal(context, chance, block, world, seed, found)
        };
        let mut casting = Vec::new();
        let cast = Cast::new(lesson, context, files, chance, &dealer, &mut casting);
        let make = |(block, subject): (&LifeBlock, &Option<Arc<Subject>>)| {
            let mut found = Vec::new();
            let work = make(context, block, subject.as_deref(), &mut found);
            (work, found)
        };
        let (works, found): (Vec<_>, Vec<Vec<Diagnostic>>) = lesson
            .blocks
            .par_iter()
            .zip(&cast.subjects)
            .map(make)
            .unzip();
        diagnostics.extend(casting.into_iter().chain(found.into_iter().flatten()));
        Self {
            lesson,
            context,
            cast,
            works,
        }
    }

    /// The first pattern that is shown outside exercises and answers and is small enough to recognise.
    pub fn emblem(&self) -> Option<Scene> {
        let shown = |block: &LifeBlock| {
            !block.place.secret
                && !block.place.asking
                && !["exercise", "define"].contains(&block.kind.as_str())
        };
        let subjects = self
            .lesson
            .blocks
            .iter()
            .zip(&self.cast.subjects)
            .filter(|(block, _)| shown(block));
        subjects
            .filter_map(|(_, subject)| subject.as_ref())
            .find_map(|subject| tiles::emblem(&subject.world))
    }
}

fn make(
    context: &Context,
    block: &LifeBlock,
    subject: Option<&Subject>,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<(Key, Arc<Work>)> {
    let kind = Kind::of(block)
        .map_err(|fault| diagnostics.push(fault.into()))
        .ok()?;
    diagnostics.extend(check_keys(block, kind));
    let mut faults = Vec::new();
    let options = Options::read(block, &mut faults);
    diagnostics.extend(faults.into_iter().map(Diagnostic::error));
    let subject = subject.filter(|_| !diagnostics.iter().any(Diagnostic::is_error))?;
    diagnostics.extend(claims::check(&context.bench, block, subject));

    // A caption is no part of a picture, so editing one redraws nothing.
    let drawn = block.options.iter().filter(|entry| {
        !["caption", "alt", "prompt", "hint", "expect", "id"].contains(&entry.key.as_str())
    });
    let wording: Vec<_> = drawn.map(|entry| (&entry.key, &entry.value)).collect();
    let seed = ["exercise", "sweep"]
        .contains(&kind.name)
        .then_some(subject.seed);
    let about = (
        &subject.world,
        subject.drawn,
        &subject.members,
        &subject.search,
        seed,
    );
    let key = key(&(
        kind.name,
        wording,
        about,
        block.place,
        context.text_size.to_bits(),
        context.words,
    ));
    if let Some(work) = context.bench.studio.find(key) {
        return Some((key, work));
    }
    let request = Request {
        context,
        block,
        subject,
        options: &options,
        warnings: RefCell::default(),
    };
    let work = match kind.make {
        Some(make) => make(&request).map(|figure| Work::Figure(Box::new(figure))),
        None if kind.name == "exercise" => {
            exercise::make(&request).map(|sheet| Work::Worksheet(Box::new(sheet)))
        }
        None => return None,
    };
    let warnings = request.warnings.into_inner();
    let clean = warnings.is_empty();
    diagnostics.extend(warnings);
    let work = work.and_then(|work| context.bench.charge(work.printing()).map(|()| work));
    let work = work
        .map_err(|fault: Fault| diagnostics.push(fault.or_at(block.span.clone()).into()))
        .ok()?;
    // Warnings point into this very text, so a work that has any is made afresh each time.
    Some((
        key,
        if clean {
            context.bench.studio.keep(key, work)
        } else {
            Arc::new(work)
        },
    ))
}
