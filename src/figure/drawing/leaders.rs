//! Where the labels of marks stand around a board, and the straight lines that lead to them.
//!
//! Every way to place a label has a cost, for its length and for what it crosses. Each label takes
//! its cheapest way given the others, until none can do better.

use super::board::Board;
use super::bounds::Bounds;
use crate::life::Rect;
use crate::scene::{Point, font};

/// The width that labels above and below may spread to, if the board is narrower, in text sizes.
const SPREAD: f32 = 30.0;
/// The height of a row of labels, in text sizes.
const ROW: f32 = 1.35;
/// The most places along one edge of a mark that are tried for its line, besides the middle.
const FEET: i64 = 8;
const ROUNDS: usize = 4;
/// Among more cells than this, no way for a line is much better than another.
const MAX_AVOIDED: u64 = 3000;

// Costs. A line as long as the text is high costs 1.
const OFF_CENTRE: f32 = 1.0;
const AT_THE_SIDE: f32 = 3.0;
const FURTHER_ROW: f32 = 3.0;
const THROUGH_COORDINATES: f32 = 12.0;
const THROUGH_CELL: f32 = 15.0;
const THROUGH_MARK: f32 = 25.0;
const THROUGH_LINE: f32 = 100.0;
const THROUGH_WORDS: f32 = 500.0;
const ON_WORDS: f32 = 100_000.0;

#[derive(Clone, Copy, Debug)]
pub struct Leader {
    /// Where the line leaves the mark, and where it ends beside the words.
    pub foot: Point,
    pub end: Point,
    pub words: Bounds,
    /// Apart from the other labels.
    cost: f32,
}

impl Leader {
    fn line(&self) -> Bounds {
        Bounds::between(self.foot, self.end)
    }

