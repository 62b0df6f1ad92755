//! Gives a file a new text, and leaves alone the bytes of all that stays.

use super::charset::Charset;
use super::matching::{Matching, Stretch};
use super::spelling::{Form, Spelling};
use crate::life::text::decode;

pub struct Rewritten {
    /// They decode to the text, if its lines end in LF.
    pub bytes: Vec<u8>,
    /// The file's own encoding could not hold the text.
    pub became_utf8: bool,
}

struct Version {
    text: String,
    spelling: Spelling,
    is_understood: bool,
}

impl Version {
    fn new(bytes: &[u8]) -> Self {
        let text = decode(bytes);
        let spelling = Spelling::of(bytes, &text);
        Self {
            text,
            is_understood: spelling.is_some(),
            spelling: spelling.unwrap_or_default(),
        }
    }

    /// Gives the letters of `text` that come from here their forms, unless they are `taken`.
    fn lend_forms(&self, stretches: &[Stretch], taken: &[Stretch], target: &mut Spelling) {
        let is_taken = |offset: usize| {
            let after = taken.partition_point(|stretch| stretch.new <= offset);
            let last = taken[..after].last();
            last.is_some_and(|stretch| offset < stretch.new + stretch.length)
        };
        for Stretch { old, new, length } in stretches {
            for (offset, form) in self.spelling.forms.range(*old..old + length) {
                let offset = new + offset - old;
                let fits =
                    matches!(form, Form::Ending(_)) || self.spelling.charset == target.charset;
                if fits && !is_taken(offset) {
                    target.forms.insert(offset, form.clone());
                }
            }
        }
    }
}

/// `original` is the file as it was before earlier saves. The lines that they removed come back from
/// there as they were, as after an undo.
pub fn rewrite(stored: &[u8], original: Option<&[u8]>, text: &str) -> Rewritten {
    let faithful = |bytes: Vec<u8>| Rewritten {
        bytes,
        became_utf8: false,
    };
    if let Some(original) = original.filter(|bytes| decode(bytes) == text) {
        return faithful(original.into());
    }
    if original.is_none() && is_plain(stored) && is_plain(text.as_bytes()) {
        return faithful(text.into());
    }

    let (now, before) = (Version::new(stored), original.map(Version::new));
    let first = before.as_ref().unwrap_or(&now);
    let usual = first.spelling.usual_ending().unwrap_or("\n");
    // A file that has lost its last accent no longer shows its encoding.
    let is_bare = stored.is_ascii() && now.spelling.charset == Charset::default();
    let model = if is_bare { first } else { &now };
    let mut spelling = Spelling {
        forms: Default::default(),
        tail: model.spelling.tail.clone(),
        ..model.spelling
    };
    let mut forms = [&now, first]
        .into_iter()
        .flat_map(|version| version.spelling.forms.values());
    if forms.any(|form| *form != Form::Ending(usual)) {
        let kept = Matching::new(&now.text, text).with_letters();
        now.lend_forms(&kept, &[], &mut spelling);
        if let Some(before) = &before {
            let returned = Matching::new(&before.text, text).whole_lines;
            before.lend_forms(&returned, &kept, &mut spelling);
        }
    }

    let bytes = spelling.write(text, usual);
    if model.is_understood && decode(&bytes) == text {
        return faithful(bytes);
    }
    let mut spelling = spelling.into_utf8();
    // Text with many zeros, or that starts as a mark does, is read rightly only after a mark.
    spelling.has_mark |= decode(&spelling.write(text, usual)) != text;
    Rewritten {
        bytes: spelling.write(text, usual),
        became_utf8: true,
    }
}

/// Whether the bytes are just their text: UTF-8 with LF, and no mark.
pub fn is_plain(bytes: &[u8]) -> bool {
    decode(bytes).as_bytes() == bytes
}
