//! Bytes to text, whatever editor saved them, and text made fit to quote or to look up.
//!
//! encoding_rs decodes, by a byte-order mark or by chardetng's guess. The four cases in
//! `exceptions` come before the guess only because files that chardetng misreads have always
//! opened, and must go on opening. Add no more.

mod exceptions;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

/// The bytes that chardetng sees, around the first that is not UTF-8. It would take seconds over a
/// large pattern.
const SAMPLE: usize = 1 << 16;

/// Decodes UTF-8, UTF-16, UTF-32 or a legacy encoding. The result has no byte-order mark, and its
/// lines end in LF.
pub fn decode(bytes: &[u8]) -> String {
    decode_owned(bytes.to_vec())
}

/// The same, without copying text that is UTF-8 already.
pub(super) fn decode_owned(bytes: Vec<u8>) -> String {
    let mut text = to_unicode(bytes);
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    // A file converted to CRLF twice has CR CR LF.
    if text.contains('\r') {
        text.replace("\r\r\n", "\n")
            .replace("\r\n", "\n")
            .replace('\r', "\n")
    } else {
        text
    }
}

fn to_unicode(bytes: Vec<u8>) -> String {
    let decode_as = |encoding: &'static Encoding, bytes: &[u8]| {
        encoding.decode_without_bom_handling(bytes).0.into_owned()
    };
    if let Some(text) = exceptions::utf32(&bytes) {
        return text;
    }
    if let Some(encoding) = marked_or_utf16(&bytes) {
        return decode_as(encoding, &bytes);
    }
    String::from_utf8(bytes).unwrap_or_else(|error| {
        let encoding = guess(error.as_bytes(), error.utf8_error().valid_up_to());
        decode_as(encoding, error.as_bytes())
    })
}

/// The encoding that [`decode`] takes the bytes for; `None` for UTF-32.
pub fn encoding_of(bytes: &[u8]) -> Option<&'static Encoding> {
    if exceptions::utf32(bytes).is_some() {
        return None;
    }
    marked_or_utf16(bytes).or_else(|| match str::from_utf8(bytes) {
        Ok(_) => Some(encoding_rs::UTF_8),
        Err(error) => Some(guess(bytes, error.valid_up_to())),
    })
}

fn marked_or_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let marked = Encoding::for_bom(bytes).map(|(encoding, _)| encoding);
    marked.or_else(|| exceptions::unmarked_utf16(bytes))
}

/// The encoding of bytes that stop being UTF-8 at `first_invalid`.
fn guess(bytes: &[u8], first_invalid: usize) -> &'static Encoding {
    let start = first_invalid.saturating_sub(SAMPLE / 2);
    let end = bytes.len().min(start + SAMPLE);
    let sample = &bytes[start..end];
    exceptions::damaged_utf8(sample)
        .or_else(|| exceptions::western_punctuation(sample))
        .unwrap_or_else(|| {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            detector.feed(sample, end == bytes.len());
            detector.guess(None, Utf8Detection::Deny)
        })
}

/// Enough of someone's text to quote in a message, on one line and safe to print.
pub(super) fn excerpt(text: &str) -> String {
    let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let start: String = characters.by_ref().take(40).collect();
    if characters.next().is_some() {
        start + "…"
    } else {
        start
    }
}

/// A name without its case, spaces and punctuation, for looking it up.
pub(super) fn folded(name: &str) -> String {
    name.replace('&', "and")
        .chars()
        .filter(|c| c.is_alphanumeric())
        .flat_map(char::to_lowercase)
        .collect()
}

#[cfg(test)]
mod tests {
    use encoding_rs::WINDOWS_1252;

    use super::*;

    #[test]
    fn unicode_is_read_with_or_without_a_mark() {
        for text in ["#C café ⬛\r\n3o!\r", "\u{feff}#C café ⬛\n3o!\n"] {
            let encodings: [Vec<u8>; 5] = [
                text.into(),
                text.encode_utf16().flat_map(u16::to_le_bytes).collect(),
                text.encode_utf16().flat_map(u16::to_be_bytes).collect(),
                text.chars()
                    .flat_map(|c| u32::from(c).to_le_bytes())
                    .collect(),
                text.chars()
                    .flat_map(|c| u32::from(c).to_be_bytes())
                    .collect(),
            ];
            for bytes in encodings {
                assert_eq!(decode(&bytes), "#C café ⬛\n3o!\n");
            }
        }
    }

    #[test]
    fn a_stray_byte_does_not_spoil_utf8() {
        for text in ["⬜⬛⬜\n⬛⬛⬛\n#C caf", "\u{feff}⬛\n#C caf"] {
            let expected = format!("{}\u{fffd}\n", text.trim_start_matches('\u{feff}'));
            assert_eq!(decode(&[text.as_bytes(), b"\xe9\n"].concat()), expected);
        }
    }

    #[test]
    fn punctuation_alone_is_western() {
        for text in ["••\n••\n", "x = 3,\u{a0}y = 1\n3o!\n", "……O. •·–×"] {
            assert_eq!(decode(&WINDOWS_1252.encode(text).0), text);
        }
    }

    #[test]
    fn the_encoding_is_found_far_into_a_file() {
        let text = "bo$".repeat(SAMPLE) + "!\nПланер движется по диагонали через всё поле.";
        assert!(decode(&encoding_rs::WINDOWS_1251.encode(&text).0) == text);
    }

    #[test]
    fn legacy_encodings_are_detected() {
        let samples = [
            (WINDOWS_1252, "Le planeur se déplace à côté du carré."),
            (
                encoding_rs::WINDOWS_1251,
                "Планер движется по диагонали через всё поле.",
            ),
            (encoding_rs::SHIFT_JIS, "グライダーは斜めに移動します。"),
        ];
        for (encoding, text) in samples {
            assert_eq!(decode(&encoding.encode(text).0), text);
        }
    }
}
