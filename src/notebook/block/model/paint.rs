//! Gives other cells to a block that runs a model.
//!
//! A plain drawing is written in the model's symbols. Over a mix, fills or a named pattern the changes
//! become more fills: those lie on top, can hold the background too, and do not move the grid, so
//! every other cell stays where it is and the mix can still be changed.

use std::collections::BTreeSet;

use super::running::{usual_fills, written_numbers};
use crate::block::{Kind, Opt};
use crate::compile::OneBlock;
use crate::diagnostic::Fault;
use crate::life::model::{Model, Start};
use crate::life::{Cell, Pattern, Rect, World};
use crate::notebook::block::draw::{differing, write_under};
use crate::notebook::block::options::{ORIGINS, drop_chance, drop_pattern, has_pattern};
use crate::notebook::block::pattern_text::area_for;
use crate::notebook::block::source::BlockSource;
use crate::resolve::GivenCells;

/// With more, the cells are written out.
const MAX_FILLS: usize = 150;
/// A line of `fill` takes no more once it is this long.
const FILL_LINE: usize = 70;

/// Generation 0 as the figure has it, or else what is drawn.
pub fn shown_cells(given: &GivenCells) -> &Pattern {
    given
        .world
        .as_ref()
        .map_or(&given.drawing.pattern, |world| &world.pattern)
}

/// Gives what was added to the coordinates of every cell.
pub fn paint(
    one: &OneBlock,
    source: &mut BlockSource,
    given: &GivenCells,
    model: &Model,
    wanted: &Pattern,
) -> Result<Cell, Fault> {
    if wanted
        .states()
        .any(|(_, state)| usize::from(state) >= model.states.len())
    {
        return Err(Fault::new(format!(
            "these cells have more states than the model `{}`",
            model.name
        )));
    }
    if shown_cells(given) == wanted {
        return Ok(Cell::default());
    }
    if let (Some(world), Some(start)) = (&given.world, &given.start) {
        let layers = [
            Opt::Fill,
            Opt::Place,
            Opt::Toggle,
            Opt::Pattern,
            Opt::File,
            Opt::Soup,
        ];
        let has_layers = !start.mix.is_empty() || layers.iter().any(|&it| source.has(it));
        let can_fill = has_layers && !wanted.is_empty() && !source.has(Opt::Random);
        let fills = if can_fill {
            fills_for(one, source, model, start, world, wanted)?
        } else {
            None
        };
        if world.rule.has_chance() || !start.mix.is_empty() || source.has(Opt::Soup) {
            let is_inherited = source.has(Opt::Pattern) && world.seed != one.seed();
            let is_fixed = if is_inherited {
                fills.is_some()
            } else {
                source.has(Opt::Id)
            };
            if !is_fixed && !source.has(Opt::Seed) {
                let is_exercise = one.block().kind == Kind::Exercise;
                source.set(Opt::Seed, if is_exercise { one.seed() } else { world.seed });
            }
        }
        if let Some(fills) = fills {
            source.set_all(Opt::Fill.name(), &fills);
            return Ok(Cell::default());
        }
        source.remove(&[Opt::Mix, Opt::Fill]);
    }
    if ORIGINS
        .iter()
        .chain(&[Opt::Place, Opt::Toggle])
        .any(|&it| source.has(it))
    {
        if !source.has(Opt::Rule) && !model.numbers.is_empty() {
            // They came with the pattern.
            let numbers = [vec![written_numbers(model)], source.values(Opt::Set)].concat();
            source.set_all(Opt::Set.name(), &numbers);
        }
        drop_pattern(source);
        if source.has(Opt::Rule) {
            drop_chance(source);
        }
    }
    let area = area_for(given.drawing.drawn, wanted, given.grid);
    write_under(given.rule.clone(), one, source, given.grid, wanted, area)
}

