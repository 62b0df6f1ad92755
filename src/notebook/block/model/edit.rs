//! One edit of a model block. An edit that would break its states, or change what its sentences
//! mean behind their author's back, is refused.

use serde::Deserialize;

use super::definition::{
    assignment, is_symbol, item, items, read, sentences, set_item, sound, states_of,
};
use super::renaming::{Old, Renaming, is_in_name};
use super::styles::{keep_styles, style};
use super::users::{Surroundings, Users};
use crate::block::{Kind, Opt};
use crate::compile::OneBlock;
use crate::diagnostic::Fault;
use crate::lesson::option_name;
use crate::life::model::{HEADINGS, Model, named};
use crate::notebook::block::options::set_option;
use crate::notebook::block::source::BlockSource;

#[derive(Deserialize)]
#[serde(tag = "action", rename_all = "camelCase")]
pub enum ModelEdit {
    /// All of them, in order.
    Sentences {
        texts: Vec<String>,
    },
    RenameState {
        index: usize,
        name: String,
    },
    /// Gives a state a symbol or a colour.
    StyleState {
        index: usize,
        word: String,
    },
    /// The name gets a number if it is taken.
    AddState {
        name: String,
    },
    RemoveState {
        index: usize,
    },
    RenameNumber {
        index: usize,
        name: String,
    },
    SetNumber {
        index: usize,
        value: String,
    },
    AddNumber {
        name: String,
    },
    RemoveNumber {
        index: usize,
    },
    Id {
        name: String,
    },
    /// Becomes a copy of a named model.
    Copy {
        name: String,
    },
    /// Adds an animation below.
    Run,
}

impl ModelEdit {
    pub fn apply(&self, one: &OneBlock, source: &mut BlockSource) -> Result<Surroundings, Fault> {
        let mut users = Users::of(one);
        let (before, states) = (read(source).0.model, states_of(source).ok());
        match self {
            Self::Sentences { texts } => set_sentences(source, texts)?,
            Self::RenameState { index, name } => {
                let (new, old) = (&one_word(name)?, item(source, Opt::States, *index)?);
                let rest = old.trim_start_matches(|it: char| !it.is_whitespace());
                set_item(source, Opt::States, *index, Some(&format!("{new}{rest}")));
                if let Some(states) = &states {
                    // A symbol that was left open follows the name, unless it is in use.
                    let changed = (!users.have_drawings()).then_some((*index, true));
                    keep_styles(source, states, Some, changed)?;
                    let old = Old::State(states, *index as u8);
                    return rename(&Renaming { old, new }, source, before, users);
                }
            }
            Self::StyleState { index, word } => {
                if word.is_empty()
                    || word.contains(|it: char| it.is_whitespace() || ",;>".contains(it))
                {
                    let fault = Fault::new(format!("`{word}` cannot be a symbol"));
                    return Err(fault.hint("use a letter, a digit or a sign such as `*`"));
                }
                style(source, *index, word)?;
                if let Some(old) = &states {
                    let new = keep_styles(source, old, Some, Some((*index, is_symbol(word))))?;
                    users.follow_states(old, &new, None)?;
                }
            }
            Self::AddState { name } => {
                let name = free_name(source, &one_word(name)?);
                set_item(source, Opt::States, usize::MAX, Some(&name));
                if let Some(old) = &states {
                    let new = keep_styles(source, old, Some, None)?;
                    users.follow_states(old, &new, None)?;
                }
            }
            &Self::RemoveState { index } => {
                item(source, Opt::States, index)?;
                set_item(source, Opt::States, index, None);
                if let Some(old) = &states {
                    let place = |it: usize| (it != index).then(|| it - usize::from(it > index));
                    let new = keep_styles(source, old, place, None)?;
                    users.follow_states(old, &new, Some(index as u8))?;
                }
            }
            Self::RenameNumber { index, name } => {
                let (new, item) = (&one_word(name)?, item(source, Opt::Set, *index)?);
                let old = assignment(&item).0;
                if old.to_lowercase() != new.to_lowercase() && free_name(source, new) != *new {
                    return Err(Fault::new(format!("`{new}` already means something else")));
                }
                let old = Old::Number(old);
                return rename(&Renaming { old, new }, source, before, users);
            }
            Self::SetNumber { index, value } => {
                let (old, value) = (item(source, Opt::Set, *index)?, value.trim());
                if value.is_empty() || value.contains([';', '\n', '=']) || value.contains(", ") {
                    return Err(Fault::new(
                        "a number is a chance such as `30%`, or a count such as `3`",
                    ));
                }
                let new = match assignment(&old) {
                    (name, "") => format!("{name} = {value}"),
                    (_, own) => format!("{}{value}", &old[..old.len() - own.len()]),
                };
                set_item(source, Opt::Set, *index, Some(&new));
            }
            Self::AddNumber { name } => {
                let name = free_name(source, &one_word(name)?);
                set_item(source, Opt::Set, usize::MAX, Some(&format!("{name} = 50%")));
            }
            Self::RemoveNumber { index } => set_item(source, Opt::Set, *index, None),
            Self::Id { name } => {
                let id = one_word(name)?;
                if free_id(one, &id) != id {
                    return Err(Fault::new(format!("another block is called `{id}`")));
                }
                users.follow_id(&id);
                set_option(source, Opt::Id.name(), &[id])?;
            }
            Self::Copy { name } => copy(one, source, name, users.is_empty())?,
            Self::Run => {
                let [above, below] = users.surroundings(None);
                return Ok([above, animation(one, source) + &below]);
            }
        }
        Ok(users.surroundings(None))
    }
}

