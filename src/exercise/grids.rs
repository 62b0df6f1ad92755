//! Grids for pencils, each drawn twice: as the student gets it and as the key fills it in.

use super::cell_size;
use super::form::{Check, Form, FormGrid, Response};
use super::parts::{AnswerKey, Brief, Exercise, Question};
use crate::block::{Opt, Show, Task, View};
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::figure::drawing::player::{self, Geometry, Paper};
use crate::figure::drawing::{Board, Faces, Figure, FigureInput, Tone, arrangement, notes, strip};
use crate::lesson::Grading;
use crate::life::{Cell, Pattern, Rect, World};
use crate::runner::price;
use crate::scene::{Joint, Panel, Scene};
use crate::words::Words;

const MAX_SIDE: i64 = 120;
/// In the compact key, in points: a cell, one with a count in it, and the side of a larger grid.
const BRIEF_CELL: f32 = 8.0;
const BRIEF_COUNT: f32 = 9.0;
const BRIEF_SIDE: f32 = 160.0;

/// The pattern with `margin` dead cells around it, unless the author or a bounded grid sets the
/// area.
pub fn area(input: &FigureInput, world: &World, margin: i64) -> Rect {
    if let View::Fixed(area) = input.options.view {
        return area;
    }
    let drawn = input.subject.drawn.unwrap_or_default();
    let bounds = world.pattern.bounds().unwrap_or(Rect::new(0, 0, 1, 1));
    // Every sheet of a class set gets the same grid.
    let seeded = input.options.random.or(input.options.soup).is_some();
    world.grid.area().unwrap_or(if seeded {
        drawn.grown(margin)
    } else {
        drawn.union(bounds.grown(margin))
    })
}

/// Warns if the student cannot see all the live neighbours of the cells that are asked about.
pub fn warn_of_hidden_neighbours(
    input: &FigureInput,
    area: Rect,
    mut asked: impl Iterator<Item = Cell>,
) {
    let world = &input.subject.world;
    let shown = world.pattern.cropped(area);
    if asked
        .any(|cell| arrangement(world, &shown, cell) != arrangement(world, &world.pattern, cell))
    {
        let fault = Fault::new("the answer depends on live cells outside this view")
            .hint("enlarge the view, or remove it");
        input.warn(Opt::View, fault);
    }
}

/// Warns of what `show:` asks for that would tell the answer.
pub fn warn_of_signs(input: &FigureInput) {
    let show = input.options.show;
    let tells = [
        show.counts,
        show.changes,
        show.age,
        show.trail,
        show.lanes,
        show.rotor,
        show.sparks,
    ];
    if tells.contains(&true) {
        input.warn(
            Opt::Show,
            Fault::new("an exercise shows only `coordinates` and `edges`")
                .hint("its key shows the counts"),
        );
    }
}

pub struct ExerciseGrid<'a> {
    world: &'a World,
    pub board: Board,
    pub key_board: Board,
    student: Faces,
    pub key: Faces,
    given: Pattern,
    answer: Pattern,
    label: String,
    pub heading: String,
    /// An unusual rule or grid, without which the question could not be answered.
    pub unusual_world: String,
    /// What the key writes on a line under the grid.
    pub written: Option<String>,
    response: Option<Response>,
    check: Option<Check>,
    generation: Option<u64>,
    rough: bool,
}

impl<'a> ExerciseGrid<'a> {
    pub fn new(
        input: &FigureInput,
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
        input
            .runner
            .charge(price::EXERCISE_CELL * (area.width * area.height) as u64)?;
        let mut board = strip::board(input, world, area, 2);
        warn_of_signs(input);
        board.cell = cell_size::alone(input, &board);
        board.dark_lines = cell_size::may_shrink(input);
        Ok(Self {
            world,
            key_board: Board {
                key: true,
                ..board.clone()
            },
            board,
            student: Faces::blank(area),
            key: Faces::blank(area),
            given: Pattern::default(),
            answer: Pattern::default(),
            label,
            heading: String::new(),
            unusual_world: describe::unusual_world(input.words, world),
            written: None,
            response: None,
            check: None,
            generation: None,
            rough: false,
        })
    }

