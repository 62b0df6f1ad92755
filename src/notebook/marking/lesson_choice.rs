//! Which lessons of the course the pupils' files are from.

use std::cmp::Reverse;

use serde::Serialize;

use crate::course_path::lesson_stem;
use crate::diagnostic::Fault;
use crate::marking::{HandIn, HandedFile, MAX_HAND_INS};
use crate::notebook::Notebook;
use crate::notebook::course::{lessons, parse};
use crate::notebook::lesson_text::LessonText;

#[derive(Serialize)]
pub struct Candidate {
    pub path: String,
    title: String,
    /// How many are from it.
    files: usize,
}

/// The first is the one to mark against: `wanted`, or that of most files, or else the open one.
pub fn candidates(
    notebook: &Notebook,
    open: &LessonText,
    wanted: Option<&str>,
    files: &[HandedFile],
) -> Result<Vec<Candidate>, Fault> {
    let mut others = lessons(notebook.store)?;
    others.retain(|lesson| lesson.source.name != open.path);
    let all = [parse(&open.path, &open.text)].into_iter().chain(others);
    let mut all = Vec::from_iter(all.map(|lesson| Candidate {
        path: lesson.source.name.clone(),
        title: lesson.settings.title,
        files: 0,
    }));
    let hand_ins = files.iter().flat_map(HandedFile::read).flatten();
    for hand_in in hand_ins.take(MAX_HAND_INS) {
        let likeness = all.iter().map(|it| it.likeness(&hand_in)).enumerate();
        if let Some((at, 1..)) = likeness.min_by_key(|&(_, likeness)| Reverse(likeness)) {
            all[at].files += 1;
        }
    }
    all.sort_by_key(|it| (Some(it.path.as_str()) != wanted, Reverse(it.files)));
    let first = all[0].path.clone();
    all.retain(|it| it.files > 0 || it.path == first);
    Ok(all)
}

impl Candidate {
    /// 0 if it has nothing in common. Reordering lessons renames them, so a title alone will do.
    fn likeness(&self, hand_in: &HandIn) -> u8 {
        let name = lesson_stem(&self.path).unwrap_or(&self.path);
        4 * u8::from(hand_in.lesson == name)
            + 2 * u8::from(hand_in.has_file_name_of(name))
            + u8::from(hand_in.title == self.title)
    }
}
