//! Squares of cells, each stored once, so that equal squares have equal numbers.
//!
//! A square of *level* `n` is 2^n cells across. Level 5 is a leaf; each higher one is a node of
//! four quarters. In a leaf, word `i` of a plane holds row `i` in its low half and row `i` + 16 in
//! its high half, so four leaves become a tile, and a tile's centre a leaf, without moving anything
//! between vectors.

use std::hash::BuildHasher;
use std::hint::black_box;

use rustc_hash::{FxBuildHasher, FxHashMap};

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
fn hash([a, b, c, d]: Quarters) -> u64 {
    let pair = |high: Square, low: Square| u64::from(high.0) << 32 | u64::from(low.0);
    let product = u128::from(pair(a, b) ^ 0x243f_6a88_85a3_08d3)
        * u128::from(pair(c, d) ^ 0x1319_8a2e_0370_7344);
    ((product >> 64) as u64 ^ product as u64).wrapping_mul(0x9e37_79b9_7f4a_7c15) >> 32
}

#[derive(Clone, Copy)]
struct Node {
    quarters: Quarters,
    /// The centre after a quarter of the node's width in generations, or unknown.
    future: Square,
}

/// A hash table of indices, by linear probing. A slot is 32 bits of hash above the index, or 0.
#[derive(Clone)]
struct Table(Vec<u64>);

impl Table {
    fn new() -> Self {
        Self(vec![0; 1024])
    }

    /// The index in the first slot for this hash, if its hash agrees, or else 0.
    #[inline(always)]
    fn likely(&self, hash: u64) -> usize {
        let entry = self.0[hash as usize & (self.0.len() - 1)];
        if entry >> 32 == hash & LOW {
            (entry & LOW) as usize
        } else {
            0
        }
    }

    /// The index with this hash that `matches`, or else `next`, which is entered. Indices count up
    /// from 1.
    #[inline]
    fn find_or_enter(&mut self, hash: u64, next: usize, matches: impl Fn(usize) -> bool) -> usize {
        if 2 * next > self.0.len() {
            self.grow();
        }
        let (hash, mask) = (hash & LOW, self.0.len() - 1);
        let mut slot = hash as usize & mask;
        while self.0[slot] != 0 {
            let index = (self.0[slot] & LOW) as usize;
            if self.0[slot] >> 32 == hash && matches(index) {
                return index;
            }
            slot = (slot + 1) & mask;
        }
        self.0[slot] = hash << 32 | next as u64;
        next
    }

    #[cold]
    fn grow(&mut self) {
        let mut slots = vec![0; 2 * self.0.len()];
        let mask = slots.len() - 1;
        for &entry in self.0.iter().filter(|&&entry| entry != 0) {
            let mut slot = (entry >> 32) as usize & mask;
            while slots[slot] != 0 {
                slot = (slot + 1) & mask;
            }
            slots[slot] = entry;
        }
        self.0 = slots;
    }
}

#[derive(Clone)]
pub struct Store {
    /// Words in a leaf, over all its planes.
    stride: usize,
    leaves: Vec<u64>,
    leaf_count: usize,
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
            leaf_count: 1,
            leaf_table,
            nodes: vec![empty],
            node_table,
        }
    }

    pub fn bytes(&self) -> usize {
        8 * (self.leaves.len() + self.leaf_table.0.len() + self.node_table.0.len())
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
            joined[i] = self.node(squares[i], hashes[i]);
        }
        joined
    }

    #[inline(always)]
    fn node(&mut self, quarters: Quarters, hash: u64) -> Square {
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
        }
        Square(index as u32)
    }

    pub fn words(&self, leaf: Square) -> &[u64] {
        &self.leaves[leaf.index() * self.stride..][..self.stride]
    }

    fn leaf(&mut self, words: &[u64]) -> Square {
        if words.iter().fold(0, |all, word| all | word) == 0 {
            return Square::EMPTY;
        }
        let matches = |index: usize| &self.leaves[index * self.stride..][..self.stride] == words;
        let index =
            self.leaf_table
                .find_or_enter(FxBuildHasher.hash_one(words), self.leaf_count, matches);
        if index == self.leaf_count {
            self.leaves.extend_from_slice(words);
            self.leaf_count += 1;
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

    pub fn pack(&mut self, tile: &[Quad]) -> Square {
        let quarters =
            [(0, 0), (2, 0), (0, 2), (2, 2)].map(|(across, down)| self.cut(tile, across, down));
        self.join(quarters)
    }

    /// Writes a square of [`TILE_LEVEL`] as a tile.
    pub fn unpack(&self, node: Square, tile: &mut [Quad]) {
        let [nw, ne, sw, se] = self
            .quarters(node)
            .map(|leaf| &self.words(leaf)[..tile.len()]);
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
