//! A hash table of indices, by linear probing.
//!
//! HashLife mostly waits for these slots to come from memory, so each is only 32 bits: a few bits of
//! the hash above the index, or 0 if it is free. Indices count up from 1.

/// Enough for a store that is twice as large as it may become.
const INDEX: u32 = (1 << 26) - 1;
/// So many slots still fit the nearest caches.
const SMALL: usize = 1 << 16;

#[derive(Clone)]
pub struct Table(Vec<u32>);

impl Table {
    pub fn new() -> Self {
        Self(vec![0; 1024])
    }

    pub fn bytes(&self) -> usize {
        size_of_val(&self.0[..])
    }

    /// The index in the first slot for this hash, if its hash agrees, or else 0.
    #[inline(always)]
    pub fn likely(&self, hash: u32) -> usize {
        let entry = self.0[hash as usize & (self.0.len() - 1)] ^ (hash & !INDEX);
        if entry <= INDEX { entry as usize } else { 0 }
    }

    /// The index with this hash that `matches`, or else `next`, which is entered.
    #[inline(always)]
    pub fn find_or_enter(
        &mut self,
        hash: u32,
        next: usize,
        matches: impl Fn(usize) -> bool,
    ) -> usize {
        let (tag, mask) = (hash & !INDEX, self.0.len() - 1);
        let mut slot = hash as usize & mask;
        while self.0[slot] != 0 {
            let index = self.0[slot] ^ tag;
            if index <= INDEX && matches(index as usize) {
                return index as usize;
            }
            slot = (slot + 1) & mask;
        }
        self.0[slot] = tag | next as u32;
        next
    }

    /// Whether it must grow, now that `last` is entered.
    pub fn is_full(&self, last: usize) -> bool {
        // A small table is kept emptier, since collisions then cost more than its size does.
        let slots_each = if self.0.len() < SMALL { 8 } else { 2 };
        slots_each * (last + 1) > self.0.len()
    }

    /// `hashes` are those of every index from 0.
    pub fn grow(&mut self, hashes: impl Iterator<Item = u32>) {
        self.0 = vec![0; 2 * self.0.len()];
        for (index, hash) in hashes.enumerate().skip(1) {
            self.find_or_enter(hash, index, |_| false);
        }
    }
}
