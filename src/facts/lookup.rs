//! The value of any fact: of one pattern, or of a table of them.

use super::name::FactName;
use super::table;
use super::values::{self, Value};
use crate::diagnostic::Fault;
use crate::resolve::Subject;
use crate::runner::Runner;

/// The fact, or `None` if the subject lacks it. A fault means that the question itself is wrong.
pub fn value(
    runner: &Runner,
    subject: &Subject,
    fact: FactName,
    argument: Option<&str>,
) -> Result<Option<Value>, Fault> {
    if fact.is_summary() {
        table::summary(runner, subject, fact, argument)
    } else {
        values::of_pattern(runner, subject, fact, argument)
    }
}
