//! Finds the lines that can never apply, whatever the named numbers are set to.

use super::line::{Action, Condition, Line};
use super::{MAX_STATES, Model, Quantity};

/// The search gives up after this many steps for a line, and takes it that the line can apply.
const MOST_STEPS: u32 = 20_000;
const ANY: u16 = u16::MAX;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Reach {
    Applies,
    /// No neighbours meet its conditions.
    Impossible,
    /// The lines above take every cell that it would.
    Overtaken,
}

/// A set of neighbourhoods, as masks: the counts that each state may have, and then the states
/// that each direction may have.
#[derive(Clone, Copy)]
struct Demand([u16; MAX_STATES + 8]);

impl Demand {
    /// A condition with a named number is left out.
    fn of(model: &Model, line: &Line) -> Self {
        let mut masks = [ANY; MAX_STATES + 8];
        for &condition in &line.conditions {
            match condition {
                Condition::Count { test, .. } if test.has_named_number() => {}
                Condition::Count { state, test } => masks[state as usize] &= model.passing(test),
                Condition::Look {
                    direction,
                    state,
                    is,
                } => {
                    let states = if is { 1 << state } else { !(1 << state) };
                    masks[MAX_STATES + direction.index] &= states;
                }
            }
        }
        if let Action::MovesTo(target) = line.action {
            masks[target as usize] &= !1;
        }
        Self(masks)
    }
}

/// Whether a line takes every cell that meets its [`Demand`].
fn is_certain(model: &Model, line: &Line) -> bool {
    let is_named =
        |it: &Condition| matches!(it, Condition::Count { test, .. } if test.has_named_number());
    // Beyond a box's edge is background into which nothing moves.
    line.action != Action::MovesTo(0)
        && !matches!(line.chance, Some(Quantity::Named(_)))
        && model.chance(line) == 1.0
        && !line.conditions.iter().any(is_named)
}

struct Search {
    states: usize,
    neighbours: usize,
    steps: u32,
}

impl Search {
    fn gives_up(&mut self) -> bool {
        self.steps += 1;
        self.steps > MOST_STEPS
    }

    /// Whether some neighbourhood meets `demand` and none of `earlier`.
    fn escapes(&mut self, mut demand: Demand, earlier: &[Demand]) -> bool {
        if !self.can_meet(&demand, 0, [0; MAX_STATES]) {
            return false;
        }
        let Some((first, rest)) = earlier.split_first().filter(|_| !self.gives_up()) else {
            return true;
        };
        for (index, &mask) in first.0.iter().enumerate().filter(|&(_, &it)| it != ANY) {
            let mut outside = demand;
            outside.0[index] &= !mask;
            if self.escapes(outside, rest) {
                return true;
            }
            demand.0[index] &= mask;
        }
        false
    }

    /// `placed` counts the states in the directions before `direction` that have a demand.
    fn can_meet(&mut self, demand: &Demand, direction: usize, placed: [u8; MAX_STATES]) -> bool {
        if direction == self.neighbours {
            let mut totals = 1u32;
            for (&mask, &least) in demand.0.iter().zip(&placed).take(self.states) {
                let counts = (least..=self.neighbours as u8).filter(|it| mask >> it & 1 == 1);
                totals = counts.fold(0, |sums, count| sums | totals << count);
            }
            return totals >> self.neighbours & 1 == 1 || self.gives_up();
        }
        let allowed = demand.0[MAX_STATES + direction];
        if allowed == ANY {
            return self.can_meet(demand, direction + 1, placed);
        }
        (0..self.states).any(|state| {
            let mut placed = placed;
            placed[state] += 1;
            allowed >> state & 1 == 1 && self.can_meet(demand, direction + 1, placed)
        })
    }
}

pub fn of_line(model: &Model, index: usize) -> Reach {
    let line = &model.lines[index];
    let mut search = Search {
        states: model.states.len(),
        neighbours: model.neighbours().into(),
        steps: 0,
    };
    let earlier = model.lines[..index].iter();
    let earlier = earlier.filter(|other| other.state == line.state && is_certain(model, other));
    let earlier: Vec<Demand> = earlier.map(|other| Demand::of(model, other)).collect();
    let demand = Demand::of(model, line);
    if !search.escapes(demand, &[]) {
        Reach::Impossible
    } else if !search.escapes(demand, &earlier) {
        Reach::Overtaken
    } else {
        Reach::Applies
    }
}
