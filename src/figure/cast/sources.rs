//! Where a block's cells come from: a drawing, a name, a file, a soup, or placed parts.

use super::{Casting, Failure, Role, Setting};
use crate::diagnostic::{self, Diagnostic, Fault, Span};
use crate::figure::options::{generation, point, share, size, tokens};
use crate::lesson::{Entry, LifeBlock, choice, keyword};
use crate::life::formats::{self, Drawing};
use crate::life::{
    Cell, Grid, GridShape, Orientation, Pattern, Random, Rect, Update, World, catalogue,
};

const MAX_CELLS: u64 = 20_000_000;

#[derive(Clone, Default)]
pub struct Source {
    pub drawing: Drawing,
    /// Whether the block gives any pattern.
    pub given: bool,
    pub entry: Option<&'static catalogue::Entry>,
    /// Of the block that it was taken from.
    pub inherited: Option<(Grid, Update)>,
    /// Its coordinates count from the corner of a bounded grid.
    pub from_corner: bool,
}

impl Source {
    fn of(drawing: Drawing) -> Self {
        Self {
            drawing,
            given: true,
            ..Self::default()
        }
    }

    /// The block's grid beats the pattern's, which beats the lesson's.
    pub fn grid(&self, of_block: Option<GridShape>, of_lesson: Option<GridShape>) -> Grid {
        match (of_block, self.inherited) {
            (None, Some((grid, _))) => grid,
            (Some(shape), Some((grid, _))) if shape == grid.shape() => grid,
            _ => {
                let shape = of_block
                    .or(self.drawing.grid)
                    .or(of_lesson)
                    .unwrap_or_default();
                if self.from_corner {
                    shape.place(Rect::default())
                } else {
                    self.drawing.placed(Some(shape))
                }
            }
        }
    }
}

impl Failure {
    pub(super) fn at(self, span: &Span) -> Self {
        Self(self.0.map(|found| Diagnostic {
            fault: found.fault.at(span.clone()),
            ..found
        }))
    }
}

