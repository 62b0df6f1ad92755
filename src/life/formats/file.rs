//! From a file's bytes to its text, refusing by name the files that hold no pattern.

use std::borrow::Cow;
use std::io::Read;

use flate2::read::MultiGzDecoder;
use infer::MatcherType;

use super::line::Line;
use super::symbols::EXAMPLE;
use crate::diagnostic::Fault;
use crate::life::text;

/// The size of a pattern file, before and after gzip.
pub const MAX_FILE_BYTES: usize = 64 << 20;

const AS_TEXT: &str = "save the pattern as plain text, RLE or CSV";
const AS_DOCUMENT: &str = "save a document as plain text, or a spreadsheet as CSV";

/// How text that people mistake for a pattern starts, in any case; what it is; and what to do.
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
    if infer::archive::is_gz(&bytes) && bytes.len() <= MAX_FILE_BYTES {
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
    // A signature only names a file that is refused anyway: a title above a pattern may start with
    // `BM` or `GIF`.
    let signature = infer::get(&bytes);
    let mut text = text::decode_owned(bytes);
    // DOS ended a text with Ctrl-Z, and some programs pad theirs.
    text.truncate(text.trim_end_matches(['\0', '\x1a', '\n']).len());
    // A PDF may start with pages of plain ASCII.
    if text.bytes().take(4096).any(|byte| byte < 7) || text.starts_with("%PDF-") {
        return Err(binary_file(signature));
    }
    if text.trim().is_empty() {
        return Err(Fault::new("the file is empty").hint(EXAMPLE));
    }
    Ok(text)
}

/// Says what a file is that holds no text, if its signature tells.
fn binary_file(signature: Option<infer::Type>) -> Fault {
    let Some(signature) = signature else {
        return not_a_pattern("a binary file", AS_TEXT);
    };
    let (what, hint) = match (signature.matcher_type(), signature.extension()) {
        (_, "pdf") => return not_a_pattern("a PDF document", AS_TEXT),
        // infer cannot tell Word from Excel without reading the whole container.
        (_, "doc") => return not_a_pattern("a Word or Excel file", AS_DOCUMENT),
        (_, "zip") => {
            return not_a_pattern(
                "a zip archive, or a Word or Excel file",
                &format!("unpack an archive; {AS_DOCUMENT}"),
            );
        }
        // Its own class of archives has databases and PostScript too.
        (_, "7z" | "bz2" | "rar" | "tar" | "xz" | "zst") => {
            ("an archive", "unpack it first; only gzip is read as it is")
        }
        (MatcherType::Doc, _) => ("an office document", AS_DOCUMENT),
        (MatcherType::Image, _) => ("an image", AS_TEXT),
        (MatcherType::Audio | MatcherType::Video, _) => ("a media file", AS_TEXT),
        _ => ("a binary file", AS_TEXT),
    };
    let format = signature.extension().to_uppercase();
    not_a_pattern(&format!("{what} ({format})"), hint)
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
