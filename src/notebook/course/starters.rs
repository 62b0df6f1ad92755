//! What a new lesson or a new course starts from.

use super::changes::Change;
use super::file_names::{unique, words};
use super::listing::{course_setting, exists, parse, settings_file};
use super::setting::SETTINGS_FILE;
use super::yaml::{with_front_setting, with_setting};
use crate::course_path::{join, lesson_stem};
use crate::diagnostic::Fault;
use crate::export::BUILT_IN;
use crate::lesson::{Fence, Lesson};
use crate::notebook::Store;

/// Every file of `lessons/`, by its path there.
pub const BUNDLED_COURSE: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/lessons.rs"));

const STARTERS: &str = "starters/";
/// Keeps the bundled lessons' numbers apart from those that a course has already.
const BUNDLED_FOLDER: &str = "game-of-life";

/// For a path within `templates/`.
pub fn is_starter(name: &str) -> bool {
    name.starts_with(STARTERS)
}

/// Whether a file's name, after its number, is still the one that a starter gave it.
pub fn has_starter_name(stem: &str) -> bool {
    let stem = stem.trim_matches(|sign: char| !sign.is_alphabetic());
    let mut starters = BUILT_IN.iter().filter(|(name, _)| is_starter(name));
    starters.any(|(name, text)| words(&parse(name, text).settings.title) == stem)
}

/// What the user's browser suggests.
#[derive(serde::Deserialize)]
pub struct Locale {
    lang: String,
    paper: Option<String>,
}

fn language(tag: &str) -> String {
    tag.split(['-', '_']).next().unwrap_or(tag).to_lowercase()
}

fn course_language(store: &dyn Store) -> String {
    language(&course_setting(store, "lang").unwrap_or("en".into()))
}

/// The starter's text, and the settings file if the course is new and needs one.
pub fn starter(
    store: &dyn Store,
    kind: &str,
    locale: &Locale,
    is_first: bool,
) -> Result<(String, Option<Change>), Fault> {
    let find = |lang: &str| {
        let path = format!("{STARTERS}{lang}/{kind}.md");
        let found = BUILT_IN.iter().find(|(name, _)| *name == path);
        found.map(|&(_, text)| (text, lang.to_owned()))
    };
    let wanted = language(&locale.lang);
    let (text, lang) = find(&wanted)
        .or_else(|| find("en"))
        .ok_or_else(|| Fault::new(format!("there is no starter `{kind}`")))?;
    if is_first && settings_file(store)?.is_none() {
        let lang = if lang == "en" { "" } else { &lang };
        let settings = new_settings(&with_setting("", "lang", lang)?, locale)?;
        return Ok((text.into(), settings));
    }
    if wanted == course_language(store) {
        return Ok((text.into(), None));
    }
    Ok((with_front_setting(text, "lang", &wanted)?, None))
}

/// A random exercise is dealt by its id, so a second quiz needs others than the first.
pub fn with_own_ids(starter: &str, lessons: &[Lesson]) -> String {
    let fences = lessons.iter().flat_map(|lesson| &lesson.fences);
    let taken: Vec<&str> = fences.filter_map(Fence::id).collect();
    let line = |line: &str| match line.split_once(": ") {
        // A starter's only rule is its own model.
        Some((name @ ("id" | "rule"), id)) => format!("{name}: {}\n", unique(id.into(), &taken)),
        _ => format!("{line}\n"),
    };
    starter.lines().map(line).collect()
}

fn new_settings(yaml: &str, locale: &Locale) -> Result<Option<Change>, Fault> {
    let text = with_setting(yaml, "paper", locale.paper.as_deref().unwrap_or_default())?;
    let path = SETTINGS_FILE.into();
    Ok((!text.is_empty()).then_some(Change::Create { path, text }))
}

/// The lessons come first, in order. `paths` are those of the course's own.
pub fn bundled(store: &dyn Store, locale: &Locale, paths: &[&str]) -> Result<Vec<Change>, Fault> {
    let folders: Vec<&str> = paths.iter().filter_map(|it| it.split('/').next()).collect();
    let folder = match paths {
        [] => String::new(),
        _ => unique(BUNDLED_FOLDER.into(), &folders),
    };
    let is_english = course_language(store) == "en";
    let (mut changes, mut settings) = (Vec::new(), None);
    for &(name, text) in BUNDLED_COURSE {
        let path = join(&folder, name);
        if name == SETTINGS_FILE {
            if paths.is_empty() && settings_file(store)?.is_none() {
                settings = new_settings(text, locale)?;
            }
        } else if !exists(store, &path) {
            let text = match lesson_stem(name) {
                Some(_) if !is_english => with_front_setting(text, "lang", "en")?,
                _ => text.into(),
            };
            changes.push(Change::Create { path, text });
        }
    }
    changes.extend(settings);
    Ok(changes)
}
