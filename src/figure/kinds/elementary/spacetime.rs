//! A row's generations one below the other, or those of several rows side by side at one scale.

use crate::block::{Blame, BlockFault, Generations, MAX_SIDE, Opt, View};
use crate::diagnostic::Fault;
use crate::facts::{describe, rows};
use crate::figure::drawing::history::{self, History, RowNumbers};
use crate::figure::drawing::player::Paper;
use crate::figure::drawing::{
    Board, Faces, Figure, FigureInput, QuestionWords, Tone, drawn_board, notes, sizing, strip, view,
};
use crate::life::{Grid, Rect, World};
use crate::resolve::Label;
use crate::scene::{Joint, Panel, PanelGroup};

const MOST_ROWS: u64 = 1001;
/// In all the panels together.
const MOST_CELLS: i64 = 2_100_000;
/// The last generation, unless the author says: the least and the most. A longer row gets more.
const USUAL_LAST: (i64, i64) = (15, 200);
/// In points.
const LARGEST_CELL: f32 = 12.0;
const USUAL_HEIGHT: f32 = 340.0;
const NARROWEST_PANEL: f32 = 46.0;
/// More panels than this get no numbers at their sides, and are not described one by one.
const FEW_PANELS: usize = 4;
/// Alt text counts the cells of so many rows.
const COUNTED_ROWS: i64 = 32;

pub fn make(input: &FigureInput) -> Result<Figure, BlockFault> {
    let options = input.options;
    let generations = match (&options.generations, options.generation, options.view) {
        (Some(given), ..) => given.clone(),
        (_, Some(only), _) => Generations::listed(&[only]),
        (.., View::Fixed(view)) if view.height > 1 && view.bottom() > 0 => {
            Generations::range(view.y.max(0) as u64..=view.bottom() as u64 - 1, 1)
        }
        _ => {
            let world = input.subject.worlds()[0];
            let row = history::reach(world, input.subject.drawn, 0)?;
            let last = (row.width / 2).clamp(USUAL_LAST.0, USUAL_LAST.1);
            Generations::range(0..=last as u64, 1)
        }
    };
    let generations = generations.list(MOST_ROWS, "rows");
    of_generations(input, &generations.map_err(blame)?)
}

fn blame(fault: Fault) -> BlockFault {
    fault.blame(Opt::Generations)
}

/// One world's picture, before it is drawn.
struct Diagram<'a> {
    world: &'a World,
    area: Rect,
    history: History,
}

