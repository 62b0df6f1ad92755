//! The language of models: its spellings and its messages.

use super::reach::{self, Reach};
use super::testing::{FIRE, model, random_model};
use super::*;
use crate::life::{Cell, Grid, Random, Rect, Rule, formats};

const STATES: &str = "states: ground, tree, fire\nset: few = 2, wind = 30%\n";

fn meaning(line: &str) -> Line {
    let line = model(&format!("{STATES}{line}")).lines.remove(0);
    Line {
        text: String::new(),
        ..line
    }
}

#[test]
fn what_people_type_means_the_same_as_the_plain_form() {
    let spellings: [(&str, &[&str]); 8] = [
        (
            "tree becomes fire if at least 1 fire with chance 50%",
            &[
                "Tree becomes Fire if at least one fire with chance 50 %.",
                "- a tree turns into a fire when there is at least 1 fire neighbor, with a 50% chance",
                "2. trees become fire with probability 0,5 if 1 or more fires # spreading",
                "tree\u{a0}becomes\tfire if any fire and with a chance of 1 in 2",
                "tree -> fire if >= 1 fire with chance 1/2",
                "tree becomes fire if at least 1 fire with chance 50 percent\r",
            ],
        ),
        (
            "tree stays if 2 to 3 tree",
            &[
                "tree becomes tree if 2-3 tree",
                "tree stays tree if between 2 and 3 trees",
                "tree stays if 2..3 tree",
                "tree stays if 2–3 tree",
            ],
        ),
        (
            "tree stays if 1, 3 or 5 tree",
            &["tree stays if exactly 1 or 3 or 5 tree"],
        ),
        ("tree stays if exactly 0 fire", &["tree stays if no fire"]),
        (
            "tree stays if fewer than few fire",
            &["tree stays if less than FEW fire"],
        ),
        (
            "tree stays if west is fire",
            &["tree stays if the left is fire"],
        ),
        (
            "tree stays if north-west is not fire",
            &[
                "tree stays if northwest isn't fire",
                "tree stays if north west is not fire",
            ],
        ),
        (
            "fire moves anywhere to tree with chance wind",
            &["fire moves anywhere into a tree with wind chance"],
        ),
    ];
    for (plain, others) in spellings {
        for other in others {
            assert_eq!(meaning(other), meaning(plain), "{other}");
        }
    }
}

#[test]
fn states_get_their_own_symbols_and_colours() {
    let model = model("states: empty, ant, ash, red, Ärger gray, blue A\nant becomes ash");
    let states = model.states.iter();
    let looks: Vec<_> = states.map(|it| (it.symbol, it.colour.name())).collect();
    let expected = [
        ('.', "white"),
        ('N', "black"),
        ('S', "orange"),
        ('R', "red"),
        ('Ä', "grey"),
        ('A', "blue"),
    ];
    assert_eq!(looks, expected);
}

