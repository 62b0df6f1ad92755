//! How a class did in one exercise.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use serde_json::{Value, json};

use super::heat::{decision_table, heat_maps};
use super::verdict::{Verdict, percent_text};
use crate::marking::{Attempt, ClassMarks, Column, Outcome, PartMark, PupilMarks, Score, percent};
use crate::words::{Words, capitalised, shortened};

const LISTED_ANSWERS: usize = 6;
const QUOTED_LETTERS: usize = 120;

#[derive(Clone, Copy)]
pub struct Answer<'a> {
    pub pupil: &'a PupilMarks,
    pub part: &'a PartMark,
}

pub struct ExerciseResults<'a> {
    /// Its place among the columns, from 1.
    pub number: usize,
    pub column: &'a Column,
    pub answers: Vec<Answer<'a>>,
}

/// Items that have one key, in the order in which the keys first come. No group is empty.
pub fn grouped<T, K: Ord>(
    items: impl IntoIterator<Item = T>,
    key: impl Fn(&T) -> K,
) -> Vec<Vec<T>> {
    let (mut places, mut groups) = (BTreeMap::new(), Vec::<Vec<T>>::new());
    for item in items {
        let place = *places.entry(key(&item)).or_insert(groups.len());
        if place == groups.len() {
            groups.push(Vec::new());
        }
        groups[place].push(item);
    }
    groups
}

impl<'a> ExerciseResults<'a> {
    /// It leaves out those that nobody had, and those worth nothing that nobody answered.
    pub fn all(marks: &'a ClassMarks) -> Vec<Self> {
        let empty = |(index, column)| Self {
            number: index + 1,
            column,
            answers: Vec::new(),
        };
        let mut all: Vec<Self> = marks.columns.iter().enumerate().map(empty).collect();
        for pupil in &marks.pupils {
            for part in &pupil.parts {
                all[part.column].answers.push(Answer { pupil, part });
            }
        }
        let counts = |it: &Answer| it.part.points > 0 || it.part.outcome != Outcome::Unanswered;
        all.retain(|it| it.answers.iter().any(counts));
        all
    }

    pub fn count(&self, verdict: Verdict) -> usize {
        let verdicts = self.answers.iter().map(|it| Verdict::of(it.part));
        verdicts.filter(|&it| it == verdict).count()
    }

    /// The mean share of the points among the answers that have a score; without points, the share
    /// that is right. `None` until one that was given has been marked.
    pub fn success_rate(&self) -> Option<f64> {
        let share = |part: &PartMark| match Verdict::of(part) {
            Verdict::Waiting | Verdict::Unmarked => None,
            verdict if part.points == 0 => Some(f64::from(verdict == Verdict::Right)),
            _ => Some(part.score()?.as_f64() / Score::whole(part.points).as_f64()),
        };
        let shares: Vec<f64> = self
            .answers
            .iter()
            .filter_map(|it| share(it.part))
            .collect();
        let only_gaps = shares.len() == self.count(Verdict::Unanswered);
        let is_unknown = shares.is_empty() || (only_gaps && shares.len() < self.answers.len());
        (!is_unknown).then(|| shares.iter().sum::<f64>() / shares.len() as f64)
    }

    /// The commonest first.
    fn mistakes(&self, words: &Words) -> Vec<Value> {
        let made = self.answers.iter().flat_map(|answer| {
            let name = answer.pupil.name.as_str();
            answer.part.mistakes.iter().map(move |kind| (kind, name))
        });
        let mut kinds = grouped(made, |&(kind, _)| kind);
        kinds.sort_by_key(|it| Reverse(it.len()));
        let kind = |made: &Vec<(&String, &str)>| {
            json!({
                "kind": capitalised(made[0].0),
                "pupils": words.count("report.pupils", made.len() as u64, &[]),
                "names": made.iter().map(|it| it.1).collect::<Vec<_>>(),
            })
        };
        kinds.iter().map(kind).collect()
    }

    /// The commonest first. Where sheets differ, a letter says nothing, and nor does an answer that
    /// only one pupil gave.
    fn wrong_answers(&self) -> Vec<Value> {
        let attempts = self.answers.iter().flat_map(|it| &it.part.attempts);
        let wrong = attempts.filter_map(|attempt| match attempt {
            Attempt::Short {
                label,
                answer,
                key,
                is_right: Some(false),
            } if !answer.is_empty() => Some((label, answer, key)),
            _ => None,
        });
        let mut alike = grouped(wrong, |&(label, it, key)| (label, it.to_lowercase(), key));
        let question = &self.answers[0].part.question;
        if self.answers.iter().any(|it| it.part.question != *question) {
            let is_letter = |key: &str| matches!(key.as_bytes(), [b'A'..=b'Z']);
            alike.retain(|it| it.len() > 1 && !is_letter(it[0].2));
        }
        alike.sort_by_key(|it| Reverse(it.len()));
        let row = |alike: &Vec<(&String, &String, &String)>| {
            let (label, answer, key) = alike[0];
            let answer = shortened(answer, QUOTED_LETTERS);
            json!({ "label": label, "answer": answer, "key": key, "count": alike.len() })
        };
        alike.iter().take(LISTED_ANSWERS).map(row).collect()
    }

    pub fn to_json(&self, words: &Words, is_hardest: bool) -> Value {
        let count = |verdict: Verdict| {
            let (count, key) = (self.count(verdict), format!("report.{}", verdict.name()));
            let text = words.count(&key, count as u64, &[]);
            (count > 0).then(|| json!({ "verdict": verdict, "count": count, "text": text }))
        };
        let rate = self.success_rate();
        let maps = heat_maps(words, &self.answers);
        let points = self.column.points;
        json!({
            "number": self.number,
            "label": self.column.label,
            "prompt": self.column.prompt,
            "points": (points > 0).then(|| words.count("page.points", points, &[])),
            "rate": rate.map(|it| json!({ "percent": percent(it), "text": percent_text(words, it) })),
            "hardest": is_hardest,
            "waiting": count(Verdict::Waiting),
            "counts": Verdict::ALL.into_iter().filter_map(count).collect::<Vec<_>>(),
            "mistakes": self.mistakes(words),
            "wrong_answers": self.wrong_answers(),
            "maps": maps.iter().map(|it| it.to_json(words)).collect::<Vec<_>>(),
            "over_pattern": maps.iter().any(|it| it.key.is_some() && it.symbols.is_empty()),
            "over_states": maps.iter().any(|it| it.key.is_some() && !it.symbols.is_empty()),
            "by_position": maps.iter().any(|it| it.key.is_none()),
            "decisions": decision_table(words, &self.answers),
        })
    }
}
