//! A finite set of cells that are not dead.
//!
//! The representation is canonical, so equal patterns compare and hash alike: words are non-zero
//! and strictly ascending, dying cells are strictly ascending, and no cell is both.

use super::{Cell, Orientation, Random, Rect};

/// 64 cells of one row. Bit `i` is the cell at x = 64 × `column` + `i`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Word {
    pub y: i64,
    pub column: i64,
    pub bits: u64,
}

impl Word {
    fn of(cell: Cell) -> Self {
        Self {
            y: cell.y,
            column: cell.x >> 6,
            bits: 1 << (cell.x & 63),
        }
    }

    fn key(&self) -> (i64, i64) {
        (self.y, self.column)
    }

    fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        let mut bits = self.bits;
        std::iter::from_fn(move || {
            let bit = (bits != 0).then(|| bits.trailing_zeros())?;
            bits &= bits - 1;
            Some(Cell::new(self.column * 64 + i64::from(bit), self.y))
        })
    }
}

/// Live cells (state 1) and dying cells (states 2 to 255). Only Generations rules have those, and
/// models, whose states after the second are kept as dying whatever they mean.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Pattern {
    words: Vec<Word>,
    dying: Vec<(Cell, u8)>,
}

impl Pattern {
    /// Words may be zero, repeated (they are joined) or in any order; sorted ones are quickest.
    pub fn from_words(mut words: Vec<Word>) -> Self {
        words.retain(|word| word.bits != 0);
        if !words.is_sorted_by_key(Word::key) {
            words.sort_by_key(Word::key);
        }
        words.dedup_by(|later, earlier| {
            let same = later.key() == earlier.key();
            if same {
                earlier.bits |= later.bits;
            }
            same
        });
        Self {
            words,
            dying: Vec::new(),
        }
    }

    /// State 0 is ignored. A cell given twice takes its lowest other state.
    pub fn from_states(states: impl IntoIterator<Item = (Cell, u8)>) -> Self {
        let mut dying = Vec::new();
        let live = states.into_iter().filter_map(|(cell, state)| {
            if state > 1 {
                dying.push((cell, state));
            }
            (state == 1).then_some(cell)
        });
        Self::from_iter(live).with_dying(dying)
    }

    /// As `from_words`, with dying cells that are in reading order, and none of them alive.
    pub fn from_parts(words: Vec<Word>, dying: Vec<(Cell, u8)>) -> Self {
        Self {
            dying,
            ..Self::from_words(words)
        }
    }

    /// From the state of every cell of `area`, in reading order.
    pub fn from_rows(area: Rect, states: &[u8]) -> Self {
        let mut pattern = Self::default();
        for (y, row) in (0..).zip(states.chunks(area.width.max(1) as usize)) {
            for (column, cells) in (0..).zip(row.chunks(64)) {
                let add = |bits, &state| bits << 1 | u64::from(state == 1);
                let bits = cells.iter().rfold(0, add);
                pattern.words.push(Word { y, column, bits });
                if cells.iter().fold(0, |all, state| all | state) > 1 {
                    let dying = (64 * column..).zip(cells).filter(|&(_, &state)| state > 1);
                    let dying = dying.map(|(x, &state)| (Cell::new(x, y), state));
                    pattern.dying.extend(dying);
                }
            }
        }
        pattern.translated(area.x, area.y)
    }

    /// Replaces the dying cells, given in any order. Live cells stay alive.
    pub fn with_dying(mut self, mut dying: Vec<(Cell, u8)>) -> Self {
        dying.retain(|&(cell, state)| state > 1 && !self.is_alive(cell));
        dying.sort();
        dying.dedup_by_key(|&mut (cell, _)| cell);
        self.dying = dying;
        self
    }

    /// Each cell of a rectangle at 0,0 is alive with chance `density`, decided in reading order.
    pub fn soup(width: i64, height: i64, density: f64, random: &mut Random) -> Self {
        let mut words = Vec::new();
        for y in 0..height {
            for column in 0..(width + 63) / 64 {
                let cells = 0..(width - 64 * column).min(64);
                let bits = cells.fold(0, |bits, bit| {
                    bits | u64::from(random.chance(density)) << bit
                });
                words.push(Word { y, column, bits });
            }
        }
        Self::from_words(words)
    }

    /// The live cells, sorted by row and then column.
    pub fn words(&self) -> &[Word] {
        &self.words
    }

    /// The cells in states 2 and above, in reading order.
    pub fn dying(&self) -> &[(Cell, u8)] {
        &self.dying
    }

