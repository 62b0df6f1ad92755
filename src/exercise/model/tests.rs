//! A pupil who has only the printed pictures and the sentences must get the engine's generations.

use std::cell::RefCell;
use std::collections::{BTreeMap, BTreeSet};

use super::dice::Die;
use super::sheet::centre;
use crate::block::{Generations, Options};
use crate::exercise::{self, Exercise};
use crate::figure::FigureInput;
use crate::figure::drawing::Board;
use crate::lesson::{NORMAL_TEXT_SIZE, Place};
use crate::life::model::testing::{model, random_model};
use crate::life::model::{Action, Model, dice};
use crate::life::{Cell, Grid, GridShape, Pattern, Random, Rect, Topology, Update, World};
use crate::resolve::Subject;
use crate::runner::{Budget, Cache, Runner};
use crate::scene::{Ink, Outline, Panel, Point};
use crate::words::Words;

const DRAWN: Rect = Rect::new(0, 0, 5, 4);
const GENERATIONS: u64 = 2;

fn exercise_of(runner: &Runner, world: &World) -> Exercise {
    let input = FigureInput {
        runner,
        words: &Words::new("en", crate::export::Templates::default().translations("en")),
        text_size: NORMAL_TEXT_SIZE,
        full_line: FigureInput::LINE,
        landscape: false,
        place: Place::default(),
        options: &Options {
            generations: Some(Generations::parse(&GENERATIONS.to_string()).unwrap()),
            ..Options::default()
        },
        subject: &Subject {
            world: world.clone(),
            drawn: Some(DRAWN),
            ..Subject::default()
        },
        remarks: RefCell::default(),
    };
    exercise::make(&input).unwrap()
}
