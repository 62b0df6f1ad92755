//! Colours by role, and what each role looks like in each palette.
//!
//! Hues follow Okabe and Ito's set for colour-blind readers. Inks that must be told apart also
//! differ in lightness, so that they survive a black-and-white copier.

use serde::Serialize;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Ink {
    Paper,
    /// Text and live cells.
    Text,
    Muted,
    Frame,
    Line,
    Accent,
    /// A pale ground in the accent's hue.
    Tint,
    /// Marks and written answers.
    Warm,
    /// A pale ground in the warm hue.
    Blush,
    /// Cells that an exercise gives.
    Given,
    /// Cells that a key fills in.
    Answer,
    Shade1,
    Shade2,
    Shade3,
    Shade4,
    Green,
    Purple,
    /// The cells of each hue, and then its pale ground.
    GreenCell,
    OrangeCell,
    BlueCell,
    PurpleCell,
    RedCell,
    YellowCell,
    GreyCell,
    GreenGround,
    OrangeGround,
    BlueGround,
    PurpleGround,
    RedGround,
    YellowGround,
    GreyGround,
    /// Yellow, dark enough to write with.
    Olive,
    /// Signs on a hue that is pale in every palette.
    OnPale,
    /// Pale grounds, from the faintest.
    Envelope1,
    Envelope2,
    Envelope3,
    Envelope4,
    /// Each hue from dark to light, for a model's states. Their mono values are what a copier sees.
    Green1,
    Green2,
    Green3,
    Orange1,
    Orange2,
    Blue1,
    Blue2,
    Blue3,
    Purple1,
    Purple2,
    Red1,
    Red2,
    Yellow1,
    Yellow2,
    Grey1,
    Grey2,
    Grey3,
    /// Signs on those that are dark in every palette.
    OnDeep,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Palette {
    #[default]
    Colour,
    Mono,
    Dark,
    DarkMono,
}

/// Each ink's name and its colour, mono and dark values, in the order of [`Ink`].
#[rustfmt::skip]
const INKS: [(Ink, &str, [u32; 3]); 55] = [
    (Ink::Paper, "paper", [0xffffff, 0xffffff, 0x14181f]),
    (Ink::Text, "text", [0x1b2430, 0x000000, 0xe6eaf0]),
    (Ink::Muted, "muted", [0x505a67, 0x404040, 0xa6b0bd]),
    (Ink::Frame, "frame", [0x7d8794, 0x606060, 0x6b7686]),
    (Ink::Line, "line", [0xc3c9d1, 0x969696, 0x343c49]),
    (Ink::Accent, "accent", [0x0069aa, 0x000000, 0x62b8f0]),
    (Ink::Tint, "tint", [0xe8f2f9, 0xf2f2f2, 0x1a2938]),
    (Ink::Warm, "warm", [0xb84a00, 0x000000, 0xffa057]),
    (Ink::Blush, "blush", [0xfdf0e4, 0xf2f2f2, 0x33241a]),
    (Ink::Given, "given", [0xbac1ca, 0xc0c0c0, 0x525d6c]),
    (Ink::Answer, "answer", [0xe8985a, 0x858585, 0xc4722f]),
    (Ink::Shade1, "shade1", [0x1c5f96, 0x505050, 0x9ccbee]),
    (Ink::Shade2, "shade2", [0x4a92c6, 0x808080, 0x5c9ccb]),
    (Ink::Shade3, "shade3", [0x86b9de, 0xa8a8a8, 0x3b6d95]),
    (Ink::Shade4, "shade4", [0xbcd9ee, 0xcecece, 0x274761]),
    (Ink::Green, "green", [0x007a5a, 0x505050, 0x4cd0a5]),
    (Ink::Purple, "purple", [0xa34a7d, 0x606060, 0xe59cc6]),
    (Ink::GreenCell, "green-cell", [0x1fa05a, 0x858585, 0x3fc77e]),
    (Ink::OrangeCell, "orange-cell", [0xf7a23b, 0xb4b4b4, 0xffa640]),
    (Ink::BlueCell, "blue-cell", [0x1a66b8, 0x626262, 0x5aa9ff]),
    (Ink::PurpleCell, "purple-cell", [0x6b2f9c, 0x464646, 0xbd90f2]),
    (Ink::RedCell, "red-cell", [0xc22a2a, 0x565656, 0xff7570]),
    (Ink::YellowCell, "yellow-cell", [0xffe14d, 0xe2e2e2, 0xf2dd55]),
    (Ink::GreyCell, "grey-cell", [0xa3a9b1, 0xa0a0a0, 0x8f97a3]),
    (Ink::GreenGround, "green-ground", [0xd5f0de, 0xe8e8e8, 0x1b3a2a]),
    (Ink::OrangeGround, "orange-ground", [0xfde6c8, 0xececec, 0x43301a]),
    (Ink::BlueGround, "blue-ground", [0xd9e8fa, 0xe4e4e4, 0x1b3049]),
    (Ink::PurpleGround, "purple-ground", [0xe9dcf5, 0xe0e0e0, 0x33254a]),
    (Ink::RedGround, "red-ground", [0xfadcdc, 0xe2e2e2, 0x472326]),
    (Ink::YellowGround, "yellow-ground", [0xfff6bf, 0xf2f2f2, 0x403a17]),
    (Ink::GreyGround, "grey-ground", [0xe6e8eb, 0xe6e6e6, 0x2b313a]),
    (Ink::Olive, "olive", [0x786000, 0x505050, 0xe8d24a]),
    (Ink::OnPale, "on-pale", [0x1b2430, 0x000000, 0x14181f]),
    (Ink::Envelope1, "envelope1", [0xe9f0f8, 0xf0f0f0, 0x1c2634]),
    (Ink::Envelope2, "envelope2", [0xd9e6f3, 0xe5e5e5, 0x233349]),
    (Ink::Envelope3, "envelope3", [0xc7d9ed, 0xd8d8d8, 0x2c4360]),
    (Ink::Envelope4, "envelope4", [0xb3cbe6, 0xcacaca, 0x375579]),
    (Ink::Green1, "green1", [0x0d6b35, 0x494949, 0x17803f]),
    (Ink::Green2, "green2", [0x1fa05a, 0x727272, 0x25a862]),
    (Ink::Green3, "green3", [0x7fd37f, 0xb1b1b1, 0x78cc7c]),
    (Ink::Orange1, "orange1", [0xf56f0a, 0x8c8c8c, 0xf57012]),
    (Ink::Orange2, "orange2", [0xffab45, 0xb9b9b9, 0xfaa23c]),
    (Ink::Blue1, "blue1", [0x174fa8, 0x484848, 0x2a62c4]),
    (Ink::Blue2, "blue2", [0x4090e8, 0x828282, 0x4494ec]),
    (Ink::Blue3, "blue3", [0x86bdf5, 0xb3b3b3, 0x7ab4f0]),
    (Ink::Purple1, "purple1", [0x662a96, 0x484848, 0x7c3cb4]),
    (Ink::Purple2, "purple2", [0xa060d0, 0x808080, 0xa868d8]),
    (Ink::Red1, "red1", [0xb81c1c, 0x4b4b4b, 0xcc2a2a]),
    (Ink::Red2, "red2", [0xf03a32, 0x707070, 0xf5463e]),
    (Ink::Yellow1, "yellow1", [0xf5c814, 0xc2c2c2, 0xe8bc14]),
    (Ink::Yellow2, "yellow2", [0xffe14d, 0xdadada, 0xecd040]),
    (Ink::Grey1, "grey1", [0x5a5f67, 0x5e5e5e, 0x676d76]),
    (Ink::Grey2, "grey2", [0x83888f, 0x878787, 0x858a92]),
    (Ink::Grey3, "grey3", [0xc5c9ce, 0xc8c8c8, 0xb6bac1]),
    (Ink::OnDeep, "on-deep", [0xffffff, 0xffffff, 0xffffff]),
];

impl Ink {
    /// From dark to light.
    pub const SHADES: [Ink; 4] = [Ink::Shade1, Ink::Shade2, Ink::Shade3, Ink::Shade4];
    pub const ENVELOPE: [Ink; 4] = [
        Ink::Envelope1,
        Ink::Envelope2,
        Ink::Envelope3,
        Ink::Envelope4,
    ];

    pub fn all() -> impl Iterator<Item = Ink> {
        INKS.iter().map(|&(ink, ..)| ink)
    }

    pub fn name(self) -> &'static str {
        INKS[self as usize].1
    }

    /// Whether signs on this ink must be light to be seen.
    pub fn is_dark(self) -> bool {
        matches!(self, Ink::Text | Ink::Shade1 | Ink::Shade2)
    }
}

