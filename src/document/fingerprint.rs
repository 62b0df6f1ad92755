//! Tells whether an answer was given to this question, or to another.
//!
//! A fingerprint stands for what a part asks. It leaves out the answer, since students' pages hold
//! it, and lifedoc's own words and numbers, so that it outlives an edit elsewhere in the lesson.
//! Pupils' files and browsers store it, so the text that it is made from cannot change.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::audience::Audience;
use super::builder::EditionBuilder;
use super::parts::{FieldKind, Part, Surroundings, asked_within};
use super::render::Rendered;
use crate::block::{Kind, Task};
use crate::exercise::{Form, Question, counted_state};
use crate::figure::drawing::player::cells;
use crate::lesson::{Inline, Node, NodeKind, Target};
use crate::life::model::{Action, Condition, Model, dice};
use crate::life::{Random, Rect, World};
use crate::resolve::{ChartData, counted_generations};

pub(super) struct Asked {
    /// All that the answers to a part depend on.
    text: String,
    /// The words before a question in the author's words.
    lead: String,
}

/// Parts that ask the same are told apart by the words before them, and then by their rank.
pub(super) fn fingerprints(parts: &[Asked]) -> Vec<String> {
    let mut counts: BTreeMap<&str, usize> = BTreeMap::new();
    for part in parts {
        *counts.entry(&part.text).or_default() += 1;
    }
    let mut ranks: BTreeMap<String, usize> = BTreeMap::new();
    let fingerprint = |Asked { text, lead }: &Asked| {
        let lead = if counts[text.as_str()] > 1 { lead } else { "" };
        let text = format!("{text}\n{lead}");
        let rank = ranks.entry(text.clone()).or_default();
        *rank += 1;
        format!(
            "{:016x}",
            Random::from_text(&format!("{text}\n{rank}")).next_u64()
        )
    };
    parts.iter().map(fingerprint).collect()
}

impl<A: Audience> EditionBuilder<'_, '_, A> {
    pub(super) fn asked(
        &self,
        node: &mut Node<A::Secret>,
        part: &Part,
        around: &Surroundings,
    ) -> Asked {
        let (mut text, mut lead) = (String::new(), String::new());
        self.write_asked(node, true, &mut text);
        if node.block().is_none() {
            lead = format!("{}|{}", around.heading, around.paragraph);
            // It may ask about "the pattern above", and nobody reads what the engine marks.
            let mut kinds = part.fields.iter().map(|field| &field.kind);
            if kinds.any(|kind| matches!(kind, FieldKind::Blank { .. } | FieldKind::Choices(_)))
                && let Some(figure) = around.figure
            {
                self.write_block(figure, &mut text);
            }
        }
        Asked { text, lead }
    }

    /// The words of a computed exercise do not change its key, so of those only blanks count.
    fn write_asked(&self, node: &mut Node<A::Secret>, has_words: bool, text: &mut String) {
        if let Some(block) = node.block() {
            self.write_block(block, text);
        }
        match &node.kind {
            NodeKind::Equation { math, .. } => *text += &math.source,
            NodeKind::Code { tokens, .. } => text.extend(tokens.iter().map(|it| it.text.as_str())),
            _ => {}
        }
        let figure = node.block().and_then(|it| self.document.figures.get(&it));
        let mut caption = figure.map_or(Vec::new(), |it| it.rich_caption.clone());
        self.write_run(&mut caption, false, text);
        for run in node.inlines() {
            self.write_run(&mut run.clone(), has_words, text);
        }
        let has_words = has_words && node.block().is_none();
        for inner in asked_within(node) {
            if !matches!(inner.kind, NodeKind::Exercise(_)) {
                self.write_asked(inner, has_words, text);
            }
        }
    }

    fn write_run(&self, run: &mut [Inline], has_words: bool, text: &mut String) {
        Inline::walk(run, &mut |inline| match inline {
            Inline::Fact(fact) if fact.blank.is_some() => {
                *text += "_";
                for subject in fact.subjects() {
                    if let Some(block) = self.rendered.subjects.block(subject)
                        && !self.rendered.blocks[block].place.secret
                    {
                        self.write_block(block, text);
                    }
                }
                *inline = Inline::text("_");
            }
            // Its words may be a figure's number.
            Inline::Link(link) if !matches!(link.target, Target::Url { .. }) => {
                link.content.clear();
                if let Target::Anchor { id } = &link.target
                    && let Some((&block, _)) =
                        self.document.figures.iter().find(|(_, it)| it.id == *id)
                    && !self.rendered.blocks[block].place.secret
                {
                    self.write_block(block, text);
                }
            }
            _ => {}
        });
        if has_words {
            let words = Inline::plain(run);
            *text += &words.split_whitespace().collect::<Vec<_>>().join(" ");
            *text += "|";
        }
    }

