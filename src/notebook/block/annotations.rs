//! A block's marks, tints, arrows, lines and placed parts, as its grid shows and changes them.

use serde::{Deserialize, Serialize};

use super::cells::REACH;
use super::colour::colour;
use super::options::{read_value, set_option};
use super::parts::{self, placed_parts};
use super::source::BlockSource;
use crate::block::{Line, Mark, Opt};
use crate::compile::OneBlock;
use crate::diagnostic::Fault;
use crate::life::{Cell, Orientation, Rect};
use crate::resolve::GivenCells;
use crate::scene::Hue;

/// From the bottom up.
const SHAPES: [Opt; 4] = [Opt::Tint, Opt::Mark, Opt::Line, Opt::Arrow];

/// One line of an option.
#[derive(Deserialize, Serialize)]
pub struct Annotation {
    option: String,
    /// Among the option's lines. One past the last is a new line.
    index: usize,
    /// Of a line, or opposite corners of an area.
    ends: [[i32; 2]; 2],
    /// Empty for none.
    hue: String,
    label: String,
}

impl Annotation {
    fn new(option: Opt, index: usize, shape: Shape) -> Option<Self> {
        let is_near = shape.ends.iter().all(|&end| REACH.contains(end));
        is_near.then(|| Self {
            option: option.name().into(),
            index,
            ends: shape.ends.map(|end| [end.x as i32, end.y as i32]),
            hue: hue_name(shape.hue).into(),
            label: shape.label,
        })
    }
}

pub fn hue_name(hue: Option<Hue>) -> &'static str {
    hue.map_or("", |hue| hue.style().name)
}

fn cell([x, y]: [i32; 2]) -> Cell {
    Cell::new(x.into(), y.into())
}

fn corners(area: Rect) -> [Cell; 2] {
    let last = Cell::new(area.right() - 1, area.bottom() - 1);
    [area.corner(), last]
}

fn between(ends: [Cell; 2]) -> Rect {
    let [from, to] = ends.map(|end| Rect::new(end.x, end.y, 1, 1));
    from.union(to)
}

/// What all four shapes have.
#[derive(Default)]
struct Shape {
    ends: [Cell; 2],
    hue: Option<Hue>,
    label: String,
    only_at: Option<u64>,
}

impl Shape {
    fn read(option: Opt, value: &str) -> Option<Self> {
        let mut options = read_value(option, value).ok()?;
        let of_mark = |mark: Mark| Self {
            ends: corners(mark.area),
            hue: mark.hue,
            label: mark.label,
            only_at: mark.only_at,
        };
        let of_line = |line: Line| Self {
            ends: line.ends,
            hue: line.hue,
            label: line.label,
            only_at: line.only_at,
        };
        match option {
            Opt::Mark => options.marks.pop().map(of_mark),
            Opt::Tint => options.tints.pop().map(of_mark),
            Opt::Arrow => options.arrows.pop().map(of_line),
            _ => options.lines_drawn.pop().map(of_line),
        }
    }

    fn text(&self, option: Opt) -> String {
        let ([from, to], area) = (self.ends, between(self.ends));
        let mut text = if matches!(option, Opt::Arrow | Opt::Line) {
            format!("{},{} {},{}", from.x, from.y, to.x, to.y)
        } else if from == to {
            format!("{},{}", area.x, area.y)
        } else {
            format!("{},{} {}x{}", area.x, area.y, area.width, area.height)
        };
        text += &parts::hue_and_label(self.hue, &self.label);
        if let Some(generation) = self.only_at {
            text += &format!(" at {generation}");
        }
        text
    }
}

/// Lines that cannot be read are left out, and so are parts that have no cell left.
pub fn list(one: &OneBlock, source: &BlockSource, given: &GivenCells) -> Vec<Annotation> {
    let mut all = Vec::new();
    for part in placed_parts(one, source, given.rule.clone()) {
        if let Some(area) = part.alive_in(&given.drawing.pattern).bounds() {
            let shape = Shape {
                ends: corners(area),
                hue: part.placement.hue,
                label: part.placement.label,
                only_at: None,
            };
            all.extend(Annotation::new(Opt::Place, part.index, shape));
        }
    }
    for option in SHAPES {
        for (index, value) in source.values(option).iter().enumerate() {
            let shape = Shape::read(option, value);
            all.extend(shape.and_then(|shape| Annotation::new(option, index, shape)));
        }
    }
    all
}

