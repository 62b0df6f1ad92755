//! Facts about many patterns at once, for tables, charts, and `max`, `min` and `mean`.
//!
//! Each column is worked out and charged once for a list of patterns, whoever asks for it, so all of
//! those agree on which values are unknown.

mod column;
mod entry;
mod measure;
mod order;
mod usual;

use std::sync::Arc;

pub use column::{Column, Moment, items};
pub use entry::Entry;

use super::describe;
use super::name::FactName;
use super::values::Value;
use crate::block::{Blame, BlockFault, Family, Opt, Options};
use crate::diagnostic::Fault;
use crate::hash::{Digest, digest};
use crate::resolve::{Label, Subject};
use crate::runner::Runner;
use crate::words::{Words, capitalised};
use measure::Patterns;
use order::SortKey;

#[derive(Clone, Debug)]
pub struct Table {
    pub columns: Vec<Column>,
    /// Sorted, and cut to the `limit`.
    pub rows: Vec<Row>,
    /// Those past the limit.
    pub hidden: Vec<Row>,
}

#[derive(Clone, Debug)]
pub struct Row {
    /// An index into the subject's members.
    pub member: usize,
    /// By column.
    pub entries: Vec<Entry>,
}

impl Table {
    pub fn of(
        runner: &Runner,
        options: &Options,
        subject: &Subject,
    ) -> Result<Arc<Self>, BlockFault> {
        if subject.members.is_empty() {
            if let Some(model) = subject.world.rule.model() {
                let state = &model.states[1].name;
                let hint = format!(
                    "add a line such as `vary: {state} 20%, 40%`, or list models in `rules`"
                );
                return Err(Fault::new("this table has no rows").hint(hint).into());
            }
            return Err(Fault::new("this table has no rows")
                .hint("give it `patterns: block, toad`, `family: rows 1..10`, or a pattern and `rules: Life, HighLife`")
                .into());
        }
        let keys = options
            .sort
            .as_deref()
            .map_or(Ok(Vec::new()), SortKey::list);
        let keys = keys.map_err(|fault| fault.blame(Opt::Sort))?;
        let columns =
            columns(options, subject, &keys).map_err(|fault| fault.blame(Opt::Columns))?;
        let patterns = Patterns::new(runner, &subject.members);
        for key in &keys {
            patterns
                .check(&key.column)
                .map_err(|fault| fault.blame(Opt::Sort))?;
        }
        for column in &columns {
            patterns
                .check(column)
                .map_err(|fault| fault.blame(Opt::Columns))?;
        }
        let values = columns.iter().map(|column| patterns.entries(column));
        let values = values.collect::<Result<Vec<_>, _>>()?;
        let mut order: Vec<usize> = (0..subject.members.len()).collect();
        for key in keys.iter().rev() {
            let entries = patterns.entries(&key.column)?;
            order.sort_by(|&a, &b| key.compare(&entries[a], &entries[b]));
        }
        let row = |member: usize| Row {
            member,
            entries: values.iter().map(|it| it[member].clone()).collect(),
        };
        let mut rows: Vec<Row> = order.into_iter().map(row).collect();
        let shown = options.limit.map_or(usize::MAX, |limit| limit as usize);
        let hidden = rows.split_off(shown.min(rows.len()));
        Ok(Arc::new(Self {
            columns,
            rows,
            hidden,
        }))
    }

    /// Stands for all that [`Self::of`] depends on.
    pub fn digest(options: &Options, subject: &Subject) -> Digest {
        let written = (&options.columns, &options.sort, options.limit);
        digest(&("table", written, &subject.members))
    }

    pub fn all_rows(&self) -> impl Iterator<Item = &Row> {
        self.rows.iter().chain(&self.hidden)
    }

    /// Any fact, whether it is a column or not, for each of [`Self::all_rows`].
    pub fn entries(
        &self,
        runner: &Runner,
        subject: &Subject,
        name: &str,
    ) -> Result<(Column, Vec<Entry>), Fault> {
        let column = Column::parse(name)?;
        let entries = Patterns::new(runner, &subject.members).entries(&column)?;
        let in_order = self.all_rows().map(|row| entries[row.member].clone());
        Ok((column, in_order.collect()))
    }
}

impl Row {
    pub fn name(&self, words: &Words, subject: &Subject) -> String {
        let member = &subject.members[self.member];
        let name = describe::member(words, member);
        match member.label {
            Label::Written(_) | Label::Id(_) => name,
            _ => capitalised(&name),
        }
    }
}

/// Those that are written, or else usual ones and what the table is sorted by. The usual ones do not
/// depend on what the patterns do, since a question shows them too.
fn columns(options: &Options, subject: &Subject, keys: &[SortKey]) -> Result<Vec<Column>, Fault> {
    if let Some(written) = &options.columns {
        return Column::list(written);
    }
    let of_models = usual::columns(&subject.members);
    let mut columns = Column::list(match options.family {
        _ if let Some(list) = &of_models => list.as_str(),
        Some(Family::Rows(_)) => "population, class, lifespan, final_population",
        None if options.patterns.is_some() => "population, class, period, lifespan",
        _ => "class, lifespan, final_population",
    })?;
    for key in keys {
        if !columns.iter().any(|column| column.is_same(&key.column)) {
            columns.push(key.column.clone());
        }
    }
    Ok(columns)
}

/// The `max`, `min` or `mean` of a fact over the members that have it. `None` if none has, or if it
/// is unknown for one, since that one could change the result.
pub(super) fn summary(
    runner: &Runner,
    subject: &Subject,
    summary: FactName,
    argument: Option<&str>,
) -> Result<Option<Value>, Fault> {
    let example = format!("write it as {summary}(lifespan), after the id of a `life table`");
    if subject.members.is_empty() {
        return Err(Fault::new(format!("only a table has a `{summary}`")).hint(example));
    }
    let Some(argument) = argument.filter(|argument| !argument.is_empty()) else {
        return Err(Fault::new(format!("`{summary}` needs a fact in brackets")).hint(example));
    };
    let column = Column::parse(argument)?;
    if !column.is_numeric() {
        let cause = format!("`{argument}` is not a number, so it has no {summary}");
        return Err(Fault::new(cause).hint(example));
    }
    let entries = Patterns::new(runner, &subject.members).entries(&column)?;
    if entries.contains(&Entry::Unknown) {
        return Ok(None);
    }
    let known = entries.iter().filter_map(Entry::value);
    Ok(match summary {
        FactName::Max => known.max_by(|a, b| order::compare(a, b)).cloned(),
        FactName::Min => known.min_by(|a, b| order::compare(a, b)).cloned(),
        _ => {
            let numbers: Vec<f64> = known.filter_map(Value::number).collect();
            let mean = numbers.iter().sum::<f64>() / numbers.len() as f64;
            let is_share = |entry: &Entry| matches!(entry, Entry::Known(Value::Share(_)));
            let value = if entries.iter().any(is_share) {
                Value::Share
            } else {
                Value::Decimal
            };
            (!numbers.is_empty()).then_some(value(mean))
        }
    })
}
