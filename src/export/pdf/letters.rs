//! Finds the fonts for a text before it is typeset, so that it need not be typeset twice.

use std::collections::BTreeSet;

use super::fonts::{self, FontSet};

const STAND_IN: char = char::REPLACEMENT_CHARACTER;

/// A text in which every letter is in one of `fonts`.
pub struct Printable {
    pub text: String,
    pub fonts: &'static FontSet,
    /// The letters that were replaced.
    pub lacking: BTreeSet<char>,
}

impl Printable {
    pub fn new(text: &str, installed: impl Fn() -> Option<&'static FontSet>) -> Self {
        let mut text: String = text.chars().filter(|&it| !is_dropped(it)).collect();
        let unusual = text.chars().filter(|it| !it.is_ascii());
        let (mut lacking, unnamed): (BTreeSet<char>, BTreeSet<char>) =
            unusual.partition(|&it| !is_private(it));
        let mut fonts: &'static FontSet = &fonts::BUILT_IN;
        remove_covered(&mut lacking, fonts);
        if !lacking.is_empty()
            && let Some(installed) = installed()
        {
            fonts = installed;
            remove_covered(&mut lacking, fonts);
        }
        lacking.extend(unnamed);
        if !lacking.is_empty() {
            let shown = |it: char| if lacking.contains(&it) { STAND_IN } else { it };
            text = text.chars().map(shown).collect();
        }
        Self {
            text,
            fonts,
            lacking,
        }
    }
}

/// They take no ink. PDF/UA forbids the first, and few fonts list the selectors and tags of emoji.
fn is_dropped(letter: char) -> bool {
    matches!(letter, '\u{feff}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e01ef}')
}

/// A font may have them, but not as what the writer saw.
fn is_private(letter: char) -> bool {
    matches!(letter, '\u{e000}'..='\u{f8ff}' | '\u{fffe}' | '\u{ffff}' | '\u{f0000}'..)
}

/// It walks each font's letters once, since asking a font for one letter is a walk too.
fn remove_covered(letters: &mut BTreeSet<char>, fonts: &FontSet) {
    for info in (0..).map_while(|index| fonts.book.info(index)) {
        if letters.is_empty() {
            return;
        }
        for letter in info.coverage.iter().filter_map(char::from_u32) {
            letters.remove(&letter);
        }
    }
}