pub fn of_generations(input: &FigureInput, generations: &[u64]) -> Result<Figure, BlockFault> {
    let (words, show) = (input.words, history::shown(input));
    let diagrams = diagrams(input, generations).map_err(blame)?;
    let is_few = diagrams.len() <= FEW_PANELS;
    let is_numbered = is_few && generations != [0];
    let numbers = RowNumbers::new(input, if is_numbered { generations } else { &[] });
    let board = |diagram: &Diagram| {
        let mut board = strip::board(input, diagram.world, diagram.area, diagrams.len());
        board.edges = history::ends(board.edges, board.area);
        board.line -= numbers.width;
        board.keep_labels_off(&diagram.history.cells);
        board
    };
    let mut boards: Vec<Board> = diagrams.iter().map(board).collect();
    let cell = cell_size(input, &boards, numbers.width);
    boards.iter_mut().for_each(|board| board.cell = cell);
    notes::warn_of_unseen(input, diagrams.iter().map(|it| it.area));

    let names = names(input);
    let caption = caption(input, &diagrams, &names, generations);
    let (mut panels, mut papers) = (Vec::new(), Vec::new());
    let (mut alt, mut drawn) = (vec![caption.clone()], Vec::new());
    for (index, (diagram, board)) in diagrams.iter().zip(&boards).enumerate() {
        let (area, cells) = (diagram.area, &diagram.history.cells);
        let picture = board.draw(&Faces::of(cells, area, Tone::Alive, &diagram.world.rule));
        let name = names.get(index).map_or("", String::as_str);
        panels.push(Panel::new(numbers.beside(board, &picture), "").heading(input.heading(name)));
        let takes_notes = input.is_in_question() && cell >= board.legible_cell();
        papers.push(takes_notes.then(|| {
            let mut paper = Paper::new(board, cells);
            paper.board.shift((numbers.width, numbers.overhang(board)));
            paper
        }));
        if is_few {
            let named = |text: String| match name {
                "" => text,
                name => format!("{name}: {text}"),
            };
            alt.push(named(described(input, diagram)));
            drawn.push(named(drawn_board(input, cells, board, generations[0])));
        }
    }

    let first = diagrams[0].world;
    let has_left = |it: &Diagram| it.history.is_clipped && !it.world.fills_endless_row();
    let mut legend = notes::legend(
        input,
        first,
        show,
        &boards[0],
        diagrams.iter().any(has_left),
    );
    if generations.len() > 1 {
        legend.insert(0, words.say("row.time"));
    }
    if diagrams.iter().any(|it| it.world.fills_endless_row()) && !input.withholds_rules() {
        legend.push(words.say("row.goes-on"));
    }
    let note = notes::marks_note(input, &boards[0]);
    let in_question = QuestionWords {
        caption: match diagrams.len() {
            1 if !input.withholds_rules() => describe::unusual_world(words, first),
            _ => String::new(),
        },
        note: note.clone(),
        alt: describe::sentences(drawn),
        headings: names,
        ..QuestionWords::default()
    };
    Ok(Figure {
        groups: vec![input.group(panels, Joint::Apart)],
        papers,
        caption,
        legend,
        note,
        alt: describe::sentences(alt),
        cell: Some(cell),
        in_question,
        ..Figure::default()
    })
}

/// Those on the endless row share their columns.
fn diagrams<'a>(input: &FigureInput<'a>, generations: &[u64]) -> Result<Vec<Diagram<'a>>, Fault> {
    let (worlds, last) = (input.subject.worlds(), generations[generations.len() - 1]);
    let mut areas = Vec::new();
    for world in &worlds {
        let columns = match history::chosen_columns(input, world) {
            Some(columns) => columns,
            None => history::reach(world, input.subject.drawn, last.saturating_add(1))?,
        };
        if columns.width > MAX_SIDE {
            return Err(too_wide(columns));
        }
        areas.push(history::area(columns, generations));
    }
    if areas.iter().map(|it| it.width * it.height).sum::<i64>() > MOST_CELLS {
        return Err(Fault::new(format!(
            "a space-time figure can have only {MOST_CELLS} cells"
        ))
        .hint("ask for fewer generations or rules, or choose a narrower `view`"));
    }
    let is_open =
        |world: &World| world.grid == Grid::Plane && !matches!(input.options.view, View::Fixed(_));
    let (mut diagrams, mut shared) = (Vec::new(), Rect::default());
    for (world, area) in worlds.iter().copied().zip(areas) {
        let history = History::of(input, world, generations, area)?;
        let diagram = Diagram {
            world,
            area,
            history,
        };
        if is_open(world) {
            shared = shared.union(used_area(input, &diagram));
        }
        diagrams.push(diagram);
    }
    for diagram in diagrams.iter_mut().filter(|it| is_open(it.world)) {
        if diagram.world.fills_endless_row() && diagram.area != shared {
            diagram.history = History::of(input, diagram.world, generations, shared)?;
        }
        diagram.area = shared;
    }
    Ok(diagrams)
}

/// Without the columns that stay empty, but at least as wide as it is tall.
fn used_area(input: &FigureInput, diagram: &Diagram) -> Rect {
    let whole = diagram.area;
    if input.options.view == View::All || diagram.world.fills_endless_row() {
        return whole;
    }
    let marked = view::annotated(input).into_iter().map(|(_, area)| area);
    let parts = marked.chain(diagram.history.cells.bounds());
    let Some(used) = parts.chain(input.subject.drawn).reduce(Rect::union) else {
        return whole;
    };
    let wide = view::resized(used, (used.width + 2).max(whole.height | 1), 1);
    let wide = Rect::new(wide.x, whole.y, wide.width, whole.height);
    wide.intersection(whole).unwrap_or(whole)
}

