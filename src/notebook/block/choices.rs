//! All that a block's form can offer: the table of kinds, the colours, the named rules and the catalogue.

use serde::{Deserialize, Serialize};

use super::cells::list_states;
use super::pattern_text::rule_name;
use crate::analysis::Class;
use crate::block::{Kind, KindDescription};
use crate::diagnostic::Fault;
use crate::export::Templates;
use crate::facts::describe;
use crate::life::model::named;
use crate::life::{Rule, catalogue};
use crate::notebook::{Ask, Notebook};
use crate::scene::{Hue, HueStyle};
use crate::words::capitalised;

#[derive(Deserialize)]
pub struct BlockChoices {
    lang: String,
}

#[derive(Serialize)]
pub struct Choices {
    kinds: Vec<KindDescription>,
    hues: Vec<HueStyle>,
    /// Each name with its notation.
    rules: Vec<(String, String)>,
    models: Vec<&'static str>,
    elementary: [&'static str; 3],
    catalogue: Vec<Entry>,
}

#[derive(Serialize)]
struct Entry {
    /// As a block names it.
    name: &'static str,
    aliases: &'static [&'static str],
    /// This and the class are translated.
    label: String,
    class: String,
    period: Option<u64>,
    /// Unless it is a pattern of ordinary Life.
    rule: Option<String>,
    cells: Vec<i64>,
}

impl Ask for BlockChoices {
    type Reply = Choices;

    fn answer(self, _: &Notebook) -> Result<Choices, Fault> {
        let words = Templates::default().words(&self.lang);
        let words = words.map_err(|found| found.fault)?;
        let entry = |entry: &'static catalogue::Entry| {
            let class = entry.class.parse().unwrap_or(Class::Unknown);
            Entry {
                name: entry.name,
                aliases: &entry.aliases,
                label: capitalised(&describe::name(&words, entry.name)),
                class: capitalised(&describe::class(&words, class)),
                period: entry.period.filter(|&period| period > 1),
                rule: (!entry.rule.is_life()).then(|| rule_name(entry.rule.clone())),
                cells: list_states(&entry.pattern),
            }
        };
        let rules = Rule::named().into_iter();
        Ok(Choices {
            kinds: Kind::ALL.iter().map(|kind| kind.description()).collect(),
            hues: Hue::ALL.map(Hue::style).into(),
            rules: rules
                .map(|it| (rule_name(it.clone()), it.to_string()))
                .collect(),
            models: named::names().collect(),
            elementary: ["Rule 30", "Rule 90", "Rule 110"],
            catalogue: catalogue::all().iter().map(entry).collect(),
        })
    }
}
