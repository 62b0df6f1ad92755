//! A fact that a pattern lacks: why, and what is printed in its place.

use super::meaning::NoMeaning;
use super::name::FactName;
use super::of_model::LONGEST_RUN;
use super::values::{catalogue_entry, truth};
use crate::analysis;
use crate::diagnostic::Fault;
use crate::life::catalogue::{self, Entry};
use crate::resolve::Subject;
use crate::runner::Runner;
use crate::words::Words;

pub(super) const NO_SUMMARY: &str = "that fact is unknown in some row, or no row has it";

pub struct Missing<'a> {
    /// What the lesson calls the pattern.
    pub name: &'a str,
    /// Where the block with that id starts, if there is one.
    pub block_line: Option<usize>,
    pub subject: &'a Subject,
    pub fact: FactName,
}

impl Missing<'_> {
    pub fn fault(&self, runner: &Runner) -> Result<Fault, Fault> {
        let Self { name, fact, .. } = *self;
        let noun = noun(fact);
        let fault = |cause: &str| Fault::new(format!("`{name}` has no {noun}: {cause}"));
        let usual_hint = "it prints as `?`; change the sentence or the pattern";
        if fact.is_summary() {
            return Ok(fault(NO_SUMMARY)
                .hint("it prints as `?`; leave out the rows that the table shows as unknown"));
        }
        if let Some((cause, hint)) = under_rule(self.subject, fact) {
            return Ok(fault(&cause).hint(format!("it prints as `?`; {hint}")));
        }
        if fact == FactName::Rle && self.subject.drawn.is_some() {
            return Ok(fault("it has too many cells to write out").hint(usual_hint));
        }
        if !fact.is_from_catalogue() || self.subject.drawn.is_none() {
            return Ok(fault(&truth(runner, self.subject)?).hint(usual_hint));
        }
        if let Some(line) = self.block_line
            && let Ok(hidden) = catalogue::find(name)
            && self.is_given_by(hidden)
        {
            let cause = format!(
                "the block with `id: {name}` on line {line} hides the catalogue's {}, \
                 and has another pattern",
                hidden.name
            );
            return Ok(fault(&cause).hint(
                "it prints as `?`; correct that block's pattern, or give the block another id",
            ));
        }
        let cause = match catalogue_entry(runner, self.subject)? {
            Some(entry) => format!("the catalogue gives none for the {}", entry.name),
            None => "its pattern is not in the catalogue".into(),
        };
        Ok(fault(&cause).hint(usual_hint))
    }

    fn is_given_by(&self, entry: &Entry) -> bool {
        match self.fact {
            FactName::Year => entry.year.is_some(),
            FactName::Discoverer => entry.discoverer.is_some(),
            _ => true,
        }
    }

    /// Such as "? (no period)".
    pub fn stand_in(&self, runner: &Runner, words: &Words) -> Result<String, Fault> {
        use FactName::*;
        let reason = match self.fact {
            Solutions | Max | Min | Mean => "unknown",
            fact if let Some(why) = NoMeaning::of(&self.subject.world.rule, fact) => why.reason,
            _ if self.subject.drawn.is_none() => "pattern",
            fact if fact.is_of_model() => "unknown",
            Name => "name",
            Year => "year",
            Discoverer => "discoverer",
            fact => {
                why_lacking(fact, runner.analyse(&self.subject.world)?.class).unwrap_or("unknown")
            }
        };
        Ok(format!("? ({})", words.say(&format!("missing.{reason}"))))
    }
}

/// What is missing, after "has no".
pub(super) fn noun(fact: FactName) -> String {
    match fact {
        FactName::RestsAt => "generation at which it rests".into(),
        FactName::SteadyAt | FactName::Cells | FactName::Share => "known end".into(),
        _ => fact.to_string(),
    }
}

/// The cause and a hint, if a fact is missing because of a model or an elementary rule.
pub(super) fn under_rule(subject: &Subject, fact: FactName) -> Option<(String, &'static str)> {
    if let Some(why) = NoMeaning::of(&subject.world.rule, fact) {
        return Some((why.cause, why.hint));
    }
    if !fact.is_of_model() || subject.drawn.is_none() {
        return None;
    }
    let (what, hint) = match fact {
        FactName::RestsAt => (
            "cells",
            "if they only move about, `steady_at` tells when the counts stop changing",
        ),
        FactName::Peak | FactName::PeakGeneration => (
            "counts",
            "name a last generation that can be reached, as in `peak(…, 200)`",
        ),
        _ => ("counts", "count at a generation, as in `cells(…, 200)`"),
    };
    let cause = format!(
        "its {what} may still change when the run stops, after {LONGEST_RUN} generations or all its work"
    );
    Some((cause, hint))
}

/// Why a pattern of this class cannot have a computed fact, as a key of `missing.`. `None` if it may
/// have one that was not found.
pub(super) fn why_lacking(fact: FactName, class: analysis::Class) -> Option<&'static str> {
    use FactName::*;
    match (fact, class) {
        (Rle, _) | (_, analysis::Class::Unknown) => None,
        (Period, _) => Some("period"),
        (Speed, _) => Some("speed"),
        (Direction, _) => Some("direction"),
        (Apgcode, _) => Some("code"),
        (Heat | Volatility, _) if fact.suits_cycle(class) => None,
        (Heat, _) => Some("heat"),
        (Volatility, _) => Some("volatility"),
        (_, analysis::Class::Gun | analysis::Class::Puffer) => Some("ending"),
        _ => None,
    }
}