impl Casting<'_> {
    pub(super) fn world(
        &self,
        block: &LifeBlock,
        source: &Source,
        setting: Setting,
    ) -> Result<World, Fault> {
        if !source.drawing.unknown.is_empty() {
            let fault = Fault::new("`?` is not a cell")
                .hint("only a `solve` block can leave cells open; write `O` or `.`");
            let first = block.pattern.text.find('?');
            return Err(first.map_or(fault.clone(), |at| fault.at(block.pattern.span(at..at + 1))));
        }
        let rule = setting
            .rule
            .or(source.drawing.rule)
            .unwrap_or(self.cast.rule);
        let grid = source.grid(setting.grid, self.lesson.settings.grid);
        let update = setting
            .update
            .or(source.inherited.map(|(_, update)| update))
            .unwrap_or_default();
        World::new(source.drawing.pattern.clone(), rule, grid, update).map_err(|fault| {
            let culprit = ["grid", "update", "rule"]
                .into_iter()
                .find(|key| block.get(key).is_some());
            block.blame(culprit.unwrap_or_default(), fault)
        })
    }

    pub(super) fn source(
        &mut self,
        block: &LifeBlock,
        setting: Setting,
        seed: u64,
    ) -> Result<Source, Failure> {
        let is_drawn = !block.pattern.text.trim().is_empty();
        let mut entries = ["pattern", "file", "soup", "random"]
            .into_iter()
            .filter_map(|key| block.get(key));
        let (first, second) = (entries.next(), entries.next());
        if let Some(extra) = second.or(first.filter(|_| is_drawn)) {
            let fault = Fault::new("this block has two patterns").at(extra.key_span.clone());
            return Err(fault
                .hint("keep one; to combine patterns, use `place:`")
                .into());
        }
        let mut source = match first {
            Some(entry) if entry.key == "pattern" => self
                .named(&entry.value)
                .map_err(|failure| failure.at(&entry.span))?,
            Some(entry) if entry.key == "file" => Source::of(self.file(entry)?),
            Some(entry) if entry.key == "soup" => Source::of(self.soup(block, entry, seed)?),
            Some(entry) => {
                let empty = self.world(
                    block,
                    &Source::of(Drawing::within(Pattern::default(), entry.read(size)?)),
                    setting,
                )?;
                Source::of(
                    (self.dealer)(block, &empty, seed, self.diagnostics)
                        .map_err(|fault| fault.or_at(entry.span.clone()))?,
                )
            }
            None if is_drawn => {
                let drawing = formats::read(&block.pattern.text)
                    .map_err(|fault| block.pattern.locate(fault))?;
                self.diagnostics.extend(
                    drawing
                        .warnings
                        .iter()
                        .map(|fault| Diagnostic::warning(block.pattern.locate(fault.clone()))),
                );
                Source::of(drawing)
            }
            None => Source {
                from_corner: true,
                ..Source::default()
            },
        };
        for entry in block.all("place") {
            let (part, rule) = self.part(entry, setting.rule.or(source.drawing.rule))?;
            source.drawing.rule = source.drawing.rule.or(rule);
            source.drawing.pattern = source.drawing.pattern.union(&part);
            self.changed(&mut source, entry)?;
        }
        for entry in block.all("toggle") {
            let cells = entry.read_each(';', |cells| {
                tokens(cells)
                    .iter()
                    .map(|cell| point(cell))
                    .collect::<Result<Vec<Cell>, _>>()
            })?;
            for cell in cells.concat() {
                source.drawing.pattern.toggle(cell);
                self.changed(&mut source, entry)?;
            }
        }
        Ok(source)
    }

    fn changed(&self, source: &mut Source, entry: &Entry) -> Result<(), Fault> {
        let drawing = &mut source.drawing;
        let bounds = drawing.pattern.bounds().unwrap_or_default();
        drawing.drawn = if source.given {
            drawing.drawn.union(bounds)
        } else {
            bounds
        };
        (source.given, source.entry) = (true, None);
        let parts = (drawing.pattern.words().len() + drawing.pattern.dying().len()) as u64;
        if drawing.pattern.population() > MAX_CELLS || parts > MAX_CELLS / 20 {
            return Err(Fault::new("the pattern has too many cells")
                .at(entry.span.clone())
                .hint("place fewer or smaller parts"));
        }
        self.context
            .bench
            .charge(200 * parts)
            .map_err(|fault| fault.at(entry.span.clone()))
    }

    /// An id, a catalogue name or an apgcode.
    pub(super) fn named(&mut self, name: &str) -> Result<Source, Failure> {
        let index = match self.cast.role(name, self.chain.last().copied())? {
            Role::Known(drawing, entry) => {
                return Ok(Source {
                    entry,
                    ..Source::of(*drawing)
                });
            }
            Role::Block(index) => index,
        };
        let subject = self.borrow(index)?;
        if subject.drawn.is_none() && subject.search.is_none() {
            return Err(Fault::new(format!("the block `{name}` has no one pattern"))
                .hint("name a block that draws one")
                .into());
        }
        if let Some(&asker) = self.chain.last().filter(|_| subject.drawn.is_none()) {
            let fault = Fault::new(format!(
                "the search `{name}` gave no pattern, so there are no cells here"
            ));
            let fault = self.lesson.blocks[asker]
                .blame("pattern", fault.hint("loosen the search's conditions"));
            self.diagnostics.push(Diagnostic::untrue(fault));
        }
        let world = &subject.world;
        self.context
            .bench
            .charge(2000 * world.pattern.words().len() as u64)?;
        let mut drawing = Drawing::within(world.pattern.clone(), subject.drawn.unwrap_or_default());
        drawing.rule = Some(world.rule);
        let entry = subject.named.and_then(|name| catalogue::find(name).ok());
        Ok(Source {
            entry,
            inherited: Some((world.grid, world.update)),
            ..Source::of(drawing)
        })
    }

    fn file(&mut self, entry: &Entry) -> Result<Drawing, Failure> {
        let bytes = self
            .files
            .get(&entry.value)
            .cloned()
            .unwrap_or_else(|| Err(Fault::new("there is no such file")));
        let text = bytes
            .and_then(|bytes| formats::unpack(bytes.to_vec()))
            .map_err(|fault| fault.at(entry.span.clone()))?;
        self.context.bench.charge(30 * text.len() as u64)?;
        let folder = self
            .lesson
            .source
            .name
            .rsplit_once(['/', '\\'])
            .map_or(String::new(), |(folder, _)| format!("{folder}/"));
        let file = diagnostic::Source::new(folder + &entry.value, text);
        let used = format!("{} uses this file", self.lesson.source.name);
        let drawing = formats::read(&file.text)
            .map_err(|fault| Failure(Some(Diagnostic::error(fault.hint(used)).in_file(&file))))?;
        self.diagnostics.extend(
            drawing
                .warnings
                .iter()
                .map(|fault| Diagnostic::warning(fault.clone()).in_file(&file)),
        );
        Ok(drawing)
    }

    fn soup(&self, block: &LifeBlock, entry: &Entry, seed: u64) -> Result<Drawing, Fault> {
        let drawn = entry.read(size)?;
        self.context
            .bench
            .charge(30 * (drawn.width * drawn.height) as u64)?;
        let density = block.read("density", share)?.unwrap_or(0.5);
        // A soup that is only defined may be an exercise's pattern. One with a seed is a particular pattern.
        let is_set = (block.kind == "define" || block.place.asking) && block.get("seed").is_none();
        let own_sheet = (block.kind == "exercise" || is_set) && self.chance.sheet > 0;
        let mut random = Random::new(if own_sheet {
            self.chance.on_sheet(seed)
        } else {
            seed
        });
        Ok(Drawing::within(
            Pattern::soup(drawn.width, drawn.height, density, &mut random),
            drawn,
        ))
    }

    /// The cells that one `place:` adds, and the rule that its part brings.
    fn part(
        &mut self,
        entry: &Entry,
        rule: Option<crate::life::Rule>,
    ) -> Result<(Pattern, Option<crate::life::Rule>), Failure> {
        let example = "write it as `place: glider at 10,4 rotate 90 flip x after 2`; all but the name may be left out";
        let placing =
            entry.read(|text| Placing::parse(text).map_err(|fault| fault.hint(example)))?;
        let part = self
            .named(&placing.name)
            .map_err(|failure| failure.at(&entry.span))?
            .drawing;
        let world = World::new(
            part.pattern,
            rule.or(part.rule).unwrap_or(self.cast.rule),
            Grid::Plane,
            Update::Simultaneous,
        );
        let cells = world.and_then(|world| self.context.bench.pattern_at(&world, placing.after));
        let cells = cells.map_err(|fault| fault.at(entry.span.clone()))?;
        self.context.bench.charge(100 * cells.population())?;
        let cells = cells.oriented(placing.flip.then(placing.turn)).normalised();
        Ok((cells.translated(placing.at.x, placing.at.y), part.rule))
    }
}