    pub fn generation(
        input: &FigureInput,
        world: &'a World,
        area: Rect,
        generation: u64,
    ) -> Result<Self, Fault> {
        let words = input.words;
        let label = words.fill("label.generation", &[("n", &words.number(generation))]);
        Ok(Self {
            generation: Some(generation),
            ..Self::new(input, world, area, label)?
        })
    }

    pub fn give(mut self, pattern: &Pattern) -> Self {
        self.student = Faces::of(pattern, self.board.area, Tone::Given, &self.world.rule);
        self.key = self.student.clone();
        self.given = pattern.cropped(self.board.area);
        self
    }

    /// Given cells that nobody writes in are solid, which is easier to count.
    pub fn solid(mut self) -> Self {
        self.student.paint(self.given.live(), Tone::Alive);
        self.key = self.student.clone();
        self
    }

    /// The cells that the key adds.
    pub fn answer(mut self, pattern: &Pattern) -> Self {
        self.key = Faces::of(pattern, self.board.area, Tone::Answer, &self.world.rule);
        self.key.paint(self.given.live(), Tone::Given);
        self.answer = pattern.clone();
        self
    }

    /// The key shows how many live neighbours each cell has in `pattern`.
    pub fn counted(mut self, pattern: &Pattern) -> Self {
        if self.board.cell < self.board.legible_cell() {
            return self;
        }
        for cell in self.board.area.cells() {
            let count = arrangement(self.world, pattern, cell).count_ones() as u8;
            if count > 0 || pattern.is_alive(cell) {
                self.key.write_count(cell, count);
            }
        }
        self
    }

    /// It can be filled in on screen.
    pub fn answered_by(self, response: Response, check: Option<Check>) -> Self {
        Self {
            response: Some(response),
            check,
            ..self
        }
    }

    /// What is drawn in it does not count.
    pub fn for_working(self) -> Self {
        Self {
            rough: true,
            ..self
        }
    }

    fn form(&self) -> Option<Form> {
        Some(Form {
            response: self.response.clone()?,
            grid: Some(FormGrid {
                board: Geometry::new(&self.board),
                given: player::cells(&self.given),
                states: self.world.rule.states(),
                symbols: Vec::new(),
                generation: self.generation,
            }),
            overlay: None,
            rough: self.rough,
        })
    }

    /// The answer without labels or working, and its alt text, if it is drawn.
    fn brief(&self, words: &Words) -> Option<(Scene, String)> {
        let (area, rule) = (self.board.area, &self.world.rule);
        let mut board = Board {
            key: true,
            ..Board::new(area, BRIEF_COUNT, rule, 0.0)
        };
        match self.response {
            Some(Response::Counts) => {
                let counts = self.key.iter().filter_map(|(_, face)| face.count());
                let counts: Vec<String> = counts.map(|count| count.to_string()).collect();
                let alt = words.fill("alt.counts", &[("counts", &counts.join(", "))]);
                Some((board.draw(&self.key), alt))
            }
            Some(Response::Cells) => {
                board.cell = board.cell_to_fit(BRIEF_SIDE, BRIEF_SIDE).min(BRIEF_CELL);
                let mut faces = Faces::of(&self.answer, area, Tone::Alive, rule);
                faces.paint(self.given.live(), Tone::Given);
                Some((board.draw(&faces), self.alt(words, &self.answer)))
            }
            _ => None,
        }
    }

    /// The panel and its alt text, as the student gets them.
    fn for_student(&self, words: &Words) -> (Panel, String) {
        let panel = Panel::new(self.board.draw(&self.student), &self.label).heading(&self.heading);
        let blank = self.written.as_ref().map(|_| String::new());
        (Panel { blank, ..panel }, self.alt(words, &self.given))
    }

    fn for_key(&self, words: &Words) -> (Panel, String) {
        let panel = Panel::new(self.key_board.draw(&self.key), &self.label).heading(&self.heading);
        let mut alt = self.alt(words, &self.given.union(&self.answer));
        if let Some(written) = &self.written {
            alt = format!("{alt} {written}.");
        }
        (
            Panel {
                blank: self.written.clone(),
                ..panel
            },
            alt,
        )
    }

    fn alt(&self, words: &Words, shown: &Pattern) -> String {
        let area = self.board.area;
        let cells = if shown.is_empty() {
            describe::sized(words, "alt.blank", area)
        } else {
            describe::cells(words, shown, area)
        };
        let name = describe::sentences([&self.heading, &self.label]);
        if name.is_empty() {
            cells
        } else {
            format!("{name}: {cells}")
        }
    }
}

