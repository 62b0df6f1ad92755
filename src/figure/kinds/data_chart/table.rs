//! A chart's columns from a table of the lesson. Any fact serves, even one that the table leaves out.

use std::cell::RefCell;
use std::sync::Arc;

use super::source::{Column, Source, listed, unquoted};
use crate::analysis::Flow;
use crate::block::{Blame, BlockFault, Family, Opt, Options};
use crate::diagnostic::Fault;
use crate::facts::table::{self, Entry, Table};
use crate::facts::{Value, describe};
use crate::figure::drawing::FigureInput;
use crate::figure::kinds::table::{name_heading, names};
use crate::lesson::keyword;
use crate::life::model::Unit;
use crate::resolve::{Label, Subject};
use crate::scene::chart::tidy;
use crate::spreadsheet::Numbers;
use crate::words::{Words, capitalised};

/// The first heading of a table's CSV.
const NAMES: &str = "pattern";
const POPULATION: &str = "population";
const LIFESPAN: &str = "lifespan";

pub struct TableSource<'a> {
    /// The chart's, but about the table's patterns.
    input: FigureInput<'a>,
    options: &'a Options,
    table: Arc<Table>,
}

impl<'a> TableSource<'a> {
    pub fn new(
        input: &FigureInput<'a>,
        options: &'a Options,
        subject: &'a Subject,
    ) -> Result<Self, BlockFault> {
        let table = Table::of(input.runner, options, subject).map_err(|_| {
            let fault = Fault::new("this chart's table has an error");
            fault
                .hint("correct that, and the chart will follow")
                .blame(Opt::From)
        })?;
        let input = FigureInput {
            subject,
            remarks: RefCell::default(),
            ..*input
        };
        Ok(Self {
            input,
            options,
            table,
        })
    }

    fn is_of_rows(&self) -> bool {
        matches!(self.options.family, Some(Family::Rows(_)))
    }

    fn names(&self) -> Column {
        let title = name_heading(&self.input);
        Column {
            key: NAMES.into(),
            noun: noun(self.input.words, &title),
            title,
            names: names(&self.input, &self.table),
            is_numeric: false,
            numbers: Err(no_numbers(NAMES)),
        }
    }

    /// The values of the table's `vary`.
    fn varied(&self) -> Option<Column> {
        let (words, members) = (self.input.words, &self.input.subject.members);
        let Label::Value(name, unit, _) = &members[0].label else {
            return None;
        };
        let value = |row: &table::Row| match members[row.member].label {
            Label::Value(_, _, value) => value.0,
            _ => 0.0,
        };
        let (values, is_percent) = (self.table.rows.iter().map(value), *unit == Unit::Share);
        let scale = if is_percent { 100.0 } else { 1.0 };
        Some(Column {
            key: name.clone(),
            title: capitalised(name),
            noun: name.clone(),
            names: values
                .clone()
                .map(|it| describe::amount(words, *unit, it))
                .collect(),
            is_numeric: true,
            numbers: Ok(Numbers {
                values: values.map(|value| Some(tidy(scale * value))).collect(),
                is_percent,
            }),
        })
    }

    fn fact(&self, name: &str) -> Result<Column, BlockFault> {
        let (words, subject) = (self.input.words, self.input.subject);
        let (fact, mut entries) = self.table.entries(self.input.runner, subject, name)?;
        entries.truncate(self.table.rows.len());
        let title = match self.is_of_rows() && keyword(name) == POPULATION {
            true => words.say("chart.row-length"),
            false => capitalised(&fact.heading(words)),
        };
        let said = |entry: &Entry| entry.value().map(|it| capitalised(&it.say(words)));
        // As in the table's own CSV.
        let number = |entry: &Entry| match entry {
            Entry::Known(Value::Share(share)) => Some(tidy(100.0 * share)),
            _ => entry.field(words).parse().ok(),
        };
        let numbers = Numbers {
            values: entries.iter().map(number).collect(),
            is_percent: entries
                .iter()
                .any(|it| matches!(it, Entry::Known(Value::Share(_)))),
        };
        Ok(Column {
            noun: noun(words, &title),
            title,
            names: entries
                .iter()
                .map(|it| said(it).unwrap_or_default())
                .collect(),
            is_numeric: fact.is_numeric(),
            numbers: if fact.is_numeric() {
                Ok(numbers)
            } else {
                Err(no_numbers(name))
            },
            key: fact.written,
        })
    }
}