#[derive(Default)]
struct Placing {
    name: String,
    at: Cell,
    flip: Orientation,
    turn: Orientation,
    after: u64,
}

impl Placing {
    fn parse(text: &str) -> Result<Self, Fault> {
        const STEPS: [&str; 4] = ["at", "rotate", "flip", "after"];
        let words: Vec<&str> = text.split_whitespace().collect();
        let name_ends = words
            .iter()
            .skip(1)
            .position(|word| STEPS.contains(&keyword(word).as_str()))
            .map_or(words.len(), |at| at + 1);
        let mut placing = Self {
            name: words[..name_ends].join(" "),
            ..Self::default()
        };
        let rest = words[name_ends..]
            .join(" ")
            .replace(", ", ",")
            .replace(" ,", ",");
        let mut rest = rest.split_whitespace();
        let mut seen = Vec::new();
        while let Some(word) = rest.next() {
            let step = choice("step", word, &STEPS.map(|step| (step, step)))?;
            let value = rest
                .next()
                .ok_or_else(|| Fault::new(format!("`{step}` needs a value")))?;
            if seen.contains(&step) && step != "flip" {
                return Err(Fault::new(format!("`{step}` is given twice")));
            }
            seen.push(step);
            let turns = [("0", 0), ("90", 1), ("180", 2), ("270", 3), ("-90", 3)];
            match step {
                "at" => placing.at = point(value)?,
                "rotate" => {
                    placing.turn = Orientation::clockwise(choice(
                        "angle",
                        value.trim_end_matches('°'),
                        &turns,
                    )?)
                }
                "flip" => {
                    placing.flip = placing.flip.then(choice(
                        "flip",
                        value,
                        &[("x", Orientation::FLIP_X), ("y", Orientation::FLIP_Y)],
                    )?)
                }
                _ => placing.after = generation(value)?,
            }
        }
        Ok(placing)
    }
}
