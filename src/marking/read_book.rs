//! Finds what a teacher has typed into a book's file, however a spreadsheet has saved or sorted it.

use unicode_normalization::UnicodeNormalization;

use super::answers::tidy;
use super::book::{BookFile, Layout};
use super::hand_in::quoted;
use super::marks::Score;
use crate::diagnostic::{Fault, Span};
use crate::pupil_name;
use crate::spreadsheet::{Row, rows, unguarded};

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
    /// About rows that belong to nobody, and columns that are missing.
    pub warnings: Vec<Fault>,
}

fn find(head: &Row, heading: &str) -> Option<usize> {
    let mut cells = head.cells.iter();
    cells.position(|cell| is_saved_form(&cell.to_lowercase(), &heading.to_lowercase()))
}

fn column_of(head: &Row, heading: &str) -> Result<usize, Fault> {
    find(head, heading).ok_or_else(|| no_column(heading).at(head.span.clone()))
}

/// `text` is of the file that was written with `layout`.
pub fn changes(file: BookFile, text: &str, layout: &Layout) -> Result<Changes, Fault> {
    // A title may have been put above the headings.
    let from_head = |delimiter: u8| {
        let mut rows = rows(text, 0, delimiter);
        let head = rows
            .iter()
            .position(|it| find(it, &layout.name).is_some())?;
        Some((rows.remove(head), rows.split_off(head)))
    };
    let found = DELIMITERS.into_iter().find_map(from_head);
    let (head, rows) = found.ok_or_else(|| no_column(&layout.name).at(0..0))?;
    let is_too_long = |row: &&Row| row.width > head.width;
    if let Some(row) = rows.iter().find(is_too_long) {
        return Err(
            Fault::new("this row has more cells than there are headings")
                .at(row.span.clone())
                .hint("put quotes around a score or a comment that holds a comma"),
        );
    }
    let mut reader = Reader {
        layout,
        name: column_of(&head, &layout.name)?,
        found: Changes::default(),
    };
    match file {
        BookFile::Marks => reader.read_marks(&head, &rows)?,
        BookFile::Written => reader.read_written(&head, &rows)?,
    }
    Ok(reader.found)
}

fn no_column(heading: &str) -> Fault {
    Fault::new(format!(
        "no column is headed `{heading}`, so its scores cannot be read"
    ))
    .hint("put the heading back and save it as CSV; or move the file away to get a new one")
}

struct Reader<'a> {
    layout: &'a Layout,
    /// The index of that column.
    name: usize,
    found: Changes,
}

impl Reader<'_> {
    fn read_marks(&mut self, head: &Row, rows: &[Row]) -> Result<(), Fault> {
        let mut places = Vec::new();
        for (index, column) in self.layout.columns.iter().enumerate() {
            match column_of(head, &column.heading) {
                Ok(at) => places.push((index, at)),
                Err(fault) if column.points > 0 => self.found.warnings.push(fault),
                Err(_) => {}
            }
        }
        for row in rows {
            let has_scores = places.iter().any(|&(_, at)| !row.cell(at).is_empty());
            if let Some(pupil) = self.pupil(row, has_scores) {
                for &(column, at) in &places {
                    self.score(row, at, pupil, column)?;
                }
            }
        }
        Ok(())
    }

    fn read_written(&mut self, head: &Row, rows: &[Row]) -> Result<(), Fault> {
        let layout = self.layout;
        let (exercise, score) = (
            column_of(head, &layout.exercise)?,
            column_of(head, &layout.score)?,
        );
        let comment = find(head, &layout.comment);
        for row in rows {
            let has_scores =
                !row.cell(score).is_empty() || comment.is_some_and(|at| !row.cell(at).is_empty());
            let Some(pupil) = self.pupil(row, has_scores) else {
                continue;
            };
            let labels = layout.columns.iter().map(|it| it.label.as_str());
            let Some(column) = only_match(row.cell(exercise), labels) else {
                self.pass_over(row, exercise, has_scores);
                continue;
            };
            self.score(row, score, pupil, column)?;
            if let Some(comment) = comment {
                self.comment(row, comment, pupil, column);
            }
        }
        Ok(())
    }

    fn pupil(&mut self, row: &Row, has_scores: bool) -> Option<usize> {
        let names = self.layout.rows.iter().map(|it| it.name.as_str());
        let pupil = only_match(row.cell(self.name), names);
        if pupil.is_none() {
            self.pass_over(row, self.name, has_scores);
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
        let plain = typed.replace('½', ".5").nfkc().collect::<String>();
        let plain = plain.replace(' ', "").replace(',', ".");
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
