//! The 256 elementary rules, in which a cell looks at itself and at its two neighbours in a row.
//!
//! Left, middle and right are read as a binary number from 0 to 7. That bit of the rule's number is
//! the middle cell's next state.

use super::{Condition, Family, Neighbourhood, Rule};
use crate::diagnostic::Fault;
use crate::life::text::excerpt;

/// Their bits in an arrangement.
const WEST: u8 = 6;
const EAST: u8 = 2;

impl Rule {
    pub fn of_row(number: u8) -> Self {
        let condition = |middle: u8| {
            let mut condition = Condition::default();
            for around in 0..=u8::MAX {
                let case = (around >> WEST & 1) << 2 | middle << 1 | around >> EAST & 1;
                if number >> case & 1 == 1 {
                    condition.insert(around);
                }
            }
            condition
        };
        Self {
            family: Family::Elementary(number),
            birth: condition(0),
            survival: condition(1),
            neighbourhood: Neighbourhood::Moore,
            states: 2,
            counts: None,
        }
    }

    /// The number of an elementary rule.
    pub fn elementary(&self) -> Option<u8> {
        match self.family {
            Family::Elementary(number) => Some(number),
            _ => None,
        }
    }
}

/// Reads `rule30` or `w30`, in lower case and without spaces. `None` if it is neither.
pub(super) fn parse(compact: &str) -> Option<Result<Rule, Fault>> {
    let prefixes = ["rule-", "rule_", "rule", "wolfram", "w"];
    let digits = prefixes.iter().find_map(|it| compact.strip_prefix(it))?;
    if digits.is_empty() || !digits.bytes().all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    Some(digits.parse().map(Rule::of_row).map_err(|_| {
        Fault::new(format!("there is no Rule {}", excerpt(digits)))
            .hint("the elementary rules are numbered from 0 to 255, as in `Rule 30`")
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::formats::parse_rule;

    #[test]
    fn every_spelling_is_written_with_a_w() {
        for text in ["Rule 30", "rule30", "RULE-30", "W30", "w 30", "30"] {
            assert_eq!(parse_rule(text).unwrap().0.to_string(), "W30", "{text}");
        }
        for number in 0..=255 {
            let rule: Rule = Rule::of_row(number).to_string().parse().unwrap();
            assert_eq!(rule.elementary(), Some(number));
            assert_eq!(rule.lambda(), f64::from(number.count_ones()) / 8.0);
            assert!(!rule.is_like_life());
        }
        for text in ["Rule 256", "W99999999999999999999", "256"] {
            assert!(parse_rule(text).unwrap_err().hints[0].contains("0 to 255"));
        }
    }
}
