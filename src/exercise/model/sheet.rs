//! The grids of a model's exercise, as the student gets them and as the key fills them in.

use crate::block::Opt;
use crate::diagnostic::Fault;
use crate::exercise::form::{Check, Form, FormGrid, Response};
use crate::exercise::parts::{AnswerKey, Brief, Exercise, Question};
use crate::exercise::symbols::{Placing, Symbol};
use crate::exercise::{cell_size, grids};
use crate::facts::describe::sentences;
use crate::figure::drawing::player::{self, Geometry, Paper};
use crate::figure::drawing::{Board, Figure, FigureInput, notes, strip};
use crate::lesson::Grading;
use crate::life::model::{Action, Line, Model};
use crate::life::{Cell, Pattern, Rect, Topology};
use crate::runner::price;
use crate::scene::{Joint, Panel, Point, Scene};

/// A longer row of cells would have no room on a page for their symbols.
const MAX_SIDE: i64 = 30;
/// In the compact key, in points.
const BRIEF_CELL: f32 = 12.0;

pub struct Sheet<'a> {
    pub input: &'a FigureInput<'a>,
    pub model: &'a Model,
    pub symbols: Vec<Symbol>,
    /// All the grids to write in are alike.
    pub board: Board,
}

/// A panel with its alt text.
#[derive(Clone)]
pub struct Shown {
    pub panel: Panel,
    pub alt: String,
}

/// Whether anything can happen to a cell of the background.
pub fn spreads(model: &Model) -> bool {
    let touches = |line: &Line| line.state == 0 || line.action == Action::MovesTo(0);
    model.lines.iter().any(touches)
}

impl<'a> Sheet<'a> {
    /// For that many grids.
    pub fn new(
        input: &'a FigureInput<'a>,
        model: &'a Model,
        area: Rect,
        count: usize,
    ) -> Result<Self, Fault> {
        check_size(area)?;
        let world = &input.subject.world;
        grids::warn_of_signs(input);
        let mut board = strip::board(input, world, area, 2);
        // Without its arrows, nobody could tell which cells are neighbours across an edge.
        if world.grid.topology().is_some_and(|it| it != Topology::Box) {
            board.edges = world.grid;
        }
        board.dark_lines = true;
        board.cell = cell_size::alone(input, &board);
        if let Some(cell) = cell_size::in_rows(input, &vec![&board; count], cell_size::SMALLEST) {
            board.cell = board.cell.min(cell);
        }
        let sheet = Self {
            input,
            model,
            symbols: Symbol::all(model),
            board,
        };
        sheet.charge(count)?;
        Ok(sheet)
    }

    pub fn charge(&self, grids: usize) -> Result<(), Fault> {
        let cells = (self.board.area.width * self.board.area.height) as u64;
        let runner = self.input.runner;
        runner.charge(price::EXERCISE_CELL * cells * grids as u64)
    }

    /// A board of the same cells, without the author's marks.
    pub fn plain_board(&self, cell: f32) -> Board {
        Board {
            dark_lines: true,
            ..Board::new(self.board.area, cell, &self.input.subject.world.rule, 0.0)
        }
    }

    pub fn brief_board(&self) -> Board {
        self.plain_board(BRIEF_CELL)
    }

    /// The lines of a board and the grounds of a pattern's cells.
    pub fn grounds(&self, board: &Board, pattern: &Pattern) -> Scene {
        let (mut scene, shown) = (board.backdrop(), pattern.cropped(board.area));
        for (state, symbol) in (0..).zip(&self.symbols) {
            let own = shown.states().filter(|it| it.1 == state);
            let centres = own.map(|(cell, _)| centre(board, cell));
            let shapes = board.shapes(centres, Symbol::SHARE * board.cell);
            symbol.paint(&mut scene, shapes, board.cell);
        }
        scene
    }

    /// The same with their symbols, and still without marks.
    pub fn draw(&self, board: &Board, pattern: &Pattern, placing: Placing) -> Scene {
        let mut scene = self.grounds(board, pattern);
        for (cell, state) in pattern.cropped(board.area).states() {
            let symbol = &self.symbols[usize::from(state)];
            scene.write(symbol.text(centre(board, cell), board.cell, placing, board.hexagonal));
        }
        scene
    }

