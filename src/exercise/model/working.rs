//! The key's account of a step: which line applied to which cell, and why.

use super::dice::Die;
use super::sheet::Sheet;
use super::step::Step;
use crate::facts::describe::{self, sentences};
use crate::life::Cell;
use crate::life::model::Condition;

/// The cells that one sentence lists: in a key, and in a worked example.
const LISTED: usize = 6;
const LISTED_IF_WORKED: usize = 24;

pub struct Working<'a> {
    pub sheet: &'a Sheet<'a>,
    /// By line.
    pub dice: &'a [Option<Die>],
    pub step: &'a Step,
}

impl Working<'_> {
    /// One for each line that was tried, and one for the moves.
    pub fn paragraphs(&self) -> Vec<String> {
        let words = self.sheet.input.words;
        let lines = (0..self.dice.len()).map(|line| self.line(line));
        let mut paragraphs: Vec<String> = lines.chain([self.moves()]).collect();
        paragraphs.retain(|paragraph| !paragraph.is_empty());
        let first = match paragraphs.is_empty() {
            true => words.say("task.model.nothing"),
            false => paragraphs.remove(0),
        };
        let generation = words.fill("label.generation", &[("n", &(self.step.generation + 1))]);
        paragraphs.insert(0, format!("{generation}. {first}"));
        paragraphs
    }

    fn line(&self, index: usize) -> String {
        let (words, line) = (self.sheet.input.words, &self.sheet.model.lines[index]);
        let (mut applied, mut failed) = (Vec::new(), Vec::new());
        for (&cell, turn) in &self.step.turns {
            let Some(&(_, throw)) = turn.tried.iter().find(|it| it.0 == index) else {
                continue;
            };
            let face = self.dice[index].map(|die| die.face(throw));
            let throw = face.map(|face| words.fill("task.model.throw", &[("n", &face)]));
            let with =
                |reasons: Vec<String>| format!("{} ({})", self.place(cell), reasons.join(", "));
            if turn.line == Some(index) {
                let mut reasons =
                    Vec::from_iter(line.conditions.iter().map(|it| self.seen(it, cell)));
                reasons.dedup();
                reasons.extend(throw);
                applied.push(with(reasons));
            } else if let Some(throw) = throw {
                failed.push(with(vec![throw]));
            }
        }
        let say = |key: &str, cells: Vec<String>| match cells.len() as u64 {
            0 => String::new(),
            count => words.count(
                key,
                count,
                &[("line", &(index + 1)), ("cells", &self.list(cells))],
            ),
        };
        let key = if line.conditions.is_empty() && self.dice[index].is_none() {
            "task.model.applies-to-all"
        } else {
            "task.model.applies"
        };
        sentences([say(key, applied), say("task.model.fails", failed)])
    }

    /// What a condition finds around a cell.
    fn seen(&self, condition: &Condition, cell: Cell) -> String {
        let (words, model, world) = (self.sheet.input.words, self.sheet.model, &self.step.world);
        let name = |state: u8| &model.states[usize::from(state)].name;
        match *condition {
            Condition::Count { state, .. } => {
                let offsets = model.neighbourhood.offsets();
                let count = super::count::neighbours_in(world, offsets, state, cell);
                words.count("task.model.seen", count, &[("state", name(state))])
            }
            Condition::Look { direction, .. } => {
                let offset = model.neighbourhood.offsets()[direction.index];
                let neighbour = world.grid.wrap(cell + offset);
                let state = name(neighbour.map_or(0, |it| world.pattern.state(it)));
                let direction = describe::direction(words, direction.name);
                words.fill(
                    "task.model.looked",
                    &[("direction", &direction), ("state", state)],
                )
            }
        }
    }

    fn moves(&self) -> String {
        let words = self.sheet.input.words;
        let (mut made, mut blocked) = (Vec::new(), Vec::new());
        for cell in self.step.by_rank() {
            let from = self.place(cell);
            match self.step.moves.get(&cell) {
                Some(&Some(to)) => {
                    let to = self.place(to);
                    made.push(words.fill("task.model.swap", &[("from", &from), ("to", &to)]));
                }
                Some(None) => blocked.push(from),
                None => {}
            }
        }
        let say = |(key, cells): (&str, Vec<String>)| match cells.is_empty() {
            true => String::new(),
            false => words.fill(key, &[("cells", &self.list(cells))]),
        };
        sentences([("task.model.swaps", made), ("task.model.blocked", blocked)].map(say))
    }

    fn place(&self, cell: Cell) -> String {
        let Cell { x, y } = cell - self.step.area.corner();
        let words = self.sheet.input.words;
        words.fill(
            "task.mistake.brief",
            &[("row", &(y + 1)), ("column", &(x + 1))],
        )
    }

    fn list(&self, mut items: Vec<String>) -> String {
        let input = self.sheet.input;
        let most = match input.options.worked {
            Some(true) => LISTED_IF_WORKED,
            _ => LISTED,
        };
        if items.len() > most + 1 {
            let more = items.drain(most..).count();
            items.push(input.words.fill("task.model.more", &[("n", &more)]));
        }
        items.join("; ")
    }
}
