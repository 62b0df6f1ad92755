//! Match each pattern to its partner, by writing the partner's letter under it.

use super::cell_size;
use super::form::{Check, Response};
use super::grids::{self, ExerciseGrid};
use super::parts::{Exercise, Extra};
use crate::block::{Blame, BlockFault, Opt, Property, View};
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::figure::drawing::labels::letter;
use crate::figure::drawing::{Board, Faces, FigureInput, Tone, properties};
use crate::life::{Pattern, Random, Rect};
use crate::resolve::{Label, Member};
use crate::scene::{Ink, Joint, Outline, Scene, Stroke};

const MOST_PATTERNS: usize = 26;

/// Two that look the same are equal.
#[derive(Clone, PartialEq)]
enum Partner {
    /// Its area starts at 0,0.
    Grid {
        area: Rect,
        cells: Pattern,
    },
    Words(String),
}

struct Pair<'a> {
    member: &'a Member,
    area: Rect,
    partner: Partner,
}

pub fn make(input: &FigureInput) -> Result<Exercise, BlockFault> {
    let (asked, words) = (input.options.asked(), input.words);
    let mut pairs = pairs(input)?;
    let mut random = Random::new(input.subject.seed);
    // The author's list may be sorted by the answer.
    random.shuffle(&mut pairs);
    let partners = partners(&pairs, &mut random)?;
    let letters: Vec<String> = (0..partners.len())
        .map(|index| letter(index).into())
        .collect();

    let (mut grids, mut explanation) = (Vec::new(), Vec::new());
    for (
        index,
        Pair {
            member,
            area,
            partner,
        },
    ) in pairs.iter().enumerate()
    {
        let world = &member.world;
        let text = letters[partners
            .iter()
            .take_while(|&other| other != partner)
            .count()]
        .clone();
        let mut grid = ExerciseGrid::new(input, world, *area, String::new())?.give(&world.pattern);
        grid.heading = match &member.label {
            Label::Written(label) if !label.is_empty() && asked != Property::Name => label.clone(),
            _ => (index + 1).to_string(),
        };
        let answer = match partner {
            Partner::Words(told) => format!("{text} ({told})"),
            Partner::Grid { .. } => text.clone(),
        };
        explanation.push(words.fill(
            "note.lettered",
            &[("letter", &grid.heading), ("label", &answer)],
        ));
        grid.written = Some(text.clone());
        let response = Response::Choice {
            choices: letters.clone(),
        };
        grids.push(grid.answered_by(response, Some(Check::Text { text })));
    }
    // Cells are written in only to work out a step, and only where there is room.
    let least = if asked == Property::Next && !cell_size::is_narrow(input) {
        cell_size::SMALLEST
    } else {
        cell_size::COUNTABLE
    };
    grids::fit_rows(input, &mut grids, least);
    let board = grids[0].key_board.clone();

    let mut prompt = words.say(&format!("task.match.{}", asked.name()));
    if partners.len() < pairs.len() {
        prompt = describe::sentences([prompt, words.say("task.match.shared")]);
    }
    let explanation = vec![describe::sentences(explanation)];
    let mut exercise = grids::exercise(input, grids, Joint::Apart, prompt, explanation);
    let title = match asked {
        Property::Next => words.say("task.match.partners"),
        _ => String::new(),
    };
    exercise.start_titled_row(input, &title);
    for (partner, letter) in partners.iter().zip(letters) {
        exercise.add(drawn(input, partner, letter, &board));
    }
    Ok(exercise)
}

fn pairs<'a>(input: &FigureInput<'a>) -> Result<Vec<Pair<'a>>, BlockFault> {
    let (members, asked) = (&input.subject.members, input.options.asked());
    if !(2..=MOST_PATTERNS).contains(&members.len()) {
        let fault = Fault::new(format!(
            "a `match` needs from 2 to {MOST_PATTERNS} patterns"
        ));
        let fault = fault
            .hint("list them, as in `patterns: blinker, toad, glider`, or write `random: 4x4`");
        return Err(fault.blame(Opt::Patterns));
    }
    let mut pairs = Vec::new();
    for (member, mut area) in members
        .iter()
        .zip(properties::equal_areas(&input.subject.worlds()))
    {
        if let View::Fixed(fixed) = input.options.view {
            area = fixed;
        }
        let partner = if asked == Property::Next {
            let next = input.runner.run(&member.world)?.window(1, area)?;
            Partner::Grid {
                area: Rect::new(0, 0, area.width, area.height),
                cells: next.translated(-area.x, -area.y),
            }
        } else {
            let told = properties::told(input, member, asked)?.ok_or_else(|| {
                let name = describe::member(input.words, member);
                Fault::new(format!(
                    "`{name}` has no known {}, so it has no partner",
                    asked.name()
                ))
                .hint("list another pattern, or write `of: next`")
                .blame(Opt::Patterns)
            })?;
            Partner::Words(told)
        };
        pairs.push(Pair {
            member,
            area,
            partner,
        });
    }
    Ok(pairs)
}

/// Each once, shuffled.
fn partners(pairs: &[Pair], random: &mut Random) -> Result<Vec<Partner>, BlockFault> {
    let mut in_order: Vec<Partner> = Vec::new();
    for pair in pairs {
        if !in_order.contains(&pair.partner) {
            in_order.push(pair.partner.clone());
        }
    }
    if in_order.len() < 2 {
        let fault =
            Fault::new("all these patterns have the same partner, so there is nothing to match");
        return Err(fault
            .hint("add one that differs, or choose another `of`")
            .blame(Opt::Patterns));
    }
    let mut partners = in_order.clone();
    random.shuffle(&mut partners);
    // Two that always changed places would tell as much as two that never did.
    while partners.len() > 2 && partners == in_order {
        random.shuffle(&mut partners);
    }
    Ok(partners)
}

/// `like` is a pattern's board.
fn drawn(input: &FigureInput, partner: &Partner, letter: String, like: &Board) -> Extra {
    let (scene, alt) = match partner {
        Partner::Grid { area, cells } => {
            let mut board = Board {
                area: *area,
                hexagonal: like.hexagonal,
                dark_lines: true,
                ..Board::default()
            };
            board.cell = like
                .cell
                .min(board.cell_to_fit(input.line(), input.tallest()));
            let worlds = input.subject.worlds();
            let rules = worlds.iter().map(|world| &world.rule);
            let rule = rules
                .max_by_key(|rule| rule.states())
                .unwrap_or(&input.subject.world.rule);
            let faces = Faces::of(cells, *area, Tone::Alive, rule);
            (
                board.draw(&faces),
                describe::cells(input.words, cells, *area),
            )
        }
        Partner::Words(told) => {
            let padding = 0.4 * input.text_size;
            let limit = input.line() - 2.0 * padding;
            let mut scene = Scene::of_text(told, input.text_size, false, limit).padded(padding);
            let edge = Outline::Rect {
                corner: (0.0, 0.0),
                size: (scene.width, scene.height),
            };
            scene.stroke([edge], Stroke::new(Ink::Frame, 0.6));
            (scene, format!("{told}."))
        }
    };
    Extra {
        student: scene.clone(),
        key: scene,
        alt: format!("{letter}: {alt}"),
        heading: letter,
        key_alt: String::new(),
        answered_by: None,
    }
}
