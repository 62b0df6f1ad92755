//! Numbers the looks that an animation's cells can have, which are its GIF's sprites.

use std::collections::BTreeSet;

use super::face::{Face, Faces, Look, Tone, hue_of};
use crate::block::Show;
use crate::life::model::Model;
use crate::scene::Hue;

pub struct Sprites {
    /// By number. `None` cannot occur, and would only add colours to the GIF.
    pub looks: Vec<Option<Look>>,
}

impl Sprites {
    /// A face's number is its own byte. Coloured cells take the numbers that no face uses: at most
    /// 120 faces can occur, and 18 for each hue.
    pub fn new(show: Show, has_dying: bool, hues: &BTreeSet<Hue>) -> Self {
        let can_occur = |face: &Face| {
            let tone = match face.tone() {
                Tone::Dead | Tone::Alive => true,
                Tone::Shade1 => show.age,
                Tone::Shade2 | Tone::Shade3 => show.age || has_dying,
                Tone::Shade4 => show.trail || has_dying,
                Tone::Given | Tone::Answer => false,
            };
            tone && (show.changes || !face.changes())
        };
        let faces = || Face::all().take_while(|face| show.counts || face.count().is_none());
        let plain = |face| {
            Some(face)
                .filter(can_occur)
                .map(|face| Look { face, hue: None })
        };
        let mut looks: Vec<_> = faces().map(plain).collect();
        let alive = faces()
            .filter(can_occur)
            .filter(|face| face.tone() == Tone::Alive && face.count().is_some() == show.counts);
        for face in alive {
            for &hue in hues {
                let look = Some(Look {
                    face,
                    hue: Some(hue),
                });
                match looks.iter().position(Option::is_none) {
                    Some(free) => looks[free] = look,
                    None => looks.push(look),
                }
            }
        }
        Self { looks }
    }

    /// For an overview, which has the tones of ages.
    pub fn of_shades() -> Self {
        let show = Show {
            age: true,
            ..Show::default()
        };
        Self::new(show, false, &BTreeSet::new())
    }

    /// Only some of a model's states have counts, so each hue needs its faces without one too.
    pub fn of_model(show: Show, model: &Model) -> Self {
        let hues = BTreeSet::from_iter(model.states[1..].iter().filter_map(|it| hue_of(it.colour)));
        let mut sprites = Self::new(show, false, &hues);
        if show.counts {
            let uncounted = Self::new(
                Show {
                    counts: false,
                    ..show
                },
                false,
                &hues,
            );
            let looks = uncounted.looks.into_iter().flatten();
            sprites
                .looks
                .extend(looks.filter(|look| look.hue.is_some()).map(Some));
        }
        sprites
    }

    pub fn numbers(
        &self,
        Faces {
            mut bytes, hues, ..
        }: Faces,
    ) -> Vec<u8> {
        if hues.is_empty() {
            return bytes;
        }
        let mut numbers = [[None; 256]; Hue::ALL.len()];
        for (number, look) in self.looks.iter().enumerate() {
            if let Some(Look {
                face,
                hue: Some(hue),
            }) = *look
            {
                numbers[hue as usize][usize::from(face.0)] = Some(number as u8);
            }
        }
        for (byte, hue) in bytes.iter_mut().zip(hues) {
            if let Some(hue) = hue {
                *byte = numbers[hue as usize][usize::from(*byte)].unwrap_or(*byte);
            }
        }
        bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_look_has_a_byte_of_its_own() {
        let show = Show {
            counts: true,
            changes: true,
            age: true,
            trail: true,
            ..Show::default()
        };
        let sprites = Sprites::new(show, true, &Hue::ALL.into());
        assert!(sprites.looks.len() <= 256);
        assert_eq!(
            sprites.looks.iter().flatten().count(),
            120 + 18 * Hue::ALL.len()
        );
    }
}
