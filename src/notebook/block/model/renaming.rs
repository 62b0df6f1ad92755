//! Puts a new name wherever a block means the old one.

use crate::block::Opt;
use crate::facts::FactName;
use crate::life::model::Model;
use crate::notebook::block::source::BlockSource;

pub enum Old<'a> {
    /// Which may also be written in the plural.
    State(&'a Model, u8),
    Number(&'a str),
}

pub struct Renaming<'a> {
    pub old: Old<'a>,
    pub new: &'a str,
}

pub fn is_in_name(letter: char) -> bool {
    letter.is_alphanumeric() || "-_".contains(letter)
}

impl Renaming<'_> {
    fn word<'a>(&'a self, word: &'a str) -> &'a str {
        let is_old = match self.old {
            Old::State(model, state) => model.find_state(word) == Some(state),
            Old::Number(name) => word.to_lowercase() == name.to_lowercase(),
        };
        if is_old { self.new } else { word }
    }

    fn first_word(&self, text: &str) -> String {
        let start = text.len() - text.trim_start().len();
        let end = text.len() - text[start..].trim_start_matches(is_in_name).len();
        [&text[..start], self.word(&text[start..end]), &text[end..]].concat()
    }

    fn all_words(&self, text: &str) -> String {
        let pieces = text.split_inclusive(|letter| !is_in_name(letter));
        pieces.map(|piece| self.first_word(piece)).collect()
    }

    /// In the arguments of facts that are written after `subject`, which is empty or ends in a dot.
    pub fn in_facts(&self, subject: &str, text: &str) -> String {
        let mut text = text.to_owned();
        for (name, fact) in FactName::ALL {
            let takes_it = match self.old {
                Old::State(..) => fact.is_of_state(),
                Old::Number(_) => matches!(fact, FactName::Number),
            };
            if takes_it {
                text = self.after(&format!("{subject}{name}("), &text);
            }
        }
        text
    }

    /// Renames only the words that follow `opening`.
    fn after(&self, opening: &str, text: &str) -> String {
        let mut pieces = text.split(opening);
        let mut renamed = pieces.next().unwrap_or_default().to_owned();
        for piece in pieces {
            // `burn.cells(` is also the end of `slow-burn.cells(`.
            let is_other = opening.starts_with(is_in_name) && renamed.ends_with(is_in_name);
            renamed += opening;
            renamed += &if is_other {
                piece.into()
            } else {
                self.first_word(piece)
            };
        }
        renamed
    }

    pub fn in_sentences(&self, source: &mut BlockSource) {
        for line in &mut source.pattern {
            let comment = line.text.find('#').or(line.text.find("//"));
            let (sentence, comment) = line.text.split_at(comment.unwrap_or(line.text.len()));
            line.text = self.all_words(sentence) + comment;
        }
    }

    pub fn in_options(&self, source: &mut BlockSource) {
        let of_state = [
            Opt::Mix,
            Opt::Vary,
            Opt::Of,
            Opt::Fill,
            Opt::Columns,
            Opt::Sort,
            Opt::Expect,
        ];
        let options = match self.old {
            Old::State(..) => &of_state[..],
            Old::Number(_) => &[Opt::Set, Opt::Vary, Opt::Columns, Opt::Sort, Opt::Expect],
        };
        for &option in options {
            let rename = |value: &String| match option {
                // A state may be called `centre`, as a place is.
                Opt::Fill => {
                    Vec::from_iter(value.split(';').map(|it| self.first_word(it))).join(";")
                }
                Opt::Columns | Opt::Sort | Opt::Expect => self.in_facts("", value),
                _ => self.all_words(value),
            };
            let values: Vec<String> = source.values(option).iter().map(rename).collect();
            source.set_all(option.name(), &values);
        }
    }
}
