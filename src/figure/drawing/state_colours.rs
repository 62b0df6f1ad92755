//! Which shade of its colour each of a model's states gets.
//!
//! Small cells have no room for a motif, so on a copier only lightness tells them apart. No fixed
//! shades would do that for every set of colours, so they are chosen for each model.

use std::cmp::Reverse;

use super::face::hue_of;
use crate::life::model::Model;
use crate::scene::{Hue, HueStyle, Ink, Palette};

/// Greys this far apart, of 255, are so distinct that more typical shades matter more.
const AMPLE_GAP: u8 = 60;
/// Greys that are nearer than this need motifs.
const LEAST_GAP: u8 = 30;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct StateColours {
    /// In the order of [`Hue::ALL`].
    shades: [Ink; Hue::ALL.len()],
    pub background: Ink,
    pub differ_in_grey: bool,
}

impl StateColours {
    pub fn of(model: &Model) -> Self {
        let ground = hue_of(model.states[0].colour).map(|hue| hue.style().ground);
        let background = ground.unwrap_or(Ink::Paper);
        let colours = Vec::from_iter(model.states[1..].iter().map(|it| hue_of(it.colour)));
        let mut fixed = vec![background];
        if colours.contains(&None) {
            fixed.push(Ink::Text);
        }
        let mut hues = Hue::ALL.to_vec();
        hues.retain(|&hue| colours.contains(&Some(hue)));

        let mut choices = vec![fixed.clone()];
        for hue in &hues {
            let with_each = |inks: &Vec<Ink>| {
                Vec::from_iter(
                    hue.shades()
                        .iter()
                        .map(|&shade| [inks, &[shade][..]].concat()),
                )
            };
            choices = choices.iter().flat_map(with_each).collect();
        }
        let best = choices.iter().min_by_key(|inks| Reverse(gaps(inks)));
        let best = best.unwrap_or(&fixed);
        let mut shades = Hue::ALL.map(|hue| hue.shades()[0]);
        for (&hue, &shade) in hues.iter().zip(&best[fixed.len()..]) {
            shades[hue as usize] = shade;
        }
        Self {
            shades,
            background,
            differ_in_grey: gaps(best).iter().all(|&gap| gap >= LEAST_GAP),
        }
    }

    pub fn style(self, hue: Hue) -> HueStyle {
        hue.style_in(self.shades[hue as usize])
    }

    /// What a cell in this state is filled with.
    pub fn ink(self, model: &Model, state: u8) -> Ink {
        match hue_of(model.states[usize::from(state)].colour) {
            _ if state == 0 => self.background,
            Some(hue) => self.shades[hue as usize],
            None => Ink::Text,
        }
    }
}

/// Between each grey and the next, the smallest first.
fn gaps(inks: &[Ink]) -> Vec<u8> {
    let mut greys = Vec::from_iter(inks.iter().map(|&ink| Palette::Colour.grey(ink)));
    greys.sort_unstable();
    let mut gaps = Vec::from_iter(greys.windows(2).map(|it| (it[1] - it[0]).min(AMPLE_GAP)));
    gaps.sort_unstable();
    gaps
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::model::named;

    fn least_gap(model: &Model, palette: Palette) -> u8 {
        let colours = StateColours::of(model);
        let states = 0..model.states.len() as u8;
        let mut greys = Vec::from_iter(states.map(|it| palette.grey(colours.ink(model, it))));
        greys.sort_unstable();
        greys.windows(2).map(|it| it[1] - it[0]).min().unwrap()
    }

    fn with_states(states: &str) -> Model {
        let text = format!("states: {states}\na becomes b");
        Model::read("test", &text).model.unwrap()
    }

    #[test]
    fn the_named_models_and_a_forest_differ_in_grey() {
        let forest = with_states("ground, a green, b orange, ash grey");
        for model in named::names().filter_map(named::find).chain([forest]) {
            for (palette, least) in [
                (Palette::Colour, 45),
                (Palette::Mono, 45),
                (Palette::Dark, 28),
            ] {
                let gap = least_gap(&model, palette);
                assert!(gap >= least, "{} in {palette:?}: {gap}", model.name);
            }
        }
    }

    #[test]
    fn any_three_colours_differ_in_grey() {
        let names = Vec::from_iter(
            Hue::ALL
                .map(|it| it.style().name)
                .into_iter()
                .chain(["black"]),
        );
        for (third, c) in names.iter().enumerate() {
            for (second, b) in names[..third].iter().enumerate() {
                for a in &names[..second] {
                    let model = with_states(&format!("ground, a {a}, b {b}, c {c}"));
                    assert!(
                        least_gap(&model, Palette::Colour) >= LEAST_GAP,
                        "{a} {b} {c}"
                    );
                }
            }
        }
    }
}
