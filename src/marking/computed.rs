//! Marks a computed exercise, panel by panel. Grids for rough work are never read.

use super::answers::{Answers, GridAnswer};
use super::drawings::{self, Judgement};
use super::grids::{self, Values, difference};
use super::marks::{Attempt, Comparison, GridAttempt};
use super::typed;
use super::verdict::{Verdict, share};
use crate::block::{Options, Task};
use crate::diagnostic::Fault;
use crate::document::place_in;
use crate::exercise::{AnswerKey, Check, Form, Overlay, Question, Response};
use crate::figure::drawing::player;
use crate::life::{Pattern, Update, World};
use crate::runner::Runner;
use crate::scene::Panel;
use crate::words::Words;

/// Nobody can set a point more exactly than one part in this many of the axis.
const FINEST: u64 = 50;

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

/// A grid that counts, as it was filled in.
struct Filled<'a> {
    generation: u64,
    check: Option<&'a Check>,
    answer: GridAnswer,
    attempt: GridAttempt,
}

impl<'a> Computed<'a> {
    pub fn add_to(&self, verdict: &mut Verdict) -> Result<(), Fault> {
        verdict.start = self.start();
        match self.options.task() {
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
        Some(grids::attempt(
            String::new(),
            panel,
            paper,
            &GridAnswer::default(),
        ))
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

    /// `highest` is the most that a cell may hold.
    fn filled(&self, highest: u8) -> Result<Vec<Filled<'a>>, Fault> {
        let mut filled = Vec::new();
        for asked in self.asked() {
            let paper = self.question.figure.papers.get(asked.index);
            let (Some(grid), Some(Some(paper))) = (&asked.form.grid, paper) else {
                continue;
            };
            let answer = self
                .answers
                .grid(&asked.field, grid.board.area(), highest)?;
            filled.push(Filled {
                generation: grid.generation.unwrap_or(0),
                check: asked.check,
                attempt: grids::attempt(asked.field, asked.panel, paper, &answer),
                answer,
            });
        }
        Ok(filled)
    }

    fn highest_state(&self) -> u8 {
        (self.world.rule.states() - 1) as u8
    }

    /// A grid that is left empty beside one that was tried says that no cell is alive.
    fn generations(&self, verdict: &mut Verdict) -> Result<(), Fault> {
        let (mut before, mut generation, mut was_right) = (self.world.clone(), 0, true);
        for mut grid in self.filled(self.highest_state())? {
            let (area, is_tried) = (grid.attempt.area, grid.answer.is_tried());
            let key = Pattern::from_states(key_values(grid.check)).cropped(area);
            let found = difference(&grid.answer.cells, &key.states().collect());
            let (steps, is_right) = (grid.generation - generation, found.wrong.is_empty());
            let mut comparison = Comparison {
                key,
                is_tried,
                ..Comparison::default()
            };
            if is_tried {
                if was_right && steps == 1 && before.update == Update::Simultaneous {
                    comparison.decisions = grids::decisions(&before, area.cells(), &found.wrong);
                }
                if !is_right {
                    let drawn = &grid.attempt.drawn;
                    verdict.add_mistake(grids::mistake_in_steps(
                        self.runner,
                        &before,
                        steps,
                        area,
                        drawn,
                    ));
                }
                comparison.wrong = found.wrong;
                before = before.with_pattern(grid.attempt.drawn.clone());
                (generation, was_right) = (grid.generation, is_right);
            }
            grid.attempt.comparison = Some(comparison);
            add_grid(verdict, grid, found.share);
        }
        Ok(())
    }

    fn counts(&self, verdict: &mut Verdict) -> Result<(), Fault> {
        for mut grid in self.filled(8)? {
            let (key, is_tried) = (key_values(grid.check), grid.answer.is_tried());
            grid.attempt.drawn = Pattern::default();
            let signs = grid
                .answer
                .cells
                .iter()
                .map(|(&cell, count)| (cell, count.to_string()));
            grid.attempt.signs = signs.collect();
            // Counts in cells that were not asked for are rough work.
            let mut counts = grid.answer.cells.clone();
            counts.retain(|cell, _| key.contains_key(cell));
            let found = difference(&counts, &key);
            let mut comparison = Comparison {
                key: grid.attempt.given.clone(),
                is_tried,
                ..Comparison::default()
            };
            if is_tried {
                if !found.wrong.is_empty() {
                    verdict.add_mistake(grids::mistake_in_counts(self.world, &key, &counts));
                }
                comparison.decisions =
                    grids::decisions(self.world, key.keys().copied(), &found.wrong);
                comparison.wrong = found.wrong;
            }
            grid.attempt.comparison = Some(comparison);
            add_grid(verdict, grid, found.share);
        }
        Ok(())
    }

    fn pick(&self, verdict: &mut Verdict) -> Result<(), Fault> {
        for mut grid in self.filled(1)? {
            if grid.answer.cells.len() > 1 {
                return Err(self.answers.misfit());
            }
            grid.attempt.drawn = Pattern::default();
            grid.attempt.signs = grid
                .answer
                .cells
                .keys()
                .map(|&it| (it, "o".into()))
                .collect();
            let is_right = grid.answer.cells == key_values(grid.check);
            let missed = grid.answer.cells.keys().copied().filter(|_| !is_right);
            grid.attempt.comparison = Some(Comparison {
                key: grid.attempt.given.clone(),
                wrong: missed.collect(),
                is_tried: grid.answer.is_tried(),
                decisions: Vec::new(),
            });
            add_grid(verdict, grid, is_right.into());
        }
        Ok(())
    }

    /// Of several grids to design in, the best counts.
    fn drawings(&self, verdict: &mut Verdict) -> Result<(), Fault> {
        let (mut best, mut has_undecided) = (None::<Judgement>, false);
        for mut grid in self.filled(self.highest_state())? {
            if !grid.answer.is_tried() {
                continue;
            }
            let given = &grid.attempt.given;
            let added = grid
                .attempt
                .drawn
                .states()
                .filter(|&(cell, _)| given.state(cell) == 0);
            let drawn = self
                .world
                .with_pattern(Pattern::from_states(given.states().chain(added)));
            let judgement = match (self.options.task(), grid.check, self.options.class) {
                (Task::Design, _, Some(class)) => drawings::design(
                    self.runner,
                    &drawn,
                    class,
                    self.options.period.map(u64::from),
                ),
                (_, Some(Check::Parent { cells }), _) => {
                    drawings::parent(self.runner, &drawn, &player::pattern(cells))
                }
                (_, Some(&Check::Class { most, .. }), _) => {
                    drawings::still_life(self.runner, &drawn, most)
                }
                _ => None,
            };
            has_undecided |= judgement.is_none();
            if judgement.map(|it| it.share) > best.map(|it| it.share) {
                best = judgement;
            }
            verdict.is_tried = true;
            grid.attempt.is_right = judgement.map(|it| it.share == 1.0);
            verdict.attempts.push(Attempt::Grid(Box::new(grid.attempt)));
        }
        verdict.needs_teacher |= has_undecided && best.is_none_or(|it| it.share < 1.0);
        if let Some(best) = best {
            verdict.shares.push(best.share);
            verdict.add_mistake(best.mistake);
        }
        Ok(())
    }

    fn short_answers(&self, verdict: &mut Verdict) -> Result<(), Fault> {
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
    fn numbers(&self, verdict: &mut Verdict) -> Result<(), Fault> {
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

fn add_grid(verdict: &mut Verdict, mut grid: Filled, share: f64) {
    verdict.is_tried |= grid.answer.is_tried();
    verdict.shares.push(share);
    grid.attempt.is_right = Some(share == 1.0);
    verdict.attempts.push(Attempt::Grid(Box::new(grid.attempt)));
}

fn key_values(check: Option<&Check>) -> Values {
    match check {
        Some(Check::Cells { cells }) => grids::values(cells),
        _ => Values::new(),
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
