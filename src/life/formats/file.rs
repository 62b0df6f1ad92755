//! From a file's bytes to its text, refusing by name the files that hold no pattern.

use std::borrow::Cow;
use std::io::Read;

use flate2::read::MultiGzDecoder;

use super::line::Line;
use crate::diagnostic::Fault;
use crate::life::text;

/// The size of a pattern file, before and after gzip.
pub const MAX_FILE_BYTES: usize = 64 << 20;

const GZIP: &[u8] = b"\x1f\x8b";
const AS_TEXT: &str = "save the pattern as plain text, RLE or CSV";
const UNPACK: &str = "unpack it first; only gzip is read as it is";

/// The first bytes of files that people mistake for patterns, what they are, and what to do.
const SIGNATURES: &[(&[u8], &str, &str)] = &[
    (
        b"PK\x03\x04",
        "a zip archive, or a Word or Excel file",
        "unpack an archive; save a document as plain text, or a spreadsheet as CSV",
    ),
    (b"\xd0\xcf\x11\xe0", "a Word or Excel file", AS_TEXT),
    (b"%PDF-", "a PDF document", AS_TEXT),
    (b"\x89PNG", "a PNG image", AS_TEXT),
    (b"\xff\xd8\xff", "a JPEG image", AS_TEXT),
    (b"GIF87a", "a GIF image", AS_TEXT),
    (b"GIF89a", "a GIF image", AS_TEXT),
    (b"RIFF", "a WebP image or other media file", AS_TEXT),
    (b"7z\xbc\xaf", "a 7-Zip archive", UNPACK),
    (b"Rar!\x1a", "a RAR archive", UNPACK),
    (b"\xfd7zXZ", "an xz archive", UNPACK),
    (b"BZh", "a bzip2 archive", UNPACK),
    (b"\x28\xb5\x2f\xfd", "a Zstandard archive", UNPACK),
];

/// The same for text, whatever its case.
const OPENINGS: &[(&[&str], &str, &str)] = &[
    (
        &["<!doctype", "<html", "<head", "<body", "<meta", "<!--"],
        "an HTML web page",
        "open the page and copy the pattern's RLE, or download the raw file",
    ),
    (&["<?xml", "<svg"], "an XML or SVG document", AS_TEXT),
    (&["{\\rtf"], "a rich text (RTF) document", AS_TEXT),
    (
        &["@RULE", "@TABLE", "@TREE"],
        "a Golly rule table",
        "rule tables are not supported",
    ),
    (
        &["version https://git-lfs"],
        "a Git LFS pointer",
        "download the file itself",
    ),
];

/// Undoes gzip and the text encoding.
pub fn unpack<'a>(bytes: impl Into<Cow<'a, [u8]>>) -> Result<String, Fault> {
    let mut bytes = bytes.into().into_owned();
    if bytes.starts_with(GZIP) && bytes.len() <= MAX_FILE_BYTES {
        MultiGzDecoder::new(&std::mem::take(&mut bytes)[..])
            .take(MAX_FILE_BYTES as u64 + 1)
            .read_to_end(&mut bytes)
            .map_err(|_| {
                Fault::new("the gzip data is damaged or cut off")
                    .hint("download or copy the file again")
            })?;
    }
    if bytes.len() > MAX_FILE_BYTES {
        return Err(Fault::new(format!(
            "the file is too large: a pattern may take {} MB, unpacked",
            MAX_FILE_BYTES >> 20
        )));
    }
    if let Some((_, what, hint)) = SIGNATURES
        .iter()
        .find(|(signature, ..)| bytes.starts_with(signature))
    {
        return Err(not_a_pattern(what, hint));
    }
    let mut text = text::decode_owned(bytes);
    // DOS ended a text with Ctrl-Z, and some programs pad theirs.
    text.truncate(text.trim_end_matches(['\0', '\x1a', '\n']).len());
    if text.bytes().take(4096).any(|byte| byte < 7) {
        return Err(not_a_pattern("a binary file", AS_TEXT));
    }
    if text.trim().is_empty() {
        return Err(Fault::new("the file is empty").hint(super::EXAMPLE));
    }
    Ok(text)
}

/// `lines` must not be empty.
pub(super) fn refuse_foreign_text(lines: &[Line]) -> Result<(), Fault> {
    let first = lines[0];
    let is_import = |line: &&Line| {
        ["local g = golly()", "import golly", "from glife"]
            .iter()
            .any(|start| line.strip_label(start).is_some())
    };
    if let Some(line) = lines.iter().take(100).find(is_import) {
        return Err(not_a_pattern(
            "a Golly script",
            "run it in Golly, and save the result as RLE",
        )
        .at(line.span()));
    }
    if first.strip_label("#MCell").is_some() {
        let fault = Fault::new("the MCell (.mcl) format is not supported")
            .hint("open it in Golly and save it as RLE");
        return Err(fault.at(first.span()));
    }
    match OPENINGS.iter().find(|(starts, ..)| {
        starts
            .iter()
            .any(|start| first.strip_label(start).is_some())
    }) {
        Some((_, what, hint)) => Err(not_a_pattern(what, hint).at(first.span())),
        None => Ok(()),
    }
}

fn not_a_pattern(what: &str, hint: &str) -> Fault {
    Fault::new(format!("this is {what}, not a pattern file")).hint(hint)
}
