//! Finds neighbours among which a line really applies.

use crate::life::Neighbourhood;
use crate::life::model::{Action, Condition, Line, Model};

/// Lines that look in many directions at many states have more arrangements than can be tried.
const MOST_TRIES: u64 = 20_000;

pub struct Example {
    /// The state in each direction of the neighbourhood. `None` if none was found.
    pub around: Option<Vec<u8>>,
    /// How many conditions were tested.
    pub checks: u64,
}

/// Lower is better: the earlier lines that might apply by chance, how far the counts are from the
/// edge of what passes, and the neighbours that are not background.
type Awkwardness = (usize, u32, usize);

struct Search<'a> {
    model: &'a Model,
    line: &'a Line,
    /// Those before it that are about the same state.
    earlier: Vec<&'a Line>,
    /// Worth trying, the background last.
    states: Vec<u8>,
    /// The directions that a line looks in, and then those that are only counted.
    order: Vec<usize>,
    looked_at: usize,
    tries: u64,
    checks: u64,
    best: Option<(Awkwardness, Vec<u8>)>,
}

/// No earlier line is certain to apply to it.
pub fn find(model: &Model, index: usize) -> Example {
    let line = &model.lines[index];
    let competes = |other: &&Line| other.state == line.state && model.chance(other) > 0.0;
    let earlier = Vec::from_iter(model.lines[..index].iter().filter(competes));
    let (mut states, mut looks) = (Vec::new(), Vec::new());
    for line in earlier.iter().copied().chain([line]) {
        if let Action::MovesTo(state) = line.action {
            states.push(state);
        }
        for &condition in &line.conditions {
            let (Condition::Count { state, .. } | Condition::Look { state, .. }) = condition;
            states.push(state);
            if let Condition::Look { direction, .. } = condition {
                looks.push(direction.index);
            }
        }
    }
    // The states that no line names are all alike, so one of them is enough.
    let unnamed = (0..model.states.len() as u8).find(|state| !states.contains(state));
    states.extend(unnamed);
    states.sort_unstable_by(|a, b| b.cmp(a));
    states.dedup();
    // Spread out, neighbours are easy to count.
    let mut order: Vec<usize> = match model.neighbourhood {
        Neighbourhood::Moore => vec![7, 3, 1, 5, 0, 4, 2, 6],
        Neighbourhood::VonNeumann => vec![0, 2, 3, 1],
        Neighbourhood::Hexagonal => vec![5, 2, 0, 3, 4, 1],
    };
    order.sort_by_key(|direction| !looks.contains(direction));
    let mut search = Search {
        looked_at: order.iter().filter(|it| looks.contains(it)).count(),
        model,
        line,
        earlier,
        states,
        order,
        tries: 0,
        checks: 0,
        best: None,
    };
    search.fill(&mut vec![0; model.neighbours().into()], 0, 0);
    Example {
        around: search.best.map(|(_, around)| around),
        checks: search.checks,
    }
}

fn applies(model: &Model, line: &Line, around: &[u8]) -> bool {
    let has_room = match line.action {
        Action::MovesTo(state) => around.contains(&state),
        Action::Becomes(_) | Action::MovesAnywhereTo(_) => true,
    };
    has_room && model.holds(line, around)
}

impl Search<'_> {
    /// Where only counts matter, states are tried in one order, from the place `first` on.
    fn fill(&mut self, around: &mut [u8], done: usize, first: usize) {
        if self.tries >= MOST_TRIES {
            return;
        }
        let Some(&way) = self.order.get(done) else {
            return self.judge(around);
        };
        for place in first..self.states.len() {
            around[way] = self.states[place];
            let forbids = |condition: &Condition| match *condition {
                Condition::Look {
                    direction,
                    state,
                    is,
                } => direction.index == way && (around[way] == state) != is,
                Condition::Count { .. } => false,
            };
            if !self.line.conditions.iter().any(forbids) {
                let next = if done < self.looked_at { 0 } else { place };
                self.fill(around, done + 1, next);
            }
        }
    }

    fn judge(&mut self, around: &[u8]) {
        let model = self.model;
        self.tries += 1;
        self.checks += 1 + self.line.conditions.len() as u64;
        if !applies(model, self.line, around) {
            return;
        }
        let mut rivals = 0;
        for line in &self.earlier {
            self.checks += 1 + line.conditions.len() as u64;
            if applies(model, line, around) {
                if model.chance(line) == 1.0 {
                    return;
                }
                rivals += 1;
            }
        }
        let distance = |condition: &Condition| {
            let Condition::Count { state, test } = *condition else {
                return 0;
            };
            let passing = model.passing(test);
            let edge = if passing & 1 == 1 {
                passing.ilog2()
            } else {
                passing.trailing_zeros()
            };
            edge.abs_diff(around.iter().filter(|&&other| other == state).count() as u32)
        };
        let awkwardness = (
            rivals,
            self.line.conditions.iter().map(distance).sum(),
            around.iter().filter(|&&state| state != 0).count(),
        );
        if self
            .best
            .as_ref()
            .is_none_or(|(best, _)| awkwardness < *best)
        {
            self.best = Some((awkwardness, around.to_vec()));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::model::{named, turn};
    use crate::life::{Cell, Grid, Pattern, Rect, Topology, Update, World};

    #[test]
    fn each_example_reaches_its_line() {
        let own = "states: a, b, c\n\
                   b becomes c if at most 1 c\n\
                   b becomes a if north is c\n\
                   b moves to c if west is not a\n\
                   b becomes c if no b\n\
                   b becomes a";
        let own = Model::read("own", own).model.unwrap();
        let grid = Grid::Bounded {
            topology: Topology::Box,
            area: Rect::new(-1, -1, 3, 3),
        };
        for model in named::names().filter_map(named::find).chain([own]) {
            for (index, line) in model.lines.iter().enumerate() {
                let around = find(&model, index).around.expect(&line.text);
                let cells = model.neighbourhood.offsets().iter().copied().zip(around);
                let pattern = Pattern::from_states(cells.chain([(Cell::new(0, 0), line.state)]));
                let world =
                    World::new(pattern, model.clone().into(), grid, Update::Simultaneous).unwrap();
                let is_tried = |generation| {
                    let tried = turn::of_cell(&model, &world, generation, Cell::new(0, 0)).tried;
                    tried.iter().any(|&(tried, _)| tried == index)
                };
                assert!((0..50).any(is_tried), "{}: {}", model.name, line.text);
            }
        }
    }
}
