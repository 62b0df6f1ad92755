//! Copies of what the first release made.

use std::fs;

use crate::course::{Course, tree};
use crate::support::data;

/// The folders of the two editions, within the output folder.
pub const EDITIONS: [&str; 2] = ["", "teacher/"];

/// A copy of one of the fixture's folders, with the files that `keep` accepts.
pub fn restore_only(folder: &str, keep: impl Fn(&str) -> bool) -> Course {
    let course = Course::new(&[]);
    for (stored_name, bytes) in tree(&data("format-1").join(folder)) {
        // Scripts are stored under another name, to keep them from the linter.
        let name = stored_name.replace(".js.txt", ".js");
        if keep(&name) {
            let path = course.path(&name);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
    }
    course
}

pub fn restore(folder: &str) -> Course {
    restore_only(folder, |_| true)
}