    pub fn is_alive(&self, cell: Cell) -> bool {
        let wanted = Word::of(cell);
        let found = self.words.binary_search_by_key(&wanted.key(), Word::key);
        found.is_ok_and(|index| self.words[index].bits & wanted.bits != 0)
    }

    /// 0 for dead, 1 for alive, more for dying.
    pub fn state(&self, cell: Cell) -> u8 {
        match self.dying.binary_search_by_key(&cell, |&(cell, _)| cell) {
            Ok(index) => self.dying[index].1,
            Err(_) => u8::from(self.is_alive(cell)),
        }
    }

    /// The cells in state 1, in reading order.
    pub fn live(&self) -> impl Iterator<Item = Cell> + Clone + '_ {
        self.words.iter().flat_map(|word| word.cells())
    }

    /// Every cell that is not dead, with its state, in reading order.
    pub fn states(&self) -> impl Iterator<Item = (Cell, u8)> + Clone + '_ {
        let mut live = self.live().map(|cell| (cell, 1)).peekable();
        let mut dying = self.dying.iter().copied().peekable();
        std::iter::from_fn(move || match dying.peek() {
            Some(next) => live.next_if(|cell| cell < next).or_else(|| dying.next()),
            None => live.next(),
        })
    }

    /// How many cells are not dead.
    pub fn population(&self) -> u64 {
        self.words
            .iter()
            .map(|word| u64::from(word.bits.count_ones()))
            .sum::<u64>()
            + self.dying.len() as u64
    }

    pub fn is_empty(&self) -> bool {
        self.words.is_empty() && self.dying.is_empty()
    }

    /// The smallest rectangle around the cells that are not dead.
    pub fn bounds(&self) -> Option<Rect> {
        let live = self.words.iter().map(|word| {
            let (first, past) = (word.bits.trailing_zeros(), 64 - word.bits.leading_zeros());
            Rect::new(
                word.column * 64 + i64::from(first),
                word.y,
                i64::from(past - first),
                1,
            )
        });
        live.chain(
            self.dying
                .iter()
                .map(|(cell, _)| Rect::new(cell.x, cell.y, 1, 1)),
        )
        .reduce(Rect::union)
    }

    pub fn translated(&self, dx: i64, dy: i64) -> Self {
        let (columns, shift) = (dx >> 6, dx & 63);
        let halves = self.words.iter().flat_map(|word| {
            let (y, column, wide) = (
                word.y + dy,
                word.column + columns,
                u128::from(word.bits) << shift,
            );
            [
                Word {
                    y,
                    column,
                    bits: wide as u64,
                },
                Word {
                    y,
                    column: column + 1,
                    bits: (wide >> 64) as u64,
                },
            ]
        });
        let dying = self
            .dying
            .iter()
            .map(|&(cell, state)| (cell + Cell::new(dx, dy), state))
            .collect();
        Self {
            dying,
            ..Self::from_words(halves.filter(|word| word.bits != 0).collect())
        }
    }

    /// Flipped and turned about the cell 0,0.
    pub fn oriented(&self, orientation: Orientation) -> Self {
        if orientation == Orientation::IDENTITY {
            return self.clone();
        }
        Self::from_states(
            self.states()
                .map(|(cell, state)| (orientation.apply(cell), state)),
        )
    }

    /// Moved so that its bounds start at 0,0.
    pub fn normalised(&self) -> Self {
        self.bounds().map_or_else(Self::default, |bounds| {
            self.translated(-bounds.x, -bounds.y)
        })
    }

    /// The cells inside `rect`, where they are.
    pub fn cropped(&self, rect: Rect) -> Self {
        let below = |x: i64, word: &Word| {
            ((1u128 << x.saturating_sub(word.column * 64).clamp(0, 64)) - 1) as u64
        };
        let words = rows(&self.words, rect, |word| word.y)
            .iter()
            .map(|word| Word {
                bits: word.bits & below(rect.right(), word) & !below(rect.x, word),
                ..*word
            })
            .filter(|word| word.bits != 0);
        let dying = rows(&self.dying, rect, |(cell, _)| cell.y)
            .iter()
            .filter(|(cell, _)| rect.contains(*cell));
        Self {
            words: words.collect(),
            dying: dying.copied().collect(),
        }
    }

    /// The cells of both. Where they overlap, the livelier state wins.
    pub fn union(&self, other: &Self) -> Self {
        Self::from_words([self.words(), other.words()].concat())
            .with_dying([self.dying(), other.dying()].concat())
    }

    /// The live cells that are not alive in `other`.
    pub fn live_without(&self, other: &Self) -> Self {
        let mut others = other.words.iter().peekable();
        let rest = self.words.iter().map(|word| {
            while others.next_if(|other| other.key() < word.key()).is_some() {}
            let same = others.next_if(|other| other.key() == word.key());
            Word {
                bits: word.bits & !same.map_or(0, |same| same.bits),
                ..*word
            }
        });
        Self::from_words(rest.collect())
    }

    /// Brings a dead cell to life, and kills any other.
    pub fn toggle(&mut self, cell: Cell) {
        if let Ok(index) = self.dying.binary_search_by_key(&cell, |&(cell, _)| cell) {
            self.dying.remove(index);
            return;
        }
        let word = Word::of(cell);
        match self.words.binary_search_by_key(&word.key(), Word::key) {
            Ok(index) if self.words[index].bits == word.bits => drop(self.words.remove(index)),
            Ok(index) => self.words[index].bits ^= word.bits,
            Err(index) => self.words.insert(index, word),
        }
    }
}