impl Palette {
    pub fn rgb(self, ink: Ink) -> [u8; 3] {
        let [colour, mono, dark] = INKS[ink as usize].2;
        let value = match self {
            Self::Colour => colour,
            Self::Mono => mono,
            Self::Dark => dark,
            Self::DarkMono => mono ^ 0xffffff,
        };
        let [_, red, green, blue] = value.to_be_bytes();
        [red, green, blue]
    }

    /// How light an ink is without its colour, from 0 to 255.
    pub fn grey(self, ink: Ink) -> u8 {
        let [red, green, blue] = self.rgb(ink).map(u32::from);
        ((30 * red + 59 * green + 11 * blue + 50) / 100) as u8
    }

    pub fn hex(self, ink: Ink) -> String {
        let [red, green, blue] = self.rgb(ink);
        format!("#{red:02x}{green:02x}{blue:02x}")
    }

    /// The palette's twin for a dark screen.
    pub fn dark(self) -> Self {
        match self {
            Self::Colour | Self::Dark => Self::Dark,
            Self::Mono | Self::DarkMono => Self::DarkMono,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn luminance(rgb: [u8; 3]) -> f64 {
        let linear = rgb.map(|part| ((f64::from(part) / 255.0 + 0.055) / 1.055).powf(2.4));
        0.2126 * linear[0] + 0.7152 * linear[1] + 0.0722 * linear[2]
    }

    #[test]
    fn the_table_follows_the_enum() {
        assert!(
            Ink::all()
                .enumerate()
                .all(|(index, ink)| ink as usize == index)
        );
    }

    #[test]
    fn text_inks_meet_wcag_aa_on_every_ground() {
        for palette in [
            Palette::Colour,
            Palette::Mono,
            Palette::Dark,
            Palette::DarkMono,
        ] {
            for ink in [
                Ink::Text,
                Ink::Muted,
                Ink::Accent,
                Ink::Warm,
                Ink::Green,
                Ink::Purple,
                Ink::BlueCell,
                Ink::PurpleCell,
                Ink::RedCell,
                Ink::Olive,
            ] {
                for ground in [Ink::Paper, Ink::Tint, Ink::Blush] {
                    let [a, b] = [ink, ground].map(|ink| luminance(palette.rgb(ink)) + 0.05);
                    assert!(
                        a.max(b) / a.min(b) >= 4.5,
                        "{ink:?} on {ground:?} in {palette:?}"
                    );
                }
            }
        }
    }
}
