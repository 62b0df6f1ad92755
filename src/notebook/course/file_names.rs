//! Names for lessons' files: the number in the style of their folder, and the words of a title.

use unicode_normalization::UnicodeNormalization;

use crate::compile::{folded, is_reserved};
use crate::course_path::{join, lesson_stem, split};

const MAX_WORDS_BYTES: usize = 60;
const FALLBACK: &str = "lesson";

/// A lesson's file name without its extension.
pub fn stem(path: &str) -> &str {
    split(lesson_stem(path).unwrap_or(path)).1
}

/// The path of a file beside this one, with the same extension.
pub fn with_stem(path: &str, stem: &str) -> String {
    let extension = &path[lesson_stem(path).unwrap_or(path).len()..];
    join(split(path).0, &format!("{stem}{extension}"))
}

/// How the lessons of one folder are numbered.
pub struct Numbering {
    /// What stands before the number in them all, as in `week-2` or `1.2`.
    lead: String,
    digits: usize,
    separator: String,
}

pub struct Numbered<'a> {
    pub number: u32,
    digits: usize,
    /// All that follows the number.
    rest: &'a str,
}

impl Numbered<'_> {
    fn separator(&self) -> Option<&str> {
        let length = self.rest.find(char::is_alphanumeric)?;
        let separator = &self.rest[..length];
        let is_plain = separator.chars().all(|sign| " -_.–)".contains(sign));
        (is_plain && length > 0).then_some(separator)
    }
}

impl Numbering {
    pub fn of(stems: &[&str]) -> Self {
        let mut style = Self {
            lead: shared_lead(stems).into(),
            digits: 2,
            separator: "-".into(),
        };
        let numbered: Vec<_> = stems.iter().filter_map(|stem| style.read(stem)).collect();
        if let Some(digits) = numbered.iter().map(|name| name.digits).min() {
            style.digits = digits;
        }
        if let Some(separator) = numbered.iter().find_map(Numbered::separator) {
            style.separator = separator.into();
        }
        style
    }

    pub fn read<'a>(&self, stem: &'a str) -> Option<Numbered<'a>> {
        after_lead(stem, &self.lead)
    }

    pub fn renumbered(&self, stem: &str, number: u32) -> String {
        match self.read(stem) {
            Some(old) if old.number == number => stem.into(),
            Some(old) => format!("{}{}", self.prefix(number), old.rest),
            None => format!("{}{}{stem}", self.prefix(number), self.separator),
        }
    }

    /// For a lesson that follows these. It has no number if they have none.
    pub fn next(&self, stems: &[&str], title: &str) -> String {
        let numbers = stems.iter().filter_map(|stem| self.read(stem));
        match numbers.map(|name| name.number).max() {
            None if !stems.is_empty() => unnumbered(title),
            last => {
                let prefix = self.prefix(last.unwrap_or(0) + 1);
                format!("{prefix}{}{}", self.separator, words(title))
            }
        }
    }

    pub fn retitled(&self, stem: &str, title: &str) -> String {
        let Some(old) = self.read(stem) else {
            return unnumbered(title);
        };
        let prefix = &stem[..stem.len() - old.rest.len()];
        let separator = old.separator().unwrap_or(&self.separator);
        format!("{prefix}{separator}{}", words(title))
    }

    fn prefix(&self, number: u32) -> String {
        format!("{}{number:0digits$}", self.lead, digits = self.digits)
    }
}

/// A year is no number, as in a build.
fn after_lead<'a>(stem: &'a str, lead: &str) -> Option<Numbered<'a>> {
    let name = stem.strip_prefix(lead)?;
    let rest = name.trim_start_matches(|sign: char| sign.is_ascii_digit());
    let digits = name.len() - rest.len();
    let number = name[..digits]
        .parse()
        .ok()
        .filter(|&number| number < 1000)?;
    Some(Numbered {
        number,
        digits,
        rest,
    })
}

fn shared_lead<'a>(stems: &[&'a str]) -> &'a str {
    let [first, _, ..] = *stems else {
        return "";
    };
    let lead = match after_lead(first, "") {
        Some(unit) if unit.rest.starts_with('.') => &first[..=unit.digits],
        _ => &first[..first.find(|sign: char| sign.is_ascii_digit()).unwrap_or(0)],
    };
    let is_shared = stems.iter().all(|stem| after_lead(stem, lead).is_some());
    if is_shared { lead } else { "" }
}

/// Letters, digits and hyphens, which every disk and every link can hold.
pub fn words(title: &str) -> String {
    let title = title.to_lowercase().replace(['\'', '’'], "");
    let mut words = String::new();
    for letter in title.nfc() {
        if words.len() >= MAX_WORDS_BYTES {
            break;
        } else if letter.is_alphanumeric() {
            words.push(letter);
        } else if !words.ends_with('-') {
            words.push('-');
        }
    }
    match words.trim_matches('-') {
        "" => FALLBACK.into(),
        words => words.into(),
    }
}

/// A title's own first digits must not become the lesson's number.
fn unnumbered(title: &str) -> String {
    let words = words(title);
    let is_device = matches!(words.as_str(), "con" | "prn" | "aux" | "nul")
        || (words.chars().count() == 4
            && (words.starts_with("com") || words.starts_with("lpt"))
            && words.ends_with(char::is_numeric));
    if is_device || words == "readme" || is_reserved(&words) || after_lead(&words, "").is_some() {
        format!("{FALLBACK}-{words}")
    } else {
        words
    }
}

/// `stem`, or it with a number at its end if a disk could take it for one of the others.
pub fn unique(stem: String, others: &[&str]) -> String {
    let is_free = |name: &String| others.iter().all(|other| folded(other) != folded(name));
    let numbered = (2_u32..).map(|number| format!("{stem}-{number}"));
    let mut names = [stem.clone()].into_iter().chain(numbered);
    names.find(is_free).unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_new_name_follows_its_folder() {
        for (stems, title, expected) in [
            (&[][..], "Conway’s Life: why?", "01-conways-life-why"),
            (&["9 - a", "10 - b", "notes"], "Größe", "11 - größe"),
            (&["1.1_a", "1.2_b"], "../..", "1.3_lesson"),
            (&["week-1", "week-2"], "Guns", "week-3-guns"),
            (&["2024-plan"], "Index", "lesson-index"),
            (&["a"], "COM1", "lesson-com1"),
            (&["a"], "README", "lesson-readme"),
            (&["a"], "3 gliders", "lesson-3-gliders"),
            (&["Quiz"], "_quiz.", "quiz-2"),
        ] {
            let name = Numbering::of(stems).next(stems, title);
            assert_eq!(unique(name, stems), expected);
        }
    }
}
