//! Grids for pencils, each drawn twice: as the student gets it and as the key fills it in.

use super::{Check, Form, Input, Pad, Worksheet};
use crate::diagnostic::Fault;
use crate::figure::drawing::{Board, Faces, Tone, arrangement, strip};
use crate::figure::options::View;
use crate::figure::{Figure, Geometry, Request, describe, player_cells};
use crate::lesson::switch;
use crate::life::{Pattern, Rect, World};
use crate::scene::{Joint, MM, Panel};

const MAX_SIDE: i64 = 120;

/// The pattern with `margin` dead cells around it, unless the author or a bounded grid sets the area.
pub fn area(request: &Request, world: &World, margin: i64) -> Rect {
    if let View::Fixed(area) = request.options.view {
        return area;
    }
    let drawn = request.subject.drawn.unwrap_or_default();
    let bounds = world.pattern.bounds().unwrap_or(Rect::new(0, 0, 1, 1));
    // Every sheet of a class set gets the same grid.
    let seeded = request
        .block
        .get("random")
        .or(request.block.get("soup"))
        .is_some();
    world.grid.area().unwrap_or(if seeded {
        drawn.grown(margin)
    } else {
        drawn.union(bounds.grown(margin))
    })
}

pub struct Slate<'a> {
    world: &'a World,
    board: Board,
    pub key_board: Board,
    pub student: Faces,
    pub key: Faces,
    given: Pattern,
    answer: Pattern,
    label: String,
    pub heading: String,
    /// An unusual rule or grid, without which the question could not be answered.
    pub setting: String,
    /// What the key writes on a line under the grid.
    pub written: Option<String>,
    pad: Option<(Input, Option<Check>)>,
}

impl<'a> Slate<'a> {
    pub fn new(
        request: &Request,
        world: &'a World,
        area: Rect,
        label: String,
    ) -> Result<Self, Fault> {
        if area.width.max(area.height) > MAX_SIDE {
            let fault = Fault::new(format!(
                "a grid of {} by {} cells is too large for a pencil",
                area.width, area.height
            ));
            return Err(fault.hint("use a smaller pattern, grid or `view`"));
        }
        request
            .context
            .bench
            .charge(8000 * (area.width * area.height) as u64)?;
        let mut board = strip::board(request, world, area, 2);
        let show = request.options.show;
        if show.counts || show.changes || show.age || show.trail {
            request.warn(
                "show",
                Fault::new("an exercise shows only `coordinates` and `edges`")
                    .hint("its key shows the counts"),
            );
        }
        board.cell = strip::honour(request, &board, request.options.cell.unwrap_or(8.0 * MM));
        let (student, key, key_board) = (
            Faces::blank(area),
            Faces::blank(area),
            Board {
                key: true,
                ..board.clone()
            },
        );
        let (given, answer) = Default::default();
        Ok(Self {
            world,
            board,
            key_board,
            student,
            key,
            given,
            answer,
            label,
            heading: String::new(),
            setting: describe::setting(request.context.words, world),
            written: None,
            pad: None,
        })
    }

    pub fn generation(
        request: &Request,
        world: &'a World,
        area: Rect,
        generation: u64,
    ) -> Result<Self, Fault> {
        let words = request.context.words;
        Self::new(
            request,
            world,
            area,
            words.fill("label.generation", &[("n", &words.number(generation))]),
        )
    }

    pub fn give(mut self, pattern: &Pattern) -> Self {
        self.student = Faces::of(
            pattern,
            self.board.area,
            Tone::Given,
            self.world.rule.states(),
        );
        self.key = self.student.clone();
        self.given = pattern.cropped(self.board.area);
        self
    }

    /// The cells that the key adds.
    pub fn answer(mut self, pattern: &Pattern) -> Self {
        self.key = Faces::of(
            pattern,
            self.board.area,
            Tone::Answer,
            self.world.rule.states(),
        );
        self.key.paint(self.given.live(), Tone::Given);
        self.answer = pattern.clone();
        self
    }

    /// The key shows how many live neighbours each cell has in `pattern`.
    pub fn counted(mut self, pattern: &Pattern) -> Self {
        for cell in self
            .board
            .area
            .cells()
            .filter(|_| self.board.cell >= self.board.legible_cell())
        {
            let count = arrangement(self.world, pattern, cell).count_ones() as u8;
            if count > 0 || pattern.is_alive(cell) {
                self.key.write_count(cell, count);
            }
        }
        self
    }

    pub fn input(self, input: Input, check: Option<Check>) -> Self {
        Self {
            pad: Some((input, check)),
            ..self
        }
    }
}

/// A worksheet of these grids, without its words.
pub fn worksheet(request: &Request, slates: Vec<Slate>, joint: Joint) -> Worksheet {
    let words = request.context.words;
    // An author who turns the legend off has put the rule into the prompt.
    let unwanted = request.block.read("legend", switch) == Ok(Some(false));
    let setting = if unwanted { "" } else { &slates[0].setting };
    let figure = |key: bool| {
        let panel = |slate: &Slate| {
            let scene = if key {
                slate.key_board.draw(&slate.key)
            } else {
                slate.board.draw(&slate.student)
            };
            let blank = slate
                .written
                .as_ref()
                .map(|written| if key { written.clone() } else { String::new() });
            Panel {
                blank,
                ..Panel::new(scene, &slate.label).heading(&slate.heading)
            }
        };
        let alt = |slate: &Slate| {
            let shown = if key {
                slate.given.union(&slate.answer)
            } else {
                slate.given.clone()
            };
            let Rect { width, height, .. } = slate.board.area;
            let cells = match shown.is_empty() {
                true => words.fill("alt.blank", &[("width", &width), ("height", &height)]),
                false => describe::cells(words, &shown, slate.board.area),
            };
            let name = describe::sentences([&slate.heading, &slate.label]);
            let written = slate
                .written
                .as_ref()
                .filter(|_| key)
                .map(|written| format!("{written}."))
                .unwrap_or_default();
            describe::sentences([
                if name.is_empty() { name } else { name + ":" },
                cells,
                written,
            ])
        };
        Figure {
            sheets: vec![request.sheet(slates.iter().map(panel).collect(), joint)],
            alt: describe::sentences(slates.iter().map(alt)),
            legend: strip::legend(
                request,
                slates[0].world,
                Default::default(),
                &slates[0].board,
                false,
            ),
            note: describe::sentences([setting, &strip::marks_note(request, &slates[0].board)]),
            ..Figure::default()
        }
    };
    let pad = |slate: &Slate| {
        let (input, check) = slate.pad.clone()?;
        let form = Form {
            input,
            board: Geometry::new(&slate.board),
            given: player_cells(&slate.given),
            states: slate.world.rule.states(),
        };
        Some(Pad { form, check })
    };
    Worksheet {
        question: figure(false),
        key: figure(true),
        pads: slates.iter().map(pad).collect(),
        ..Worksheet::default()
    }
}
