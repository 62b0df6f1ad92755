//! Puts marked files together as a class, and notices those that need a look.

use std::collections::{BTreeMap, BTreeSet};

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use super::hand_in::{HandIn, quoted};
use super::marks::{ClassMarks, Column, Notice, Outcome, PupilMarks};
use super::sheet::MarkedSheet;
use crate::diagnostic::{Fault, listed};
use crate::pupil_name::{identity, words};
use crate::resolve::Variant;

pub struct MarkedFile {
    pub hand_in: HandIn,
    pub sheet: MarkedSheet,
}

/// Fills in `class`, which has only its lesson and its notices so far. `columns` are those of the
/// lesson with every part, and `roll` is the class list or empty.
pub fn assemble(
    class: &mut ClassMarks,
    columns: BTreeMap<usize, Column>,
    mut files: Vec<MarkedFile>,
    roll: &[String],
) {
    // Of `ana.json` and `ana (1).json`, the shorter is the original.
    files.sort_by_cached_key(|it| (it.hand_in.file.len(), it.hand_in.file.clone()));
    files.retain(|file| fits_lesson(class, file));
    remove_copies(&mut files, &mut class.notices);
    note_unusual_sheets(&files, &mut class.notices);

    let mut rows = Vec::new();
    for MarkedFile { hand_in, sheet } in files {
        let place = place_on_roll(&hand_in, roll, &mut class.notices);
        let pupil = PupilMarks {
            name: place.map_or(&hand_in.name, |at| &roll[at]).clone(),
            identity: identity(&hand_in.name),
            sheet: sheet_number(&hand_in, roll).map_or(String::new(), |it| it.to_string()),
            file: hand_in.file,
            level: sheet.level,
            parts: sheet.parts,
        };
        rows.push((place.unwrap_or(usize::MAX), pupil));
    }
    rows.sort_by_cached_key(|(place, pupil)| (*place, sorting_name(&pupil.name)));
    let present: BTreeSet<usize> = rows.iter().map(|(place, _)| *place).collect();
    let absent = roll
        .iter()
        .enumerate()
        .filter(|(at, _)| !present.contains(at));
    class.absent = absent.map(|(_, name)| name.clone()).collect();
    class.pupils = rows.into_iter().map(|(_, pupil)| pupil).collect();
    number_namesakes(class);
    choose_columns(class, columns);
    class
        .notices
        .sort_by(|a, b| (a.is_marked, &a.file).cmp(&(b.is_marked, &b.file)));
}

fn sorting_name(name: &str) -> String {
    name.to_lowercase().nfd().collect()
}

/// Says so if it fits only in part, or not at all.
fn fits_lesson(class: &mut ClassMarks, MarkedFile { hand_in, sheet }: &MarkedFile) -> bool {
    let changed = sheet
        .parts
        .iter()
        .filter(|it| it.outcome == Outcome::OtherVersion);
    let changed: Vec<String> = changed.map(|part| part.label.clone()).collect();
    let is_whole = changed.is_empty() && !sheet.has_other_questions;
    let is_renamed = !hand_in.has_file_name_of(&class.lesson);
    let restore = "to mark all of it, mark against the lesson as it was when the page was built";
    let notice = if is_renamed && !is_whole {
        Notice::refusal(&hand_in.file, hand_in.other_lesson())
    } else if changed.len() == sheet.parts.len() {
        let cause = "it is from another version of this lesson, and none of its questions is on this sheet now";
        Notice::refusal(&hand_in.file, Fault::new(cause).hint(restore))
    } else if is_renamed {
        let cause = format!(
            "it is from {}, which has the same title and questions",
            quoted(&hand_in.lesson)
        );
        Notice::remark(
            &hand_in.file,
            Fault::new(cause).hint("all is well if you renamed the lesson"),
        )
    } else if !changed.is_empty() {
        let cause = format!(
            "it is from another version of this lesson, so only you can score {}",
            listed(&changed)
        );
        Notice::remark(&hand_in.file, Fault::new(cause).hint(restore))
    } else if !is_whole {
        let cause = "it is from another version of this lesson, which had more questions";
        Notice::remark(&hand_in.file, Fault::new(cause).hint(restore))
    } else {
        return true;
    };
    let is_marked = notice.is_marked;
    class.notices.push(notice);
    is_marked
}

fn remove_copies(files: &mut Vec<MarkedFile>, notices: &mut Vec<Notice>) {
    let mut first_files = BTreeMap::new();
    files.retain(|MarkedFile { hand_in, .. }| {
        let answers: Vec<String> = hand_in.parts.iter().map(|it| it.answer_id()).collect();
        let content = (identity(&hand_in.name), hand_in.sheet.clone(), answers);
        let Some(first) = first_files.get(&content) else {
            first_files.insert(content, hand_in.file.clone());
            return true;
        };
        let fault = Fault::new(format!("it is a copy of {first}, which is marked"))
            .hint("you can delete it");
        notices.push(Notice::refusal(&hand_in.file, fault));
        false
    });
}

