//! What a chart needs of a table or a spreadsheet.

use crate::block::BlockFault;
use crate::lesson::{QUOTES, split_unquoted};
use crate::spreadsheet::Numbers;

#[derive(Clone)]
pub struct Column {
    /// What messages and the CSV call it.
    pub key: String,
    /// At an axis.
    pub title: String,
    /// Within a sentence.
    pub noun: String,
    /// Its cells as text.
    pub names: Vec<String>,
    /// It is meant to hold numbers, even if a cell is wrong.
    pub is_numeric: bool,
    pub numbers: Result<Numbers, BlockFault>,
}

pub trait Source {
    /// The fault suggests a name, and lists them all.
    fn column(&self, name: &str) -> Result<Column, BlockFault>;

    /// What tells the rows apart. `None` if there is only one column.
    fn usual_x(&self) -> Result<Option<Column>, BlockFault>;

    /// The columns of numbers to show against `x`.
    fn usual_ys(&self, x: Option<&Column>) -> Result<Vec<Column>, BlockFault>;

    /// The one to show if no column has numbers.
    fn last_column(&self) -> Result<Column, BlockFault>;

    /// The names of rows that are no data, such as a total.
    fn closing_rows(&self) -> &[String] {
        &[]
    }

    fn listed<'b>(&self, list: &'b str) -> Vec<&'b str> {
        listed(list)
    }

    /// Those that `y` lists. A heading may itself hold a comma.
    fn columns(&self, list: &str) -> Result<Vec<Column>, BlockFault> {
        let names = self.listed(list);
        match self.column(unquoted(list)) {
            Ok(column) if names.len() < 2 || column.key.contains([',', ';']) => Ok(vec![column]),
            Err(fault) if names.is_empty() => Err(fault),
            _ => names.into_iter().map(|name| self.column(name)).collect(),
        }
    }
}

pub fn listed(list: &str) -> Vec<&str> {
    let has_semicolon = split_unquoted(list, ';').count() > 1;
    let names = split_unquoted(list, if has_semicolon { ';' } else { ',' }).map(unquoted);
    names.filter(|name| !name.is_empty()).collect()
}

pub fn unquoted(name: &str) -> &str {
    name.trim().trim_matches(QUOTES).trim()
}