#[test]
fn each_fault_has_its_place_its_cause_and_a_hint() {
    let lines = [
        (
            "tree becomes fier",
            "fier",
            "unknown state",
            "did you mean `fire`?",
        ),
        (
            "tree becomes fire with chance 120%",
            "120%",
            "over 100%",
            "0% to 100%",
        ),
        (
            "tree becomes fire with chance 30",
            "30",
            "over 100%",
            "`30%`",
        ),
        (
            "tree becomes fire with chance wnd",
            "wnd",
            "unknown number",
            "`wind`",
        ),
        (
            "tree becomes fire if at least 9 fire",
            "tree becomes fire if at least 9 fire",
            "never apply",
            "8 neighbours",
        ),
        (
            "fire stays if 5 to 8 fire and at least 4 tree",
            "fire stays if 5 to 8 fire and at least 4 tree",
            "never apply",
            "at once",
        ),
        (
            "fire stays if west is fire and no fire",
            "fire stays if west is fire and no fire",
            "never apply",
            "at once",
        ),
        (
            "tree becomes fire if 1 fire",
            "1",
            "could mean",
            "`exactly 1` or `at least 1`",
        ),
        (
            "tree becomes fire if any fire or no tree",
            "or",
            "not expected",
            "two lines",
        ),
        (
            "tree becoms fire",
            "becoms",
            "expected `becomes`",
            "did you mean `becomes`?",
        ),
        (
            "tree becomes fire if wets is fire",
            "wets",
            "unknown direction",
            "`west`",
        ),
        (
            "tree moves to tree",
            "tree",
            "changes nothing",
            "name the state",
        ),
        (
            "tree becomes fire if at least",
            "tree becomes fire if at least",
            "line ends",
            "at least 1 fire",
        ),
        (
            "tree stays if at most few fire with chance few",
            "few",
            "used both",
            "two numbers",
        ),
        (
            "neighbours: 5\ntree stays",
            "5",
            "4, 6 or 8",
            "share a side",
        ),
        (
            "neighbours: 4\ntree stays if north-east is fire",
            "north-east",
            "no such neighbour",
            "north, east",
        ),
        (
            "set: more = 150%\ntree stays with chance more",
            "150%",
            "over 100%",
            "0% to 100%",
        ),
        (
            "mix: tree 70%, fire 40%\ntree stays",
            "tree 70%, fire 40%",
            "110%",
            "smaller",
        ),
        (
            "fill: fire at lfet\ntree stays",
            "lfet",
            "unknown place",
            "`left`",
        ),
    ];
    for (line, place, cause, hint) in lines {
        let text = format!("{STATES}{line}");
        let errors = Model::read("m", &text).errors;
        let [fault] = &errors[..] else {
            panic!("{line}: {errors:?}")
        };
        assert_eq!(&text[fault.span.clone().unwrap()], place, "{line}");
        assert!(fault.message.contains(cause), "{fault:?}");
        assert!(fault.hints.join("\n").contains(hint), "{fault:?}");
    }
    for (states, cause) in [
        ("a", "two states"),
        ("a, b, B", "two states are called"),
        ("a, b x, c x", "same symbol"),
        ("a, dead tree", "not the symbol or the colour"),
        ("a, if", "meaning of its own"),
        ("a, b, c, d, e, f, g, h, i, j", "up to 9"),
    ] {
        let errors = Model::read("m", &format!("states: {states}\na stays")).errors;
        assert!(errors[0].message.contains(cause), "{errors:?}");
    }
}

#[test]
fn a_line_that_the_lines_above_leave_nothing_for_is_told_of() {
    let warned = |lines: &str| {
        let text = format!("states: a, b\nset: n = 0\nb stays if at least n a\n{lines}");
        let warnings = Model::read("m", &text).warnings.into_iter();
        Vec::from_iter(warnings.map(|it| text[it.span.unwrap()].to_owned()))
    };
    assert_eq!(warned("a becomes b\na stays if no b"), ["a stays if no b"]);
    assert_eq!(
        warned("a stays if at most 4 b\na stays if at most 3 a\na becomes b"),
        ["a becomes b"]
    );
    assert_eq!(
        warned("a becomes b with chance 0%"),
        ["a becomes b with chance 0%"]
    );
    assert!(warned("a becomes b with chance 99%\na stays\nb becomes a").is_empty());
}

#[test]
fn reach_agrees_with_trying_every_neighbourhood() {
    let (mut random, mut overtaken) = (Random::new(5), 0);
    for _ in 0..400 {
        let model = random_model(&mut random);
        let (states, size) = (model.states.len() as u32, u32::from(model.neighbours()));
        if states.pow(size) > 1000 {
            continue;
        }
        let around =
            |code: u32| Vec::from_iter((0..size).map(|at| (code / states.pow(at) % states) as u8));
        let applies = |line: &Line, around: &[u8]| {
            let has_room =
                !matches!(line.action, Action::MovesTo(state) if !around.contains(&state));
            has_room && model.holds(line, around)
        };
        for (index, line) in model.lines.iter().enumerate() {
            let is_first = |around: Vec<u8>| {
                let takes = |it: &Line| {
                    let is_sure = it.chance.is_none() && it.action != Action::MovesTo(0);
                    it.state == line.state && is_sure && applies(it, &around)
                };
                applies(line, &around) && !model.lines[..index].iter().any(takes)
            };
            let can_apply = (0..states.pow(size)).map(around).any(is_first);
            assert_eq!(
                reach::of_line(&model, index) == Reach::Applies,
                can_apply,
                "{model:?}"
            );
            overtaken += u32::from(!can_apply);
        }
    }
    assert!(overtaken > 10);
}

