//! Settles which cells swap places, as [`Wish`](crate::life::model::turn::Wish) describes.

use std::cmp::Reverse;

use super::planes::{Planes, has, put};
use super::step::Outcome;
use crate::engine::cells::set_bits;
use crate::life::Cell;
use crate::life::model::dice::{self, Dice, Purpose};
use crate::life::model::{Action, MAX_STATES};

/// The work of a cell that wants a neighbour's place, and of one that is sorted.
const NEAR_WORK: u64 = 80;
const SORTED_WORK: u64 = 50;

/// A throw above the complement of a cell's place, so that the greatest goes first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Ranked(u64);

impl Ranked {
    fn new(throw: u32, place: usize) -> Self {
        Self(u64::from(throw) << 32 | u64::from(!(place as u32)))
    }

    fn place(self) -> usize {
        !(self.0 as u32) as usize
    }
}

#[derive(Default)]
pub struct Wishes {
    /// Each with the place of its neighbour.
    near: Vec<(Ranked, u32)>,
    /// Each with the state that it moves to.
    far: Vec<(Ranked, u8)>,
}

impl Wishes {
    pub fn add(&mut self, mut other: Self) {
        if self.near.is_empty() && self.far.is_empty() {
            *self = other;
        } else {
            self.near.append(&mut other.near);
            self.far.append(&mut other.far);
        }
    }

    /// Notes the wishes of a strip of cells, given with the index of its first word.
    pub fn note(
        &mut self,
        cells: &Planes,
        offsets: &[Cell],
        action: Action,
        (index, words): (usize, &[u64]),
        (target, rank): (Dice, Dice),
    ) {
        let (wanted, is_box) = (&cells.planes[usize::from(action.state())], cells.is_box());
        let row = cells.stride as i64 * 64;
        for (index, bits) in (index..)
            .zip(words.iter().copied())
            .filter(|&(_, bits)| bits != 0)
        {
            let first = cells.cell(index * 64);
            let (target, rank) = (target.row(first.y), rank.row(first.y));
            for bit in set_bits(bits) {
                let (place, x) = (index * 64 + bit, first.x + bit as i64);
                let mover = Ranked::new(rank.throw(x), place);
                if let Action::MovesAnywhereTo(state) = action {
                    self.far.push((mover, state));
                    continue;
                }
                let (mut free, mut count) = ([0; 9], 0);
                for offset in offsets {
                    let other = (place as i64 + offset.y * row + offset.x) as usize;
                    free[count] = other;
                    count +=
                        usize::from(has(wanted, other) & (!is_box | has(&cells.inside, other)));
                }
                let mut other = free[dice::face(target.throw(x), count)];
                if !has(&cells.inside, other) {
                    let joined = cells.grid.wrap(cells.cell(other));
                    other = joined.map_or(place, |cell| cells.place(cell));
                }
                self.near.push((mover, other as u32));
            }
        }
    }
}

#[derive(Default)]
pub struct Swapper {
    /// By place, 1 more than the index of the best wish that involves it. All 0 between steps.
    claims: Vec<u32>,
}

impl Clone for Swapper {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Swapper {
    /// Makes the swaps in `next`, and gives the work that it took.
    pub fn swap(
        &mut self,
        Outcome { wishes, .. }: Outcome,
        cells: &Planes,
        next: &mut [Vec<u64>],
        seed: u64,
        generation: u64,
    ) -> u64 {
        if wishes.near.is_empty() && wishes.far.is_empty() {
            return 0;
        }
        let mut swaps = Swaps {
            swapped: vec![0; cells.inside.len()],
            next,
        };
        self.swap_near(&wishes.near, &mut swaps);
        let dice = Dice::new(seed, generation, 0, Purpose::Vacancy);
        let sorted = swap_far(wishes.far, cells, dice, &mut swaps);
        NEAR_WORK * wishes.near.len() as u64 + SORTED_WORK * sorted as u64
    }

    fn swap_near(&mut self, wishes: &[(Ranked, u32)], swaps: &mut Swaps) {
        if !wishes.is_empty() && self.claims.len() != 64 * swaps.swapped.len() {
            self.claims = vec![0; 64 * swaps.swapped.len()];
        }
        let ends = |&(mover, other): &(Ranked, u32)| [mover.place(), other as usize];
        for (number, wish) in (1..).zip(wishes) {
            for place in ends(wish) {
                let claim = &mut self.claims[place];
                if *claim == 0 || wishes[*claim as usize - 1].0 < wish.0 {
                    *claim = number;
                }
            }
        }
        for (number, wish) in (1..).zip(wishes) {
            let [from, to] = ends(wish);
            if self.claims[from] == number && self.claims[to] == number {
                swaps.swap(from, to);
            }
        }
        for place in wishes.iter().flat_map(ends) {
            self.claims[place] = 0;
        }
    }
}

/// Gives the number of cells that it sorted.
fn swap_far(mut wishes: Vec<(Ranked, u8)>, cells: &Planes, dice: Dice, swaps: &mut Swaps) -> usize {
    let mut sorted = wishes.len();
    wishes.sort_unstable_by_key(|&(mover, _)| Reverse(mover));
    // By state, with the first to be taken last.
    let mut vacancies: [Option<Vec<Ranked>>; MAX_STATES] = Default::default();
    for (mover, state) in wishes {
        if has(&swaps.swapped, mover.place()) {
            continue;
        }
        let vacancies = vacancies[usize::from(state)].get_or_insert_with(|| {
            let words = cells.words_of(state);
            let places =
                words.flat_map(|(index, bits)| set_bits(bits).map(move |it| index * 64 + it));
            let ranked = places.map(|place| Ranked::new(dice.throw(cells.cell(place)), place));
            let mut all: Vec<Ranked> = ranked.collect();
            all.sort_unstable();
            sorted += all.len();
            all
        });
        while let Some(vacancy) = vacancies.pop() {
            if !has(&swaps.swapped, vacancy.place()) {
                swaps.swap(mover.place(), vacancy.place());
                break;
            }
        }
    }
    sorted
}

struct Swaps<'a> {
    next: &'a mut [Vec<u64>],
    /// The cells that have had their swap.
    swapped: Vec<u64>,
}

impl Swaps<'_> {
    fn swap(&mut self, first: usize, second: usize) {
        for plane in self.next.iter_mut() {
            let (one, other) = (has(plane, first), has(plane, second));
            put(plane, first, other);
            put(plane, second, one);
        }
        put(&mut self.swapped, first, true);
        put(&mut self.swapped, second, true);
    }
}
