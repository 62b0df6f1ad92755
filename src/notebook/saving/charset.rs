//! The bytes of a letter, in every encoding that a lesson may have.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE};

use crate::life::text::encoding_of;

#[derive(Clone, Copy, PartialEq)]
pub enum Charset {
    Standard(&'static Encoding),
    Utf32Le,
    Utf32Be,
}

impl Charset {
    /// The order of bytes in UTF-32 shows only when they are read.
    pub fn candidates(bytes: &[u8]) -> Vec<Self> {
        match encoding_of(bytes) {
            Some(encoding) => vec![Self::Standard(encoding)],
            None => vec![Self::Utf32Le, Self::Utf32Be],
        }
    }

    /// The bytes of an ASCII letter.
    pub fn width(self) -> usize {
        match self {
            Self::Standard(encoding) if encoding.is_ascii_compatible() => 1,
            Self::Standard(_) => 2,
            Self::Utf32Le | Self::Utf32Be => 4,
        }
    }

    /// Adds a letter's bytes. For one that the charset lacks, they decode to something else.
    pub fn push(self, letter: char, bytes: &mut Vec<u8>) {
        let (mut utf8, mut utf16) = ([0; 4], [0; 2]);
        match self {
            Self::Utf32Le => bytes.extend(u32::from(letter).to_le_bytes()),
            Self::Utf32Be => bytes.extend(u32::from(letter).to_be_bytes()),
            Self::Standard(encoding) if encoding == UTF_16LE => {
                let units = letter.encode_utf16(&mut utf16);
                bytes.extend(units.iter().flat_map(|unit| unit.to_le_bytes()));
            }
            Self::Standard(encoding) if encoding == UTF_16BE => {
                let units = letter.encode_utf16(&mut utf16);
                bytes.extend(units.iter().flat_map(|unit| unit.to_be_bytes()));
            }
            Self::Standard(_) if letter.is_ascii() => bytes.push(letter as u8),
            Self::Standard(encoding) => {
                bytes.extend_from_slice(&encoding.encode(letter.encode_utf8(&mut utf8)).0);
            }
        }
    }

    pub fn encode(self, text: &str) -> Vec<u8> {
        let mut bytes = Vec::new();
        for letter in text.chars() {
            self.push(letter, &mut bytes);
        }
        bytes
    }

    /// How many of the first bytes decode to `letter`, though it is not written so: they may be
    /// invalid, or a second code for it.
    pub fn irregular_length(self, letter: char, bytes: &[u8]) -> Option<usize> {
        let Self::Standard(encoding) = self else {
            return (letter == char::REPLACEMENT_CHARACTER && bytes.len() >= 4).then_some(4);
        };
        let is_letter = |&length: &usize| {
            let is_whole = length % self.width() == 0 || length == bytes.len();
            let decoded = encoding.decode_without_bom_handling(&bytes[..length]).0;
            is_whole && decoded.chars().eq([letter])
        };
        (1..=bytes.len().min(4)).rev().find(is_letter)
    }
}

impl Default for Charset {
    fn default() -> Self {
        Self::Standard(UTF_8)
    }
}
