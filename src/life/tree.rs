//! A pattern as a tree of squares that share their parts, which is how a macrocell file holds it.
//!
//! A few thousand squares can stand for more cells than any memory could list. As in a drawing, the
//! top-left corner of the cells' bounds is 0,0.

use super::{Cell, Rect};

/// A square of 2^`level` cells a side.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Node {
    pub level: u32,
    pub content: Content,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Content {
    /// 8×8 cells, a byte a row, the leftmost in bit 0.
    Rows([u8; 8]),
    /// 2×2 cells in reading order.
    States([u8; 4]),
    /// Earlier nodes of the level below, in reading order, counted from 1; 0 for an empty quarter.
    Quarters([u32; 4]),
}

/// What a node holds.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Summary {
    population: u128,
    /// From the node's corner.
    bounds: Rect,
    highest_state: u8,
    /// How many nodes a walk through it meets.
    visits: u64,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Tree {
    /// The last is the root.
    nodes: Vec<Node>,
    /// Odd states are alive and the others dead, as in LifeHistory.
    has_history: bool,
    whole: Summary,
}

impl Tree {
    /// `None` if there are no nodes.
    pub fn new(nodes: Vec<Node>, has_history: bool) -> Option<Self> {
        let mut tree = Self {
            nodes,
            has_history,
            whole: Summary::default(),
        };
        let mut summaries = Vec::with_capacity(tree.nodes.len());
        for node in &tree.nodes {
            summaries.push(tree.summary(node, &summaries));
        }
        tree.whole = summaries.pop()?;
        Some(tree)
    }

    fn summary(&self, node: &Node, earlier: &[Summary]) -> Summary {
        let mut sum = Summary {
            visits: 1,
            ..Summary::default()
        };
        if let Content::Quarters(numbers) = node.content {
            for (offset, number) in quarters(node.level, numbers) {
                let part = &earlier[number - 1];
                sum.population += part.population;
                sum.bounds = sum.bounds.union(part.bounds.translated(offset.x, offset.y));
                sum.highest_state = sum.highest_state.max(part.highest_state);
                sum.visits = sum.visits.saturating_add(part.visits);
            }
            return sum;
        }
        self.walk(node, Cell::default(), &mut |start, bits, written| {
            let state = self.state(written);
            if state > 0 {
                let (first, last) = (i64::from(bits.trailing_zeros()), i64::from(bits.ilog2()));
                let row = Rect::new(start.x + first, start.y, last + 1 - first, 1);
                sum.population += u128::from(bits.count_ones());
                sum.bounds = sum.bounds.union(row);
                sum.highest_state = sum.highest_state.max(state);
            }
        });
        sum
    }

    /// Each node comes after its quarters.
    pub fn nodes(&self) -> &[Node] {
        &self.nodes
    }

    pub fn root(&self) -> &Node {
        &self.nodes[self.nodes.len() - 1]
    }

    /// How many cells are not dead.
    pub fn population(&self) -> u128 {
        self.whole.population
    }

    pub fn highest_state(&self) -> u8 {
        self.whole.highest_state
    }

    /// The smallest rectangle around the cells that are not dead.
    pub fn bounds(&self) -> Rect {
        Rect::new(0, 0, self.whole.bounds.width, self.whole.bounds.height)
    }

    /// The top-left cell of the root's south-east quarter.
    pub fn centre(&self) -> Cell {
        let half = 1 << (self.root().level - 1);
        Cell::new(half, half) - self.whole.bounds.corner()
    }

    /// How many nodes a walk through the root meets.
    pub fn visits(&self) -> u64 {
        self.whole.visits
    }

    /// Whether it is large and made of few different parts, so that it runs best as a tree.
    pub fn is_repetitive(&self) -> bool {
        self.visits() > 20_000.max(8 * self.nodes.len() as u64)
    }

    /// The state that a written one stands for.
    pub fn state(&self, written: u8) -> u8 {
        if self.has_history {
            written % 2
        } else {
            written
        }
    }

    /// Gives `visit` the cells of a node whose corner is `corner`, up to eight at a time: where
    /// they start, a bit for each from there rightwards, and their state as it is written.
    pub fn walk(&self, node: &Node, corner: Cell, visit: &mut impl FnMut(Cell, u8, u8)) {
        match node.content {
            Content::Rows(rows) => {
                for (y, bits) in (0..).zip(rows).filter(|&(_, bits)| bits != 0) {
                    visit(corner + Cell::new(0, y), bits, 1);
                }
            }
            Content::States(states) => {
                for (index, state) in (0..).zip(states).filter(|&(_, state)| state != 0) {
                    visit(corner + Cell::new(index % 2, index / 2), 1, state);
                }
            }
            Content::Quarters(numbers) => {
                for (offset, number) in quarters(node.level, numbers) {
                    self.walk(&self.nodes[number - 1], corner + offset, visit);
                }
            }
        }
    }
}

/// The quarters that are not empty, each with its offset from the node's corner.
fn quarters(level: u32, numbers: [u32; 4]) -> impl Iterator<Item = (Cell, usize)> {
    let half = 1 << (level - 1);
    let place = move |index: i64| Cell::new(index % 2 * half, index / 2 * half);
    let used = (0..).zip(numbers).filter(|&(_, number)| number > 0);
    used.map(move |(index, number)| (place(index), number as usize))
}
