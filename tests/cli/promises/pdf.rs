//! Reads a PDF's alt text and bookmarks without another program.

use crate::course::Course;

/// The strings that a PDF gives for a key, such as `/Alt`, in the order of the file.
pub fn pdf_strings(pdf: &[u8], key: &str) -> Vec<String> {
    String::from_utf8_lossy(pdf)
        .split(key)
        .skip(1)
        .filter_map(|rest| match rest.trim_start().split_at_checked(1)? {
            ("(", literal) => Some(literal_string(literal)),
            ("<", hex) => hex_string(hex),
            _ => None,
        })
        .collect()
}

/// The text up to the bracket that closes a PDF's literal string.
fn literal_string(source: &str) -> String {
    let mut text = String::new();
    let mut depth = 0;
    let mut letters = source.chars();
    while let Some(mut letter) = letters.next() {
        match letter {
            ')' if depth == 0 => break,
            ')' => depth -= 1,
            '(' => depth += 1,
            '\\' => letter = letters.next().unwrap(),
            _ => {}
        }
        text.push(letter);
    }
    text
}

/// Text beyond ASCII is written as UTF-16, in hexadecimal.
fn hex_string(source: &str) -> Option<String> {
    let (digits, _) = source.strip_prefix("FEFF")?.split_once('>')?;
    let units = (0..digits.len())
        .step_by(4)
        .map(|at| u16::from_str_radix(digits.get(at..at + 4)?, 16).ok())
        .collect::<Option<Vec<u16>>>()?;
    String::from_utf16(&units).ok()
}

pub fn alt_text(course: &Course, pdf: &str) -> String {
    pdf_strings(&course.bytes(pdf), "/Alt").join("\n")
}
