//! Counting and naming the objects in what a pattern leaves.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::probe::{Orbit, Placed, Probe, cost};
use super::{Object, apgcode, names, separate};
use crate::life::{Grid, Pattern};

/// Objects by apgcode.
#[derive(Default)]
pub struct Tally(BTreeMap<String, Object>);

impl Tally {
    pub fn add(&mut self, probe: &mut Probe, orbit: &Orbit, count: u64) -> Option<()> {
        let (code, pattern) = apgcode::canonical(probe, orbit)?;
        let object = self.0.entry(code).or_insert_with_key(|code| Object {
            apgcode: code.clone(),
            name: names::of_phases(&orbit.phases, &probe.rule).map(|entry| entry.name),
            count: 0,
            class: orbit.class(),
            period: orbit.period(),
            pattern,
        });
        object.count += count;
        Some(())
    }

    pub fn finish(self) -> Vec<Object> {
        let mut objects: Vec<_> = self.0.into_values().collect();
        sort(&mut objects);
        objects
    }
}

/// Most common first, then smallest.
fn sort(objects: &mut [Object]) {
    objects.sort_by_cached_key(|object| {
        (
            Reverse(object.count),
            object.pattern.population(),
            object.apgcode.clone(),
        )
    });
}

/// The objects of which there are more `now` than `before`.
pub fn difference(now: &[Object], before: &[Object]) -> Vec<Object> {
    let had: FxHashMap<_, _> = before
        .iter()
        .map(|object| (&object.apgcode, object.count))
        .collect();
    let gained = |object: &Object| {
        let count = object
            .count
            .checked_sub(*had.get(&object.apgcode).unwrap_or(&0))
            .filter(|&count| count > 0)?;
        Some(Object {
            count,
            ..object.clone()
        })
    };
    let mut added: Vec<_> = now.iter().filter_map(gained).collect();
    sort(&mut added);
    added
}

/// The distinct shapes among some things, each with its first example and its count, in the order
/// met.
pub fn distinct<T>(
    things: impl IntoIterator<Item = T>,
    shape: impl Fn(&T) -> Pattern,
) -> Vec<(T, u64)> {
    let (mut places, mut kinds) = (FxHashMap::default(), Vec::new());
    for thing in things {
        let place = *places.entry(shape(&thing)).or_insert(kinds.len());
        match kinds.get_mut(place) {
            Some((_, count)) => *count += 1,
            None => kinds.push((thing, 1)),
        }
    }
    kinds
}

/// The census of parts that repeat alone on the plane.
pub fn of_parts(probe: &mut Probe, parts: &[Placed]) -> Option<Vec<Object>> {
    let mut tally = Tally::default();
    for (part, count) in distinct(parts, |part| part.orbit.phases[0].clone()) {
        add_objects(probe, &mut tally, &part.orbit, count)?;
    }
    Some(tally.finish())
}

/// The census of one orbit on the plane.
pub fn of_orbit(probe: &mut Probe, orbit: &Orbit) -> Option<Vec<Object>> {
    let mut tally = Tally::default();
    add_objects(probe, &mut tally, orbit, 1)?;
    Some(tally.finish())
}

fn add_objects(probe: &mut Probe, tally: &mut Tally, orbit: &Orbit, count: u64) -> Option<()> {
    let objects = split(probe, orbit)?;
    if objects.len() == 1 {
        return tally.add(probe, orbit, count);
    }
    for (object, copies) in distinct(objects, Pattern::normalised) {
        let part = probe.alone(&object, orbit.period())?;
        tally.add(probe, &part.orbit, count * copies)?;
    }
    Some(())
}

fn split(probe: &mut Probe, orbit: &Orbit) -> Option<Vec<Pattern>> {
    probe.spend(orbit.size(), cost::SURVEY)?;
    let again = orbit.phases[0].translated(orbit.shift.x, orbit.shift.y);
    separate::objects(
        orbit.phases.iter().chain([&again]),
        Some(orbit.shift),
        &probe.rule,
        Grid::Plane,
    )
}
