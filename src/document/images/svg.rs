//! An author's SVG image: checked, and cleared of what its editor noted in it.

use std::collections::{BTreeMap, BTreeSet};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use roxmltree::{Document, Node};

use super::{Prepared, raster};
use crate::diagnostic::{Fault, Span};

/// Elements in an SVG, counting each as often as `<use>` repeats it.
const MAX_ELEMENTS: usize = 200_000;

pub fn prepare(text: &str) -> Result<Prepared, Fault> {
    let text = text.trim_start_matches('\u{feff}');
    check_text(text)?;
    let options = roxmltree::ParsingOptions {
        allow_dtd: true,
        nodes_limit: MAX_ELEMENTS as u32,
        ..Default::default()
    };
    let document = Document::parse_with_options(text, options)
        .map_err(|error| refuse(format!("cannot be read: {error}")))?;
    check_references(&document)?;
    let height = document.root_element().attribute("height");
    Ok(Prepared {
        extension: "svg",
        mime: "image/svg+xml",
        bytes: without_metadata(&document).into_bytes().into(),
        height: height.and_then(|height| height.trim_end_matches("px").parse().ok()),
        letters: letters(&document),
        has_html_labels: document.descendants().any(is_html_label),
    })
}

fn refuse(cause: String) -> Fault {
    Fault::new(format!("this SVG {cause}"))
        .hint("save it as a plain SVG with its images embedded, or as a PNG")
}

fn check_text(text: &str) -> Result<(), Fault> {
    // The XML parser recurses, so depth is bounded before it runs.
    let mut depth = 0usize;
    for tag in text
        .split('<')
        .skip(1)
        .filter(|tag| !tag.starts_with(['!', '?']))
    {
        let closed = tag
            .rsplit_once('>')
            .is_some_and(|(inside, _)| inside.ends_with('/'));
        depth = if tag.starts_with('/') {
            depth.saturating_sub(1)
        } else {
            depth + usize::from(!closed)
        };
        if depth > 100 {
            return Err(refuse("is nested too deeply".into()));
        }
    }
    if text.split("<!ENTITY").skip(1).any(|entity| {
        entity
            .split('>')
            .next()
            .is_some_and(|entity| entity.contains(['&', '<']) || entity.contains("SYSTEM"))
    }) {
        return Err(refuse("defines entities that are not plain text".into()));
    }
    Ok(())
}

/// An SVG must hold all that it shows, and must not multiply without end.
fn check_references(document: &Document) -> Result<(), Fault> {
    let ids: BTreeMap<&str, Node> = document
        .descendants()
        .filter_map(|node| Some((node.attribute("id")?, node)))
        .collect();
    let mut waiting = vec![document.root()];
    for _ in 0..MAX_ELEMENTS {
        let Some(node) = waiting.pop() else {
            return Ok(());
        };
        waiting.extend(node.children().filter(Node::is_element));
        for target in node
            .attributes()
            .filter(|attribute| attribute.name() == "href" && node.tag_name().name() != "a")
        {
            let embedded = ["png", "jpeg", "jpg", "gif", "webp"]
                .iter()
                .any(|format| target.value().starts_with(&format!("data:image/{format}")));
            match target.value().strip_prefix('#') {
                Some(id) => waiting.extend(ids.get(id)),
                None if embedded => {}
                None => {
                    return Err(refuse(format!(
                        "refers to another file, `{}`",
                        target.value().chars().take(60).collect::<String>()
                    )));
                }
            }
        }
        if waiting.len() > MAX_ELEMENTS {
            break;
        }
    }
    Err(refuse("has too many parts".into()))
}

fn words<'a>(node: Node<'a, '_>) -> impl Iterator<Item = &'a str> {
    let texts = node.descendants().filter(Node::is_text);
    texts.filter_map(|node| node.text())
}

/// The letters of its labels that a font may lack.
fn letters(document: &Document) -> String {
    let labels = document
        .descendants()
        .filter(|node| node.has_tag_name("text"));
    let letters: BTreeSet<char> = labels.flat_map(words).flat_map(str::chars).collect();
    let is_rare = |letter: &char| !letter.is_ascii() && !letter.is_whitespace();
    letters.into_iter().filter(is_rare).collect()
}

/// Only browsers draw these. Some editors add a plain label for other programs to use instead.
fn is_html_label(node: Node) -> bool {
    let has_fallback = node.parent().is_some_and(|it| it.has_tag_name("switch"))
        && node.next_sibling_element().is_some();
    node.has_tag_name("foreignObject")
        && !has_fallback
        && words(node).any(|words| !words.trim().is_empty())
}

/// Editors note the author, the file's path and the whole of a drawing's source, and a photo
/// inside has its own metadata.
fn without_metadata(document: &Document) -> String {
    let text = document.input_text();
    let mut edits: Vec<(Span, String)> = Vec::new();
    for node in document.descendants() {
        if node.is_comment() || node.has_tag_name("metadata") {
            edits.push((node.range(), String::new()));
        }
        for attribute in node.attributes() {
            let is_note = match attribute.name() {
                "docname" | "docbase" | "absref" | "export-filename" => true,
                "content" => node.has_tag_name("svg"),
                _ => false,
            };
            if is_note {
                edits.push((attribute.range(), String::new()));
            } else if attribute.name() == "href"
                && let Some(photo) = embedded_photo(attribute.value())
            {
                edits.push((attribute.range_value(), photo));
            }
        }
    }
    edits.sort_by_key(|(span, _)| span.start);
    let (mut cleared, mut done) = (String::new(), 0);
    for (span, replacement) in edits {
        // One that lies within another has gone with it.
        if let Some(kept) = text.get(done..span.start) {
            cleared.push_str(kept);
            cleared.push_str(&replacement);
            done = span.end;
        }
    }
    cleared + &text[done..]
}

fn embedded_photo(address: &str) -> Option<String> {
    let (_, data) = address
        .strip_prefix("data:image/")?
        .split_once(";base64,")?;
    let bytes = STANDARD
        .decode(data.split_whitespace().collect::<String>())
        .ok()?;
    let photo = raster::prepare(&bytes, raster::format_of(&bytes)?, raster::PAGE).ok()?;
    Some(format!(
        "data:{};base64,{}",
        photo.mime,
        STANDARD.encode(&*photo.bytes)
    ))
}
