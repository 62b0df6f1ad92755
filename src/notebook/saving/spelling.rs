//! All that a file's bytes hold besides its text.

use std::collections::BTreeMap;

use super::charset::Charset;

const MARK: &str = "\u{feff}";
/// All that `decode` reads as one line ending, in the order in which it tries them.
const ENDINGS: [&str; 5] = ["\r\r\r\n", "\r\r\n", "\r\n", "\r", "\n"];

#[derive(Clone, PartialEq)]
pub enum Form {
    Ending(&'static str),
    /// Invalid bytes, or a letter's less usual code.
    Bytes(Vec<u8>),
}

#[derive(Clone, Default)]
pub struct Spelling {
    pub charset: Charset,
    pub has_mark: bool,
    /// Of every line ending and irregular letter, by its offset in the text.
    pub forms: BTreeMap<usize, Form>,
    /// Too few bytes for a letter of UTF-32, which are not read at all.
    pub tail: Vec<u8>,
}

impl Spelling {
    /// `text` is what the bytes decode to. `None` if they cannot be shared out among its letters.
    pub fn of(bytes: &[u8], text: &str) -> Option<Self> {
        let mut charsets = Charset::candidates(bytes).into_iter();
        charsets.find_map(|charset| Self::in_charset(charset, bytes, text))
    }

    fn in_charset(charset: Charset, bytes: &[u8], text: &str) -> Option<Self> {
        let is_unicode = charset == Charset::default() || charset.width() > 1;
        let after_mark = bytes
            .strip_prefix(&charset.encode(MARK)[..])
            .filter(|_| is_unicode);
        let endings = ENDINGS.map(|ending| (ending, charset.encode(ending)));
        let mut rest = after_mark.unwrap_or(bytes);
        let mut forms = BTreeMap::new();
        let mut regular = Vec::new();
        for (offset, letter) in text.char_indices() {
            regular.clear();
            charset.push(letter, &mut regular);
            let length = if letter == '\n' {
                let (ending, bytes) = endings.iter().find(|ending| rest.starts_with(&ending.1))?;
                forms.insert(offset, Form::Ending(ending));
                bytes.len()
            } else if rest.starts_with(&regular) {
                regular.len()
            } else {
                let length = charset.irregular_length(letter, rest)?;
                forms.insert(offset, Form::Bytes(rest[..length].into()));
                length
            };
            rest = &rest[length..];
        }
        (rest.len() < charset.width()).then(|| Self {
            charset,
            has_mark: after_mark.is_some(),
            forms,
            tail: rest.into(),
        })
    }

    /// The commonest, and of equals the shortest.
    pub fn usual_ending(&self) -> Option<&'static str> {
        let count = |ending: &&'static str| {
            let forms = self.forms.values();
            forms.filter(|form| **form == Form::Ending(ending)).count()
        };
        let commonest = ENDINGS.into_iter().max_by_key(count);
        commonest.filter(|ending| count(ending) > 0)
    }

    /// With the same line endings.
    pub fn into_utf8(mut self) -> Self {
        self.forms.retain(|_, form| matches!(form, Form::Ending(_)));
        Self {
            has_mark: self.has_mark,
            forms: self.forms,
            ..Self::default()
        }
    }

    /// Lines without an ending of their own get the `usual` one.
    pub fn write(&self, text: &str, usual: &'static str) -> Vec<u8> {
        let mut bytes = self.charset.encode(if self.has_mark { MARK } else { "" });
        let mut follows_cr = false;
        for (offset, letter) in text.char_indices() {
            let mut ending = match self.forms.get(&offset) {
                Some(Form::Ending(own)) => *own,
                Some(Form::Bytes(own)) => {
                    bytes.extend(own);
                    ""
                }
                None if letter == '\n' => usual,
                None => {
                    self.charset.push(letter, &mut bytes);
                    ""
                }
            };
            // After a lone CR, a shorter ending with LF would be read as a part of it.
            if follows_cr && !ending.is_empty() && ending != ENDINGS[0] {
                ending = "\r";
            }
            follows_cr = ending == "\r";
            bytes.extend(self.charset.encode(ending));
        }
        bytes.extend(&self.tail);
        bytes
    }
}
