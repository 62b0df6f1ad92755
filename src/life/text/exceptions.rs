//! The encodings that encoding_rs and chardetng get wrong, in files that must keep opening.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// How many of a file's first groups of four bytes have a zero in each place.
///
/// Most characters of a pattern or a lesson are ASCII, so in UTF-16 and UTF-32 their high bytes are
/// zero.
struct Zeros {
    groups: usize,
    by_place: [usize; 4],
}

impl Zeros {
    fn count(bytes: &[u8]) -> Self {
        let start = &bytes[..bytes.len().min(4096)];
        let mut by_place = [0; 4];
        for (index, &byte) in start.iter().enumerate() {
            by_place[index % 4] += usize::from(byte == 0);
        }
        Self {
            groups: start.len() / 4,
            by_place,
        }
    }

    /// Whether these places hold the bytes of UTF-32: the highest is always zero, the next mostly,
    /// and the lowest seldom.
    fn fit_utf32(&self, highest: usize, next: usize, lowest: usize) -> bool {
        self.by_place[highest] == self.groups
            && 2 * self.by_place[next] > self.groups
            && 2 * self.by_place[lowest] < self.groups
    }
}

/// encoding_rs has no UTF-32, and takes its little-endian mark for that of UTF-16.
pub fn utf32(bytes: &[u8]) -> Option<String> {
    let zeros = Zeros::count(bytes);
    let number = match bytes {
        [0xff, 0xfe, 0, 0, ..] => u32::from_le_bytes,
        [0, 0, 0xfe, 0xff, ..] => u32::from_be_bytes,
        _ if Encoding::for_bom(bytes).is_some() => return None,
        _ if zeros.fit_utf32(3, 2, 0) => u32::from_le_bytes,
        _ if zeros.fit_utf32(0, 1, 3) => u32::from_be_bytes,
        _ => return None,
    };
    let character = |&group| char::from_u32(number(group)).unwrap_or(char::REPLACEMENT_CHARACTER);
    Some(bytes.as_chunks().0.iter().map(character).collect())
}

/// chardetng never guesses UTF-16, and ASCII with zeros between its letters even passes as UTF-8.
pub fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let Zeros { groups, by_place } = Zeros::count(bytes);
    let (even, odd) = (by_place[0] + by_place[2], by_place[1] + by_place[3]);
    // The margin is for text that is only padded with zeros, or holds a stray one.
    let far_more = |these: usize, those: usize| these > 4 * those + groups / 8;
    if far_more(odd, even) {
        Some(UTF_16LE)
    } else if far_more(even, odd) {
        Some(UTF_16BE)
    } else {
        None
    }
}

/// chardetng rules out UTF-8 at one bad byte, so a damaged comment would turn a picture of `⬛` into
/// `в¬›`.
pub fn damaged_utf8(sample: &[u8]) -> Option<&'static Encoding> {
    let (mut good_characters, mut bad_bytes) = (0, 0);
    for chunk in sample.utf8_chunks() {
        good_characters += chunk.valid().chars().filter(|c| !c.is_ascii()).count();
        bad_bytes += chunk.invalid().len();
    }
    (good_characters > 4 * bad_bytes).then_some(UTF_8)
}

/// chardetng goes by letters. Without any, it reads `••` as Cyrillic, and a no-break space as half
/// a Chinese character.
pub fn western_punctuation(sample: &[u8]) -> Option<&'static Encoding> {
    // In Windows-1252: the ellipsis; quotes, the bullet and dashes; the no-break space, `·` and
    // `×`.
    let is_punctuation = |byte: &u8| matches!(byte, 0x85 | 0x91..=0x97 | 0xa0 | 0xb7 | 0xd7);
    let mut beyond_ascii = sample.iter().filter(|byte| !byte.is_ascii());
    beyond_ascii.all(is_punctuation).then_some(WINDOWS_1252)
}