    fn write_block(&self, index: usize, text: &mut String) {
        let block = &self.rendered.blocks[index];
        let Some(subject) = &self.rendered.subjects.by_block[index] else {
            return;
        };
        let is_design = block.kind == Kind::Exercise && block.options.task() == Task::Design;
        if is_design {
            // Its patterns are the key's examples.
            write_world(&subject.world.with_pattern(Default::default()), text);
        } else if block.kind == Kind::Exercise && block.options.task() == Task::Count {
            // Dice change no count.
            write_world(&subject.world.clone().seeded(0), text);
        } else {
            for world in subject.worlds() {
                write_world(world, text);
            }
        }
        match &subject.data {
            Some(ChartData::Rows(file)) => *text += &file.text,
            Some(ChartData::Table(_, table)) => {
                for world in table.worlds() {
                    write_world(world, text);
                }
            }
            None => {}
        }
        let made = self.rendered.by_block[index].as_ref();
        if let Some(Rendered::Exercise(question, _)) = made.map(|it| &it.content) {
            let options = &block.options;
            let settings: Vec<String> = match options.task() {
                Task::Count => {
                    let model = subject.world.rule.model();
                    let state = model.and_then(|model| counted_state(options, model).ok());
                    let marks = options.marks.iter().map(|it| area(it.area));
                    marks.chain(state.map(|it| it.to_string())).collect()
                }
                Task::Design => {
                    let class = options.class.map(|class| class.name().into());
                    let period = options.period.map(|period| period.to_string());
                    class.into_iter().chain(period).collect()
                }
                // The seed decides the order of the options.
                Task::Choice | Task::Match => {
                    vec![options.asked().name().into(), subject.seed.to_string()]
                }
                Task::Table | Task::Plot => {
                    let generations = counted_generations(options).unwrap_or_default();
                    generations.iter().map(u64::to_string).collect()
                }
                _ => Vec::new(),
            };
            let _ = writeln!(text, "{} {}", options.task().name(), settings.join(" "));
            write_forms(question, text);
        }
    }
}

fn area(area: Rect) -> String {
    format!("{},{} {}x{}", area.x, area.y, area.width, area.height)
}

fn numbers(cells: &[i64]) -> String {
    let numbers: Vec<String> = cells.iter().map(i64::to_string).collect();
    numbers.join(",")
}

fn write_world(world: &World, text: &mut String) {
    let grid = world.grid.area().map_or(String::new(), area);
    let (shape, update) = (world.grid.shape(), world.update);
    let rule = match world.rule.model() {
        Some(model) => meaning(model, world.seed),
        None => world.rule.to_string(),
    };
    // A large pattern is known well enough by its size.
    let pattern = match world.pattern.population() {
        0..=10_000 => numbers(&cells(&world.pattern)),
        population => population.to_string(),
    };
    let _ = writeln!(text, "{rule} {shape} {grid} {update} {pattern}");
}

/// What a model's sentences say and its dice show, however they are worded.
fn meaning(model: &Model, seed: u64) -> String {
    let mut text = format!("model {} {}", model.states.len(), model.neighbours());
    for line in &model.lines {
        let verb = match line.action {
            Action::Becomes(_) => "becomes",
            Action::MovesTo(_) => "moves",
            Action::MovesAnywhereTo(_) => "anywhere",
        };
        let (other, chance) = (line.action.state(), dice::threshold(model.chance(line)));
        let _ = write!(text, "; {} {verb} {other} {chance}", line.state);
        for &condition in &line.conditions {
            let _ = match condition {
                Condition::Count { state, test } => {
                    write!(text, " {state}:{}", model.passing(test))
                }
                Condition::Look {
                    direction,
                    state,
                    is,
                } => write!(text, " {state}@{}:{is}", direction.index),
            };
        }
    }
    if model.has_chance() {
        let _ = write!(text, "; dice {seed}");
    }
    text
}

/// The panels that count, each with its place.
fn write_forms(question: &Question, text: &mut String) {
    let counts = |form: &&Form| !form.rough;
    for (index, form) in question.forms.iter().enumerate() {
        let Some(form) = form.as_ref().filter(counts) else {
            continue;
        };
        let _ = write!(text, "{index}");
        if let Some(grid) = &form.grid {
            let generation = grid.generation.unwrap_or(0);
            let (area, given) = (area(grid.board.area()), numbers(&grid.given));
            let _ = write!(text, " {generation} {area} {given}");
        }
        *text += "\n";
    }
}
