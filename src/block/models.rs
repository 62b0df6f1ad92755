//! A lesson's `life model` blocks, which are read first: other blocks name them as their rules, and
//! draw with their symbols.

use std::ops::RangeInclusive;

use super::readers::{Located, read_list};
use super::table::{Kind, RuleAndGrid};
use crate::diagnostic::{Diagnostic, Fault, nearest};
use crate::lesson::{Fence, OptionLine, model_text};
use crate::life::Rule;
use crate::life::formats::parse_rule;
use crate::life::model::Model;

/// One `life model` block.
pub struct Definition {
    id: Option<String>,
    /// `None` if it has an error.
    pub rule: Option<Rule>,
    pub diagnostics: Vec<Diagnostic>,
}

/// The rules that a block can name besides those that every lesson has.
pub struct Models<'a> {
    /// By fence.
    pub definitions: Vec<Option<Definition>>,
    /// For a block that names none.
    pub lesson_rule: &'a Rule,
}

pub enum RuleFault {
    Own(Fault),
    /// It names a model with an error, which is reported there.
    OfModel,
}

/// Elementary rules such as `0..255` or `Rule 0..Rule 15`.
fn rule_range(text: &str) -> Option<RangeInclusive<u8>> {
    let number = |text: &str| parse_rule(text).ok()?.0.elementary();
    let (first, last) = text.split_once("..")?;
    Some(number(first)?..=number(last)?).filter(|range| !range.is_empty())
}

impl Definition {
    fn read(fence: &Fence) -> Self {
        let (text, id) = (model_text(fence), fence.id());
        let reading = Model::read(id.unwrap_or("model"), &text.text);
        let locate = |fault: Fault| match fault.span {
            Some(_) => text.locate(fault),
            None => fault.at(fence.span.clone()),
        };
        let errors = reading
            .errors
            .into_iter()
            .map(locate)
            .map(Diagnostic::error);
        let warnings = reading.warnings.into_iter().map(locate);
        Self {
            id: id.map(str::to_lowercase),
            rule: reading.model.map(Rule::from),
            diagnostics: errors.chain(warnings.map(Diagnostic::warning)).collect(),
        }
    }
}

impl<'a> Models<'a> {
    pub fn new(fences: &[Fence], lesson_rule: &'a Rule) -> Self {
        let read =
            |fence: &Fence| (fence.kind == Kind::Model.name()).then(|| Definition::read(fence));
        Self {
            definitions: fences.iter().map(read).collect(),
            lesson_rule,
        }
    }

    /// An id shadows a rule's name.
    fn find(&self, text: &str) -> Result<Option<RuleAndGrid>, Fault> {
        let (name, suffix) = text.split_once(':').unzip();
        let name = name.unwrap_or(text).trim().trim_matches(['"', '“', '”']);
        let (name, all) = (name.to_lowercase(), self.definitions.iter().flatten());
        if let Some(model) = all.clone().find(|it| it.id.as_ref() == Some(&name)) {
            let grid = suffix.map(str::parse).transpose()?;
            return Ok(model.rule.clone().map(|rule| (rule, grid)));
        }
        parse_rule(text).map(Some).map_err(|fault| {
            match nearest(&name, all.clone().filter_map(|it| it.id.as_deref())) {
                Some(id) => Fault {
                    hints: vec![format!("did you mean `{id}`?")],
                    ..fault
                },
                None if all.clone().any(|it| it.id.is_none()) => {
                    fault.hint("to use a model of this lesson, give it an `id`")
                }
                None => fault,
            }
        })
    }

    pub fn rule(&self, line: &OptionLine) -> Result<RuleAndGrid, RuleFault> {
        let found = line.read(|text| self.find(text));
        found.map_err(RuleFault::Own)?.ok_or(RuleFault::OfModel)
    }

    pub fn rules(&self, line: &OptionLine) -> Result<Vec<Located<RuleAndGrid>>, RuleFault> {
        if let Some(numbers) = rule_range(&line.value) {
            let located = |number| Located {
                value: (Rule::of_row(number), None),
                span: line.value_span.clone(),
            };
            return Ok(numbers.map(located).collect());
        }
        let found = read_list(line, |text| self.find(text));
        let known = |Located { value, span }: Located<Option<_>>| {
            value.map(|value| Located { value, span })
        };
        let all: Option<Vec<_>> = found
            .map_err(RuleFault::Own)?
            .into_iter()
            .map(known)
            .collect();
        all.ok_or(RuleFault::OfModel)
    }
}
