//! The members of a `family`. Their order and their random draws are released with their seeds.

use super::cells::{Cells, Overrides};
use super::resolver::{Failure, Resolver};
use super::subject::{Kin, Label, Markings, Member};
use crate::block::{Block, Family};
use crate::diagnostic::Fault;
use crate::life::formats::Drawing;
use crate::life::{Cell, Pattern, Random, Rect, polyominoes};
use crate::runner::price;

impl Resolver<'_> {
    /// `own` are the block's own cells.
    pub(super) fn family(
        &mut self,
        block: &Block,
        family: &Family,
        own: &Cells,
        seed: u64,
    ) -> Result<Vec<Member>, Failure> {
        let overrides = &Overrides::of(&block.options, self.variant.soup_seed(block, seed));
        if own.is_given && *family != Family::Toggles(None) {
            return Err(
                Fault::new("this block has a pattern of its own as well as a `family`")
                    .hint("remove one of them; `family: toggles` alone changes the block's own pattern")
                    .into(),
            );
        }
        let drawings = match family {
            Family::Rows(lengths) => lengths.iter().map(|&length| row(length)).collect(),
            Family::Polyominoes(cells) => shapes(*cells),
            &Family::Soups { count, area } => {
                let density = block.options.density.unwrap_or(0.5);
                let mut random = Random::new(self.variant.soup_seed(block, seed));
                let soup = |number| {
                    let soup = Pattern::soup(area.width, area.height, density, &mut random);
                    (Kin::Soup(number, area), Drawing::within(soup, area))
                };
                (1..=count).map(soup).collect()
            }
            Family::Toggles(Some(name)) => {
                let cells = self.named(name)?;
                return Ok(self.toggled(block, &cells, overrides)?);
            }
            Family::Toggles(None) => return Ok(self.toggled(block, own, overrides)?),
        };
        let mut members = Vec::new();
        for (kin, drawing) in drawings {
            self.charge_member(drawing.drawn)?;
            members.push(Member {
                label: Label::Kin(kin),
                markings: Markings::default(),
                world: self.world(block, &Cells::of(drawing), overrides)?,
            });
        }
        Ok(members)
    }

    /// The pattern with one cell flipped, for each cell in its bounds or next to them.
    fn toggled(
        &self,
        block: &Block,
        cells: &Cells,
        overrides: &Overrides,
    ) -> Result<Vec<Member>, Fault> {
        let world = self.world(block, cells, overrides)?;
        let Some(bounds) = world.pattern.bounds() else {
            return Err(Fault::new("`toggles` needs a pattern with a live cell")
                .hint("name one, as in `family: toggles glider`"));
        };
        let around = bounds.grown(1);
        let on_grid = world.grid.area().and_then(|grid| grid.intersection(around));
        let area = on_grid.unwrap_or(around);
        Family::check_size(area.width.saturating_mul(area.height) as u64, area)
            .map_err(|fault| fault.hint("use a pattern of up to about 30x30 cells"))?;
        let member = |cell: Cell| {
            self.charge_member(area)?;
            let mut pattern = world.pattern.clone();
            pattern.toggle(cell);
            Ok(Member {
                label: Label::Kin(Kin::Toggled(cell, area)),
                markings: Markings::default(),
                world: world.with_pattern(pattern),
            })
        };
        area.cells().map(member).collect()
    }

    fn charge_member(&self, area: Rect) -> Result<(), Fault> {
        let cells = (area.width * area.height) as u64;
        self.runner
            .charge(price::FAMILY_MEMBER + price::SOUP_CELL * cells)
    }
}

fn row(length: u64) -> (Kin, Drawing) {
    let cells = Rect::new(0, 0, length as i64, 1).cells();
    let pattern = Pattern::from_states(cells.map(|cell| (cell, 1)));
    (Kin::Row(length), Drawing::of(pattern))
}

fn shapes(cells: usize) -> Vec<(Kin, Drawing)> {
    let mut shapes = Vec::new();
    for (shape, number) in polyominoes(cells).into_iter().zip(1..) {
        let kin = match shape.letter {
            Some(letter) if cells == 4 => Kin::Tetromino(letter),
            Some(letter) => Kin::Pentomino(letter),
            None => Kin::Shape(number),
        };
        shapes.push((kin, Drawing::of(shape.pattern)));
    }
    shapes
}
