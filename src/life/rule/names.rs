//! The rules that go by a name.

use crate::life::text::folded;

/// Each name with its canonical notation. A rule's first name is the one that is shown.
const NAMES: &[(&str, &str)] = &[
    ("Life", "B3/S23"),
    ("Conway", "B3/S23"),
    ("Conway's Life", "B3/S23"),
    ("Conway's Game of Life", "B3/S23"),
    ("Game of Life", "B3/S23"),
    ("HighLife", "B36/S23"),
    ("Seeds", "B2/S"),
    ("Day & Night", "B3678/S34678"),
    ("Life without Death", "B3/S012345678"),
    ("Maze", "B3/S12345"),
    ("Mazectric", "B3/S1234"),
    ("Replicator", "B1357/S1357"),
    ("Fredkin", "B1357/S02468"),
    ("2x2", "B36/S125"),
    ("34 Life", "B34/S34"),
    ("Diamoeba", "B35678/S5678"),
    ("Morley", "B368/S245"),
    ("Move", "B368/S245"),
    ("Anneal", "B4678/S35678"),
    ("Vote", "B5678/S45678"),
    ("Coral", "B3/S45678"),
    ("Amoeba", "B357/S1358"),
    ("Assimilation", "B345/S4567"),
    ("Coagulations", "B378/S235678"),
    ("Gnarl", "B1/S1"),
    ("Long Life", "B345/S5"),
    ("Serviettes", "B234/S"),
    ("Stains", "B3678/S235678"),
    ("Walled Cities", "B45678/S2345"),
    ("Live Free or Die", "B2/S0"),
    ("DryLife", "B37/S23"),
    ("Pedestrian Life", "B38/S23"),
    ("HoneyLife", "B38/S238"),
    ("EightLife", "B3/S238"),
    ("DotLife", "B3/S023"),
    ("Flock", "B3/S12"),
    ("AntiLife", "B0123478/S01234678"),
    ("tlife", "B3/S2-i34q"),
    ("Just Friends", "B2-a/S12"),
    ("Brian's Brain", "/2/3"),
    ("Star Wars", "345/2/4"),
    ("Frogs", "12/34/3"),
];

pub fn name_of(notation: &str) -> Option<&'static str> {
    NAMES
        .iter()
        .find(|&&(_, known)| known == notation)
        .map(|&(name, _)| name)
}

pub fn notation_of(name: &str) -> Option<&'static str> {
    let wanted = folded(name);
    NAMES
        .iter()
        .find(|(known, _)| folded(known) == wanted)
        .map(|&(_, notation)| notation)
}

pub fn all() -> impl Iterator<Item = &'static str> {
    NAMES.iter().map(|&(name, _)| name)
}
