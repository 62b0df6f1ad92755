//! What a figure may say in a question: what its author gave, and what is drawn.

use super::board::Board;
use super::input::FigureInput;
use super::labels::letter;
use crate::facts::describe;
use crate::life::{Pattern, Rect, Rule};
use crate::words::Words;

/// Nobody could follow a longer list by ear.
const LISTED_CELLS: usize = 200;

/// In a question these replace all of a figure's own words, so what a kind leaves out is not said.
#[derive(Clone, Debug, Default)]
pub struct QuestionWords {
    pub caption: String,
    pub note: String,
    pub alt: String,
    /// By group.
    pub titles: Vec<String>,
    /// By panel, through all the groups.
    pub headings: Vec<String>,
    pub labels: Vec<String>,
}

impl QuestionWords {
    /// For a panel of each pattern, headed by its name.
    pub fn of_tiles<'a>(
        input: &FigureInput,
        patterns: impl IntoIterator<Item = &'a Pattern>,
        areas: &[Rect],
        names: impl IntoIterator<Item = String>,
    ) -> Self {
        let (mut headings, mut alt) = (Vec::new(), Vec::new());
        for ((pattern, &area), name) in patterns.into_iter().zip(areas).zip(names) {
            alt.push(format!("{name}: {}", drawn_cells(input, pattern, area)));
            headings.push(name);
        }
        Self {
            alt: describe::sentences(alt),
            headings,
            ..Self::default()
        }
    }
}

/// A to Z, then A2 to Z2, and so on.
pub fn letters() -> impl Iterator<Item = String> {
    (0..).map(|index| match index / 26 {
        0 => letter(index).into(),
        round => format!("{}{}", letter(index), round + 1),
    })
}

/// The names that are told, and a letter for each that is not.
pub fn or_letters(told: &[Option<String>]) -> Vec<String> {
    let is_free = |letter: &String| {
        let mut names = told.iter().flatten();
        !names.any(|name| name.eq_ignore_ascii_case(letter))
    };
    // A letter is that of the name's place in the list, unless the author has used it.
    let mut spare = letters().skip(told.len()).filter(is_free);
    let name = |(told, letter): (&Option<String>, String)| match told {
        Some(name) => name.clone(),
        None if is_free(&letter) => letter,
        None => spare.next().unwrap_or_default(),
    };
    told.iter().zip(letters()).map(name).collect()
}

/// The live cells in a picture of `area`, row by row and uncounted. Empty outside a question.
pub fn drawn_cells(input: &FigureInput, pattern: &Pattern, area: Rect) -> String {
    drawn_under(input, &input.subject.world.rule, pattern, area)
}

pub fn drawn_under(input: &FigureInput, rule: &Rule, pattern: &Pattern, area: Rect) -> String {
    if !input.is_in_question() {
        return String::new();
    }
    let (words, shown) = (input.words, pattern.cropped(area));
    if let Some(model) = rule.model() {
        let rows = if shown.population() > LISTED_CELLS as u64 {
            words.say("alt.crowded")
        } else {
            describe::state_rows(words, model, &shown, area)
        };
        return describe::sentences([describe::sized(words, "alt.model-grid", area), rows]);
    }
    let rows = match shown.live().take(LISTED_CELLS + 1).count() {
        0 => return describe::sized(words, "alt.blank", area),
        1..=LISTED_CELLS => describe::rows(words, &shown, area),
        _ => words.say("alt.crowded"),
    };
    describe::sentences([grid(words, area), rows])
}

/// The same with the board's marks, as they are at this generation.
pub fn drawn_board(input: &FigureInput, pattern: &Pattern, board: &Board, now: u64) -> String {
    with_marks(input, drawn_cells(input, pattern, board.area), board, now)
}

pub(super) fn with_marks(input: &FigureInput, cells: String, board: &Board, now: u64) -> String {
    let span = |first: i64, count: i64| match count {
        1 => (first + 1).to_string(),
        _ => format!("{}–{}", first + 1, first + count),
    };
    let mut sentences = vec![cells];
    for mark in board.marks.iter().chain(&board.tints) {
        if let Some(area) = mark.area.intersection(board.area)
            && mark.only_at.is_none_or(|then| then == now)
        {
            let rows = span(area.y - board.area.y, area.height);
            let columns = span(area.x - board.area.x, area.width);
            let words = input.words;
            let place = words.fill("alt.mark", &[("rows", &rows), ("columns", &columns)]);
            sentences.push(match mark.label.as_str() {
                "" => place,
                label => format!("{label}: {place}"),
            });
        }
    }
    sentences.extend(board.describe_labels(input.words));
    describe::sentences(sentences)
}

/// A course's own wording of `alt.grid` is kept if it gives no count.
fn grid(words: &Words, area: Rect) -> String {
    const COUNT: &str = "{n}";
    let (width, height) = (area.width, area.height);
    let usual = words.count(
        "alt.grid",
        2u8,
        &[("width", &width), ("height", &height), ("n", &COUNT)],
    );
    if usual.contains(COUNT) {
        describe::sized(words, "alt.uncounted", area)
    } else {
        usual
    }
}
