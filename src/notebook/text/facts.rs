//! The facts that a pattern has, with their present values.

use serde::{Deserialize, Serialize};

use crate::block::Kind;
use crate::compile::Inspection;
use crate::diagnostic::Fault;
use crate::facts::table::Table;
use crate::facts::{self, FactName};
use crate::notebook::lesson_text::LessonText;
use crate::notebook::{Ask, Notebook};
use crate::resolve::Subject;

/// How many kinds of object can be counted.
const MAX_COUNTS: usize = 6;

#[derive(Deserialize)]
pub struct Facts {
    lesson: LessonText,
    /// A block's id, or a name in the catalogue.
    subject: String,
    /// For the population, the width and the height.
    generation: u64,
}

#[derive(Serialize)]
pub struct Fact {
    name: &'static str,
    argument: Option<String>,
    source: String,
    value: String,
}

impl Ask for Facts {
    type Reply = Vec<Fact>;

    fn answer(self, notebook: &Notebook) -> Result<Vec<Fact>, Fault> {
        self.lesson
            .inspect(notebook, |inspection| self.facts(inspection))?
    }
}

impl Facts {
    fn facts(&self, inspection: &Inspection) -> Result<Vec<Fact>, Fault> {
        let Some(subject) = inspection.rendered.subjects.named(&self.subject)? else {
            return Ok(Vec::new());
        };
        let (runner, words) = (inspection.runner, inspection.editions.teacher.words);
        let columns = self.numeric_columns(inspection, &subject);
        let model = subject.world.rule.model();
        let mut found = Vec::new();
        for (name, fact) in FactName::ALL {
            let arguments = match fact {
                FactName::Population | FactName::Width | FactName::Height
                    if self.generation > 0 =>
                {
                    vec![Some(self.generation.to_string())]
                }
                _ if fact.is_of_model() => self.of_model(&subject, fact),
                FactName::Count if subject.world.rule.has_chance() => Vec::new(),
                FactName::Count => {
                    let analysis = runner.analyse(&subject.world).ok();
                    let census = analysis.iter().flat_map(|it| it.census.iter().flatten());
                    let names = census.filter_map(|object| object.name).take(MAX_COUNTS);
                    names.map(|name| Some(name.to_string())).collect()
                }
                _ if fact.is_summary() => columns.clone(),
                _ => vec![None],
            };
            for argument in arguments {
                let value = match facts::value(runner, &subject, fact, argument.as_deref()) {
                    Ok(Some(value)) => value.say(words),
                    Err(_) if subject.world.tree.is_some() => continue,
                    Err(fault) if found.is_empty() && model.is_none() => return Err(fault),
                    // A fact that is too much work for the lesson is not offered.
                    Ok(None) | Err(_) => continue,
                };
                let call = argument
                    .as_ref()
                    .map_or(String::new(), |it| format!("({it})"));
                let source = format!("{{{{ {}.{name}{call} }}}}", self.subject);
                found.push(Fact {
                    name,
                    argument,
                    source,
                    value,
                });
            }
        }
        Ok(found)
    }

    /// The arguments that a model's fact can take.
    fn of_model(&self, subject: &Subject, fact: FactName) -> Vec<Option<String>> {
        let Some(model) = subject.world.rule.model() else {
            return Vec::new();
        };
        let states = model.states[1..].iter().map(|state| &state.name);
        match fact {
            FactName::Number => model
                .numbers
                .iter()
                .map(|it| Some(it.name.clone()))
                .collect(),
            FactName::Cells | FactName::Share => {
                let at = |state: &String| {
                    [self.generation.to_string(), "end".into()]
                        .map(|when| Some(format!("{state}, {when}")))
                };
                states.flat_map(at).collect()
            }
            _ if fact.is_of_state() => states.cloned().map(Some).collect(),
            _ => vec![None],
        }
    }

    /// As they are written, if the subject is a table.
    fn numeric_columns(&self, inspection: &Inspection, subject: &Subject) -> Vec<Option<String>> {
        let rendered = inspection.rendered;
        let block = rendered
            .subjects
            .block(&self.subject)
            .map(|index| &rendered.blocks[index]);
        let table = block
            .filter(|block| block.kind == Kind::Table)
            .and_then(|block| Table::of(inspection.runner, &block.options, subject).ok());
        let columns = table.iter().flat_map(|table| &table.columns);
        columns
            .filter(|it| it.is_numeric())
            .map(|it| Some(it.written.clone()))
            .collect()
    }
}
