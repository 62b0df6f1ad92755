//! What the answers to one part come to, before points are given.

use super::marks::{Attempt, GridAttempt, Outcome, Score};

#[derive(Default)]
pub struct Verdict {
    /// From 0 to 1, for each thing that the engine could mark. They weigh the same.
    pub shares: Vec<f64>,
    pub is_tried: bool,
    pub needs_teacher: bool,
    pub has_other_words: bool,
    /// The keys of their phrases.
    pub mistakes: Vec<&'static str>,
    pub start: Option<GridAttempt>,
    pub attempts: Vec<Attempt>,
}

impl Verdict {
    pub fn add_mistake(&mut self, mistake: Option<&'static str>) {
        if let Some(mistake) = mistake.filter(|it| !self.mistakes.contains(it)) {
            self.mistakes.push(mistake);
        }
    }

    /// A typed or chosen answer that is either right or wrong.
    pub fn add_short(&mut self, label: &str, answer: String, key: &str, is_right: bool) {
        self.add_list(label, answer, key, f64::from(is_right));
    }

    /// Several such answers in one line, of which `share` are right.
    pub fn add_list(&mut self, label: &str, answer: String, key: &str, share: f64) {
        self.shares.push(share);
        self.is_tried |= !answer.is_empty();
        self.attempts.push(Attempt::Short {
            label: label.into(),
            answer,
            key: key.into(),
            is_right: Some(share == 1.0),
        });
    }

    /// Part marks are rounded down to half points, so only a right answer gets them all.
    pub fn result(&self, points: u32) -> (Outcome, Option<Score>) {
        if !self.is_tried {
            return (Outcome::Unanswered, Some(Score(0)));
        }
        if self.needs_teacher || self.shares.is_empty() {
            return (Outcome::ForTeacher, None);
        }
        if self.shares.iter().all(|&share| share == 1.0) {
            return (Outcome::Right, Some(Score::whole(points)));
        }
        let share = self.shares.iter().sum::<f64>() / self.shares.len() as f64;
        // The small addition keeps a third of three points from being rounded down.
        let halves = (share * 2.0 * f64::from(points) + 1e-9) as u64;
        let outcome = if halves > 0 {
            Outcome::PartlyRight
        } else {
            Outcome::Wrong
        };
        (outcome, Some(Score(50 * halves)))
    }
}

/// `right` of `all`. Where there is nothing to get wrong, all is right.
pub fn share(right: usize, all: usize) -> f64 {
    if all == 0 {
        1.0
    } else {
        right as f64 / all as f64
    }
}
