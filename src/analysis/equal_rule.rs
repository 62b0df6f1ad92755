//! Models that say in sentences what a Life-like rule says, and so have that rule's facts.

use super::probe::Probe;
use super::{Analysis, Class};
use crate::life::model::{Action, Model};
use crate::life::{Grid, Neighbourhood, Rule, World};

/// The work allowed for finding out what the model's own engine takes for a generation.
const TRIAL_BUDGET: u64 = 10_000_000;

/// The rule of births and survivals that a rule is, or that its model equals.
pub fn equal_rule(rule: &Rule) -> Option<Rule> {
    if rule.is_like_life() {
        return Some(rule.clone());
    }
    let model = rule.model()?;
    if model.states.len() != 2 || model.has_chance() {
        return None;
    }
    let (birth, survival) = (living_counts(model, 0)?, living_counts(model, 1)?);
    let suffix = match model.neighbourhood {
        Neighbourhood::Moore => "",
        Neighbourhood::VonNeumann => "V",
        Neighbourhood::Hexagonal => "H",
    };
    format!("B{birth}/S{survival}{suffix}").parse().ok()
}

/// The numbers of live neighbours after which a cell is alive, if nothing else matters.
fn living_counts(model: &Model, state: u8) -> Option<String> {
    let neighbours = model.neighbours();
    let mut by_count = vec![None; usize::from(neighbours) + 1];
    for arrangement in 0..1u16 << neighbours {
        let bit = |place: u8| (arrangement >> place & 1) as u8;
        let around: Vec<u8> = (0..neighbours).map(bit).collect();
        let mut lines = model.lines.iter().filter(|line| line.state == state);
        let line = lines.find(|line| model.chance(line) > 0.0 && model.holds(line, &around));
        let lives = line.map_or(state == 1, |line| line.action == Action::Becomes(1));
        if *by_count[arrangement.count_ones() as usize].get_or_insert(lives) != lives {
            return None;
        }
    }
    let living = (0..by_count.len()).filter(|&count| by_count[count] == Some(true));
    Some(living.map(|count| count.to_string()).collect())
}

/// The analysis under the equal rule, with what belongs to the model's own engine.
pub(super) fn of_model(world: &World, analysis: Analysis, divisor: u64) -> Analysis {
    let mut probe = Probe::new(world.rule.clone(), TRIAL_BUDGET / divisor.min(4));
    let generation_work = probe.start(world).and_then(|mut simulation| {
        while simulation.generation() < analysis.examined
            && simulation.rests_since().is_none()
            && probe.step(&mut simulation).is_some()
        {}
        simulation.work().checked_div(simulation.generation())
    });
    // A spaceship may have period 1 too.
    let stands = match &analysis.census {
        Some(census) => census.iter().all(|it| it.class == Class::StillLife),
        None => world.grid != Grid::Plane,
    };
    let rests = analysis.final_period == Some(1) && analysis.class != Class::Spaceship && stands;
    Analysis {
        rests_at: analysis.lifespan.filter(|_| rests),
        generation_work,
        work: analysis.work + probe.spent,
        ..analysis
    }
}
