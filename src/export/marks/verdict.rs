//! What a part came to once the teacher has had their say, and how scores are written.

use serde::Serialize;

use crate::marking::{Outcome, PartMark, Score, percent};
use crate::words::Words;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    Right,
    Partly,
    Wrong,
    Unanswered,
    /// It is worth points, and has no score yet.
    Waiting,
    /// It is worth nothing, and the engine does not mark it.
    Unmarked,
}

impl Verdict {
    pub const ALL: [Self; 6] = [
        Self::Right,
        Self::Partly,
        Self::Wrong,
        Self::Unanswered,
        Self::Waiting,
        Self::Unmarked,
    ];

    pub fn of(part: &PartMark) -> Self {
        let is_scored = part.points > 0;
        match (part.given.filter(|_| is_scored), part.outcome) {
            (Some(Score(0)), Outcome::Unanswered) => Self::Unanswered,
            (Some(Score(0)), _) => Self::Wrong,
            (Some(score), _) if score < Score::whole(part.points) => Self::Partly,
            (Some(_), _) => Self::Right,
            (None, _) if is_scored && part.computed.is_none() => Self::Waiting,
            (None, Outcome::Right) => Self::Right,
            (None, Outcome::PartlyRight) => Self::Partly,
            (None, Outcome::Wrong) => Self::Wrong,
            (None, Outcome::Unanswered) => Self::Unanswered,
            (None, Outcome::ForTeacher | Outcome::OtherVersion) => Self::Unmarked,
        }
    }

    /// The last word of its phrases' keys.
    pub fn name(self) -> &'static str {
        match self {
            Self::Right => "right",
            Self::Partly => "partly",
            Self::Wrong => "wrong",
            Self::Unanswered => "unanswered",
            Self::Waiting => "waiting",
            Self::Unmarked => "unmarked",
        }
    }
}

/// Such as "2.5 / 4".
pub fn out_of(words: &Words, score: Score, most: u32) -> String {
    format!("{} / {}", score.text(words), Score::whole(most).text(words))
}

pub fn percent_text(words: &Words, share: f64) -> String {
    words.fill("report.percent", &[("n", &percent(share))])
}