/// A pupil chooses which page to open, and could edit the file to claim an easier one.
fn note_unusual_sheets(files: &[MarkedFile], notices: &mut Vec<Notice>) {
    let set_of = |it: &HandIn| (it.sheet.seed.clone(), it.sheet.number > 0);
    let mut sizes = BTreeMap::new();
    for file in files {
        *sizes.entry(set_of(&file.hand_in)).or_insert(0) += 1;
    }
    let mut first_users: BTreeMap<_, &HandIn> = BTreeMap::new();
    for MarkedFile { hand_in, .. } in files {
        let set = set_of(hand_in);
        let first = *first_users.entry(&hand_in.sheet).or_insert(hand_in);
        // In a smaller set, pupils are meant to share.
        let has_own_sheet = hand_in.sheet.of == 0 || hand_in.sheet.of >= files.len();
        let cause = match sizes.iter().find(|&(_, &size)| 2 * size > files.len()) {
            Some((usual, _)) if usual.0 != set.0 => {
                "its page was built with another `--seed` than most".into()
            }
            Some((usual, _)) if *usual != set && set.1 => {
                "it is from a class set, and most are not".into()
            }
            Some((usual, _)) if *usual != set => {
                "it is from the lesson's own page, and most are from a class set".into()
            }
            _ if set.1 && has_own_sheet && identity(&first.name) != identity(&hand_in.name) => {
                format!("it has the same sheet as {}", first.file)
            }
            _ => continue,
        };
        let hint = "it is marked against its own sheet; check that this is the one you set";
        notices.push(Notice::remark(&hand_in.file, Fault::new(cause).hint(hint)));
    }
}

/// Whose named sheet it is.
fn owner(hand_in: &HandIn, roll: &[String]) -> Option<usize> {
    roll.iter()
        .position(|name| Variant::sheet_of(&identity(name)) == hand_in.sheet.number)
}

/// As in the name of its page.
fn sheet_number(hand_in: &HandIn, roll: &[String]) -> Option<usize> {
    match hand_in.sheet.number {
        0 => None,
        number if number <= hand_in.sheet.of => Some(number),
        _ => owner(hand_in, roll).map(|index| index + 1),
    }
}

/// A part of a name will do, if it is only one pupil's or the sheet is that pupil's own.
fn place_on_roll(hand_in: &HandIn, roll: &[String], notices: &mut Vec<Notice>) -> Option<usize> {
    if roll.is_empty() {
        return None;
    }
    let (typed, owner) = (plain_words(&hand_in.name), owner(hand_in, roll));
    let includes_typed =
        |&at: &usize| !typed.is_empty() && typed.is_subset(&plain_words(&roll[at]));
    let fitting: Vec<usize> = (0..roll.len()).filter(includes_typed).collect();
    let whole = fitting
        .iter()
        .copied()
        .find(|&at| identity(&roll[at]) == identity(&hand_in.name));
    let only = fitting.first().copied().filter(|_| fitting.len() == 1);
    let place = whole.or(owner.filter(includes_typed)).or(only);
    let name = quoted(&hand_in.name);
    let cause = match owner {
        Some(owner) if place != Some(owner) => {
            format!("{name} has done the sheet of {}", quoted(&roll[owner]))
        }
        _ if place.is_some() => return place,
        _ if fitting.is_empty() => format!("{name} is not on the class list"),
        _ => format!(
            "{name} could be any of {} pupils on the class list",
            fitting.len()
        ),
    };
    notices.push(Notice::remark(
        &hand_in.file,
        Fault::new(cause).hint("check whose work it is"),
    ));
    place
}

/// Without accents, which pupils may leave out.
fn plain_words(name: &str) -> BTreeSet<String> {
    let mut name = sorting_name(name);
    name.retain(|it| !is_combining_mark(it));
    words(&name).into_iter().collect()
}

/// Nothing in a file can be trusted to say which is the later, so each gets a row.
fn number_namesakes(class: &mut ClassMarks) {
    let mut first_files = BTreeMap::new();
    let mut taken = BTreeSet::new();
    for pupil in &mut class.pupils {
        // A name without letters or digits has no words to go by.
        let name = Some(identity(&pupil.name)).filter(|it| !it.is_empty());
        let name = name.unwrap_or_else(|| pupil.name.clone());
        let first = first_files.get(&name).cloned();
        pupil.name = unique(&pupil.name, first.is_some(), &mut taken);
        let Some(first) = first else {
            first_files.insert(name, pupil.file.clone());
            continue;
        };
        let cause = format!(
            "{first} has the same name and other answers, so this is marked as {}",
            quoted(&pupil.name)
        );
        let fault = Fault::new(cause)
            .hint("if one pupil handed in twice, remove the file that should not count");
        class.notices.push(Notice::remark(&pupil.file, fault));
    }
}

/// `name`, or else the first of `name (2)`, `name (3)` and so on that is free.
fn unique(name: &str, needs_number: bool, taken: &mut BTreeSet<String>) -> String {
    let numbered = (2_u32..).map(|number| format!("{name} ({number})"));
    let mut names = (!needs_number)
        .then(|| name.to_owned())
        .into_iter()
        .chain(numbered);
    names
        .find(|name| taken.insert(name.to_lowercase()))
        .unwrap_or_default()
}

/// Those that anyone was asked. A class at one level keeps that level's numbers.
fn choose_columns(class: &mut ClassMarks, mut columns: BTreeMap<usize, Column>) {
    let parts = class.pupils.iter().flat_map(|pupil| &pupil.parts);
    let labels: BTreeMap<usize, &String> = parts.map(|it| (it.column, &it.label)).collect();
    let is_one_level = class.pupils.windows(2).all(|it| it[0].level == it[1].level);
    columns.retain(|position, _| labels.contains_key(position));
    let mut taken = BTreeSet::new();
    for (position, column) in &mut columns {
        let label = if is_one_level {
            labels[position]
        } else {
            &column.label
        };
        column.label = unique(label, false, &mut taken);
    }
    let indices: BTreeMap<usize, usize> = columns.keys().copied().zip(0..).collect();
    for part in class.pupils.iter_mut().flat_map(|pupil| &mut pupil.parts) {
        part.column = indices[&part.column];
    }
    class.columns = columns.into_values().collect();
}
