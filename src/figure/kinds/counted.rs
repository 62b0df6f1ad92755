//! What the lines of a plot or a sweep count: one of Life's measures, or one of a model's states.

use crate::analysis::Flow;
use crate::block::{MEASURES, Measure};
use crate::diagnostic::Fault;
use crate::facts::countable_state;
use crate::figure::drawing::hue_of;
use crate::lesson::choice;
use crate::life::World;
use crate::life::model::{Colour, Model};
use crate::scene::{Ink, Stroke};

#[derive(Clone, Debug, PartialEq)]
pub enum Counted {
    Measure(Measure),
    /// By its name, since several models may number it differently.
    State(String),
}

impl Counted {
    /// Each name must suit every world. A state hides the measure of its name.
    pub fn list(names: &[String], worlds: &[&World]) -> Result<Vec<Self>, Fault> {
        names.iter().map(|name| Self::named(name, worlds)).collect()
    }

    fn named(name: &str, worlds: &[&World]) -> Result<Self, Fault> {
        let measure = choice("measure", name, &MEASURES);
        let mut models = worlds.iter().filter_map(|world| world.rule.model());
        let Some(model) = models.clone().next() else {
            return measure.map(Self::Measure);
        };
        let state = models.clone().find_map(|model| {
            let state = model.find_state(name)?;
            Some(model.states[usize::from(state)].name.clone())
        });
        match (state, measure) {
            (Some(state), _) => {
                for world in worlds {
                    countable_state(world, &state).map_err(|fault| match worlds.len() {
                        1 => fault,
                        _ => fault.hint(format!("this is about the line for `{}`", world.rule)),
                    })?;
                }
                Ok(Self::State(state))
            }
            (None, Ok(Measure::Births | Measure::Deaths))
                if let Some(model) = models.find(|model| model.states.len() > 2) =>
            {
                let cause = format!(
                    "the model `{}` has more than two states, so it has no `{name}`",
                    model.name
                );
                let example = &model.states[1].name;
                Err(Fault::new(cause).hint(format!("count states, as in `of: {example}`")))
            }
            (None, Ok(measure)) => Ok(Self::Measure(measure)),
            (None, Err(fault)) => {
                let unknown = model.state(name).err().unwrap_or_else(|| fault.clone());
                Err(match (unknown.suggestion(), fault.suggestion()) {
                    (None, Some(_)) => fault,
                    _ => unknown,
                })
            }
        }
    }

    /// Every state but the background; of several worlds, only the one that cells end in.
    pub fn usual(worlds: &[&World]) -> Vec<Self> {
        let first = worlds[0].rule.model();
        let is_shared = |model: &&Model| {
            let mut others = worlds.iter().map(|world| world.rule.model());
            others.all(|other| other.is_some_and(|other| other.states == model.states))
        };
        let Some(model) = first.filter(is_shared) else {
            return vec![Self::Measure(Measure::Population)];
        };
        let mut states = &model.states[1..];
        if worlds.len() > 1 {
            let models = worlds.iter().filter_map(|world| world.rule.model());
            let outcome = models.map(|it| Flow::of(it).outcome()).fold(1, u8::max);
            states = std::slice::from_ref(&model.states[usize::from(outcome)]);
        }
        let counted = states.iter().map(|state| Self::State(state.name.clone()));
        counted.collect()
    }
}

/// A state's line, which differs from the others on a copier too. One that is alone needs no dashes.
pub fn stroke(model: &Model, state: u8, is_alone: bool) -> Stroke {
    let colour = model.states[usize::from(state)].colour;
    let stroke = match hue_of(colour) {
        Some(hue) => hue.stroke(1.3),
        // Orange has no dashes either, so black is heavier.
        None if colour == Colour::Black => Stroke::new(Ink::Text, 2.4),
        None => Stroke::new(Ink::Frame, 0.6),
    };
    if is_alone {
        Stroke::new(stroke.ink, 1.3)
    } else {
        stroke
    }
}

/// How long a model is given to end, where the author names no generation. A fire needs longer to
/// cross a larger grid.
pub fn longest_run(world: &World) -> u64 {
    let area = world.grid.area().unwrap_or_default();
    (5 * (area.width + area.height) as u64).max(1000)
}
