//! How a model's grid is laid out at first: `mix:` by chance, then any drawing, then `fill:`.

use super::Model;
use super::amount::{self, Real};
use super::tokens::{Cursor, Piece, spelling};
use crate::diagnostic::Fault;
use crate::life::{Cell, Pattern, Rect, values};

const FILL: &str = "write a state, a cell and a size, as in `fire at 0,0 1x100`, or a place, as in \
                    `fire at left` or `fire at centre 3x3`";

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Start {
    /// States other than the background, each with its share.
    pub mix: Vec<(u8, Real)>,
    /// Its background cells are left to the mix.
    pub drawing: Pattern,
    /// Later ones lie on top.
    pub fills: Vec<Fill>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Fill {
    pub state: u8,
    place: Place,
    /// As a rectangle at 0,0.
    size: Option<Rect>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Place {
    Corner(Cell),
    Centre,
    Left,
    Right,
    Top,
    Bottom,
}

const PLACES: [(&str, Place); 11] = [
    ("centre", Place::Centre),
    ("center", Place::Centre),
    ("middle", Place::Centre),
    ("left", Place::Left),
    ("west", Place::Left),
    ("right", Place::Right),
    ("east", Place::Right),
    ("top", Place::Top),
    ("north", Place::Top),
    ("bottom", Place::Bottom),
    ("south", Place::Bottom),
];

impl Fill {
    /// Its cells in a grid with this area. Without a size it is one cell, or a whole edge.
    pub fn area(self, grid: Option<Rect>) -> Result<Rect, Fault> {
        let size = self.size.unwrap_or(Rect::new(0, 0, 1, 1));
        let Some(grid) = grid else {
            return match self.place {
                Place::Corner(corner) => Ok(size.translated(corner.x, corner.y)),
                Place::Centre => Ok(size.translated(-size.width / 2, -size.height / 2)),
                _ => Err(
                    Fault::new("this `fill` needs a bounded grid: the plane has no edge")
                        .hint("add a line such as `grid: box 50x50`"),
                ),
            };
        };
        let size = match (self.size, self.place) {
            (None, Place::Left | Place::Right) => Rect::new(0, 0, 1, grid.height),
            (None, Place::Top | Place::Bottom) => Rect::new(0, 0, grid.width, 1),
            _ => size,
        };
        let (across, down) = (grid.width - size.width, grid.height - size.height);
        let (x, y) = match self.place {
            Place::Corner(corner) => (corner.x - grid.x, corner.y - grid.y),
            Place::Centre => (across / 2, down / 2),
            Place::Left => (0, down / 2),
            Place::Right => (across, down / 2),
            Place::Top => (across / 2, 0),
            Place::Bottom => (across / 2, down),
        };
        let area = size.translated(grid.x + x, grid.y + y);
        if grid.encloses(area) {
            return Ok(area);
        }
        Err(Fault::new(format!(
            "this `fill` reaches beyond the {}x{} grid",
            grid.width, grid.height
        ))
        .hint(format!(
            "its cells run from {},{} to {},{}; `at left` or `at centre` suits any grid",
            grid.x,
            grid.y,
            grid.right() - 1,
            grid.bottom() - 1
        )))
    }
}

pub fn check_total(shares: impl Iterator<Item = f64>) -> Result<(), Fault> {
    let total: f64 = shares.sum();
    if total <= 1.0 + 1e-9 {
        return Ok(());
    }
    let percent = (total * 1e6).round() / 1e4;
    Err(Fault::new(format!(
        "the shares of the mix come to {percent}%, which is over 100%"
    ))
    .hint("make them smaller; the background takes what is left"))
}

impl Model {
    /// `tree 60%, fire 1%`.
    pub fn read_mix(&self, text: &str) -> Result<Vec<(u8, Real)>, Fault> {
        let malformed = |item: Piece| {
            item.fault("a mix gives states their shares")
                .hint("write it as in `mix: tree 60%, fire 1%`")
        };
        let (whole, mut mix) = (Piece::whole(text), Vec::new());
        if whole.items().is_empty() {
            return Err(malformed(whole));
        }
        for item in whole.items() {
            let (name, share) = match (
                item.split_once("=").or(item.split_once(":")),
                &item.words()[..],
            ) {
                (Some(pair), _) => pair,
                (None, &[name, share, ..]) if name.text.starts_with(char::is_alphabetic) => {
                    (name, item.from(share.start - item.start))
                }
                (None, &[share, name]) => (name, share),
                _ => return Err(malformed(item)),
            };
            let state = name.read(|name| self.state(name))?;
            if mix.iter().any(|&(other, _)| other == state) {
                let fault = name.fault(format!("{} is in the mix twice", name.quoted()));
                return Err(fault.hint("keep one of them"));
            }
            mix.push((state, Real(share.read(|it| amount::share(it, "share"))?)));
        }
        check_total(mix.iter().map(|(_, share)| share.0))?;
        mix.retain(|&(state, _)| state != 0);
        Ok(mix)
    }

    /// `fire at 0,0 1x100; ash at centre`.
    pub fn read_fills(&self, text: &str) -> Result<Vec<Fill>, Fault> {
        let items = Piece::whole(text).split(|letter| letter == ';');
        if items.is_empty() {
            return Err(Fault::new("`fill` is empty").hint(FILL));
        }
        items.into_iter().map(|item| self.read_fill(item)).collect()
    }

    fn read_fill(&self, item: Piece) -> Result<Fill, Fault> {
        let mut words = Cursor::new(item);
        let state = words.word("a state")?.read(|name| self.state(name))?;
        words.take(&["at", "in", "on", "along"]);
        words.take(&["the"]);
        let first = words.word("a place").map_err(|fault| fault.hint(FILL))?;
        let place = if first.text.starts_with(char::is_alphabetic) {
            let name = spelling(first.text);
            let Some(&(_, place)) = PLACES.iter().find(|(known, _)| *known == name) else {
                let fault = first.fault(format!("unknown place {}", first.quoted()));
                return Err(fault.suggest(&name, PLACES.map(|it| it.0)).hint(FILL));
            };
            words.take(&["edge", "side"]);
            place
        } else {
            if !first.text.contains(',') && words.peek().is_some() {
                words.word("a row")?;
            }
            let span = words.since(first);
            let cell = item.slice(span.start - item.start..span.end - item.start);
            Place::Corner(cell.read(values::point).map_err(|it| it.hint(FILL))?)
        };
        let size = words.peek().map(|word| item.from(word.start - item.start));
        Ok(Fill {
            state,
            place,
            size: size.map(|size| size.read(values::size)).transpose()?,
        })
    }
}
