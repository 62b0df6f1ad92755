//! Squares of cells, each stored once, so that equal squares have equal numbers.
//!
//! A square of *level* `n` is 2^n cells across. Level 5 is a leaf; each higher one is a node of
//! four quarters. In a leaf, word `i` of a plane holds row `i` in its low half and row `i` + 16 in
//! its high half, so four leaves become a tile, and a tile's centre a leaf, without moving anything
//! between vectors.

use std::hash::BuildHasher;
use std::hint::black_box;

use rustc_hash::{FxBuildHasher, FxHashMap};

use super::table::Table;
use crate::engine::kernel::Quad;
use crate::engine::tiles::DEPTH;

pub const LEAF_LEVEL: u32 = 5;
pub const TILE_LEVEL: u32 = 6;
/// One live plane and eight of ages.
const MOST_PLANES: usize = 9;
const LOW: u64 = u32::MAX as u64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Square(u32);

impl Square {
    /// The empty square of every level.
    pub const EMPTY: Self = Self(0);
    pub const UNKNOWN: Self = Self(u32::MAX);
    /// Set in a leaf's number, so that no two nodes of different levels have the same quarters.
    const LEAF: u32 = 1 << 31;

    fn index(self) -> usize {
        (self.0 & !Self::LEAF) as usize
    }
}

/// North-west, north-east, south-west, south-east.
pub type Quarters = [Square; 4];

#[inline(always)]
fn hash([a, b, c, d]: Quarters) -> u32 {
    let pair = |high: Square, low: Square| u64::from(high.0) << 32 | u64::from(low.0);
    let product = u128::from(pair(a, b) ^ 0x243f_6a88_85a3_08d3)
        * u128::from(pair(c, d) ^ 0x1319_8a2e_0370_7344);
    let folded = (product >> 64) as u64 ^ product as u64;
    (folded.wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32) as u32
}

#[derive(Clone, Copy)]
struct Node {
    quarters: Quarters,
    /// The centre after a quarter of the node's width in generations, or unknown.
    future: Square,
}

#[derive(Clone)]
pub struct Store {
    /// Words in a leaf, over all its planes.
    stride: usize,
    leaves: Vec<u64>,
    leaf_hashes: Vec<u32>,
    leaf_table: Table,
    nodes: Vec<Node>,
    node_table: Table,
}

impl Store {
    pub fn new(planes: usize) -> Self {
        let (stride, empty) = (
            planes * DEPTH,
            Node {
                quarters: [Square::EMPTY; 4],
                future: Square::EMPTY,
            },
        );
        let (leaf_table, node_table) = (Table::new(), Table::new());
        Self {
            stride,
            leaves: vec![0; stride],
            leaf_hashes: vec![0],
            leaf_table,
            nodes: vec![empty],
            node_table,
        }
    }

    pub fn bytes(&self) -> usize {
        8 * self.leaves.len()
            + 4 * self.leaf_hashes.len()
            + self.leaf_table.bytes()
            + self.node_table.bytes()
            + size_of::<Node>() * self.nodes.len()
    }

    pub fn quarters(&self, node: Square) -> Quarters {
        self.nodes[node.index()].quarters
    }

    pub fn future(&mut self, node: Square) -> &mut Square {
        &mut self.nodes[node.index()].future
    }

    pub fn join(&mut self, quarters: Quarters) -> Square {
        self.node(quarters, hash(quarters))
    }

    /// Several joins, which wait for memory together instead of in turn.
    #[inline(always)]
    pub fn join_all<const N: usize>(&mut self, squares: [Quarters; N]) -> [Square; N] {
        let (mut hashes, mut likely, mut joined) = ([0; N], [0; N], [Square::EMPTY; N]);
        for i in 0..N {
            hashes[i] = hash(squares[i]);
            likely[i] = self.node_table.likely(hashes[i]);
        }
        black_box(
            likely
                .iter()
                .fold(0, |sum, &index| sum ^ self.nodes[index].future.0),
        );
        for i in 0..N {
            joined[i] = if self.nodes[likely[i]].quarters == squares[i] {
                Square(likely[i] as u32)
            } else {
                self.node(squares[i], hashes[i])
            };
        }
        joined
    }

    #[inline(always)]
    fn node(&mut self, quarters: Quarters, hash: u32) -> Square {
        if quarters == [Square::EMPTY; 4] {
            return Square::EMPTY;
        }
        let matches = |index: usize| self.nodes[index].quarters == quarters;
        let index = self
            .node_table
            .find_or_enter(hash, self.nodes.len(), matches);
        if index == self.nodes.len() {
            self.nodes.push(Node {
                quarters,
                future: Square::UNKNOWN,
            });
            if self.node_table.is_full(index) {
                self.grow_node_table();
            }
        }
        Square(index as u32)
    }

