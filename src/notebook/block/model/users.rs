//! The lesson around a model block, in which the blocks that use the model follow its edits.

use super::renaming::Renaming;
use crate::block::{Kind, Opt};
use crate::compile::OneBlock;
use crate::diagnostic::{Fault, Span};
use crate::lesson::{Fence, edited};
use crate::life::formats::read_under;
use crate::life::model::Model;
use crate::life::{Pattern, Rule};
use crate::notebook::block::source::BlockSource;
use crate::notebook::block::symbol_text::write_cells;

/// The text above a block, and the text below it.
pub type Surroundings = [String; 2];

struct User {
    span: Span,
    source: BlockSource,
    /// Whether its cells and options go by this model, rather than by another that it lists first.
    is_ruled: bool,
}

pub struct Users<'a> {
    text: &'a str,
    own: Span,
    id: String,
    users: Vec<User>,
}

fn names(rule: &str, id: &str) -> bool {
    let name = rule.split(':').next().unwrap_or_default();
    name.trim().trim_matches(['"', '“', '”']).to_lowercase() == id
}

/// A block takes the rule of the block whose pattern it names.
fn is_ruled_by(fence: &Fence, id: &str, fences: &[Fence]) -> bool {
    let mut fence = fence;
    for _ in fences {
        if let Some(line) = fence.option("rule").or(fence.option("rules")) {
            return names(line.value.split([';', ',']).next().unwrap_or_default(), id);
        }
        let name = fence.option("pattern").map(|it| it.value.to_lowercase());
        let is_named = |it: &&Fence| name.is_some() && it.id().map(str::to_lowercase) == name;
        match fences.iter().find(is_named) {
            Some(named) => fence = named,
            None => break,
        }
    }
    false
}

impl<'a> Users<'a> {
    pub fn of(one: &OneBlock<'a>) -> Self {
        let (fences, text) = (&one.lesson.fences, one.lesson.source.text.as_str());
        let id = fences[one.index].id().unwrap_or_default().to_lowercase();
        let user = |fence: &Fence| {
            let mut listed = fence
                .option("rules")
                .into_iter()
                .flat_map(|it| it.value.split([';', ',']));
            let is_ruled = is_ruled_by(fence, &id, fences);
            (is_ruled || listed.any(|rule| names(rule, &id))).then(|| User {
                span: fence.span.clone(),
                source: BlockSource::new(&text[fence.span.clone()]),
                is_ruled,
            })
        };
        let others = fences
            .iter()
            .filter(|it| !id.is_empty() && it.kind != Kind::Model.name());
        let users = others.filter_map(user).collect();
        Self {
            text,
            own: fences[one.index].span.clone(),
            id,
            users,
        }
    }

    pub fn is_empty(&self) -> bool {
        self.users.is_empty()
    }

    pub fn have_drawings(&self) -> bool {
        let mut sources = self.users.iter().map(|user| &user.source);
        sources.any(|it| !it.pattern.is_empty() || it.has(Opt::File))
    }

    pub fn follow_id(&mut self, new: &str) {
        let rename = |item: &str| {
            if !names(item.trim_end_matches([';', ',']), &self.id) {
                return item.to_owned();
            }
            let end = item.find([':', ';', ',']).unwrap_or(item.len());
            item.replacen(item[..end].trim(), new, 1)
        };
        for User { source, .. } in &mut self.users {
            for option in [Opt::Rule, Opt::Rules] {
                let list = |it: &String| -> String {
                    it.split_inclusive([';', ',']).map(rename).collect()
                };
                let values: Vec<String> = source.values(option).iter().map(list).collect();
                source.set_all(option.name(), &values);
            }
        }
    }

    /// Gives every drawing the same cells under `new`, which lacks the state `removed`.
    pub fn follow_states(
        &mut self,
        old: &Model,
        new: &Model,
        removed: Option<u8>,
    ) -> Result<(), Fault> {
        let [old_rule, new_rule] = [old, new].map(|it| Rule::from(it.clone()));
        for User { source, .. } in self.users.iter_mut().filter(|it| it.is_ruled) {
            let text = source.text_of(&source.pattern);
            let Ok(drawing) = read_under(&text, Some(&old_rule)) else {
                continue;
            };
            let states = drawing.pattern.states();
            if let Some((_, state)) = states.clone().find(|&(_, state)| Some(state) == removed) {
                let name = &old.states[usize::from(state)].name;
                let fault = Fault::new(format!("another block has cells drawn as `{name}`"));
                return Err(fault.hint("paint over them first"));
            }
            let is_later = |state: u8| removed.is_some_and(|removed| state > removed);
            let cells =
                Pattern::from_states(states.map(|(cell, it)| (cell, it - u8::from(is_later(it)))));
            if !read_under(&text, Some(&new_rule)).is_ok_and(|it| it.pattern == cells) {
                write_cells(source, new, &cells, drawing.drawn)?;
            }
        }
        Ok(())
    }

    pub fn surroundings(mut self, renaming: Option<&Renaming>) -> Surroundings {
        let mut ids = Vec::new();
        for User { source, .. } in self.users.iter_mut().filter(|it| it.is_ruled) {
            ids.extend(source.values(Opt::Id));
            if let Some(renaming) = renaming {
                renaming.in_options(source);
            }
        }
        [0..self.own.start, self.own.end..self.text.len()].map(|side| {
            let within = self.users.iter().filter(|it| side.contains(&it.span.start));
            let edits = within.map(|User { span, source, .. }| {
                (
                    span.start - side.start..span.end - side.start,
                    source.to_string(),
                )
            });
            let mut text = edited(&self.text[side.clone()], edits.collect());
            if let Some(renaming) = renaming {
                for id in &ids {
                    text = renaming.in_facts(&format!("{id}."), &text);
                }
            }
            text
        })
    }
}