#[test]
fn only_a_model_that_would_fill_the_plane_needs_bounds() {
    for (lines, needs) in [
        ("a becomes b if at least 1 b", false),
        ("a becomes b with chance 1%", true),
        ("a becomes b if at most 2 b", true),
        ("a stays if no b\na becomes b", false),
        ("b moves to a", false),
        ("b moves anywhere to a", true),
    ] {
        let model = model(&format!("states: a, b\n{lines}"));
        assert_eq!(model.check_plane().is_err(), needs, "{lines}");
    }
}

#[test]
fn a_grid_is_mixed_then_drawn_on_then_filled() {
    let model = model(FIRE);
    let grid = "box 200x100"
        .parse::<GridShape>()
        .unwrap()
        .place(Rect::default());
    let start = |mix: &str| Start {
        mix: model.read_mix(mix).unwrap(),
        drawing: model.read_drawing("AA\nAA").unwrap().0,
        fills: model
            .read_fills("fire at left; ground at (1, 1) 2 x 2")
            .unwrap(),
    };
    let [sparse, dense] =
        ["tree 30%", "60 % trees, ash = 0,1"].map(|it| start(it).pattern(grid, 1).unwrap());
    assert!(sparse.live_without(&dense).is_empty());
    let shares = [&sparse, &dense].map(|it| (it.live().count() as f64 / 2000.0).round());
    assert_eq!(shares, [3.0, 6.0]);
    assert_eq!(model.draw(&dense, Rect::new(0, 0, 2, 3)), "FA\nF.\nF.\n");
    assert_eq!(dense.state(Cell::new(0, 99)), 2);
    assert!(start("tree 5%").pattern(Grid::Plane, 1).is_err());
}

#[test]
fn a_drawing_has_only_the_models_symbols() {
    let rule = Rule::from(model(FIRE));
    let read = |text| formats::read_under(text, Some(&rule)).map(|it| it.pattern);
    let plain = read("...T\nFA").unwrap();
    for text in [
        "…t\r\nfa\r\n",
        ". . . T\nF A . .",
        "# a wood\n...T\nFA",
        "x = 4, y = 2, rule = test\n3.A$BC!",
    ] {
        assert_eq!(read(text), Ok(plain.clone()), "{text}");
    }
    let fault = read("T.\nTO").unwrap_err();
    assert_eq!(fault.span, Some(4..5));
    assert!(fault.hints[0].contains("`T` for tree"));
}

#[test]
fn ranges_and_lists_give_exact_values() {
    let model = model(&format!(
        "{STATES}tree stays if at most few fire with chance wind"
    ));
    let values = |text| model.read_variation(text).map(|it| it.values);
    for text in [
        "tree 40%..70% by 10%",
        "tree from 40 to 70% by 10",
        "Tree 0.4, 0.5, 0.6, 0.7",
    ] {
        assert_eq!(values(text), Ok(vec![0.4, 0.5, 0.6, 0.7]), "{text}");
    }
    assert_eq!(values("few 1..3"), values("few 1,2,3"));
    for text in [
        "ground 1%..2%",
        "wind 50%..120%",
        "wind 9%..1%",
        "wind 0%..1% by 0.001%",
        "few",
    ] {
        assert!(values(text).is_err(), "{text}");
    }
}

#[test]
fn every_named_model_reads_cleanly_and_has_a_start() {
    for name in named::names() {
        let reading = Model::read(name, named::source(name).unwrap().1);
        assert_eq!(
            (reading.errors, reading.warnings),
            (vec![], vec![]),
            "{name}"
        );
        let model = reading.model.unwrap();
        let grid = model.usual_grid.unwrap_or_default().place(Rect::default());
        assert!(!model.usual_start.pattern(grid, 0).unwrap().is_empty());
        assert_eq!(
            name.to_uppercase().parse::<Rule>().unwrap().to_string(),
            name
        );
    }
}

#[test]
fn dice_never_change() {
    let dice = dice::Dice::new(1 << 40 | 7, 3, 1, dice::Purpose::Chance);
    assert_eq!(
        [Cell::new(0, 0), Cell::new(-5, 9)].map(|it| dice.throw(it)),
        [1_762_205_880, 837_221_818]
    );
}
