//! A `life` block, split into its kind, its options and its pattern. What they mean is decided later.

use std::ops::RangeInclusive;

use super::excerpt::Excerpt;
use super::tree::Place;
use crate::diagnostic::{Fault, Span};

#[derive(Clone, Debug)]
pub struct LifeBlock {
    /// In lower case and British spelling; empty for the default kind.
    pub kind: String,
    /// The opening line.
    pub span: Span,
    pub options: Vec<Entry>,
    pub pattern: Excerpt,
    pub place: Place,
}

/// A `key: value` line.
#[derive(Clone, Debug)]
pub struct Entry {
    /// In lower case and British spelling.
    pub key: String,
    pub value: String,
    pub key_span: Span,
    /// Of the value.
    pub span: Span,
}

/// The one spelling that keywords are compared in.
pub fn keyword(word: &str) -> String {
    word.trim()
        .to_lowercase()
        .replace("neighbor", "neighbour")
        .replace("color", "colour")
}

/// The key of a line that is an option.
pub fn key_of(line: &str) -> Option<&str> {
    let (key, _) = line.trim_start().split_once(':')?;
    // French typography puts a space before a colon.
    let key = key.trim_end();
    let wellformed = key.starts_with(|first: char| first.is_ascii_alphabetic())
        && key
            .chars()
            .all(|letter| letter.is_ascii_alphanumeric() || letter == '-');
    wellformed.then_some(key)
}

impl LifeBlock {
    pub(super) fn parse(kind: &str, span: Span, body: &Excerpt) -> Self {
        let mut options = Vec::new();
        let mut offset = 0;
        for line in body.text.split_inclusive('\n') {
            if let (Some(key), Some((before, after))) = (key_of(line), line.split_once(':')) {
                let key_start = offset + line.len() - line.trim_start().len();
                let value = after.trim();
                let padding = if value.is_empty() {
                    0
                } else {
                    after.len() - after.trim_start().len()
                };
                let start = offset + before.len() + 1 + padding;
                options.push(Entry {
                    key: keyword(key),
                    value: value.into(),
                    key_span: body.span(key_start..key_start + key.len()),
                    span: body.span(start..start + value.len()),
                });
            } else if !line.trim().is_empty() {
                break;
            }
            offset += line.len();
        }
        Self {
            kind: keyword(kind),
            span,
            options,
            pattern: body.slice(offset..body.text.len()),
            place: Place::default(),
        }
    }

    pub fn all<'a>(&'a self, key: &'a str) -> impl Iterator<Item = &'a Entry> {
        self.options.iter().filter(move |entry| entry.key == key)
    }

    pub fn get(&self, key: &str) -> Option<&Entry> {
        self.options.iter().find(|entry| entry.key == key)
    }

    /// The option's value as `parse` reads it, with any fault pointing at it.
    pub fn read<T>(
        &self,
        key: &str,
        parse: impl FnOnce(&str) -> Result<T, Fault>,
    ) -> Result<Option<T>, Fault> {
        self.get(key).map(|entry| entry.read(parse)).transpose()
    }

    /// Points a fault at an option, or at the opening line if the block lacks it.
    pub fn blame(&self, key: &str, fault: Fault) -> Fault {
        fault.or_at(
            self.get(key)
                .map_or(&self.span, |entry| &entry.span)
                .clone(),
        )
    }

    pub fn id(&self) -> Option<&str> {
        self.get("id").map(|entry| entry.value.as_str())
    }

    /// All that the author wrote in the block, wherever it stands.
    pub fn wording(&self) -> String {
        let options: String = self
            .options
            .iter()
            .map(|entry| format!("{}: {}\n", entry.key, entry.value))
            .collect();
        format!("{}\n{options}{}", self.kind, self.pattern.text.trim_end())
    }
}

impl Entry {
    pub fn read<T>(&self, parse: impl FnOnce(&str) -> Result<T, Fault>) -> Result<T, Fault> {
        parse(&self.value).map_err(|fault| fault.within(self.span.clone()))
    }

    /// Reads each part of a list that `separator` divides.
    pub fn read_each<T>(
        &self,
        separator: char,
        mut parse: impl FnMut(&str) -> Result<T, Fault>,
    ) -> Result<Vec<T>, Fault> {
        let mut offset = self.span.start;
        let mut values = Vec::new();
        for part in split_unquoted(&self.value, separator) {
            let start = offset + part.len() - part.trim_start().len();
            if !part.trim().is_empty() {
                values.push(
                    parse(part.trim())
                        .map_err(|fault| fault.within(start..start + part.trim().len()))?,
                );
            }
            offset += part.len() + separator.len_utf8();
        }
        if values.is_empty() {
            return Err(Fault::new(format!("`{}` lists nothing", self.key)).at(self.span.clone()));
        }
        Ok(values)
    }
}

pub fn whole(text: &str, range: RangeInclusive<u32>) -> Result<u32, Fault> {
    text.trim()
        .parse()
        .ok()
        .filter(|number| range.contains(number))
        .ok_or_else(|| {
            Fault::new(format!(
                "expected a whole number from {} to {}, not `{text}`",
                range.start(),
                range.end()
            ))
        })
}

pub fn switch(text: &str) -> Result<bool, Fault> {
    choice(
        "value",
        text,
        &[
            ("true", true),
            ("false", false),
            ("yes", true),
            ("no", false),
            ("on", true),
            ("off", false),
        ],
    )
}

/// The marks that people put around a label.
pub const QUOTES: [char; 6] = ['"', '“', '”', '„', '«', '»'];

/// Splits text at a separator, except within quotes.
pub fn split_unquoted(text: &str, separator: char) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    text.split(move |letter| {
        quoted ^= QUOTES.contains(&letter);
        letter == separator && !quoted
    })
}

/// One of the named choices.
pub fn choice<T: Copy>(what: &str, text: &str, choices: &[(&str, T)]) -> Result<T, Fault> {
    let word = keyword(text);
    choices
        .iter()
        .find(|(name, _)| *name == word)
        .map(|&(_, value)| value)
        .ok_or_else(|| {
            let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
            let fault = Fault::new(format!("unknown {what} `{text}`"))
                .suggest(&word, names.iter().copied());
            fault.hint(format!("the choices are {}", names.join(", ")))
        })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn options_end_at_the_first_other_line() {
        let text = "ID: a\n\nCaption:  Time: 3 \"now\" \n\n\n.O.\n\nOOO\n";
        let block = LifeBlock::parse("Neighborhood", 0..0, &Excerpt::of(text, 0..text.len()));
        assert_eq!(
            (block.kind.as_str(), block.id()),
            ("neighbourhood", Some("a"))
        );
        assert_eq!(
            &text[block.get("caption").unwrap().span.clone()],
            "Time: 3 \"now\""
        );
        assert_eq!(block.pattern.text, ".O.\n\nOOO\n");
    }
}