    pub fn described(&self, pattern: &Pattern) -> String {
        Symbol::described(&self.symbols, self.input.words, pattern, self.board.area)
    }

    /// A grid to write in, which `scene` draws with `pattern` in it.
    pub fn shown(&self, scene: Scene, label: &str, pattern: &Pattern) -> Shown {
        let cells = self.described(pattern);
        Shown {
            panel: Panel::new(self.board.with_marks(scene, None).0, label),
            alt: match label {
                "" => cells,
                label => format!("{label}: {cells}"),
            },
        }
    }

    pub fn form(&self, response: Response, given: &Pattern, generation: Option<u64>) -> Form {
        Form {
            response,
            grid: Some(FormGrid {
                board: Geometry::new(&self.board),
                given: player::cells(&given.cropped(self.board.area)),
                states: self.symbols.len() as u16,
                symbols: self.symbols.clone(),
                generation,
            }),
            overlay: None,
            rough: false,
        }
    }

    /// An exercise with an empty row for its grids. `note` is what it cannot be done without.
    pub fn exercise(
        &self,
        joint: Joint,
        prompt: String,
        legend: Vec<String>,
        note: String,
    ) -> Exercise {
        let figure = Figure {
            groups: vec![self.input.group(Vec::new(), joint)],
            legend,
            note: sentences([note, notes::marks_note(self.input, &self.board)]),
            ..Figure::default()
        };
        Exercise {
            question: Question {
                prompt,
                hint: String::new(),
                grading: Grading::default(),
                figure: figure.clone(),
                forms: Vec::new(),
            },
            key: AnswerKey {
                figure,
                explanation: Vec::new(),
                checks: Vec::new(),
                brief: Brief::default(),
                mistakes: Vec::new(),
            },
        }
    }

    /// Adds a grid that can be written in, on which `given` is printed. These come first.
    pub fn add_grid(
        &self,
        exercise: &mut Exercise,
        [student, key]: [Shown; 2],
        given: &Pattern,
        answered_by: Option<(Form, Check)>,
    ) {
        let papers = &mut exercise.question.figure.papers;
        papers.push(Some(Paper::new(&self.board, given)));
        add(exercise, [student, key], answered_by);
    }

    /// Warns if the view hides any of the patterns' cells.
    pub fn warn_of_hidden<'p>(&self, patterns: impl IntoIterator<Item = &'p Pattern>) {
        let mut bounds = patterns.into_iter().filter_map(Pattern::bounds);
        if bounds.any(|bounds| !self.board.area.encloses(bounds)) {
            let fault = Fault::new("the answer may depend on cells outside this view")
                .hint("enlarge the view, or remove it");
            self.input.warn(Opt::View, fault);
        }
    }
}

pub fn check_size(Rect { width, height, .. }: Rect) -> Result<(), Fault> {
    if width.max(height) <= MAX_SIDE {
        return Ok(());
    }
    let cause = format!("a grid of {width} by {height} cells is too large to fill with symbols");
    Err(Fault::new(cause).hint(format!(
        "each side may be up to {MAX_SIDE}: draw a few cells, or write `random: 5x5` or \
         `grid: box 6x6`"
    )))
}

/// Adds a panel to the last row, as the student gets it and as the key has it.
pub fn add(exercise: &mut Exercise, shown: [Shown; 2], answered_by: Option<(Form, Check)>) {
    let figures = [&mut exercise.question.figure, &mut exercise.key.figure];
    for (figure, Shown { panel, alt }) in figures.into_iter().zip(shown) {
        figure.alt = sentences([&figure.alt, &alt]);
        if let Some(group) = figure.groups.last_mut() {
            group.panels.push(panel);
        }
    }
    let (form, check) = answered_by.unzip();
    exercise.question.forms.push(form);
    exercise.key.checks.push(check);
}

pub fn centre(board: &Board, cell: Cell) -> Point {
    board.locator()(cell, 0.5, 0.5)
}