fn legend(input: &FigureInput, grid: &ExerciseGrid) -> Vec<String> {
    let mut legend = notes::legend(input, grid.world, Show::default(), &grid.board, false);
    // Here live cells are pale too, so shading alone does not tell the dying ones.
    let dying = input.words.say("note.dying");
    if let Some(sentence) = legend.iter_mut().find(|sentence| **sentence == dying) {
        *sentence = input.words.say("task.dying");
    }
    legend
}

/// Makes the cells smaller, but no smaller than `least`, where that saves a row.
pub fn fit_rows(input: &FigureInput, grids: &mut [ExerciseGrid], least: f32) {
    let boards: Vec<&Board> = grids.iter().map(|grid| &grid.board).collect();
    let Some(cell) = cell_size::in_rows(input, &boards, least) else {
        return;
    };
    for grid in grids {
        grid.board.cell = grid.board.cell.min(cell);
        grid.key_board.cell = grid.board.cell;
    }
}

/// What is written under the grids, or else what is drawn in them.
pub fn brief(words: &Words, grids: &[ExerciseGrid]) -> Brief {
    let written = |grid: &ExerciseGrid| match (grid.heading.as_str(), grid.written.as_ref()?) {
        ("", written) => Some(written.clone()),
        (heading, written) => Some(format!("{heading}: {written}")),
    };
    let written: Vec<String> = grids.iter().filter_map(written).collect();
    if !written.is_empty() {
        return Brief::of_text(written.join("; "));
    }
    let (grids, alts): (Vec<Scene>, Vec<String>) =
        grids.iter().filter_map(|grid| grid.brief(words)).unzip();
    Brief {
        text: String::new(),
        grids,
        alt: describe::sentences(alts),
    }
}

/// Said once if it is true of all the grids, and else for each by its letter.
fn unusual_worlds(words: &Words, grids: &[ExerciseGrid]) -> String {
    let first = &grids[0].unusual_world;
    if grids.iter().all(|grid| grid.unusual_world == *first) {
        return first.clone();
    }
    describe::sentences(grids.iter().map(|grid| {
        let own = if grid.unusual_world.is_empty() {
            let rule = describe::rule(words, &grid.world.rule);
            words.fill("caption.rule", &[("rule", &rule)])
        } else {
            grid.unusual_world.clone()
        };
        format!("({}) {own}", grid.heading)
    }))
}

/// An exercise of these grids, still without its hint and its points.
pub fn exercise(
    input: &FigureInput,
    mut grids: Vec<ExerciseGrid>,
    joint: Joint,
    prompt: String,
    explanation: Vec<String>,
) -> Exercise {
    fit_rows(input, &mut grids, cell_size::SMALLEST);
    let first = &grids[0];
    let is_blank_short = cell_size::is_narrow(input) || input.options.task() == Task::Match;
    let with_blank = |panel: Panel| Panel {
        is_blank_short,
        ..panel
    };
    // An author who turns the legend off has put the rule into the prompt.
    let unusual_world = if input.options.legend == Some(false) {
        String::new()
    } else {
        unusual_worlds(input.words, &grids)
    };
    let figure = |(panels, alts): (Vec<Panel>, Vec<String>)| Figure {
        groups: vec![input.group(panels.into_iter().map(with_blank).collect(), joint)],
        alt: describe::sentences(alts),
        legend: legend(input, first),
        note: describe::sentences([&unusual_world, &notes::marks_note(input, &first.board)]),
        ..Figure::default()
    };
    let paper = |grid: &ExerciseGrid| Some(Paper::new(&grid.board, &grid.given));
    let question = Question {
        prompt,
        hint: String::new(),
        grading: Grading::default(),
        figure: Figure {
            papers: grids.iter().map(paper).collect(),
            ..figure(grids.iter().map(|it| it.for_student(input.words)).unzip())
        },
        forms: grids.iter().map(ExerciseGrid::form).collect(),
    };
    let key = AnswerKey {
        figure: figure(grids.iter().map(|grid| grid.for_key(input.words)).unzip()),
        explanation,
        brief: brief(input.words, &grids),
        checks: grids.iter().map(|grid| grid.check.clone()).collect(),
        mistakes: Vec::new(),
    };
    Exercise { question, key }
}
