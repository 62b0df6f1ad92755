//! Recognising catalogue patterns, in any place and orientation.

use super::apgcode::orientations;
use super::cluster::{REACH, clusters};
use super::probe::Probe;
use super::{Class, ShipFinder};
use crate::life::catalogue::{self, Entry};
use crate::life::{Pattern, Rule, World};

/// The periods for which a catalogue gun or puffer is run, in search of the phase that was drawn.
const PERIODS: u64 = 3;
/// The generations for which it is run at most.
const MAX_GENERATIONS: u64 = 600;
/// A part of a machine is recognised in any of this many phases.
const PART_PHASES: u64 = 16;
const PART_BUDGET: u64 = 5_000_000;

fn entries(rule: &Rule) -> impl Iterator<Item = &'static Entry> {
    catalogue::all()
        .iter()
        .filter(move |entry| entry.rule == *rule)
}

fn congruent(a: &Pattern, b: &Pattern, rule: &Rule) -> bool {
    let sides = |pattern: &Pattern| pattern.bounds().map(|bounds| bounds.width + bounds.height);
    // Turning a hexagonal pattern changes its bounds, but the catalogue has none.
    a.population() == b.population() && sides(a) == sides(b) && {
        let b = b.normalised();
        orientations(a, rule).any(|shape| shape == b)
    }
}

/// The entry that is one of these phases.
pub fn of_phases(phases: &[Pattern], rule: &Rule) -> Option<&'static Entry> {
    let populations: Vec<_> = phases.iter().map(Pattern::population).collect();
    entries(rule).find(|entry| {
        let population = entry.pattern.population();
        let mut alike = phases
            .iter()
            .zip(&populations)
            .filter(|&(_, &count)| count == population);
        alike.any(|(phase, _)| congruent(phase, &entry.pattern, rule))
    })
}

/// What a cluster of cells within a machine is called.
pub fn of_part(part: &Pattern, rule: &Rule) -> Option<&'static str> {
    let mut probe = Probe::new(rule.clone(), PART_BUDGET);
    if let Some(placed) = probe.alone(part, PART_PHASES) {
        return of_phases(&placed.orbit.phases, rule).map(|entry| entry.name);
    }
    if let Some(entry) = of_phases(std::slice::from_ref(part), rule) {
        // A spark such as the domino is not worth a name.
        return (entry.class != Class::Dies.name()).then_some(entry.name);
    }
    // A queen bee never repeats alone, but comes back once, turned round.
    let bee = entries(rule).find(|entry| entry.name == "queen bee")?;
    let phases = probe.phases(&World::life(part.clone()), PART_PHASES)?;
    let mut later = phases.iter().flat_map(|phase| clusters(phase, REACH));
    later
        .any(|cells| congruent(&cells, &bee.pattern, rule))
        .then_some(bee.name)
}

/// The gun or puffer of which this is an early generation, with or without the spaceships it has
/// sent out.
pub fn of_growing(
    probe: &mut Probe,
    pattern: &Pattern,
    class: Class,
    period: u64,
) -> Option<&'static Entry> {
    let rule = probe.rule.clone();
    let mut finder = ShipFinder::new(&rule);
    let bare = finder.without_ships(pattern);
    let alike = |entry: &&Entry| {
        entry.class == class.name() && entry.period.is_none_or(|own| own == period)
    };
    entries(&rule.clone()).filter(alike).find(|entry| {
        let world = World {
            pattern: entry.pattern.clone(),
            rule: rule.clone(),
            ..World::default()
        };
        probe
            .phases(&world, (PERIODS * period).min(MAX_GENERATIONS))
            .unwrap_or_default()
            .iter()
            .any(|phase| {
                congruent(pattern, phase, &rule)
                    || class == Class::Gun && congruent(&bare, &finder.without_ships(phase), &rule)
            })
    })
}