/// `gutter` is the room that each board needs for its numbers.
fn cell_size(input: &FigureInput, boards: &[Board], gutter: f32) -> f32 {
    let count = boards.len();
    let cell = |board: &Board| {
        if let Some(wanted) = input.options.cell {
            let most = board.cell_to_fit(input.line() - gutter, input.tallest());
            return sizing::fit_cell(input, board, wanted).min(most);
        }
        let most = (input.line() / (NARROWEST_PANEL * input.zoom() + PanelGroup::GAP)) as usize;
        let columns = match count {
            ..=3 => count,
            _ => (count - 1).isqrt() + 1,
        };
        let width = PanelGroup::share(input.line(), columns.min(most).max(1)) - gutter - 0.01;
        if input.fills_width() {
            return board.cell_to_fit(width, input.tallest());
        }
        let height = (USUAL_HEIGHT * input.zoom()).min(input.tallest());
        let fitting = board.cell_to_fit(width, height);
        fitting.min(LARGEST_CELL * input.zoom())
    };
    let cell = boards.iter().map(cell).fold(f32::MAX, f32::min);
    // An SVG has hundredths of a point, and rounding would leave gaps between fine rows.
    ((cell * 100.0).floor() / 100.0).max(0.01)
}

/// What sets each panel apart, if there are several.
fn names(input: &FigureInput) -> Vec<String> {
    let mut names = input.member_names();
    for (name, member) in names.iter_mut().zip(&input.subject.members) {
        if matches!(member.label, Label::Grid(_)) && !input.withholds_rules() {
            *name = rows::grid(input.words, member.world.grid);
        }
    }
    names
}

fn caption(
    input: &FigureInput,
    diagrams: &[Diagram],
    names: &[String],
    generations: &[u64],
) -> String {
    let (words, first) = (input.words, diagrams[0].world);
    let all = |same: fn(&World, &World) -> bool| diagrams.iter().all(|it| same(it.world, first));
    let rule = if all(|a, b| a.rule == b.rule) {
        describe::rule(words, &first.rule)
    } else if names.len() <= FEW_PANELS {
        words.list("list.and", names)
    } else {
        words.fill("row.rules", &[("n", &names.len())])
    };
    let [from, to] = [generations[0], generations[generations.len() - 1]];
    let [from, to] = [from, to].map(|it| words.number(it));
    let when = match generations.len() {
        1 => words.fill("label.generation", &[("n", &from)]),
        _ => words.fill("row.generations", &[("first", &from), ("last", &to)]),
    };
    let places: [(&str, &dyn std::fmt::Display); 2] = [("when", &when), ("rule", &rule)];
    let what = if all(|a, b| a.pattern == b.pattern) {
        words.count("row.caption", first.pattern.population(), &places)
    } else {
        words.fill("row.caption-starts", &places)
    };
    let grid = all(|a, b| a.grid == b.grid).then(|| rows::unusual_grid(words, first));
    describe::sentences([what].into_iter().chain(grid))
}

fn described(input: &FigureInput, Diagram { area, history, .. }: &Diagram) -> String {
    let top = Rect {
        height: area.height.min(COUNTED_ROWS),
        ..*area
    };
    let mut counts = history.counts(top);
    if top != *area {
        counts += ", …";
    }
    let counts = input.words.fill("row.counts", &[("counts", &counts)]);
    describe::sentences([describe::cells(input.words, &history.cells, *area), counts])
}

pub(super) fn too_wide(columns: Rect) -> Fault {
    Fault::new(format!(
        "a row of {} cells is too long to draw; the most is {MAX_SIDE}",
        columns.width
    ))
    .hint("ask for fewer generations, or choose the columns, as in `view: -100,0 201x1`")
}
