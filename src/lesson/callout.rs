//! Call-outs: `> [!NOTE]` and its kin, and how questions gather their hints and answers.

use super::block::{choice, key_of, keyword, whole};
use super::tree::{Block, Callout, Exercise, Grading};
use crate::diagnostic::{Fault, Span, nearest};

const MAX_LINES: u32 = 40;

/// `[!NAME]` and the rest of its line.
pub struct Marker<'a> {
    pub name: &'a str,
    pub span: Span,
    rest: &'a str,
}

impl<'a> Marker<'a> {
    pub fn at(source: &'a str, start: usize) -> Option<Self> {
        let after = source[start..].strip_prefix("[!")?;
        let (name, rest) =
            after.split_at(after.find(|letter: char| !letter.is_alphabetic() && letter != ' ')?);
        // Obsidian marks a folding call-out with a sign. With brackets it would be a link.
        let rest = rest
            .strip_prefix(']')
            .filter(|rest| !rest.starts_with('(') && !name.trim().is_empty())?;
        let rest = rest.strip_prefix(['-', '+', ':']).unwrap_or(rest);
        Some(Self {
            name: name.trim(),
            span: start..source.len() - rest.len(),
            rest: rest.lines().next().unwrap_or_default(),
        })
    }

    /// The empty block that the marker opens, and the offset at which its content starts.
    pub fn open(&self) -> Result<(Block, usize), Fault> {
        if keyword(self.name) != "question" {
            let choices = [&Callout::ALL[..], &[("question", Callout::Note)]].concat();
            let kind = choice("call-out", self.name, &choices)
                .map_err(|fault| fault.at(self.span.clone()))?;
            return Ok((
                Block::Callout {
                    kind,
                    body: Vec::new(),
                },
                self.span.end,
            ));
        }
        let mut exercise = Exercise::default();
        let is_option = |key: &str| {
            let has_number = self
                .rest
                .split([':', ','])
                .nth(1)
                .is_some_and(|value| value.trim().parse::<u32>().is_ok());
            Grading::KEYS.contains(&keyword(key).as_str())
                || (has_number && nearest(key, Grading::KEYS).is_some())
        };
        if !key_of(self.rest).is_some_and(is_option) {
            return Ok((Block::Exercise(exercise), self.span.end));
        }
        let end = self.span.end + self.rest.len();
        for option in self.rest.split(',') {
            let (key, value) = option.split_once(':').unwrap_or((option, ""));
            exercise
                .grading
                .set(key.trim(), value.trim())
                .map_err(|fault| fault.at(self.span.end..end))?;
        }
        Ok((Block::Exercise(exercise), end))
    }
}

impl Grading {
    pub const KEYS: [&str; 3] = ["difficulty", "points", "lines"];

    pub fn set(&mut self, key: &str, value: &str) -> Result<(), Fault> {
        match choice("option", key, &Self::KEYS.map(|key| (key, key)))? {
            "difficulty" => self.difficulty = Some(whole(value, 1..=3)?),
            "points" => self.points = Some(whole(value, 0..=1000)?),
            _ => self.lines = Some(whole(value, 0..=MAX_LINES)?),
        }
        Ok(())
    }
}

/// Moves hints and answers into the exercise that they follow or lie in.
pub fn gather(blocks: Vec<Block>) -> Vec<Block> {
    let mut gathered = Vec::new();
    for mut block in blocks {
        if let Block::Exercise(exercise) = &mut block {
            for part in std::mem::take(&mut exercise.prompt) {
                let rest = absorb(exercise, part);
                exercise.prompt.extend(rest);
            }
        }
        let rest = match gathered.last_mut() {
            Some(Block::Exercise(exercise)) => absorb(exercise, block),
            _ => Some(block),
        };
        gathered.extend(rest);
    }
    gathered
}

fn absorb(exercise: &mut Exercise, block: Block) -> Option<Block> {
    match block {
        Block::Callout {
            kind: Callout::Hint,
            body,
        } => exercise.hints.extend(body),
        Block::Callout {
            kind: Callout::Answer,
            body,
        } => exercise.answer.extend(body),
        other => return Some(other),
    }
    None
}
