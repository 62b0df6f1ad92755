//! Puts cells into HashLife: those of some tiles, or a whole tree without unfolding it.

use std::collections::BTreeMap;

use super::store::{LEAF_LEVEL, Quarters, Square};
use super::{HashLife, LOWEST_ROOT, PACK_COST};
use crate::engine::cells::{Column, set_bits};
use crate::engine::limits::{Budget, Limit};
use crate::engine::tiles::DEPTH;
use crate::life::tree::{Content, Node};
use crate::life::{Cell, Tree};

impl HashLife {
    /// Replaces the cells with those of some tiles, and keeps what is known about futures.
    pub fn load<'a>(&mut self, tiles: impl Iterator<Item = Column<'a>>, budget: &mut Budget) {
        let mut squares: Vec<_> = tiles
            .map(|tile| {
                (
                    Cell::new(tile.column, tile.top / 64),
                    self.store.pack(tile.planes),
                )
            })
            .collect();
        budget.used += squares.len() as u64 * PACK_COST;
        self.level = LOWEST_ROOT;
        let quarter = |at: Cell| (2 * (at.y & 1) + (at.x & 1)) as usize;
        while squares
            .iter()
            .any(|(at, _)| !matches!((at.x, at.y), (-1 | 0, -1 | 0)))
        {
            let mut parents = BTreeMap::<Cell, Quarters>::new();
            budget.used += squares.len() as u64 * PACK_COST / 4;
            for (at, square) in squares {
                parents.entry(Cell::new(at.x >> 1, at.y >> 1)).or_default()[quarter(at)] = square;
            }
            squares = parents
                .into_iter()
                .map(|(at, quarters)| (at, self.store.join(quarters)))
                .collect();
            self.level += 1;
        }
        let mut quarters = Quarters::default();
        for (at, square) in squares {
            quarters[3 - quarter(at)] = square;
        }
        self.root = self.store.join(quarters);
        self.count(budget);
    }

    /// Replaces the cells with a tree's, whose centre becomes 0,0. Its root is no lower than ours.
    pub fn load_tree(&mut self, tree: &Tree, budget: &mut Budget) -> Result<(), Limit> {
        let mut squares = vec![Square::EMPTY];
        let mut words = vec![0; self.kernel.planes() * DEPTH];
        for node in tree.nodes() {
            squares.push(match node.content {
                Content::Quarters(numbers) if node.level > LEAF_LEVEL => {
                    self.store.join(numbers.map(|it| squares[it as usize]))
                }
                _ if node.level == LEAF_LEVEL => {
                    write_leaf(tree, node, &mut words);
                    self.store.leaf(&words)
                }
                _ => Square::EMPTY,
            });
            if self.bytes() > self.room / 2 {
                return Err(Limit::Memory);
            }
        }
        (self.root, self.level) = (squares[squares.len() - 1], tree.root().level);
        self.count(budget);
        Ok(())
    }
}

fn write_leaf(tree: &Tree, node: &Node, words: &mut [u64]) {
    words.fill(0);
    tree.walk(node, Cell::default(), &mut |start, bits, written| {
        let (x, y) = (start.x as usize, start.y as usize);
        // Live cells are in plane 0, and the bits of a dying cell's age in those after it.
        let planes = match tree.state(written) {
            state @ (0 | 1) => u64::from(state),
            state => u64::from(state - 1) << 1,
        };
        for plane in set_bits(planes) {
            words[plane * DEPTH + y % DEPTH] |= u64::from(bits) << (x + 32 * (y / DEPTH));
        }
    });
}
