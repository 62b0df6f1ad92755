//! Bytes to text, whatever editor saved them.

use std::string::FromUtf8Error;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Bytes that are looked at to tell an encoding.
const SAMPLE: usize = 1 << 16;

/// Decodes UTF-8, UTF-16, UTF-32 or a legacy encoding. The result has no byte-order mark, and its lines end in LF.
pub fn decode(bytes: &[u8]) -> String {
    decode_owned(bytes.to_vec())
}

/// The same, without copying text that is UTF-8 already.
pub(super) fn decode_owned(bytes: Vec<u8>) -> String {
    let text = wide(&bytes)
        .unwrap_or_else(|| String::from_utf8(bytes).unwrap_or_else(|error| legacy(&error)));
    let text = text
        .strip_prefix('\u{feff}')
        .map(str::to_owned)
        .unwrap_or(text);
    // A file converted to CRLF twice has CR CR LF.
    if text.contains('\r') {
        text.replace("\r\r\n", "\n")
            .replace("\r\n", "\n")
            .replace('\r', "\n")
    } else {
        text
    }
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

/// UTF-16 or UTF-32, told by a byte-order mark or by where the zero bytes fall.
fn wide(bytes: &[u8]) -> Option<String> {
    let sample = &bytes[..bytes.len().min(4096)];
    let zeros = |place: usize| {
        sample
            .iter()
            .skip(place)
            .step_by(4)
            .filter(|&&byte| byte == 0)
            .count()
    };
    let [a, b, c, d] = [0, 1, 2, 3].map(zeros);
    let quads = sample.len() / 4;
    let utf32 = |number: fn([u8; 4]) -> u32| {
        let characters = bytes
            .as_chunks()
            .0
            .iter()
            .map(|&quad| char::from_u32(number(quad)).unwrap_or('\u{fffd}'));
        Some(characters.collect())
    };
    let utf16 = |encoding: &'static Encoding| {
        Some(encoding.decode_without_bom_handling(bytes).0.into_owned())
    };
    match bytes {
        [0xff, 0xfe, 0, 0, ..] => utf32(u32::from_le_bytes),
        [0, 0, 0xfe, 0xff, ..] => utf32(u32::from_be_bytes),
        [0xff, 0xfe, ..] => utf16(UTF_16LE),
        [0xfe, 0xff, ..] => utf16(UTF_16BE),
        _ if d == quads && 2 * c > quads && 2 * a < quads => utf32(u32::from_le_bytes),
        _ if a == quads && 2 * b > quads && 2 * d < quads => utf32(u32::from_be_bytes),
        _ if b + d > 4 * (a + c) + quads / 8 => utf16(UTF_16LE),
        _ if a + c > 4 * (b + d) + quads / 8 => utf16(UTF_16BE),
        _ => None,
    }
}

fn legacy(error: &FromUtf8Error) -> String {
    let (bytes, start) = (
        error.as_bytes(),
        error.utf8_error().valid_up_to().saturating_sub(SAMPLE / 2),
    );
    // After a UTF-8 mark, or among far more good UTF-8, a bad byte is damage and no sign of another encoding.
    let (mut good, mut bad) = (0, 0);
    let sample = &bytes[start..bytes.len().min(start + SAMPLE)];
    for chunk in sample.utf8_chunks() {
        good += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        bad += chunk.invalid().len();
    }
    if bytes.starts_with(b"\xef\xbb\xbf") || good > 4 * bad {
        return String::from_utf8_lossy(bytes).into_owned();
    }
    // Quotes, dashes and dots without any letters give the detector nothing to go on.
    if sample
        .iter()
        .all(|byte| matches!(byte, 0..=0x7f | 0x85 | 0x91..=0x97 | 0xa0 | 0xb7 | 0xd7))
    {
        return WINDOWS_1252
            .decode_without_bom_handling(bytes)
            .0
            .into_owned();
    }
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, start + SAMPLE >= bytes.len());
    detector
        .guess(None, Utf8Detection::Deny)
        .decode_without_bom_handling(bytes)
        .0
        .into_owned()
}

#[cfg(test)]
mod tests {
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
    fn legacy_encodings_are_detected() {
        let samples = [
            (WINDOWS_1252, "……O. •·–"),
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
