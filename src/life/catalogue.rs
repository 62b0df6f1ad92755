//! Well-known patterns by name, from `catalogue.tsv`.
//!
//! Lessons place these by their cells, so an entry's phase and orientation never change.

use std::sync::LazyLock;

use super::catalogue_rows::{self, Row};
use super::formats::{self, Drawing};
use super::text::{excerpt, folded};
use super::{Pattern, Rule};
use crate::diagnostic::{Fault, nearest};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Entry {
    /// As written in the middle of a sentence.
    pub name: &'static str,
    pub aliases: Vec<&'static str>,
    /// With its top-left corner at 0,0.
    pub pattern: Pattern,
    pub rule: Rule,
    /// The class that the analysis gives it, such as "still life".
    pub class: &'static str,
    /// Of a still life, an oscillator, a spaceship or a gun.
    pub period: Option<u64>,
    pub discoverer: Option<&'static str>,
    pub year: Option<u16>,
}

impl Entry {
    /// A pattern of ordinary Life names no rule, so that it takes the lesson's.
    pub fn drawing(&self) -> Drawing {
        let mut drawing = Drawing::of(self.pattern.clone());
        drawing.rule = Some(self.rule.clone()).filter(|rule| !rule.is_life());
        drawing
    }

    /// The name, then the aliases.
    pub fn names(&self) -> impl Iterator<Item = &'static str> + '_ {
        std::iter::once(self.name).chain(self.aliases.iter().copied())
    }

    fn parse(row: Row) -> Option<Self> {
        Some(Self {
            name: row.name,
            aliases: row.aliases,
            pattern: formats::read(row.rle).ok()?.pattern,
            rule: if row.rule.is_empty() {
                Rule::LIFE
            } else {
                row.rule.parse().ok()?
            },
            class: row.class,
            period: row.period.parse().ok(),
            discoverer: Some(row.discoverer).filter(|name| !name.is_empty()),
            year: row.year.parse().ok(),
        })
    }
}

/// Every entry, grouped by class.
pub fn all() -> &'static [Entry] {
    static ENTRIES: LazyLock<Vec<Entry>> = LazyLock::new(|| {
        catalogue_rows::all()
            .map(|row| Entry::parse(row).expect("the catalogue's rows are well formed"))
            .collect()
    });
    &ENTRIES
}

/// Finds an entry by its name or an alias, ignoring case, spaces and punctuation.
pub fn find(name: &str) -> Result<&'static Entry, Fault> {
    static KEYS: LazyLock<Vec<(String, &Entry)>> = LazyLock::new(|| {
        all()
            .iter()
            .flat_map(|entry| entry.names().map(move |name| (folded(name), entry)))
            .collect()
    });
    let wanted = folded(name);
    let by_key = |key: &str| {
        KEYS.iter()
            .find(|(known, _)| known == key)
            .map(|&(_, entry)| entry)
    };
    by_key(&wanted).ok_or_else(|| {
        let keys = KEYS.iter().map(|(key, _)| key.as_str());
        let partial = || {
            keys.clone()
                .filter(|key| wanted.len() > 3 && key.contains(&wanted))
                .min_by_key(|key| key.len())
        };
        let fault = Fault::new(format!(
            "there is no pattern called `{}`",
            excerpt(name.trim())
        ));
        match nearest(&wanted, keys.clone())
            .or_else(partial)
            .and_then(by_key)
        {
            Some(entry) => fault.hint(format!("did you mean `{}`?", entry.name)),
            None => fault.hint("`lifedoc patterns` lists the names"),
        }
    })
}

/// The entries with `word` in a name, or in their class, rule, discoverer or year. Plurals count.
pub fn search(word: &str) -> Result<Vec<&'static Entry>, Fault> {
    let wanted = folded(word);
    let matching = |wanted: &str| -> Vec<&Entry> {
        let has = |entry: &&Entry| {
            let year = entry.year.map(|year| year.to_string());
            let facts = [
                Some(entry.class),
                entry.discoverer,
                entry.rule.name().filter(|_| !entry.rule.is_life()),
                year.as_deref(),
            ];
            entry.names().any(|name| folded(name).contains(wanted))
                || facts
                    .into_iter()
                    .flatten()
                    .any(|fact| folded(fact).contains(wanted))
        };
        all().iter().filter(has).collect()
    };
    let found = [Some(wanted.as_str()), wanted.strip_suffix('s')]
        .into_iter()
        .flatten()
        .map(matching)
        .find(|found| !found.is_empty());
    found.map_or_else(|| find(word).map(|entry| vec![entry]), Ok)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_name_finds_its_own_entry() {
        assert!(all().len() >= 100);
        for entry in all() {
            assert_eq!(entry.pattern, entry.pattern.normalised(), "{}", entry.name);
            for name in entry.names() {
                assert_eq!(
                    find(&name.to_uppercase().replace(' ', "-")).unwrap().name,
                    entry.name
                );
            }
        }
    }

    #[test]
    fn a_near_miss_is_suggested() {
        for (written, meant) in [
            ("glidre", "glider"),
            ("gosper gum", "Gosper glider gun"),
            ("twin bees", "twin bees shuttle"),
        ] {
            assert_eq!(
                find(written).unwrap_err().hints,
                [format!("did you mean `{meant}`?")]
            );
        }
    }

    #[test]
    fn the_classics_keep_their_phase_and_orientation() {
        let classics = [
            ("glider", "bo$2bo$3o!"),
            ("LWSS", "bo2bo$o$o3bo$4o!"),
            ("eater", "2o$obo$2bo$2b2o!"),
            ("R-pentomino", "b2o$2o$bo!"),
            ("blinker", "3o!"),
        ];
        for (name, rle) in classics {
            assert_eq!(formats::rle(&find(name).unwrap().pattern), rle);
        }
    }
}