    fn cost_beside(&self, other: &Self, size: f32) -> f32 {
        let (near, slack) = (0.25 * size, -0.1 * size);
        let through = |line: &Self, words: &Self| line.line().is_near(words.words, (near, slack));
        if self.words.is_near(other.words, (0.8 * size, slack)) {
            ON_WORDS
        } else if through(self, other) || through(other, self) {
            THROUGH_WORDS
        } else if self.line().is_near(other.line(), (near, near)) {
            THROUGH_LINE
        } else {
            0.0
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Side {
    Above,
    Below,
    Right,
    Left,
}

/// A leader for each mark, in the coordinates of the board's own picture.
pub fn place(board: &Board, marks: &[(Rect, &str)]) -> Vec<Leader> {
    let ways: Vec<Vec<Leader>> = (0..marks.len())
        .map(|index| ways(board, marks, index))
        .collect();
    // The first round meets only the labels before each, so all stand clear from then on.
    let mut placed: Vec<Leader> = Vec::new();
    for index in (0..marks.len()).cycle().take(ROUNDS * marks.len()) {
        let (mut best, mut least) = (ways[index][0], f32::MAX);
        for way in &ways[index] {
            if way.cost >= least {
                break;
            }
            let others = placed.iter().enumerate().filter(|&(at, _)| at != index);
            let clashes = others.map(|(_, other)| way.cost_beside(other, board.text_size));
            let cost = way.cost + clashes.sum::<f32>();
            if cost < least {
                (best, least) = (*way, cost);
            }
        }
        match placed.get_mut(index) {
            Some(leader) => *leader = best,
            None => placed.push(best),
        }
    }
    placed
}

/// The ways to label one of the marks, cheapest first.
fn ways(board: &Board, marks: &[(Rect, &str)], index: usize) -> Vec<Leader> {
    let ((area, text), size) = (marks[index], board.text_size);
    let (width, height) = board.size();
    let length = font::width(text, size, true);
    let fits_beside = width + 2.0 * (length + size) <= board.line.max(SPREAD * size);
    let overhang = ((SPREAD * size).max(length) - width).max(0.0) / 2.0;
    let sides = [Side::Above, Side::Below, Side::Right, Side::Left];
    let mut ways = Vec::new();
    for &side in &sides[..if fits_beside { 4 } else { 2 }] {
        for (foot, off_centre) in feet(board, area, side) {
            let edge = match side {
                Side::Above => (foot.0, -0.5 * size),
                Side::Below => (foot.0, height + 0.5 * size),
                Side::Right => (width + 0.5 * size, foot.1),
                Side::Left => (-0.5 * size, foot.1),
            };
            let mut cost = off_centre + line_cost(board, marks, index, Bounds::between(foot, edge));
            if board.coordinates && matches!(side, Side::Above | Side::Left) {
                cost += THROUGH_COORDINATES;
            }
            let mut add = |end: Point, (left, top): Point, extra: f32| {
                ways.push(Leader {
                    foot,
                    end,
                    words: Bounds::between((left, top), (left + length, top + ROW * size)),
                    cost: cost + extra,
                });
            };
            let level = foot.1 - ROW * size / 2.0;
            match side {
                Side::Right => add(edge, (edge.0 + 0.3 * size, level), AT_THE_SIDE),
                Side::Left => add(edge, (edge.0 - 0.3 * size - length, level), AT_THE_SIDE),
                Side::Above | Side::Below => {
                    // The words are centred on the line, or start or end at it.
                    let starts = [
                        (length / 2.0, 0.0),
                        (0.3 * size, 2.0),
                        (length - 0.3 * size, 2.0),
                    ];
                    for row in 0..marks.len() {
                        let further = row as f32 * ROW * size;
                        let (end, top) = if side == Side::Above {
                            (edge.1 - further, edge.1 - further - ROW * size)
                        } else {
                            (edge.1 + further, edge.1 + further)
                        };
                        for (before, extra) in starts {
                            let left = (foot.0 - before)
                                .min(width + overhang - length)
                                .max(-overhang);
                            add((foot.0, end), (left, top), extra + FURTHER_ROW * row as f32);
                        }
                    }
                }
            }
        }
    }
    ways.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    ways
}

/// The places on one edge of a mark where its line may start, each with its cost: the middle, and
/// the middles of some cells.
fn feet(board: &Board, area: Rect, side: Side) -> Vec<(Point, f32)> {
    let (width, height) = (area.width as f32, area.height as f32);
    let cells = match side {
        Side::Above | Side::Below => area.width,
        Side::Right | Side::Left => area.height,
    };
    let (middle, count) = (cells as f32 / 2.0, cells.min(FEET));
    let others = (0..count).map(|index| (index * (cells - 1) / (count - 1).max(1)) as f32 + 0.5);
    let at = board.locator();
    let foot = |along: f32| {
        let (x, y) = match side {
            Side::Above => (along, 0.0),
            Side::Below => (along, height),
            Side::Right => (width, along),
            Side::Left => (0.0, along),
        };
        (
            at(area.corner(), x, y),
            OFF_CENTRE * (along - middle).abs() / middle,
        )
    };
    let others = others.filter(|&along| along != middle);
    std::iter::once(middle).chain(others).map(foot).collect()
}

/// For its length, and for the cells and marks that it crosses.
fn line_cost(board: &Board, marks: &[(Rect, &str)], index: usize, line: Bounds) -> f32 {
    let (at, own) = (board.locator(), marks[index].0);
    let reach = (0.55 * board.cell, 0.55 * board.row_height());
    let is_sparse = board.avoided.population() <= MAX_AVOIDED;
    let cells = board
        .avoided
        .states()
        .take_while(|_| is_sparse)
        .filter(|&(cell, _)| {
            let centre = at(cell, 0.5, 0.5);
            !own.contains(cell) && line.is_near(Bounds::between(centre, centre), reach)
        });
    // There is no way round a mark that holds this one.
    let crossed = marks.iter().filter(|(area, _)| {
        let far = at(area.corner(), area.width as f32, area.height as f32);
        let bounds = Bounds::between(at(area.corner(), 0.0, 0.0), far);
        !area.encloses(own) && line.is_near(bounds, (0.1 * board.cell, 0.1 * board.cell))
    });
    (line.right - line.left + line.bottom - line.top) / board.text_size
        + THROUGH_CELL * cells.count() as f32
        + THROUGH_MARK * crossed.count() as f32
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::tests::named;
    use crate::life::{Random, Rule};

    fn board(area: Rect) -> Board {
        Board {
            line: 510.0,
            ..Board::new(area, 14.0, &Rule::LIFE, 9.0)
        }
    }

    #[test]
    fn a_mark_at_the_edge_is_labelled_there_and_lines_go_between_cells() {
        let board = Board {
            avoided: named("pinwheel").live().collect(),
            ..board(Rect::new(-1, -1, 14, 14))
        };
        let marks = [
            (Rect::new(4, 4, 4, 4), "rotor"),
            (Rect::new(6, 0, 2, 2), "stator"),
        ];
        let [rotor, stator] = place(&board, &marks)[..] else {
            panic!("each mark has a leader");
        };
        assert!(
            stator.end.1 < 0.0 && stator.cost < THROUGH_CELL,
            "{stator:?}"
        );
        // The rotor is walled in, but its line need cross no more than the wall.
        assert!(rotor.cost < 2.0 * THROUGH_CELL, "{rotor:?}");
        assert_eq!(rotor.cost_beside(&stator, 9.0), 0.0);
    }

    #[test]
    fn words_never_overlap_and_a_few_labels_cross_nothing() {
        let board = board(Rect::new(0, 0, 16, 12));
        for seed in 0..60 {
            let mut random = Random::new(seed);
            let cells = board.area.cells().filter(|_| random.chance(0.025));
            let marks: Vec<_> = cells
                .map(|cell| (Rect::new(cell.x, cell.y, 1, 1), "this cell"))
                .collect();
            let leaders = place(&board, &marks);
            let worst = if marks.len() <= 5 {
                THROUGH_LINE
            } else {
                ON_WORDS
            };
            for (index, leader) in leaders.iter().enumerate() {
                for other in &leaders[..index] {
                    assert!(leader.cost_beside(other, 9.0) < worst, "seed {seed}");
                }
            }
        }
    }
}
