//! The page counts UTF-16 units, and the compiler counts bytes.

use serde::{Deserialize, Serialize};

use crate::diagnostic::Span;

/// A part of a text, as the page counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Range {
    pub start: usize,
    pub end: usize,
}

pub struct Offsets {
    /// The byte and the unit after each character that is not ASCII.
    marks: Vec<(usize, usize)>,
}

impl Offsets {
    pub fn new(text: &str) -> Self {
        let mut marks = vec![(0, 0)];
        let mut units = 0;
        for (byte, letter) in text.char_indices() {
            units += letter.len_utf16();
            if !letter.is_ascii() {
                marks.push((byte + letter.len_utf8(), units));
            }
        }
        Self { marks }
    }

    pub fn unit(&self, byte: usize) -> usize {
        let after = self.marks.partition_point(|mark| mark.0 <= byte);
        let (known_byte, known_unit) = self.marks[after - 1];
        known_unit + byte - known_byte
    }

    pub fn range(&self, span: &Span) -> Range {
        Range {
            start: self.unit(span.start),
            end: self.unit(span.end),
        }
    }
}

/// The start of the character at `unit`, or the end of the text.
pub fn byte_at(text: &str, unit: usize) -> usize {
    let mut units = 0;
    for (byte, letter) in text.char_indices() {
        units += letter.len_utf16();
        if units > unit {
            return byte;
        }
    }
    text.len()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn offsets_agree_with_counting() {
        let text = "aé⬛\n😀b😀";
        let offsets = Offsets::new(text);
        for byte in (0..=text.len()).filter(|&byte| text.is_char_boundary(byte)) {
            let unit = text[..byte].encode_utf16().count();
            assert_eq!((offsets.unit(byte), byte_at(text, unit)), (unit, byte));
        }
    }
}
