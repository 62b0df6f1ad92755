//! The plane and the bounded grids.
//!
//! A pattern keeps the coordinates it was drawn in; a bounded grid is laid around it where Golly
//! would lay it.

use std::fmt;
use std::str::FromStr;

use super::text::excerpt;
use super::{Cell, Rect};
use crate::diagnostic::Fault;

/// The longest side of a bounded grid, as in Golly.
const MAX_SIDE: i64 = 2_000_000_000;
const GRIDS: &str = "a grid is `plane`, `torus 20x20`, `box 20x20` or `klein 20x20`";

/// The pair of a Klein bottle's edges that is joined with a twist.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Reversed {
    /// Leaving by the top or bottom swaps left and right.
    TopAndBottom,
    /// Leaving by a side swaps top and bottom.
    Sides,
}

/// What lies beyond the edges of a bounded grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Topology {
    /// Cells that are always dead.
    Box,
    Torus,
    Klein(Reversed),
}

impl Topology {
    /// The word that an author writes.
    pub fn word(self) -> &'static str {
        match self {
            Self::Box => "box",
            Self::Torus => "torus",
            Self::Klein(_) => "klein",
        }
    }
}

/// A grid in the coordinates of its pattern. It displays as Golly's rule suffix: `:T20,20`, or
/// nothing.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Grid {
    #[default]
    Plane,
    Bounded {
        topology: Topology,
        area: Rect,
    },
}

impl Grid {
    pub fn area(self) -> Option<Rect> {
        match self {
            Self::Plane => None,
            Self::Bounded { area, .. } => Some(area),
        }
    }

    pub fn topology(self) -> Option<Topology> {
        match self {
            Self::Plane => None,
            Self::Bounded { topology, .. } => Some(topology),
        }
    }

    pub fn shape(self) -> GridShape {
        match self {
            Self::Plane => GridShape::Plane,
            Self::Bounded { topology, area } => GridShape::Bounded {
                topology,
                width: area.width,
                height: area.height,
            },
        }
    }

    /// The cell of the grid that a position stands for. Outside a box there is none.
    pub fn wrap(self, cell: Cell) -> Option<Cell> {
        let Self::Bounded { topology, area } = self else {
            return Some(cell);
        };
        if area.contains(cell) {
            return Some(cell);
        }
        let offset = cell - area.corner();
        let (mut x, mut y) = (
            offset.x.rem_euclid(area.width),
            offset.y.rem_euclid(area.height),
        );
        match topology {
            Topology::Box => return None,
            Topology::Klein(Reversed::TopAndBottom)
                if offset.y.div_euclid(area.height) % 2 != 0 =>
            {
                x = area.width - 1 - x
            }
            Topology::Klein(Reversed::Sides) if offset.x.div_euclid(area.width) % 2 != 0 => {
                y = area.height - 1 - y
            }
            _ => {}
        }
        Some(area.corner() + Cell::new(x, y))
    }

    /// Refuses cells that would have to be clipped.
    pub(super) fn check_fit(self, cells: Rect) -> Result<(), Fault> {
        let Self::Bounded { topology, area } = self else {
            return Ok(());
        };
        if area.encloses(cells) {
            return Ok(());
        }
        let (word, Rect { width, height, .. }) = (topology.word(), area);
        let grid = format!(
            "the {width}x{height} {}",
            word.replace("klein", "Klein bottle")
        );
        Err(if cells.width > width || cells.height > height {
            let larger = if cells.width > width {
                "wider"
            } else {
                "taller"
            };
            Fault::new(format!(
                "the pattern does not fit: at {}x{} it is {larger} than {grid}",
                cells.width, cells.height
            ))
            .hint(format!(
                "use a larger grid, at least `{word} {}x{}`",
                cells.width.max(width),
                cells.height.max(height)
            ))
        } else {
            Fault::new(format!(
                "the pattern does not fit: where it is placed, it crosses the edge of {grid}"
            ))
            .hint(
                "use a larger grid, or move the pattern by removing its empty \
                     margin or its position",
            )
        })
    }
}

impl fmt::Display for Grid {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Bounded {
            topology,
            area: Rect { width, height, .. },
        } = self
        else {
            return Ok(());
        };
        match topology {
            Topology::Box => write!(f, ":P{width},{height}"),
            Topology::Torus => write!(f, ":T{width},{height}"),
            Topology::Klein(Reversed::TopAndBottom) => write!(f, ":K{width}*,{height}"),
            Topology::Klein(Reversed::Sides) => write!(f, ":K{width},{height}*"),
        }
    }
}

/// A grid that has not been laid around a pattern yet. It displays as an author writes it: `torus
/// 20x20`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum GridShape {
    #[default]
    Plane,
    Bounded {
        topology: Topology,
        width: i64,
        height: i64,
    },
}

impl GridShape {
    /// Centres the grid on a drawing. One that is empty or too large shares its top-left corner
    /// with the grid.
    pub fn place(self, drawn: Rect) -> Grid {
        let Self::Bounded { width, height, .. } = self else {
            return Grid::Plane;
        };
        let centred = !drawn.is_empty() && drawn.width <= width && drawn.height <= height;
        let (across, down) = if centred {
            (drawn.width, drawn.height)
        } else {
            (width, height)
        };
        self.centred_on(drawn.corner() + Cell::new(across / 2, down / 2))
    }

    /// Lays the grid so that `centre` is the cell that Golly calls 0,0.
    pub(super) fn centred_on(self, centre: Cell) -> Grid {
        let Self::Bounded {
            topology,
            width,
            height,
        } = self
        else {
            return Grid::Plane;
        };
        Grid::Bounded {
            topology,
            area: Rect::new(centre.x - width / 2, centre.y - height / 2, width, height),
        }
    }
}