/// Changes or adds a line. A new part is made of the live cells between its ends, and an old one
/// takes only the colour and the label. Gives what was added to the coordinates of every cell.
pub fn write(one: &OneBlock, source: &mut BlockSource, new: &Annotation) -> Result<Cell, Fault> {
    let hue = Hue::ALL.into_iter().find(|it| it.style().name == new.hue);
    let (ends, label) = (new.ends.map(cell), new.label.trim().to_owned());
    let option = option_named(&new.option)?;
    let mut values = source.values(option);
    let old = values.get(new.index);
    let value = match (option, old) {
        (Opt::Place, None) => return colour(one, source, between(ends), hue, &label),
        (Opt::Place, Some(old)) => parts::restyled(old, hue, &label)?,
        _ => {
            let only_at = old.and_then(|old| Shape::read(option, old)?.only_at);
            let shape = Shape {
                ends,
                hue,
                label,
                only_at,
            };
            shape.text(option)
        }
    };
    match values.get_mut(new.index) {
        Some(old) => *old = value,
        None => values.push(value),
    }
    set_option(source, option.name(), &values)?;
    Ok(Cell::default())
}

fn option_named(name: &str) -> Result<Opt, Fault> {
    let mut all = SHAPES.into_iter().chain([Opt::Place]);
    (all.find(|option| option.name() == name))
        .ok_or_else(|| Fault::new(format!("`{name}` cannot be drawn on the grid")))
}

/// Selected cells were moved, turned or flipped, and these lines go with them.
#[derive(Deserialize)]
pub struct Motion {
    /// Each option's name with an index.
    lines: Vec<(String, usize)>,
    /// Where the cell 0,0 goes.
    origin: [i32; 2],
    /// What becomes of a step to the right, and of a step down.
    axes: [[i32; 2]; 2],
}

impl Motion {
    fn apply(&self, Cell { x, y }: Cell) -> Cell {
        let [across, down] = self.axes.map(cell);
        let turned = Cell::new(x * across.x + y * down.x, x * across.y + y * down.y);
        cell(self.origin) + turned
    }

    /// A turn on hexagons is none.
    fn orientation(&self) -> Option<Orientation> {
        let steps = [Cell::new(1, 0), Cell::new(0, 1)];
        let is_it = |it: &Orientation| steps.map(|step| it.apply(step)) == self.axes.map(cell);
        Orientation::ALL.into_iter().find(is_it)
    }

    pub fn move_shapes(&self, source: &mut BlockSource) {
        for option in SHAPES {
            let mut values = source.values(option);
            for (index, value) in values.iter_mut().enumerate() {
                if self.takes(option, index)
                    && let Some(mut shape) = Shape::read(option, value)
                    && REACH.encloses(between(shape.ends))
                {
                    shape.ends = shape.ends.map(|end| self.apply(end));
                    *value = shape.text(option);
                }
            }
            source.set_all(option.name(), &values);
        }
    }

    pub fn move_parts(&self, one: &OneBlock, source: &mut BlockSource, given: &GivenCells) {
        let Some(orientation) = self.orientation() else {
            return;
        };
        let mut values = source.values(Opt::Place);
        for part in placed_parts(one, source, given.rule.clone()) {
            if self.takes(Opt::Place, part.index)
                && let Some(area) = part.cells.bounds().filter(|&it| REACH.encloses(it))
            {
                let mut placement = part.placement;
                placement.turn = placement.turn.then(orientation);
                placement.at = between(corners(area).map(|end| self.apply(end))).corner();
                values[part.index] = parts::text(&placement);
            }
        }
        source.set_all(Opt::Place.name(), &values);
    }

    fn takes(&self, option: Opt, index: usize) -> bool {
        (self.lines.iter()).any(|line| line.0 == option.name() && line.1 == index)
    }
}