    #[cold]
    fn grow_node_table(&mut self) {
        let hashes = self.nodes.iter().map(|node| hash(node.quarters));
        self.node_table.grow(hashes);
    }

    pub fn words(&self, leaf: Square) -> &[u64] {
        &self.leaves[leaf.index() * self.stride..][..self.stride]
    }

    pub fn leaf(&mut self, words: &[u64]) -> Square {
        if words.iter().fold(0, |all, word| all | word) == 0 {
            return Square::EMPTY;
        }
        let matches = |index: usize| &self.leaves[index * self.stride..][..self.stride] == words;
        let (hash, next) = (FxBuildHasher.hash_one(words) as u32, self.leaf_hashes.len());
        let index = self.leaf_table.find_or_enter(hash, next, matches);
        if index == next {
            self.leaves.extend_from_slice(words);
            self.leaf_hashes.push(hash);
            if self.leaf_table.is_full(index) {
                self.leaf_table.grow(self.leaf_hashes.iter().copied());
            }
        }
        Square(index as u32 | Square::LEAF)
    }

    /// The leaf of a tile whose top-left cell is 16 × `across`, 16 × `down`.
    #[inline]
    pub fn cut(&mut self, tile: &[Quad], across: usize, down: usize) -> Square {
        let mut words = [0; MOST_PLANES * DEPTH];
        for (word, quad) in words.iter_mut().zip(tile) {
            *word = quad.0[down] >> (16 * across) & LOW | quad.0[down + 1] >> (16 * across) << 32;
        }
        self.leaf(&words[..tile.len()])
    }

    /// The middle of the square of `level` that has these quarters.
    #[inline]
    pub fn centre(&mut self, [nw, ne, sw, se]: Quarters, level: u32) -> Square {
        if [nw, ne, sw, se] == [Square::EMPTY; 4] {
            return Square::EMPTY;
        }
        if level > TILE_LEVEL {
            let part = |quarter: Square, place: usize| self.quarters(quarter)[place];
            return self.join([part(nw, 3), part(ne, 2), part(sw, 1), part(se, 0)]);
        }
        let (nw, ne, sw, se) = (
            self.words(nw),
            self.words(ne),
            self.words(sw),
            self.words(se),
        );
        let mut words = [0; MOST_PLANES * DEPTH];
        let row = |west: u64, east: u64| (west & LOW) >> 16 | (east << 16 & LOW);
        for (i, word) in words[..self.stride].iter_mut().enumerate() {
            *word = row(nw[i] >> 32, ne[i] >> 32) | row(sw[i], se[i]) << 32;
        }
        self.leaf(&words[..self.stride])
    }

    pub fn pack(&mut self, tile: &[Quad]) -> Square {
        let quarters =
            [(0, 0), (2, 0), (0, 2), (2, 2)].map(|(across, down)| self.cut(tile, across, down));
        self.join(quarters)
    }

    /// Writes a square of [`TILE_LEVEL`] as a tile.
    pub fn unpack(&self, node: Square, tile: &mut [Quad]) {
        let ([nw, ne, sw, se], length) = (self.quarters(node), tile.len());
        let words = |leaf: Square| &self.words(leaf)[..length];
        let (nw, ne, sw, se) = (words(nw), words(ne), words(sw), words(se));
        for (i, quad) in tile.iter_mut().enumerate() {
            *quad = Quad([
                nw[i] & LOW | ne[i] << 32,
                nw[i] >> 32 | ne[i] & !LOW,
                sw[i] & LOW | se[i] << 32,
                sw[i] >> 32 | se[i] & !LOW,
            ]);
        }
    }

    /// Copies a square from another store. `copies` remembers the squares that are done.
    pub fn copy(
        &mut self,
        from: &Self,
        square: Square,
        copies: &mut FxHashMap<Square, Square>,
    ) -> Square {
        if square == Square::EMPTY {
            return square;
        }
        if let Some(&copy) = copies.get(&square) {
            return copy;
        }
        let copy = if square.0 & Square::LEAF != 0 {
            self.leaf(from.words(square))
        } else {
            let quarters = from
                .quarters(square)
                .map(|quarter| self.copy(from, quarter, copies));
            self.join(quarters)
        };
        copies.insert(square, copy);
        copy
    }
}
