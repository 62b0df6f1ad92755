//! Marks a computed exercise, panel by panel. Grids for rough work are never read.

mod in_grids;
mod in_states;
mod in_text;

use super::answers::{Answers, GridAnswer};
use super::grids;
use super::marks::GridAttempt;
use super::verdict::Verdict;
use crate::block::{Options, Task};
use crate::diagnostic::Fault;
use crate::document::place_in;
use crate::exercise::{AnswerKey, Check, Form, Question, Symbol};
use crate::figure::drawing::player::Paper;
use crate::life::World;
use crate::runner::Runner;
use crate::scene::Panel;
use crate::words::Words;

pub struct Computed<'a> {
    pub options: &'a Options,
    pub world: &'a World,
    pub question: &'a Question,
    pub key: &'a AnswerKey,
    pub runner: &'a Runner<'a>,
    pub words: &'a Words,
    pub answers: Answers<'a>,
    pub field: &'a str,
}

/// A panel that counts.
struct Asked<'a> {
    index: usize,
    field: String,
    panel: &'a Panel,
    form: &'a Form,
    check: Option<&'a Check>,
}

impl<'a> Computed<'a> {
    pub fn add_to(&self, verdict: &mut Verdict) -> Result<(), Fault> {
        verdict.start = self.start();
        match self.options.task() {
            Task::Next if let Some(model) = self.world.rule.model() => self.states(model, verdict),
            Task::Next if self.world.rule.elementary().is_some() => self.rows(verdict),
            Task::Next => self.generations(verdict),
            Task::Count => self.counts(verdict),
            Task::Mistake => self.pick(verdict),
            Task::Complete | Task::Parent | Task::Design => self.drawings(verdict),
            Task::Classify | Task::Period | Task::Choice | Task::Match => {
                self.short_answers(verdict)
            }
            Task::Table | Task::Plot => self.numbers(verdict),
        }
    }

    fn start(&self) -> Option<GridAttempt> {
        let Question { figure, forms, .. } = self.question;
        let index = forms.iter().position(Option::is_none)?;
        let panel = figure.groups.first()?.panels.get(index)?;
        let paper = figure.papers.get(index)?.as_ref()?;
        Some(self.attempt(String::new(), panel, paper, &GridAnswer::default()))
    }

    fn attempt(
        &self,
        field: String,
        panel: &Panel,
        paper: &Paper,
        answer: &GridAnswer,
    ) -> GridAttempt {
        GridAttempt {
            symbols: self.world.rule.model().map_or(Vec::new(), Symbol::all),
            ..grids::attempt(field, panel, paper, answer)
        }
    }

    fn asked(&self) -> Vec<Asked<'a>> {
        let groups = self.question.figure.groups.iter();
        let panels = groups
            .flat_map(|group| &group.panels)
            .zip(&self.question.forms);
        let asked = |(index, (panel, form)): (usize, (&'a Panel, &'a Option<Form>))| {
            Some(Asked {
                index,
                field: place_in(self.field, &[index]),
                panel,
                form: form.as_ref().filter(|form| !form.rough)?,
                check: self.key.checks[index].as_ref(),
            })
        };
        panels.enumerate().filter_map(asked).collect()
    }
}
