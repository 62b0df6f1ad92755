//! The shapes that cells make when they are joined by their edges.

use std::collections::BTreeSet;

use super::{Cell, Neighbourhood, Orientation, Pattern};

/// As they are usually drawn. The pentominoes have Conway's letters.
const LETTERED: [(char, &str); 17] = [
    ('I', "OOOO"),
    ('L', "OOO/O"),
    ('O', "OO/OO"),
    ('S', ".OO/OO"),
    ('T', "OOO/.O"),
    ('O', "OOOOO"),
    ('P', "OO/OO/O"),
    ('Q', "OOOO/...O"),
    ('R', ".OO/OO/.O"),
    ('S', "..OO/OOO"),
    ('T', "OOO/.O/.O"),
    ('U', "O.O/OOO"),
    ('V', "O/O/OOO"),
    ('W', "O/OO/.OO"),
    ('X', ".O/OOO/.O"),
    ('Y', "..O/OOOO"),
    ('Z', "OO/.O/.OO"),
];

/// Rows and columns, in reading order and with their bounds at 0,0.
type Shape = Vec<(i64, i64)>;

pub struct Polyomino {
    pub pattern: Pattern,
    /// Only those of four and five cells have one.
    pub letter: Option<char>,
}

/// Each shape of so many cells once, however it is turned or mirrored, and always in one order.
pub fn polyominoes(cells: usize) -> Vec<Polyomino> {
    let lettered = LETTERED.iter().map(|&(letter, drawing)| Polyomino {
        pattern: pattern_of(&drawn(drawing)),
        letter: Some(letter),
    });
    let lettered: Vec<_> = lettered
        .filter(|it| it.pattern.population() == cells as u64)
        .collect();
    if !lettered.is_empty() {
        return lettered;
    }
    let unlettered = |shape: &Shape| Polyomino {
        pattern: pattern_of(shape),
        letter: None,
    };
    shapes(cells).iter().map(unlettered).collect()
}

fn shapes(cells: usize) -> BTreeSet<Shape> {
    let mut shapes = BTreeSet::from([vec![(0, 0)]]);
    for _ in 1..cells {
        let mut larger = BTreeSet::new();
        for shape in &shapes {
            let sides = Neighbourhood::VonNeumann.offsets();
            let around = |&(y, x): &(i64, i64)| sides.iter().map(move |it| (y + it.y, x + it.x));
            for added in shape.iter().flat_map(around) {
                if !shape.contains(&added) {
                    larger.insert(canonical(&[shape, &[added][..]].concat()));
                }
            }
        }
        shapes = larger;
    }
    shapes
}

/// The first of its lowest orientations, which keep a table's rows low.
fn canonical(shape: &[(i64, i64)]) -> Shape {
    let oriented = Orientation::ALL.map(|orientation| {
        let cells = || {
            shape
                .iter()
                .map(|&(y, x)| orientation.apply(Cell::new(x, y)))
        };
        let left = cells().map(|cell| cell.x).min().unwrap_or(0);
        let top = cells().map(|cell| cell.y).min().unwrap_or(0);
        let mut shape: Shape = cells().map(|cell| (cell.y - top, cell.x - left)).collect();
        shape.sort_unstable();
        (shape.last().map(|&(bottom, _)| bottom), shape)
    });
    oriented.into_iter().min().unwrap_or_default().1
}

fn drawn(drawing: &str) -> Shape {
    let rows = drawing.split('/').zip(0..);
    rows.flat_map(|(row, y)| row.match_indices('O').map(move |(x, _)| (y, x as i64)))
        .collect()
}

fn pattern_of(shape: &Shape) -> Pattern {
    Pattern::from_states(shape.iter().map(|&(y, x)| (Cell::new(x, y), 1)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn they_are_as_many_as_the_literature_says() {
        let counts: Vec<usize> = (1..=8).map(|cells| polyominoes(cells).len()).collect();
        assert_eq!(counts, [1, 1, 2, 5, 12, 35, 108, 369]);
    }

    #[test]
    fn the_lettered_ones_are_all_there_are() {
        let lettered = LETTERED.map(|(_, drawing)| canonical(&drawn(drawing)));
        assert_eq!(BTreeSet::from(lettered), &shapes(4) | &shapes(5));
    }
}
