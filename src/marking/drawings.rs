//! Marks the drawings that have many right answers, by running them.

use super::grids::difference;
use crate::analysis::Class;
use crate::life::{Pattern, World};
use crate::runner::Runner;

/// For a drawing that does the main thing, and misses the rest.
const NEARLY: f64 = 0.5;

#[derive(Clone, Copy)]
pub struct Judgement {
    pub share: f64,
    /// The key of its phrase.
    pub mistake: Option<&'static str>,
}

impl Judgement {
    const RIGHT: Self = Self {
        share: 1.0,
        mistake: None,
    };

    fn faulty(share: f64, mistake: &'static str) -> Option<Self> {
        let mistake = Some(mistake);
        Some(Self { share, mistake })
    }
}

/// Each of these is `None` if the engine cannot tell within its budget.
pub fn parent(runner: &Runner, drawn: &World, wanted: &Pattern) -> Option<Judgement> {
    let next = runner.pattern_at(drawn, 1).ok()?;
    if next == *wanted {
        return Some(Judgement::RIGHT);
    }
    let share = NEARLY * difference(&next.states().collect(), &wanted.states().collect()).share;
    let forwards = runner
        .pattern_at(&drawn.with_pattern(wanted.clone()), 1)
        .ok()?;
    if forwards == drawn.pattern {
        Judgement::faulty(share, "slip.forwards")
    } else if wanted.live_without(&next).is_empty() {
        Judgement::faulty(share, "slip.extra-cells")
    } else {
        Some(Judgement {
            share,
            mistake: None,
        })
    }
}

/// `most` is the fewest cells that the still life could have.
pub fn still_life(runner: &Runner, drawn: &World, most: Option<u64>) -> Option<Judgement> {
    if drawn.pattern.is_empty() || runner.pattern_at(drawn, 1).ok()? != drawn.pattern {
        Judgement::faulty(0.0, "slip.changes")
    } else if most.is_some_and(|most| drawn.pattern.population() > most) {
        Judgement::faulty(NEARLY, "slip.too-many")
    } else {
        Some(Judgement::RIGHT)
    }
}

pub fn design(
    runner: &Runner,
    drawn: &World,
    class: Class,
    period: Option<u64>,
) -> Option<Judgement> {
    if class == Class::StillLife {
        return still_life(runner, drawn, None);
    }
    let found = runner.analyse_briefly(drawn).ok()?;
    let is_of_class = match (class, found.class) {
        // It may yet die or settle. A cycle that nobody could find is taken for none.
        (_, Class::Unknown) if !class.is_periodic() => return None,
        // It must change before it settles.
        (Class::Settles, Class::Settles | Class::Methuselah) => found.lifespan != Some(0),
        _ => found.class == class,
    };
    if !is_of_class {
        Judgement::faulty(0.0, "slip.other-class")
    } else if period.is_some() && found.period.is_some() && period != found.period {
        Judgement::faulty(NEARLY, "slip.other-period")
    } else {
        Some(Judgement::RIGHT)
    }
}
