//! A pupil's name, as it is printed and as it is compared.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::diagnostic::Fault;

pub const MAX_LETTERS: usize = 100;

pub fn has_letters(text: &str) -> bool {
    text.chars().any(char::is_alphabetic)
}

/// Composed, with single spaces, and without what copying leaves behind unseen.
pub fn tidy(text: &str) -> String {
    let is_unseen = |letter: char| {
        (letter.is_control() && !letter.is_whitespace())
            || matches!(
                letter,
                '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{feff}'
            )
            || matches!(letter, '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{2069}')
    };
    let seen: String = text.chars().filter(|&it| !is_unseen(it)).nfc().collect();
    seen.split_whitespace().collect::<Vec<_>>().join(" ")
}

pub fn checked(written: &str) -> Result<String, Fault> {
    let name = without_marker(&tidy(written)).to_owned();
    if !has_letters(&name) {
        Err(Fault::new("this row has no name").hint("fill it in, or remove the row"))
    } else if name.contains('\u{fffd}') {
        Err(
            Fault::new("a letter of this name was lost when the file was saved")
                .hint("type it again, and save the list as CSV UTF-8"),
        )
    } else if name.chars().count() > MAX_LETTERS {
        Err(
            Fault::new(format!("this name has more than {MAX_LETTERS} characters"))
                .hint("write each pupil's name on a line of its own"),
        )
    } else {
        Ok(name)
    }
}

/// Without a bullet or a number before it, which would change when the list is sorted.
pub fn without_marker(name: &str) -> &str {
    let unnumbered = name.trim_start_matches(|it: char| it.is_ascii_digit());
    let rest = if unnumbered.len() < name.len() {
        unnumbered.strip_prefix(['.', ')', ' '])
    } else {
        ["- ", "* ", "– ", "•"]
            .iter()
            .find_map(|bullet| name.strip_prefix(bullet))
    };
    rest.map_or(name, str::trim_start)
}

/// In lower case and without punctuation. Printed sheets depend on these, so they cannot change.
pub fn words(name: &str) -> Vec<String> {
    let lower = name.nfkc().collect::<String>().to_lowercase();
    let joined = lower.replace(['\'', '’', '‘', 'ʼ', '`'], "");
    joined
        .split(|it: char| !it.is_alphanumeric() && !is_combining_mark(it))
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

/// The same whether the given name comes first or last.
pub fn identity(name: &str) -> String {
    let mut words = words(name);
    words.sort();
    words.join(" ")
}
