//! Finds what a teacher has typed into a book's file, however a spreadsheet has saved or sorted it.

use super::answers::tidy;
use super::book::{BookFile, FORMULA_STARTS, Layout};
use super::hand_in::quoted;
use super::marks::Score;
use crate::diagnostic::{Fault, Span};
use crate::pupil_name;

const DELIMITERS: [u8; 3] = [b',', b';', b'\t'];

pub struct Change {
    /// These two are indices into the layout's.
    pub row: usize,
    pub column: usize,
    pub value: Typed,
    pub span: Span,
}

#[derive(Clone, PartialEq)]
pub enum Typed {
    /// `None` if the cell was emptied.
    Score(Option<Score>),
    Comment(String),
}

#[derive(Default)]
pub struct Changes {
    pub changes: Vec<Change>,
    /// About rows that belong to nobody.
    pub warnings: Vec<Fault>,
}

struct Row {
    cells: Vec<String>,
    span: Span,
}

impl Row {
    fn cell(&self, index: usize) -> &str {
        self.cells.get(index).map_or("", String::as_str)
    }

    fn find(&self, heading: &str) -> Option<usize> {
        let mut cells = self.cells.iter();
        cells.position(|cell| is_saved_form(cell, heading))
    }
}

/// `text` is of the file that was written with `layout`.
pub fn changes(file: BookFile, text: &str, layout: &Layout) -> Result<Changes, Fault> {
    let has_head = |rows: &Vec<Row>| rows.iter().any(|row| row.find(&layout.name).is_some());
    let rows = DELIMITERS
        .into_iter()
        .map(|it| rows(text, it))
        .find(has_head);
    let rows = rows.unwrap_or_default();
    // A title may have been put above the headings.
    let mut rows = rows
        .iter()
        .skip_while(|row| row.find(&layout.name).is_none());
    let head = rows.next();
    let column = |heading: &str| {
        head.and_then(|head| head.find(heading)).ok_or_else(|| {
            Fault::new(format!(
                "no column is headed `{heading}`, so the scores in this file cannot be read"
            ))
            .at(head.map_or(0..0, |head| head.span.clone()))
            .hint("put the heading back and save it as CSV; or move the file away to get a new one")
        })
    };
    let mut reader = Reader {
        layout,
        found: Changes::default(),
    };
    let name = column(&layout.name)?;
    match file {
        BookFile::Marks => {
            let placed = |index: usize| Some((index, head?.find(&layout.columns[index].heading)?));
            let places: Vec<_> = (0..layout.columns.len()).filter_map(placed).collect();
            for row in rows {
                let has_scores = places.iter().any(|&(_, at)| !row.cell(at).is_empty());
                let Some(pupil) = reader.pupil(row, name, has_scores) else {
                    continue;
                };
                for &(column, at) in &places {
                    reader.score(row, at, pupil, column)?;
                }
            }
        }
        BookFile::Written => {
            let (exercise, score) = (column(&layout.exercise)?, column(&layout.score)?);
            let comment = column(&layout.comment).ok();
            for row in rows {
                let has_scores = [Some(score), comment]
                    .iter()
                    .flatten()
                    .any(|&at| !row.cell(at).is_empty());
                let Some(pupil) = reader.pupil(row, name, has_scores) else {
                    continue;
                };
                let labels = layout.columns.iter().map(|it| it.label.as_str());
                let Some(column) = only_match(row.cell(exercise), labels) else {
                    reader.pass_over(row, exercise, has_scores);
                    continue;
                };
                reader.score(row, score, pupil, column)?;
                if let Some(comment) = comment {
                    reader.comment(row, comment, pupil, column);
                }
            }
        }
    }
    Ok(reader.found)
}

struct Reader<'a> {
    layout: &'a Layout,
    found: Changes,
}

