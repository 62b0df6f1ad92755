//! Marks the fields that the author wrote: blanks, choices, tables, grid paper and lines.

use super::answers::Answers;
use super::grids::attempt;
use super::marks::{Attempt, TableCell};
use super::typed;
use super::verdict::{Verdict, share};
use crate::diagnostic::Fault;
use crate::document::{Choice, place_in};
use crate::figure::Figure;

impl Verdict {
    pub fn add_lines(&mut self, text: String) {
        if !text.is_empty() {
            self.is_tried = true;
            self.attempts.push(Attempt::Text(text));
        }
    }

    /// Any of `keys` is right.
    pub fn add_blank(&mut self, typed: String, keys: &[String]) {
        if keys.is_empty() {
            return self.add_without_key(typed);
        }
        let is_right = keys.iter().any(|key| typed::is_right(key, &typed));
        self.has_other_words |= !is_right && !typed.chars().all(|it| it.is_ascii_digit());
        self.add_short("", typed, &keys.join(" / "), is_right);
    }

    fn add_without_key(&mut self, answer: String) {
        self.needs_teacher = true;
        self.is_tried |= !answer.is_empty();
        self.attempts.push(Attempt::Short {
            label: String::new(),
            answer,
            key: String::new(),
            is_right: None,
        });
    }

    pub fn add_choices(
        &mut self,
        answers: Answers,
        field: &str,
        choices: &[Choice],
    ) -> Result<(), Fault> {
        let letters = answers.list(field, choices.len())?;
        let ticked: Vec<&Choice> = choices
            .iter()
            .filter(|it| letters.contains(&it.letter))
            .collect();
        let right: Vec<&Choice> = choices.iter().filter(|it| it.is_right).collect();
        // Where one is right, the page lets only one be ticked.
        if ticked.len() < letters.len() || (right.len() == 1 && ticked.len() > 1) {
            return Err(answers.misfit());
        }
        // Letters differ from sheet to sheet, so they stand only for choices that are pictures.
        let said = |choices: &[&Choice]| {
            let words = choices.iter().map(|it| match it.text.as_str() {
                "" => it.letter.as_str(),
                text => text,
            });
            words.collect::<Vec<_>>().join("; ")
        };
        if right.is_empty() {
            self.add_without_key(said(&ticked));
            return Ok(());
        }
        let both = ticked.iter().filter(|it| it.is_right).count();
        let either = ticked.len() + right.len() - both;
        self.add_list("", said(&ticked), &said(&right), share(both, either));
        Ok(())
    }

    pub fn add_table(
        &mut self,
        answers: Answers,
        field: &str,
        head: &[String],
        printed: &[Vec<Option<String>>],
    ) -> Result<(), Fault> {
        let (mut rows, mut is_tried) = (Vec::new(), false);
        for (row, cells) in printed.iter().enumerate() {
            let mut filled = Vec::new();
            for (column, cell) in cells.iter().enumerate() {
                filled.push(match cell {
                    Some(text) => TableCell::Printed(text.clone()),
                    None => {
                        let text = answers.text(&place_in(field, &[row, column]))?;
                        is_tried |= !text.is_empty();
                        TableCell::Written(text)
                    }
                });
            }
            rows.push(filled);
        }
        self.needs_teacher = true;
        if is_tried {
            self.is_tried = true;
            let head = head.to_vec();
            self.attempts.push(Attempt::Table { head, rows });
        }
        Ok(())
    }

    /// Grid paper is for the teacher to score. What is written on a printed figure is shown, and may
    /// be only rough work.
    pub fn add_figure(
        &mut self,
        answers: Answers,
        field: &str,
        figure: &Figure,
    ) -> Result<(), Fault> {
        let panels = figure.groups.iter().flat_map(|group| &group.panels);
        for (index, (panel, paper)) in panels.zip(&figure.papers).enumerate() {
            let Some(paper) = paper else { continue };
            let field = place_in(field, &[index]);
            let answer = answers.grid(&field, paper.board.area(), paper.draws.into())?;
            self.needs_teacher |= paper.draws;
            if !answer.cells.is_empty() || !answer.notes.is_empty() {
                self.is_tried = true;
                let mut shown = attempt(field, panel, paper, &answer);
                shown.signs = answer.notes.into_iter().collect();
                self.attempts.push(Attempt::Grid(Box::new(shown)));
            }
        }
        Ok(())
    }
}