impl fmt::Display for GridShape {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self::Bounded {
            topology,
            width,
            height,
        } = self
        else {
            return f.write_str("plane");
        };
        let star = if *topology == Topology::Klein(Reversed::TopAndBottom) {
            "*"
        } else {
            ""
        };
        write!(f, "{} {width}{star}x{height}", topology.word())
    }
}

impl FromStr for GridShape {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let lower = text.trim().trim_start_matches(':').to_lowercase();
        let (word, size) = lower.split_at(
            lower
                .find(|c: char| c.is_ascii_digit())
                .unwrap_or(lower.len()),
        );
        let (word, size) = word
            .strip_suffix('-')
            .map_or((word, size), |word| (word, ""));
        let unsupported =
            |what: &str| Err(Fault::new(format!("{what} is not supported as a grid")).hint(GRIDS));
        let topology = match word.trim_end_matches([' ', '\u{a0}', ':']) {
            "plane" | "unbounded" | "infinite" if size.is_empty() => return Ok(Self::Plane),
            "p" | "box" | "plane" | "bounded" => Topology::Box,
            "t" | "torus" => Topology::Torus,
            "k" | "klein" | "klein bottle" | "klein-bottle" => Topology::Klein(Reversed::Sides),
            "s" | "sphere" => return unsupported("a sphere"),
            "c" | "cross-surface" | "cross surface" => return unsupported("a cross-surface"),
            word => {
                let fault = Fault::new(format!("unknown grid `{}`", excerpt(text.trim())));
                return Err(fault
                    .suggest(word, ["plane", "torus", "box", "klein"])
                    .hint(GRIDS));
            }
        };
        if size.contains(['+', '-']) {
            return unsupported(&format!(
                "a {} with shifted edges",
                topology.word().replace("klein", "Klein bottle")
            ));
        }
        let size: String = size
            .replace("by", "x")
            .split_whitespace()
            .collect::<Vec<_>>()
            .join(" ");
        let (across, down) = size
            .split_once(['x', '×', ','])
            .unwrap_or((&size, size.trim_end_matches('*')));
        let (across, down) = (across.trim(), down.trim());
        let topology = match (topology, across.ends_with('*'), down.ends_with('*')) {
            (_, false, false) | (Topology::Klein(_), false, true) => topology,
            (Topology::Klein(_), true, false) => Topology::Klein(Reversed::TopAndBottom),
            _ => {
                return Err(Fault::new(
                    "a `*` marks the one reversed pair of edges of a Klein bottle",
                )
                .hint(GRIDS));
            }
        };
        let side = |text: &str| {
            let digits = text.strip_suffix('*').unwrap_or(text);
            if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
                return Err(Fault::new(
                    "a bounded grid needs its width and height, as whole numbers",
                )
                .hint(format!("write `{} 20x20`", topology.word())));
            }
            let side = digits.parse().ok().filter(|&side| side <= MAX_SIDE);
            side.ok_or_else(|| {
                Fault::new(format!(
                    "the grid is too large: a side is at most {MAX_SIDE} cells"
                ))
            })
        };
        match (side(across)?, side(down)?) {
            (0, 0) if word.len() == 1 => Ok(Self::Plane),
            (0, 0) => Err(Fault::new("a grid's sides must be at least 1").hint(GRIDS)),
            (0, _) | (_, 0) => unsupported("an infinite strip or tube (a side of 0)"),
            (width, height) => Ok(Self::Bounded {
                topology,
                width,
                height,
            }),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn grid(text: &str) -> Grid {
        text.parse::<GridShape>().unwrap().place(Rect::default())
    }

    #[test]
    fn words_and_suffixes_name_the_same_grids() {
        for (text, suffix) in [
            ("Plane", ""),
            (":T0,0", ""),
            ("torus 20x10", ":T20,10"),
            ("Torus 20 × 10", ":T20,10"),
            ("torus 20 by 10", ":T20,10"),
            ("t20", ":T20,20"),
            ("box 4X5", ":P4,5"),
            ("klein 4x5", ":K4,5*"),
            ("Klein bottle 4*x5", ":K4*,5"),
            (":k4*", ":K4*,4"),
        ] {
            assert_eq!(grid(text).to_string(), suffix, "{text}");
            assert_eq!(grid(&grid(text).shape().to_string()), grid(text));
        }
    }

    #[test]
    fn other_grids_are_refused_by_name() {
        for (text, cause) in [
            ("S30", "sphere"),
            ("C40,20", "cross-surface"),
            ("T30+7,20", "shifted"),
            ("T0,68", "infinite strip"),
            ("torus", "width and height"),
            ("torus -3x4", "width and height"),
            ("torus 0x0", "at least 1"),
            ("torus 3x4x5", "width and height"),
            ("K4*,5*", "one reversed pair"),
            ("box 9999999999x1", "too large"),
            ("donut 3x3", "unknown grid"),
        ] {
            let fault = text.parse::<GridShape>().unwrap_err();
            assert!(fault.message.contains(cause), "{text}: {fault}");
        }
    }

    #[test]
    fn edges_join_as_their_topology_says() {
        let wrapped = |text| {
            [(-1, 0), (1, 3), (-1, -1)].map(|(x, y)| {
                grid(text)
                    .wrap(Cell::new(x, y))
                    .map(|cell| (cell.x, cell.y))
            })
        };
        assert_eq!(wrapped("P5,3"), [None; 3]);
        assert_eq!(wrapped("T5,3"), [(4, 0), (1, 0), (4, 2)].map(Some));
        assert_eq!(wrapped("K5,3*"), [(4, 2), (1, 0), (4, 0)].map(Some));
        assert_eq!(wrapped("K5*,3"), [(4, 0), (3, 0), (0, 2)].map(Some));
    }
}
