//! A block's picture as a file, the same as a build makes.

use std::cell::RefCell;

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde::{Deserialize, Serialize};

use super::target::BlockAt;
use crate::block::Kind;
use crate::compile::{FigureFile, FigureFormat, Inspection};
use crate::course_path::split;
use crate::diagnostic::Fault;
use crate::document::{Audience, Document};
use crate::figure::{self, Figure, FigureInput};
use crate::lesson::Place;
use crate::notebook::{Ask, Notebook};
use crate::words::Words;

#[derive(Deserialize)]
pub struct SaveFigure {
    #[serde(flatten)]
    at: BlockAt,
    edition: Edition,
    format: FigureFormat,
}

#[derive(Deserialize)]
#[serde(rename_all = "lowercase")]
enum Edition {
    Student,
    Teacher,
}

#[derive(Serialize)]
pub struct Saved {
    name: String,
    bytes: String,
}

impl Ask for SaveFigure {
    type Reply = Saved;

    fn answer(self, notebook: &Notebook) -> Result<Saved, Fault> {
        let index = self.at.read(notebook, |one| Ok(one.index))?;
        self.at
            .lesson
            .inspect(notebook, |made| match self.edition {
                Edition::Student => save(made, &made.editions.students, index, self.format),
                Edition::Teacher => save(made, &made.editions.teacher, index, self.format),
            })?
    }
}

fn save<A: Audience>(
    made: &Inspection,
    document: &Document<A>,
    index: usize,
    format: FigureFormat,
) -> Result<Saved, Fault> {
    let numbered = document.figures.get(&index).ok_or_else(no_picture)?;
    let mut figure = numbered.figure();
    let running;
    if format == FigureFormat::Gif && figure.animation.is_none() {
        running = animate(made, index, document.words)?;
        figure = &running;
    }
    let file = FigureFile {
        figure,
        alt: numbered.alt(&figure.alt),
        pixels: made.rendered.blocks[index].options.pixels,
        settings: document.settings,
        words: document.words,
    };
    let bytes = file.export(format, made.runner)?.to_bytes();
    let bytes = bytes.map_err(|error| Fault::new(error.to_string()))?;
    let ending = match format {
        FigureFormat::Gif => "gif",
        FigureFormat::Png => "png",
        FigureFormat::Svg => "svg",
    };
    Ok(Saved {
        name: format!("{}-{}.{ending}", split(document.name).1, numbered.id),
        bytes: STANDARD.encode(bytes),
    })
}

fn no_picture() -> Fault {
    Fault::new("this block has no picture in this edition").hint("if it has an error, mend that")
}

/// The pattern of a figure that does not move, as an animation.
fn animate(made: &Inspection, index: usize, words: &Words) -> Result<Figure, Fault> {
    let block = &made.rendered.blocks[index];
    let subject = made.rendered.subjects.by_block[index].as_ref();
    let mut options = block.options.clone();
    if block.kind != Kind::Filmstrip {
        options.generations = None;
    }
    let input = FigureInput {
        landscape: false,
        full_line: FigureInput::LINE,
        runner: made.runner,
        words,
        text_size: made.lesson.settings.text_size,
        place: Place::default(),
        options: &options,
        subject: subject.ok_or_else(no_picture)?,
        remarks: RefCell::default(),
    };
    let make = figure::folded_maker(Kind::Animation, input.subject);
    let make = (make.or(figure::maker(Kind::Animation))).ok_or_else(no_picture)?;
    make(&input).map_err(|blamed| blamed.fault)
}