impl Source for TableSource<'_> {
    fn column(&self, name: &str) -> Result<Column, BlockFault> {
        let (word, words) = (keyword(name), self.input.words);
        if let Some(varied) = self.varied().filter(|it| keyword(&it.key) == word) {
            return Ok(varied);
        }
        let mut columns = self.table.columns.iter();
        let headed = columns.find(|column| keyword(&column.heading(words)) == word);
        let name = match word.as_str() {
            _ if word == NAMES || word == keyword(&name_heading(&self.input)) => {
                return Ok(self.names());
            }
            "length" | "row length" if self.is_of_rows() => POPULATION,
            _ => headed.map_or(name, |column| &column.written),
        };
        let Err(fault) = table::Column::parse(name) else {
            return self.fact(name);
        };
        // Then the fault is about what stands in the brackets.
        if name.contains('(') {
            return Err(fault.into());
        }
        let own = self.table.columns.iter().map(|it| it.written.as_str());
        let varied = self.varied();
        let first = [NAMES]
            .into_iter()
            .chain(varied.iter().map(|it| it.key.as_str()));
        let own: Vec<&str> = first.chain(own).collect();
        let fault = Fault::new(format!("the table has no column `{name}`"))
            .suggest(name, own.iter().copied().chain(fault.suggestion()))
            .hint(format!(
                "its columns are `{}`; any other fact of a pattern works too",
                own.join("`, `")
            ));
        Err(fault.into())
    }

    fn usual_x(&self) -> Result<Option<Column>, BlockFault> {
        // A sorted table is a ranking, and keeps its order as bars.
        if self.is_of_rows() && self.options.sort.is_none() {
            return self.fact(POPULATION).map(Some);
        }
        let varied = self.varied().filter(|_| self.options.sort.is_none());
        Ok(varied.or_else(|| Some(self.names())))
    }

    /// Only one, since facts have different units.
    fn usual_ys(&self, x: Option<&Column>) -> Result<Vec<Column>, BlockFault> {
        let sort = keyword(self.options.sort.as_deref().unwrap_or_default());
        let mut columns = Vec::new();
        for column in self.table.columns.iter().filter(|it| it.is_numeric()) {
            columns.push(self.fact(&column.written)?);
        }
        columns.retain(|column| x.is_none_or(|x| x.title != column.title));
        let model = self.input.subject.members[0].world.rule.model();
        let outcome = model.map(|it| keyword(&it.states[usize::from(Flow::of(it).outcome())].name));
        // What the table is sorted by is what it is about. A fact that never varies is not.
        let unfitness = |column: &Column| {
            let key = keyword(&column.key);
            let is_constant = column.names.iter().all(|name| *name == column.names[0]);
            (
                !sort.starts_with(&key),
                is_constant,
                key != LIFESPAN,
                key == POPULATION,
                !outcome
                    .as_ref()
                    .is_some_and(|state| key.contains(&format!("({state}"))),
            )
        };
        Ok(Vec::from_iter(columns.into_iter().min_by_key(unfitness)))
    }

    /// A model's facts have commas within their brackets.
    fn listed<'b>(&self, list: &'b str) -> Vec<&'b str> {
        let mut members = self.input.subject.members.iter();
        if members.any(|member| member.world.rule.model().is_some()) {
            table::items(list).into_iter().map(unquoted).collect()
        } else {
            listed(list)
        }
    }

    fn last_column(&self) -> Result<Column, BlockFault> {
        let last = self.table.columns.last();
        self.column(last.map_or(NAMES, |column| &column.written))
    }
}

fn no_numbers(name: &str) -> BlockFault {
    let fault = Fault::new(format!("the column `{name}` holds words, not numbers"));
    fault
        .hint("choose one of numbers, as in `y: lifespan`")
        .into()
}

/// A heading within a sentence. The word for population shows whether nouns keep their capitals.
fn noun(words: &Words, heading: &str) -> String {
    let mut letters = heading.chars();
    match letters.next() {
        Some(first) if words.say("plot.population").starts_with(char::is_lowercase) => {
            first.to_lowercase().chain(letters).collect()
        }
        _ => heading.into(),
    }
}
