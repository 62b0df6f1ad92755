//! A model that `--rule` names by its file: a text with its states and sentences, or a lesson.

use std::fs::File;
use std::path::Path;

use super::{input, terminal};
use crate::block::{Block, Kind, role_of};
use crate::diagnostic::{Diagnostic, Fault, listed};
use crate::lesson::{Lesson, Settings};
use crate::life::Rule;
use crate::life::formats::parse_rule;
use crate::life::model::Model;

/// `None` if the text is no file's name. A rule's name beats a file's.
pub fn read(argument: &str) -> Result<Option<Rule>, Diagnostic> {
    let (path, id) = match argument.rsplit_once('#') {
        Some((path, id)) if !Path::new(argument).exists() => (Path::new(path), Some(id)),
        _ => (Path::new(argument), None),
    };
    let has_ending = path.extension().is_some_and(|it| it == "md" || it == "txt");
    if parse_rule(argument).is_ok() || !path.is_file() && !has_ending {
        return Ok(None);
    }
    let source =
        input::source(&path.to_string_lossy(), File::open(path)).map_err(|mut error| {
            error.fault.hints =
                vec!["name a lesson, or a text with a model's states and lines".into()];
            error
        })?;
    let lesson = Lesson::parse(source.clone(), Settings::default(), "", role_of);
    let mut found = Vec::new();
    let rule = if lesson.fences.is_empty() {
        let reading = Model::read(name_of(path), &source.text);
        found.extend(reading.errors.into_iter().map(Diagnostic::error));
        found.extend(reading.warnings.into_iter().map(Diagnostic::warning));
        reading.model.map(Rule::from)
    } else {
        of_lesson(&lesson, id, &mut found)
    };
    let found = found.into_iter().map(|it| it.in_file(&source)).collect();
    terminal::conclude(rule, found).map(Some)
}

/// It is written into RLE headers, where some signs have a meaning.
fn name_of(path: &Path) -> &str {
    let is_plain = |name: &&str| {
        name.chars()
            .all(|it| it.is_alphanumeric() || "-_".contains(it))
    };
    let name = path.file_stem().and_then(|name| name.to_str());
    name.filter(is_plain).unwrap_or("model")
}

/// Faults of the lesson's other blocks are passed over.
fn of_lesson(lesson: &Lesson, id: Option<&str>, found: &mut Vec<Diagnostic>) -> Option<Rule> {
    let models = lesson
        .fences
        .iter()
        .filter(|it| it.kind == Kind::Model.name());
    let is_wanted =
        |own: Option<&str>| id.is_none_or(|id| own.is_some_and(|it| it.eq_ignore_ascii_case(id)));
    let wanted: Vec<_> = models
        .clone()
        .filter(|it| is_wanted(it.id()))
        .cloned()
        .collect();
    if wanted.len() == 1 {
        let block = Block::read_all(&wanted, &Rule::LIFE, found).remove(0);
        return block.options.rule.map(|(rule, _)| rule);
    }
    let file = &lesson.source.name;
    let choices = Vec::from_iter(models.filter_map(|it| Some(format!("`{file}#{}`", it.id()?))));
    let fault = Fault::new(match id {
        _ if !wanted.is_empty() => "this lesson has several models".into(),
        Some(id) => format!("this lesson has no model with the id `{id}`"),
        None => "this lesson has no `life model` block".into(),
    });
    let hint = match choices[..] {
        [] => "write the model in a `life model` block, and give it an `id`".into(),
        _ => format!("its models are {}", listed(&choices)),
    };
    found.push(fault.hint(hint).into());
    None
}
