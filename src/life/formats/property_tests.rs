//! Whatever is written is read back, and no text makes a reader panic.

use proptest::prelude::*;

use super::tests::world;
use super::*;
use crate::life::testing::seeded;
use crate::life::{GridShape, Pattern, Random, Rect, Rule, Update, World};

/// Dense and sparse, with short runs and long, on either side of 0,0.
fn patterns(states: u8) -> impl Strategy<Value = Pattern> {
    (1..150i64, 1..12i64, 0.0..1.0, any::<u64>(), -200..200i64).prop_map(
        move |(width, height, density, seed, shift)| {
            let mut random = Random::new(seed);
            let soup = Pattern::soup(width, height, density, &mut random).translated(shift, -shift);
            Pattern::from_states(
                soup.live()
                    .map(|cell| (cell, 1 + random.below(states.into()) as u8)),
            )
        },
    )
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn what_is_written_is_read(pattern in patterns(1), lettered in patterns(255), width in 1..80usize) {
        let expected = pattern.normalised();
        let broken = rle(&pattern).as_bytes().chunks(width).map(String::from_utf8_lossy).collect::<Vec<_>>().join("\n");
        let code = format!("xp2_{}", apgcode::encode(&pattern));
        for text in [rle(&pattern), format!("x = 0, y = 0\n{broken}"), plaintext(&pattern).unwrap(), code] {
            prop_assert_eq!(&read(&text).unwrap().pattern, &expected, "{}", text);
        }
        let text = format!("x = 0, y = 0, rule = /2/256\n{}", rle(&lettered));
        prop_assert_eq!(read(&text).unwrap().pattern, lettered.normalised());
    }

    #[test]
    fn a_file_keeps_its_rule_and_its_place_on_the_grid(
        pattern in patterns(2), left in 0..9i64, top in 0..9i64, kind in 0..3usize,
    ) {
        let bounds = pattern.bounds().unwrap_or(Rect::new(0, 0, 1, 1));
        let (width, height) = (bounds.width + 8, bounds.height + 9);
        let topology = ["box", "torus", "klein"][kind];
        let shape: GridShape = format!("{topology} {width}x{height}").parse().unwrap();
        let grid = shape.place(Rect::new(bounds.x - left, bounds.y - top, 0, 0));
        let before = World::new(pattern, "Brian's Brain".parse().unwrap(), grid, Update::Simultaneous).unwrap();
        let text = rle_file(&before);
        let after = world(&text).unwrap();
        let on_grid = |world: &World| world.grid.area().map(|area| world.pattern.translated(-area.x, -area.y));
        prop_assert!(text.lines().all(|line| line.len() <= 70));
        prop_assert_eq!((on_grid(&after), after.rule, after.grid.shape()), (on_grid(&before), before.rule, shape));
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_text_is_read_or_refused_within_itself(pieces in prop::collection::vec(prop::sample::select(PIECES), 0..14)) {
        let text = pieces.concat();
        let faults = match read(&text) {
            Ok(drawing) => {
                prop_assert!(drawing.drawn.encloses(drawing.pattern.bounds().unwrap_or_default()));
                drawing.warnings.clone().into_iter().chain(drawing.world(None, None, Rule::LIFE).err()).collect()
            }
            Err(fault) => vec![fault],
        };
        prop_assert!(faults.into_iter().filter_map(|fault| fault.span).all(|span| text.get(span).is_some()));
    }
}

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "\n", "\n", "\n", " ", "\t", ",", ";", "|", "\"", "[", "]", "=", "-", "—", "…",
    "é", "\u{a0}", "\u{fe0f}", "⬛", ".", "O", "o", "b", "*", "?", "#", "!",
    "$", "0", "1", "2", "64", "A", "pB", "y", "x = 3", ", y = 2", ", rule = ",
    "B3/S23", "/2/3", "LifeHistory", ":T4,4", "#CXRLE Pos=", "#P ", "#R ",
    "#Life 1.05\n", "#Life 1.06\n", "[M2]\n", "4 1 0 0 1", "xs4_", "33", "[code]", "```", "> ", "sep=", "A,B,C", "|---|", "TRUE",
];