/// The lines of `fill` that give `wanted`, unless they are too many.
fn fills_for(
    one: &OneBlock,
    source: &BlockSource,
    model: &Model,
    start: &Start,
    world: &World,
    wanted: &Pattern,
) -> Result<Option<Vec<String>>, Fault> {
    let mut written = source.values(Opt::Fill);
    let is_usual = !has_pattern(source);
    if written.is_empty() && is_usual {
        written = usual_fills(one, model);
    }
    let changed: BTreeSet<Cell> = differing(&world.pattern, wanted).into_iter().collect();
    // Those of a block that it names come first, and stay.
    let mut start = start.clone();
    for line in &written {
        let own = model.read_fills(line)?.len();
        start.fills.truncate(start.fills.len().saturating_sub(own));
    }
    let mut lines: Vec<Vec<String>> = Vec::new();
    for line in &written {
        let mut kept = Vec::new();
        for item in line.split(';').filter(|it| !it.trim().is_empty()) {
            for fill in model.read_fills(item)? {
                if !fill
                    .area(world.grid.area())?
                    .cells()
                    .all(|cell| changed.contains(&cell))
                {
                    start.fills.push(fill);
                    kept.push(item.to_owned());
                }
            }
        }
        lines.extend((!kept.is_empty()).then_some(kept));
    }
    let mut cells = differing(&start.pattern(world.grid, world.seed)?, wanted);
    // Without any fill of its own, the block would have the model's usual ones again.
    if is_usual && cells.is_empty() && lines.is_empty() && !model.usual_start.fills.is_empty() {
        cells.extend(changed.first());
    }
    let mut areas = rectangles(cells, wanted);
    if start.fills.len() + areas.len() > MAX_FILLS {
        return Ok(None);
    }
    // A stroke arrives a cell at a time, and a straight one stays one fill.
    if let (Some(last), Some((state, area)), Some(line)) =
        (start.fills.last(), areas.first_mut(), lines.last_mut())
    {
        let old = last.area(world.grid.area())?;
        let (joined, size) = (old.union(*area), |it: Rect| it.width * it.height);
        let is_painted = line
            .last()
            .is_some_and(|it| it.trim() == fill_text(model, *state, old));
        if is_painted
            && old.intersection(*area).is_none_or(|it| it.is_empty())
            && size(joined) == size(old) + size(*area)
        {
            line.pop();
            *area = joined;
        }
    }
    let mut lines: Vec<String> = lines.iter().map(|it| it.join(";").trim().into()).collect();
    for (state, area) in areas {
        let text = fill_text(model, state, area);
        match lines.last_mut() {
            Some(line) if line.is_empty() => *line = text,
            Some(line) if line.len() < FILL_LINE => *line += &format!("; {text}"),
            _ => lines.push(text),
        }
    }
    Ok(Some(lines))
}

fn fill_text(
    model: &Model,
    state: u8,
    Rect {
        x,
        y,
        width,
        height,
    }: Rect,
) -> String {
    let name = &model.states[usize::from(state)].name;
    match (width, height) {
        (1, 1) => format!("{name} at {x},{y}"),
        _ => format!("{name} at {x},{y} {width}x{height}"),
    }
}

/// Covers exactly these cells, each rectangle in one state.
fn rectangles(cells: Vec<Cell>, wanted: &Pattern) -> Vec<(u8, Rect)> {
    let (mut left, mut found) = (BTreeSet::from_iter(cells), Vec::new());
    while let Some(&first) = left.first() {
        let state = wanted.state(first);
        let fits = |area: Rect| {
            area.cells()
                .all(|it| left.contains(&it) && wanted.state(it) == state)
        };
        let mut area = Rect::new(first.x, first.y, 1, 1);
        while fits(Rect::new(area.right(), area.y, 1, 1)) {
            area.width += 1;
        }
        while fits(Rect::new(area.x, area.bottom(), area.width, 1)) {
            area.height += 1;
        }
        for cell in area.cells() {
            left.remove(&cell);
        }
        found.push((state, area));
    }
    found
}
