//! The facts that have no meaning under a rule, whatever the pattern does.

use super::name::FactName;
use crate::analysis::equal_rule;
use crate::life::Rule;

pub(super) struct NoMeaning {
    /// A clause for a message.
    pub cause: String,
    pub hint: &'static str,
    /// A key of `missing.`.
    pub reason: &'static str,
}

impl NoMeaning {
    pub fn of(rule: &Rule, fact: FactName) -> Option<Self> {
        use FactName::*;
        let needs_life = matches!(fact, Census | Count | Apgcode | Lambda);
        let needs_one_future = matches!(fact, Class | Period | Speed | Direction | Lifespan)
            || matches!(fact, FinalPopulation | MaxPopulation | MaxGeneration)
            || matches!(fact, Heat | Volatility);
        if needs_one_future && rule.has_chance() {
            return Some(Self {
                cause: chance(rule),
                hint: "ask about this throw, with `cells(…, 100)`, `cells(…, end)`, `peak(…)`, \
                       `steady_at` or `rests_at`",
                reason: "chance",
            });
        }
        if !needs_life || equal_rule(rule).is_some() {
            return None;
        }
        let (what, hint) = match rule.model() {
            Some(_) => (
                "a model",
                "count a state instead, with `cells(…, 100)` or `cells(…, end)`",
            ),
            None => (
                "an elementary rule",
                "count its cells instead, with `population(100)`",
            ),
        };
        Some(Self {
            cause: format!("`{rule}` is {what}, and only rules like Life's have that"),
            hint,
            reason: "rule",
        })
    }
}

pub(super) fn chance(rule: &Rule) -> String {
    format!("the model `{rule}` has chance, so each throw of the dice goes another way")
}
