//! A chart's columns from a spreadsheet's rows.

use std::collections::BTreeSet;

use super::source::{Column, Source, listed, unquoted};
use crate::block::{Blame, BlockFault, Opt};
use crate::figure::drawing::FigureInput;
use crate::runner::price;
use crate::spreadsheet::{DataColumn, DataSheet, DecimalMark};
use crate::words::{Words, capitalised};

pub struct SheetSource<'a> {
    sheet: DataSheet,
    words: &'a Words,
}

impl<'a> SheetSource<'a> {
    pub fn read(input: &FigureInput<'a>, text: &str) -> Result<Self, BlockFault> {
        let options = input.options;
        input.runner.charge(price::DATA_BYTE * text.len() as u64)?;
        let mut wanted = listed(options.y.as_deref().unwrap_or_default());
        wanted.extend(options.x.as_deref().map(unquoted));
        let sheet = DataSheet::read(text, options.decimal, &wanted);
        Ok(Self {
            sheet: sheet.map_err(|fault| fault.blame(Opt::DataFile))?,
            words: input.words,
        })
    }

    fn of(&self, column: &DataColumn) -> Column {
        let usual = match self.words.say("number.point").as_str() {
            "," => DecimalMark::Comma,
            _ => DecimalMark::Point,
        };
        let noun = match column.heading.as_str() {
            "" => self
                .words
                .fill("chart.column", &[("letter", &column.letter)]),
            heading => heading.replace('_', " "),
        };
        // A symbol such as `n` or `pH` keeps its case.
        let is_word = noun.chars().take(3).filter(|it| it.is_lowercase()).count() == 3;
        let title = if is_word {
            capitalised(&noun)
        } else {
            noun.clone()
        };
        let numbers = self.sheet.numbers(column, usual);
        Column {
            key: column.name().into(),
            title,
            noun,
            names: self.sheet.names(column),
            is_numeric: column.is_numeric,
            numbers: numbers.map_err(|fault| fault.blame(Opt::DataFile)),
        }
    }

    /// Whether it holds names, and not words that describe rows, which would mostly repeat.
    fn tells_rows_apart(&self, column: &DataColumn) -> bool {
        let names = self.sheet.names(column);
        !column.is_numeric && 3 * BTreeSet::from_iter(&names).len() > 2 * names.len()
    }

    /// Whether it only numbers the rows.
    fn is_numbering(&self, column: &DataColumn) -> bool {
        let mut names = (1usize..).zip(self.sheet.names(column));
        names.all(|(number, name)| name.trim_end_matches('.').parse() == Ok(number))
    }
}

impl Source for SheetSource<'_> {
    fn column(&self, name: &str) -> Result<Column, BlockFault> {
        Ok(self.of(self.sheet.column(name)?))
    }

    fn usual_x(&self) -> Result<Option<Column>, BlockFault> {
        Ok(match &self.sheet.columns[..] {
            [first, names, _, ..] if self.is_numbering(first) && self.tells_rows_apart(names) => {
                Some(self.of(names))
            }
            [first, names] if first.is_numeric && !names.is_numeric => Some(self.of(names)),
            [first, _, ..] => Some(self.of(first)),
            _ => None,
        })
    }

    fn usual_ys(&self, x: Option<&Column>) -> Result<Vec<Column>, BlockFault> {
        let is_x = |column: &DataColumn| x.is_some_and(|x| x.key == column.name());
        let numeric = self
            .sheet
            .columns
            .iter()
            .filter(|it| it.is_numeric && !is_x(it));
        let mut numeric: Vec<&DataColumn> = numeric.collect();
        if numeric.len() > 1 && self.is_numbering(numeric[0]) && !is_x(&self.sheet.columns[0]) {
            numeric.remove(0);
        }
        Ok(numeric.into_iter().map(|column| self.of(column)).collect())
    }

    fn last_column(&self) -> Result<Column, BlockFault> {
        match self.sheet.columns.last() {
            Some(column) => Ok(self.of(column)),
            None => self.column("A"),
        }
    }

    fn closing_rows(&self) -> &[String] {
        &self.sheet.closing
    }
}
