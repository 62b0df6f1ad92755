//! Steps a list of tiles. This is the part of a generation that cores share.

use super::{DEPTH, Tile};
use crate::engine::kernel::{Changes, Job, LANES, Quad, Stepper, Surroundings};

/// Which tiles a tile's change wakes: bits 0 to 7 are its neighbours, clockwise from north.
pub type WakeMask = u16;
pub const ITSELF: WakeMask = 1 << 8;

#[inline(always)]
pub fn wake_mask(
    Changes {
        anywhere,
        top,
        bottom,
    }: Changes,
) -> WakeMask {
    let any = |bits: u64| u64::from(bits != 0);
    let north = any(top) | (top >> 63) << 1 | (top & 1) << 7;
    let south = (bottom >> 63) << 3 | any(bottom) << 4 | (bottom & 1) << 5;
    (north | south | (anywhere >> 63) << 2 | (anywhere & 1) << 6 | any(anywhere) << 8) as WakeMask
}

type BitPlane = [Quad; DEPTH];

pub struct Batch<'a> {
    pub tiles: &'a [Tile],
    pub planes: usize,
    pub present: &'a [BitPlane],
    /// The tiles to step, ascending, each with room for its wake mask.
    pub list: &'a mut [(u32, WakeMask)],
    /// The next generation of the tiles from number `first` on.
    pub future: &'a mut [BitPlane],
    pub first: usize,
}

impl Batch<'_> {
    pub fn split(self, (part, whole): (usize, usize)) -> (Self, Self) {
        let (early, late) = self.list.split_at_mut(self.list.len() * part / whole);
        let first = late
            .first()
            .map_or(self.first, |&(number, _)| number as usize);
        let (before, after) = self.future.split_at_mut((first - self.first) * self.planes);
        (
            Self {
                list: early,
                future: before,
                ..self
            },
            Self {
                list: late,
                future: after,
                first,
                ..self
            },
        )
    }
}

impl Job for Batch<'_> {
    #[inline(always)]
    fn run(self, stepper: &mut impl Stepper) {
        let planes = stepper.planes();
        for (number, wakes) in self.list {
            let number = *number as usize;
            let neighbours = &self.tiles[number].neighbours;
            let live = |side: usize| &self.present[neighbours[side] as usize * planes];
            let (last_row, first_row) = (
                |side| live(side)[DEPTH - 1].0[LANES - 1],
                |side| live(side)[0].0[0],
            );
            let around = Surroundings {
                centre: self.present[number * planes..][..planes].as_flattened(),
                west: live(6),
                east: live(2),
                above: [last_row(7), last_row(0), last_row(1)],
                below: [first_row(5), first_row(4), first_row(3)],
            };
            let next = self.future[(number - self.first) * planes..][..planes].as_flattened_mut();
            *wakes = wake_mask(stepper.step(&around, next));
        }
    }
}
