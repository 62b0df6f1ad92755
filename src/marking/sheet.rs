//! Marks one pupil's file against the key to its sheet.

use std::collections::BTreeMap;

use super::answers::Answers;
use super::computed::Computed;
use super::hand_in::{HandIn, HandedPart};
use super::marks::{Attempt, Column, Outcome, PartMark};
use super::reworded::earlier_versions;
use super::verdict::Verdict;
use crate::diagnostic::Fault;
use crate::document::{Document, FieldKind, Part, RenderedBlocks, Teacher};
use crate::exercise::Brief;
use crate::runner::{Budget, Cache, Runner, price};

/// What running one pupil's drawings may take. A drawing that needs more is left to the teacher.
const WORK_PER_FILE: u64 = price::SECOND;

pub struct SheetKey<'a> {
    document: &'a Document<'a, Teacher>,
    rendered: &'a RenderedBlocks<'a>,
    /// By the ids of their exercises.
    briefs: BTreeMap<String, Brief>,
}

pub struct MarkedSheet {
    /// Their `column` is their position in the lesson, until the class has its columns.
    pub parts: Vec<PartMark>,
    pub level: String,
    /// The file has a question that the sheet has not.
    pub has_other_questions: bool,
}

impl<'a> SheetKey<'a> {
    pub fn new(document: &'a Document<'a, Teacher>, rendered: &'a RenderedBlocks<'a>) -> Self {
        Self {
            document,
            rendered,
            briefs: document.briefs(),
        }
    }

    /// A list of things to tick off is no question.
    fn parts(&self) -> impl Iterator<Item = &Part> {
        self.document.parts.iter().filter(|part| {
            let mut kinds = part.fields.iter().map(|field| &field.kind);
            part.is_exercise() || kinds.any(|kind| !matches!(kind, FieldKind::Checklist))
        })
    }

    /// By their positions in the lesson.
    pub fn columns(&self) -> BTreeMap<usize, Column> {
        let column = |part: &Part| Column {
            label: part.label.clone(),
            prompt: part.prompt.clone(),
            points: points(part),
        };
        self.parts()
            .map(|part| (part.position, column(part)))
            .collect()
    }

    /// Fails if an answer does not fit its field.
    pub fn mark(&self, hand_in: &HandIn, cache: &Cache) -> Result<MarkedSheet, Fault> {
        let budget = Budget::spare(WORK_PER_FILE);
        let runner = Runner::new(cache, &budget);
        let is_on_sheet = |handed: &&HandedPart| {
            let mut parts = self.document.parts.iter();
            parts.any(|part| part.question == handed.question)
        };
        let (known, others): (Vec<_>, Vec<_>) = hand_in.parts.iter().partition(is_on_sheet);
        let is_new = |part: &&Part| known.iter().all(|it| it.question != part.question);
        let reworded = earlier_versions(&Vec::from_iter(self.parts().filter(is_new)), &others);
        let mut parts = Vec::new();
        for part in self.parts() {
            let mut mark = self.unmarked(part);
            if let Some(handed) = known.iter().find(|it| it.question == part.question) {
                let verdict = self.verdict(part, handed, &runner)?;
                (mark.outcome, mark.computed) = verdict.result(mark.points);
                // It is done away from the page.
                if part.fields.is_empty() {
                    (mark.outcome, mark.computed) = (Outcome::ForTeacher, None);
                }
                let mistakes = verdict.mistakes.iter();
                mark.mistakes = mistakes.map(|it| self.document.words.say(it)).collect();
                (mark.answer_id, mark.attempts) = (handed.answer_id(), verdict.attempts);
                (mark.start, mark.has_other_words) = (verdict.start, verdict.has_other_words);
            } else if let Some(earlier) = reworded.get(&part.position) {
                let words = Some(earlier.words()).filter(|words| !words.is_empty());
                mark.attempts.extend(words.map(Attempt::Text));
                mark.answer_id = earlier.answer_id();
            }
            parts.push(mark);
        }
        let level = self.document.level.as_ref();
        Ok(MarkedSheet {
            parts,
            level: level.map_or(String::new(), |level| level.name.clone()),
            has_other_questions: !others.is_empty(),
        })
    }

    fn unmarked(&self, part: &Part) -> PartMark {
        PartMark {
            column: part.position,
            label: part.label.clone(),
            prompt: part.prompt.clone(),
            question: part.question.clone(),
            answer_id: part.question.clone(),
            points: points(part),
            outcome: Outcome::OtherVersion,
            computed: None,
            given: None,
            comment: String::new(),
            mistakes: Vec::new(),
            start: None,
            has_other_words: false,
            attempts: Vec::new(),
            key: self.briefs.get(&part.id).cloned().unwrap_or_default(),
        }
    }

    fn verdict(&self, part: &Part, handed: &HandedPart, runner: &Runner) -> Result<Verdict, Fault> {
        let answers = Answers {
            part: handed,
            label: &part.label,
        };
        let mut verdict = Verdict::default();
        for field in &part.fields {
            let name = field.name.as_str();
            match &field.kind {
                FieldKind::Blank { answers: keys } => verdict.add_blank(answers.text(name)?, keys),
                FieldKind::Choices(choices) => verdict.add_choices(answers, name, choices)?,
                FieldKind::Table { head, rows } => verdict.add_table(answers, name, head, rows)?,
                &FieldKind::Figure { block } => {
                    self.add_block(&mut verdict, block, answers, name, runner)?
                }
                FieldKind::Checklist => verdict.is_tried |= !handed.answers.is_empty(),
                FieldKind::Lines => {
                    // Under a computed exercise, lines are for working.
                    verdict.needs_teacher |= part.block.is_none();
                    verdict.add_lines(answers.text(name)?);
                }
            }
        }
        Ok(verdict)
    }

    fn add_block(
        &self,
        verdict: &mut Verdict,
        block: usize,
        answers: Answers,
        field: &str,
        runner: &Runner,
    ) -> Result<(), Fault> {
        let numbered = &self.document.figures[&block];
        let subject = &self.rendered.subjects.by_block[block];
        let (Some((question, key)), Some(subject)) = (numbered.answered(), subject) else {
            return verdict.add_figure(answers, field, numbered.figure());
        };
        let computed = Computed {
            options: &self.rendered.blocks[block].options,
            world: &subject.world,
            question,
            key,
            runner,
            words: self.document.words,
            answers,
            field,
        };
        computed.add_to(verdict)
    }
}

fn points(part: &Part) -> u32 {
    let mut kinds = part.fields.iter().map(|field| &field.kind);
    let has_blanks = kinds.any(|kind| matches!(kind, FieldKind::Blank { .. }));
    part.points
        .unwrap_or((part.is_exercise() || has_blanks).into())
}
