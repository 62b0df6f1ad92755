//! Cells grouped by nearness.
//!
//! Cells three or more apart share no neighbour, so clusters take their next step independently.

use crate::life::{Cell, Pattern};

/// The farthest apart that two cells can be and still affect the same cell.
pub const REACH: i64 = 2;

/// Disjoint sets of indices, each named by its lowest member.
#[derive(Clone)]
pub struct Sets(Vec<usize>);

impl Sets {
    pub fn new(count: usize) -> Self {
        Self((0..count).collect())
    }

    pub fn find(&mut self, mut member: usize) -> usize {
        while self.0[member] != member {
            self.0[member] = self.0[self.0[member]];
            member = self.0[member];
        }
        member
    }

    /// Whether they were apart.
    pub fn join(&mut self, a: usize, b: usize) -> bool {
        let (a, b) = (self.find(a), self.find(b));
        self.0[a.max(b)] = a.min(b);
        a != b
    }

    pub fn members(&self) -> usize {
        self.0.len()
    }

    pub fn count(&self) -> usize {
        self.0
            .iter()
            .enumerate()
            .filter(|&(member, &parent)| member == parent)
            .count()
    }

    /// Splits labelled cells by their labels' sets. The parts come in the order of their first
    /// cells.
    pub fn split(&mut self, cells: impl IntoIterator<Item = ((Cell, u8), usize)>) -> Vec<Pattern> {
        let mut places = vec![None; self.0.len()];
        let mut parts: Vec<Vec<(Cell, u8)>> = Vec::new();
        for (cell, label) in cells {
            let place = *places[self.find(label)].get_or_insert(parts.len());
            parts.resize_with(parts.len().max(place + 1), Vec::new);
            parts[place].push(cell);
        }
        parts.into_iter().map(Pattern::from_states).collect()
    }
}

/// Calls `meet` with the indices of every pair, one from each list, at most `reach` apart.
/// Both lists are in reading order.
fn pairs(
    these: &[(Cell, u8)],
    those: &[(Cell, u8)],
    reach: i64,
    mut meet: impl FnMut(usize, usize),
) {
    for dy in -reach..=reach {
        let mut start = 0;
        for (this, &(cell, _)) in these.iter().enumerate() {
            let (first, last) = (cell + Cell::new(-reach, dy), cell + Cell::new(reach, dy));
            start += those[start..]
                .iter()
                .take_while(|(other, _)| *other < first)
                .count();
            let near = those[start..]
                .iter()
                .take_while(|(other, _)| *other <= last)
                .count();
            (start..start + near).for_each(|that| meet(this, that));
        }
    }
}

/// The parts of a pattern that no step of `reach` cells joins.
pub fn clusters(pattern: &Pattern, reach: i64) -> Vec<Pattern> {
    let cells: Vec<_> = pattern.states().collect();
    let mut sets = Sets::new(cells.len());
    pairs(&cells, &cells, reach, |a, b| _ = a < b && sets.join(a, b));
    sets.split(cells.into_iter().zip(0..))
}

/// Follows a pattern on the plane, and keeps apart the families of cells that have never met.
pub struct Lineage {
    cells: Vec<(Cell, u8)>,
    labels: Vec<usize>,
    families: Sets,
}

impl Lineage {
    pub fn new(pattern: &Pattern) -> Self {
        let cells: Vec<_> = pattern.states().collect();
        let mut lineage = Self {
            labels: (0..cells.len()).collect(),
            families: Sets::new(cells.len()),
            cells,
        };
        lineage.join_neighbours();
        lineage
    }

    /// Moves on to the next generation, in which every cell has a parent beside it.
    pub fn follow(&mut self, next: &Pattern) {
        let cells: Vec<_> = next.states().collect();
        let mut labels = vec![0; cells.len()];
        pairs(&cells, &self.cells, 1, |child, parent| {
            labels[child] = self.labels[parent]
        });
        (self.cells, self.labels) = (cells, labels);
        self.join_neighbours();
    }

    /// The latest generation, by family.
    pub fn families(&mut self) -> Vec<Pattern> {
        self.families
            .split(self.cells.iter().copied().zip(self.labels.iter().copied()))
    }

    fn join_neighbours(&mut self) {
        let Self {
            cells,
            labels,
            families,
        } = self;
        pairs(cells, cells, REACH, |a, b| {
            _ = labels[a] < labels[b] && families.join(labels[a], labels[b])
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::Random;

    #[test]
    fn clusters_agree_with_comparing_every_pair() {
        for (seed, reach) in (0..20).zip([1, 2].into_iter().cycle()) {
            let pattern = Pattern::soup(70, 12, 0.1, &mut Random::new(seed)).translated(-30, -5);
            let cells: Vec<_> = pattern.states().collect();
            let mut sets = Sets::new(cells.len());
            for (a, b) in (0..cells.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
                let gap = cells[a].0 - cells[b].0;
                if gap.x.abs() <= reach && gap.y.abs() <= reach {
                    sets.join(a, b);
                }
            }
            assert_eq!(
                clusters(&pattern, reach),
                sets.split(cells.into_iter().zip(0..))
            );
        }
    }
}
