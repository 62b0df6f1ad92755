//! The rows of `catalogue.tsv`, still as text.
//!
//! The catalogue needs `formats` to read its patterns, and `formats` needs its names for a hint.
//! Both start here.

use super::text::folded;

pub struct Row {
    pub name: &'static str,
    pub aliases: Vec<&'static str>,
    pub class: &'static str,
    pub period: &'static str,
    pub rule: &'static str,
    pub discoverer: &'static str,
    pub year: &'static str,
    pub rle: &'static str,
}

pub fn all() -> impl Iterator<Item = Row> {
    include_str!("catalogue.tsv").lines().skip(1).map(|line| {
        let columns: Vec<_> = line.split('\t').collect();
        let [name, aliases, class, period, rule, discoverer, year, rle] =
            columns.try_into().expect("a row has eight columns");
        Row {
            name,
            aliases: aliases.split_terminator("; ").collect(),
            class,
            period,
            rule,
            discoverer,
            year,
            rle,
        }
    })
}

/// The name of the entry that has this name or alias, ignoring case, spaces and punctuation.
pub fn name_of(text: &str) -> Option<&'static str> {
    let wanted = folded(text);
    let is_wanted = |name: &str| folded(name) == wanted;
    all()
        .find(|row| is_wanted(row.name) || row.aliases.iter().copied().any(is_wanted))
        .map(|row| row.name)
}