impl Reader<'_> {
    fn pupil(&mut self, row: &Row, at: usize, has_scores: bool) -> Option<usize> {
        let pupil = only_match(
            row.cell(at),
            self.layout.rows.iter().map(|it| it.name.as_str()),
        );
        if pupil.is_none() {
            self.pass_over(row, at, has_scores);
        }
        pupil
    }

    fn pass_over(&mut self, row: &Row, at: usize, has_scores: bool) {
        if has_scores {
            let cause = format!(
                "{} was not marked last time, so this row is not read",
                quoted(row.cell(at))
            );
            let hint = "change only the scores and the comments";
            self.found
                .warnings
                .push(Fault::new(cause).at(row.span.clone()).hint(hint));
        }
    }

    fn score(&mut self, line: &Row, at: usize, row: usize, column: usize) -> Result<(), Fault> {
        let (laid, typed) = (&self.layout.columns[column], line.cell(at));
        let fault = |cause: String| Fault::new(cause).at(line.span.clone());
        let Some(cell) = self.layout.rows[row].cells.get(&column) else {
            if typed.is_empty() {
                return Ok(());
            }
            return Err(
                fault(format!("this pupil's sheet does not have {}", laid.label))
                    .hint("empty that cell"),
            );
        };
        let score = Score::parse(typed, laid.points).map_err(|found| Fault {
            message: format!("for {}, {}", laid.label, found.message),
            ..found.at(line.span.clone())
        })?;
        if score != cell.score.map(Score) {
            self.add(line, row, column, Typed::Score(score));
        }
        Ok(())
    }

    fn comment(&mut self, line: &Row, at: usize, row: usize, column: usize) {
        let laid = self.layout.rows[row].cells.get(&column);
        if laid.is_some_and(|cell| !is_saved_form(line.cell(at), &cell.comment)) {
            self.add(
                line,
                row,
                column,
                Typed::Comment(tidy(unguarded(line.cell(at)))),
            );
        }
    }

    fn add(&mut self, line: &Row, row: usize, column: usize, value: Typed) {
        let span = line.span.clone();
        self.found.changes.push(Change {
            row,
            column,
            value,
            span,
        });
    }
}

impl Score {
    /// Reads "2", "1.5", "1,5", "1½" or "2/3". `None` if nothing is typed.
    pub fn parse(typed: &str, points: u32) -> Result<Option<Self>, Fault> {
        let typed = typed.trim();
        if typed.is_empty() {
            return Ok(None);
        }
        let plain = typed.replace(' ', "").replace(',', ".").replace('½', ".5");
        // Of one point, "1/2" would be a half, but of two it is one.
        let plain = plain.strip_suffix(&format!("/{points}")).unwrap_or(&plain);
        let is_number = plain.chars().all(|it| it.is_ascii_digit() || it == '.');
        match plain.parse::<f64>().ok().filter(|_| is_number) {
            Some(number) if number <= f64::from(points) => {
                Ok(Some(Self((number * 100.0).round() as u64)))
            }
            _ => Err(Fault::new(format!(
                "{} is not a score from 0 to {points}",
                quoted(typed)
            ))
            .hint("type a number, such as 1 or 0.5, or leave it empty")),
        }
    }
}

fn rows(text: &str, delimiter: u8) -> Vec<Row> {
    let mut builder = csv::ReaderBuilder::new();
    builder
        .delimiter(delimiter)
        .has_headers(false)
        .flexible(true)
        .trim(csv::Trim::All);
    let row = |record: csv::StringRecord| {
        let start = record.position().map_or(0, |it| it.byte() as usize);
        let line = text[start..].trim_start_matches('\n');
        let start = text.len() - line.len();
        Row {
            cells: record.iter().map(String::from).collect(),
            span: start..start + line.find('\n').unwrap_or(line.len()),
        }
    };
    builder
        .from_reader(text.as_bytes())
        .records()
        .flatten()
        .map(row)
        .collect()
}

/// Without the apostrophe that keeps it from being a formula.
fn unguarded(cell: &str) -> &str {
    let rest = cell.strip_prefix('\'');
    rest.filter(|rest| rest.starts_with(FORMULA_STARTS))
        .unwrap_or(cell)
}

/// An older encoding saves a question mark for each letter that it lacks.
fn is_saved_form(cell: &str, written: &str) -> bool {
    let [cell, written] = [cell, written].map(|it| pupil_name::tidy(unguarded(it)));
    let is_kept =
        |(saved, letter): (char, char)| saved == letter || (saved == '?' && !letter.is_ascii());
    cell.chars().count() == written.chars().count()
        && cell.chars().zip(written.chars()).all(is_kept)
}

fn only_match<'a>(cell: &str, written: impl Iterator<Item = &'a str> + Clone) -> Option<usize> {
    if let Some(same) = written.clone().position(|it| it == cell) {
        return Some(same);
    }
    let mut found = written
        .enumerate()
        .filter(|(_, it)| is_saved_form(cell, it));
    let (first, _) = found.next()?;
    found.next().is_none().then_some(first)
}