/// The part of a list sorted by row that lies in the rows of `rect`.
fn rows<T>(items: &[T], rect: Rect, row: impl Fn(&T) -> i64) -> &[T] {
    let rest = &items[items.partition_point(|item| row(item) < rect.y)..];
    &rest[..rest.partition_point(|item| row(item) < rect.bottom())]
}

impl FromIterator<Cell> for Pattern {
    fn from_iter<I: IntoIterator<Item = Cell>>(cells: I) -> Self {
        let mut words: Vec<Word> = Vec::new();
        for word in cells.into_iter().map(Word::of) {
            match words.last_mut() {
                Some(last) if last.key() == word.key() => last.bits |= word.bits,
                _ => words.push(word),
            }
        }
        Self::from_words(words)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use proptest::prelude::*;

    use super::*;
    use crate::life::testing::{pattern, seeded};

    fn states() -> impl Strategy<Value = BTreeMap<Cell, u8>> {
        prop::collection::btree_map(
            (-130..130i64, -3..3i64).prop_map(|(x, y)| Cell::new(x, y)),
            1..4u8,
            0..200,
        )
    }

    proptest! {
        #![proptest_config(seeded(100))]

        #[test]
        fn words_behave_as_a_map_of_cells(map in states(), other in states(), dx in -140..140i64, width in 0..200i64) {
            let pattern = Pattern::from_states(map.clone().into_iter().rev());
            prop_assert!(pattern.states().eq(map.clone()));
            prop_assert_eq!(pattern.population(), map.len() as u64);
            prop_assert_eq!(pattern.bounds(), map.keys().map(|cell| Rect::new(cell.x, cell.y, 1, 1)).reduce(Rect::union));

            let moved = map.iter().map(|(&cell, &state)| (cell + Cell::new(dx, 2), state));
            prop_assert_eq!(pattern.translated(dx, 2), Pattern::from_states(moved));
            let rect = Rect::new(dx, -1, width, 3);
            prop_assert_eq!(pattern.cropped(rect), Pattern::from_states(pattern.states().filter(|&(cell, _)| rect.contains(cell))));
            let both = Pattern::from_states(map.clone().into_iter().chain(other.clone()));
            prop_assert_eq!(pattern.union(&Pattern::from_states(other.clone())), both);

            let second = Pattern::from_states(other.clone());
            prop_assert!(pattern.live_without(&second).live().eq(pattern.live().filter(|&cell| !second.is_alive(cell))));

            let (mut toggled, mut expected) = (pattern, map);
            for &cell in other.keys() {
                toggled.toggle(cell);
                if expected.remove(&cell).is_none() {
                    expected.insert(cell, 1);
                }
                prop_assert_eq!(toggled.state(cell), expected.get(&cell).copied().unwrap_or(0));
            }
            prop_assert_eq!(toggled, Pattern::from_states(expected));
        }
    }

    #[test]
    fn a_turn_is_clockwise() {
        assert_eq!(
            pattern("3o$o!")
                .oriented(Orientation::clockwise(1))
                .normalised(),
            pattern("2o$bo$bo!")
        );
    }

    #[test]
    fn a_soup_takes_one_number_a_cell_in_reading_order() {
        let mut random = Random::new(7);
        let expected: Pattern = Rect::new(0, 0, 70, 3)
            .cells()
            .filter(|_| random.chance(0.4))
            .collect();
        assert_eq!(Pattern::soup(70, 3, 0.4, &mut Random::new(7)), expected);
    }
}
