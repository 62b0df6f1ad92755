//! Splits something that repeats into its objects: the most parts that would each behave the same
//! alone.
//!
//! Cells that touch, in one generation or from one to the next, form an *island*. Islands can
//! affect each other only through a dead cell between them, which one alone might bring to life.
//! Islands are joined until no such cell would be born. So two blocks side by side are two objects,
//! while the halves of a table on a table are one.

use rustc_hash::{FxHashMap, FxHashSet};

use super::cluster::Sets;
use crate::life::{Cell, Grid, Neighbourhood, Pattern, Rule};

/// The most cells in a generation that is separated, which bounds the memory.
const MAX_CELLS: u64 = 200_000;
/// The cells that are looked at in search of the best way to join islands. After that, any way
/// serves.
const MAX_LOOKS: usize = 2_000_000;

/// For each neighbour of a cell, in the order of an arrangement's bits, its label if it is alive.
type Around = [Option<usize>; 8];

/// The objects in the last of some successive generations, under a rule without B0. `shift` is
/// given if that is the first generation again, moved so far.
pub fn objects<'a>(
    generations: impl IntoIterator<Item = &'a Pattern>,
    shift: Option<Cell>,
    rule: &Rule,
    grid: Grid,
) -> Option<Vec<Pattern>> {
    let mut generations = generations.into_iter();
    let first = generations
        .next()
        .filter(|first| first.population() <= MAX_CELLS)?;
    let mut cells: Vec<_> = first.states().zip(0..).collect();
    let mut islands = Sets::new(cells.len());
    let mut contested = FxHashSet::default();
    for next in generations {
        if cells.len() as u64 > MAX_CELLS {
            return None;
        }
        let mut sites = survey(&cells, rule, grid);
        let parents = next.states().map(|cell| {
            let (own, around) = sites
                .get_mut(&cell.0)
                .expect("without B0 every cell has a parent");
            (
                cell,
                *own.get_or_insert_with(|| {
                    around.iter().flatten().copied().min().unwrap_or_default()
                }),
            )
        });
        cells = parents.collect();
        for &(own, around) in sites.values() {
            let Some(own) = own else { continue };
            for &near in around.iter().flatten() {
                islands.join(own, near);
            }
        }
        let dead = sites.into_values().filter(|(own, _)| own.is_none());
        let labelled =
            dead.map(|(_, around)| around.map(|near| near.map(|near| islands.find(near))));
        contested.extend(
            labelled
                .filter(|around| around.iter().flatten().min() != around.iter().flatten().max()),
        );
    }
    if let Some(shift) = shift {
        let labels: FxHashMap<_, _> = cells
            .iter()
            .map(|&((cell, _), label)| (cell, label))
            .collect();
        for (label, (cell, _)) in first.states().enumerate() {
            if let Some(&later) = grid.wrap(cell + shift).and_then(|cell| labels.get(&cell)) {
                islands.join(label, later);
            }
        }
    }
    let mut contested: Vec<_> = contested.into_iter().collect();
    contested.sort_unstable();
    let mut search = JoinSearch {
        rule,
        contested,
        looks: 0,
        best: None,
    };
    search.join(islands);
    Some(search.best?.split(cells))
}

/// For each cell that is occupied or has a live neighbour, its own label and its neighbours'.
fn survey(
    cells: &[((Cell, u8), usize)],
    rule: &Rule,
    grid: Grid,
) -> FxHashMap<Cell, (Option<usize>, Around)> {
    let offsets = Neighbourhood::Moore.offsets();
    let counted = (0..8).filter(|bit| rule.neighbourhood().mask() >> bit & 1 == 1);
    let mut sites: FxHashMap<_, (_, Around)> = FxHashMap::default();
    sites.reserve(4 * cells.len());
    for &((cell, state), label) in cells {
        sites.entry(cell).or_default().0 = Some(label);
        for bit in (0..8).filter(|_| state == 1) {
            let Some(site) = grid.wrap(cell - offsets[bit]) else {
                continue;
            };
            let around = &mut sites.entry(site).or_default().1;
            if site == cell - offsets[bit] {
                around[bit] = (rule.neighbourhood().mask() >> bit & 1 == 1)
                    .then_some(label)
                    .or(around[bit]);
            } else {
                // Across a twisted edge the site sees the cell in another direction.
                let seen = counted
                    .clone()
                    .filter(|&bit| grid.wrap(site + offsets[bit]) == Some(cell));
                seen.for_each(|bit| around[bit] = Some(label));
            }
        }
    }
    sites
}

struct JoinSearch<'a> {
    rule: &'a Rule,
    /// The surroundings of dead cells that touch several islands.
    contested: Vec<Around>,
    looks: usize,
    best: Option<Sets>,
}

impl JoinSearch<'_> {
    fn join(&mut self, mut parts: Sets) {
        loop {
            let (mut forced, mut choice) = (false, None);
            self.looks += self.contested.len() + parts.members() / 16;
            for around in &self.contested {
                match self.unheld_birth(around, &mut parts) {
                    Some((part, others)) if others.len() == 1 || self.looks > MAX_LOOKS => {
                        forced |= parts.join(part, others[0])
                    }
                    other => choice = choice.or(other),
                }
            }
            if self
                .best
                .as_ref()
                .is_some_and(|best| best.count() >= parts.count())
            {
                return;
            }
            match choice {
                _ if forced => {}
                None => return self.best = Some(parts),
                Some((part, others)) => {
                    for &other in &others[1..] {
                        if self.looks <= MAX_LOOKS {
                            let mut branch = parts.clone();
                            branch.join(part, other);
                            self.join(branch);
                        }
                    }
                    parts.join(part, others[0]);
                }
            }
        }
    }

    /// A part that alone would bring this cell to life, and the other parts beside the cell.
    fn unheld_birth(&self, around: &Around, parts: &mut Sets) -> Option<(usize, Vec<usize>)> {
        let around = around.map(|label| label.map(|label| parts.find(label)));
        let arrangement = |part| {
            (0..8)
                .filter(|&bit| around[bit] == Some(part))
                .fold(0, |bits, bit| bits | 1 << bit)
        };
        let part = around
            .into_iter()
            .flatten()
            .find(|&part| self.rule.next_alive(false, arrangement(part)))?;
        let mut others: Vec<_> = around
            .into_iter()
            .flatten()
            .filter(|&other| other != part)
            .collect();
        others.sort_unstable();
        others.dedup();
        (!others.is_empty()).then_some((part, others))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::tests::pattern;

    fn populations(rle: &str) -> Vec<u64> {
        let still = pattern(rle);
        let parts = objects(
            [&still, &still],
            Some(Cell::default()),
            &Rule::LIFE,
            Grid::Plane,
        );
        parts.unwrap().iter().map(Pattern::population).collect()
    }

    #[test]
    fn islands_are_one_object_only_if_they_need_each_other() {
        assert_eq!(populations("2ob2o$2ob2o!"), [4, 4], "bi-block");
        assert_eq!(populations("2o$o2bo$2b2o!"), [6], "aircraft carrier");
        assert_eq!(populations("o2bo$4o2$4o$o2bo!"), [12], "table on table");
        assert_eq!(
            populations("2ob2o$2ob2o2$4o$o2bo!"),
            [10, 4],
            "block on table, beside a block"
        );
    }
}