fn one_word(name: &str) -> Result<String, Fault> {
    let word = Vec::from_iter(name.split_whitespace()).join("-");
    if word.is_empty() || !word.chars().all(is_in_name) {
        return Err(Fault::new(
            "a name is one word of letters, digits and hyphens",
        ));
    }
    Ok(word)
}

fn first_free(stem: &str, taken: &[String]) -> String {
    let mut names = [stem.to_owned()]
        .into_iter()
        .chain((2..).map(|n| format!("{stem}-{n}")));
    let free = names.find(|name| {
        taken
            .iter()
            .all(|it| it.to_lowercase() != name.to_lowercase())
    });
    free.unwrap_or_default()
}

fn free_name(source: &BlockSource, stem: &str) -> String {
    let all = [items(source, Opt::States), items(source, Opt::Set)].concat();
    let name = |item: &String| item.chars().take_while(|&it| is_in_name(it)).collect();
    first_free(stem, &all.iter().map(name).collect::<Vec<String>>())
}

fn free_id(one: &OneBlock, stem: &str) -> String {
    let others = one
        .lesson
        .fences
        .iter()
        .enumerate()
        .filter(|it| it.0 != one.index);
    let ids: Vec<String> = others
        .filter_map(|(_, it)| it.id().map(String::from))
        .collect();
    first_free(stem, &ids)
}

/// Lines that stay are not touched, and nor are the blank lines between them.
fn set_sentences(source: &mut BlockSource, texts: &[String]) -> Result<(), Fault> {
    let texts: Vec<String> = texts
        .iter()
        .map(|it| it.replace(['\n', '\r'], " ").trim().to_owned())
        .collect();
    let is_foreign =
        |text: &&String| option_name(text).is_some() || text.starts_with(['`', '~', '>']);
    if let Some(text) =
        (texts.iter().filter(is_foreign)).find(|text| sentences(source).all(|it| it != *text))
    {
        let fault = Fault::new(format!("`{}` is not a sentence", text.trim_matches('`')));
        return Err(fault.hint("a sentence starts with a state, and has no colon"));
    }
    let mut waiting = texts.iter().filter(|it| !it.is_empty()).peekable();
    let mut surplus = sentences(source)
        .count()
        .saturating_sub(waiting.clone().count());
    source.pattern.retain_mut(|line| {
        if line.is_blank() || waiting.next_if(|next| *next == line.text.trim()).is_some() {
            return true;
        }
        if surplus > 0 {
            surplus -= 1;
            return false;
        }
        waiting
            .next()
            .map(|text| line.text.clone_from(text))
            .is_some()
    });
    let added: Vec<_> = waiting.map(|text| source.line(text)).collect();
    source.pattern.extend(added);
    Ok(())
}

fn rename(
    renaming: &Renaming,
    source: &mut BlockSource,
    before: Option<Model>,
    users: Users,
) -> Result<Surroundings, Fault> {
    renaming.in_sentences(source);
    renaming.in_options(source);
    if let Some(mut before) = before {
        let mut after = sound(read(source).0)?;
        for line in before.lines.iter_mut().chain(&mut after.lines) {
            line.text.clear();
        }
        if before.lines != after.lines {
            let fault = Fault::new(format!(
                "`{}` would change what a sentence means",
                renaming.new
            ));
            return Err(fault.hint("choose another name"));
        }
    }
    Ok(users.surroundings(Some(renaming)))
}

fn copy(
    one: &OneBlock,
    source: &mut BlockSource,
    name: &str,
    is_unused: bool,
) -> Result<(), Fault> {
    let (name, text) =
        named::source(name).ok_or_else(|| Fault::new(format!("there is no model `{name}`")))?;
    let from = BlockSource::new(&format!("```\n{}\n```", text.trim()));
    if is_unused {
        // The model's own name would hide the original from the rest of the lesson.
        source.set(
            Opt::Id,
            free_id(one, &format!("my-{}", one_word(name)?.to_lowercase())),
        );
    }
    for option in HEADINGS
        .into_iter()
        .filter_map(|name| Kind::Model.option(name))
    {
        source.set_all(option.name(), &from.values(option));
    }
    source.pattern = from
        .pattern
        .iter()
        .map(|it| source.line(&it.text))
        .collect();
    Ok(())
}

/// The text that follows the model's closing backticks. Gives the model an id if it has none.
fn animation(one: &OneBlock, source: &mut BlockSource) -> String {
    let id = source.values(Opt::Id).into_iter().find(|id| !id.is_empty());
    let id = id.unwrap_or_else(|| free_id(one, "model"));
    source.set(Opt::Id, &id);
    let mut lines = vec![
        String::new(),
        "```life animation".into(),
        format!("id: {}", free_id(one, &format!("{id}-run"))),
        format!("rule: {id}"),
    ];
    if !source.has(Opt::Mix) && !source.has(Opt::Fill) {
        if !source.has(Opt::Grid) {
            lines.push("grid: torus 30x30".into());
        }
        if let Ok(Model { states, .. }) = states_of(source) {
            let share = 60 / states.len();
            let shares = states[1..].iter().map(|it| format!("{} {share}%", it.name));
            lines.push(format!("mix: {}", Vec::from_iter(shares).join(", ")));
        }
    }
    lines.push("```".into());
    let prefix = source.line("").prefix;
    let line = |text: &String| format!("\n{}", format!("{prefix}{text}").trim_end());
    lines.iter().map(line).collect()
}
