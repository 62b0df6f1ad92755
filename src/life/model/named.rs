//! The models that go by a name.

use super::Model;
use crate::life::text::folded;

/// Each model's names, of which the first is shown, and its text.
const MODELS: [(&[&str], &str); 7] = [
    (
        &["forest fire", "forest fire with wind", "fire"],
        include_str!("named/forest-fire.txt"),
    ),
    (&["epidemic", "SIR"], include_str!("named/epidemic.txt")),
    (
        &[
            "predators and prey",
            "predator and prey",
            "predator prey",
            "ecosystem",
        ],
        include_str!("named/predators-and-prey.txt"),
    ),
    (
        &[
            "bacterial colony",
            "bacterial colony with food",
            "colony",
            "bacteria",
        ],
        include_str!("named/bacterial-colony.txt"),
    ),
    (
        &["city growth", "city"],
        include_str!("named/city-growth.txt"),
    ),
    (
        &["segregation", "Schelling"],
        include_str!("named/segregation.txt"),
    ),
    (&["WireWorld"], include_str!("named/wireworld.txt")),
];

pub fn names() -> impl Iterator<Item = &'static str> + Clone {
    MODELS.iter().map(|(names, _)| names[0])
}

/// The name that is shown, and the text.
pub fn source(name: &str) -> Option<(&'static str, &'static str)> {
    let wanted = folded(name);
    let is_wanted = |names: &[&str]| names.iter().any(|known| folded(known) == wanted);
    let &(names, text) = MODELS.iter().find(|(names, _)| is_wanted(names))?;
    Some((names[0], text))
}

pub fn find(name: &str) -> Option<Model> {
    let (name, text) = source(name)?;
    Model::read(name, text).model
}
