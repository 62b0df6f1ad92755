//! The tasks that are answered with a number or a choice.

use super::Computed;
use crate::block::Task;
use crate::diagnostic::Fault;
use crate::exercise::{Check, Overlay, Response};
use crate::marking::typed;
use crate::marking::verdict::{Verdict, share};

/// Nobody can set a point more exactly than one part in this many of the axis.
const FINEST: u64 = 50;

impl Computed<'_> {
    pub(super) fn short_answers(&self, verdict: &mut Verdict) -> Result<(), Fault> {
        for asked in self.asked() {
            let answer = match &asked.form.grid {
                Some(grid) => self.answers.grid(&asked.field, grid.board.area(), 0)?.text,
                None => self.answers.text(&asked.field)?,
            };
            let key = key_text(asked.check);
            let is_right = match &asked.form.response {
                Response::Choice { choices } if !answer.is_empty() => {
                    let chosen = choices.iter().position(|choice| *choice == answer);
                    let chosen = chosen.ok_or_else(|| self.answers.misfit())?;
                    verdict.add_mistake(self.key.mistakes.get(chosen).copied().flatten());
                    answer == key
                }
                _ => typed::is_right(key, &answer),
            };
            if self.options.task() == Task::Period && !is_right {
                verdict.add_mistake(mistake_in_period(key, &answer));
            }
            verdict.add_short(&asked.panel.heading, answer, key, is_right);
        }
        Ok(())
    }

    /// The table of a plot counts only if something is written in it.
    pub(super) fn numbers(&self, verdict: &mut Verdict) -> Result<(), Fault> {
        for asked in self.asked() {
            let key = key_text(asked.check);
            let keys: Vec<&str> = key.split(", ").collect();
            let mut numbers = self.answers.list(&asked.field, keys.len())?;
            numbers.resize(keys.len(), String::new());
            let is_empty = numbers.iter().all(String::is_empty);
            let (label, tolerance) = match asked.form.overlay {
                Some(Overlay::Points { highest, .. }) => ("marks.plot", Some(highest / FINEST)),
                _ if is_empty && self.options.task() == Task::Plot => continue,
                _ => ("marks.table", None),
            };
            let is_right = |(key, number): &(&&str, &String)| match tolerance {
                Some(tolerance) => is_near(key, number, tolerance),
                None => typed::is_right(key, number),
            };
            let right = keys.iter().zip(&numbers).filter(is_right).count();
            let shown = numbers
                .iter()
                .map(|it| if it.is_empty() { "–" } else { it });
            let answer = match is_empty {
                true => String::new(),
                false => shown.collect::<Vec<_>>().join(", "),
            };
            verdict.add_list(
                &self.words.say(label),
                answer,
                key,
                share(right, keys.len()),
            );
        }
        Ok(())
    }
}

fn key_text(check: Option<&Check>) -> &str {
    match check {
        Some(Check::Text { text }) => text,
        _ => "",
    }
}

fn is_near(key: &str, number: &str, tolerance: u64) -> bool {
    match (key.parse::<u128>(), number.parse()) {
        (Ok(key), Ok(number)) => key.abs_diff(number) <= tolerance.into(),
        _ => false,
    }
}

fn mistake_in_period(key: &str, answer: &str) -> Option<&'static str> {
    let period: u64 = key.parse().ok().filter(|&period| period > 0)?;
    let slips = [
        (period + 1, "slip.period.start"),
        (2 * period, "slip.period.double"),
        (period - 1, "slip.period.short"),
    ];
    let is_typed = |(number, _): &(u64, &str)| typed::is_right(&number.to_string(), answer);
    slips.into_iter().find(is_typed).map(|(_, phrase)| phrase)
}
