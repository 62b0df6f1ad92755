//! What Pandoc and its kin put in braces after a heading, an image, a link or a span.

use super::html_tag::{Attribute, attributes, value};
use super::inline::{Image, Inline};
use crate::diagnostic::{Diagnostic, Fault};

const POINTS_PER_UNIT: [(&str, f32); 7] = [
    ("", 0.75),
    ("px", 0.75),
    ("pt", 1.0),
    ("in", 72.0),
    ("cm", 72.0 / 2.54),
    ("mm", 72.0 / 25.4),
    ("em", 12.0),
];

/// What is between the braces, unless it is ordinary text such as `{a, b}` or `{n = 3}`.
fn parse(inner: &str) -> Option<Vec<Attribute>> {
    let found = attributes(&inner.trim_start_matches(':').replace(" %", "%"));
    let is_attribute = |(name, value): &Attribute| {
        let is_name = name.len() > 1 && name.starts_with(['#', '.']) && !name.starts_with("..");
        is_name || name == "-" || (name.len() > 1 && !value.is_empty())
    };
    (!found.is_empty() && found.iter().all(is_attribute)).then_some(found)
}

/// Removes the attributes at the end of a heading, and gives the id among them, or an empty one.
pub fn take_id(content: &mut Vec<Inline>) -> String {
    let Some(Inline::Text { text }) = content.last_mut() else {
        return String::new();
    };
    let braces = text.strip_suffix('}').and_then(|it| it.rsplit_once('{'));
    let Some((before, inner)) = braces.filter(|(_, inner)| parse(inner).is_some()) else {
        return String::new();
    };
    let mut names = inner.trim_start_matches(':').split_whitespace();
    let id = names.find_map(|name| name.strip_prefix('#'));
    let id = id.unwrap_or_default().to_owned();
    text.truncate(before.trim_end().len());
    if text.is_empty() {
        content.pop();
    }
    id
}

/// Gives each image the size that follows it, and removes those braces.
pub fn size_images(inlines: &mut Vec<Inline>, diagnostics: &mut Vec<Diagnostic>) {
    for index in (0..inlines.len()).rev() {
        let (head, rest) = inlines.split_at_mut(index + 1);
        let Inline::Image { image } = &mut head[index] else {
            continue;
        };
        // Obsidian's `![words|200](a.png)`.
        if let Some((alt, size)) = image.alt.rsplit_once('|') {
            let (width, height) = size.split_once('x').unwrap_or((size, ""));
            if width.trim().parse::<u32>().is_ok() {
                let size = attributes(&format!("width={width} height={height}"));
                image.alt.truncate(alt.len());
                set_size(image, &size, diagnostics);
            }
        }
        // Pandoc wraps its lines within the braces.
        let is_text = |inline: &&Inline| matches!(inline, Inline::Text { .. } | Inline::Space);
        let closes =
            |inline: &Inline| matches!(inline, Inline::Text { text } if text.contains('}'));
        let Some(last) = rest.iter().take_while(is_text).take(9).position(closes) else {
            continue;
        };
        let text = Inline::plain(&rest[..=last]);
        if let Some((inner, after)) = text.strip_prefix('{').and_then(|it| it.split_once('}'))
            && let Some(found) = parse(inner)
        {
            set_size(image, &found, diagnostics);
            let after = (!after.is_empty()).then(|| Inline::text(after));
            inlines.splice(index + 1..=index + 1 + last, after);
        }
    }
}

fn set_size(image: &mut Image, attributes: &[Attribute], diagnostics: &mut Vec<Diagnostic>) {
    let style = value(attributes, "style").unwrap_or_default();
    for side in ["width", "height"] {
        let mut rules = style.split(';').filter_map(|rule| rule.split_once(':'));
        let in_style = rules.find(|(name, _)| name.trim() == side);
        let size = in_style.map(|(_, size)| size).or(value(attributes, side));
        let size = size.unwrap_or_default().trim().to_lowercase();
        if ["", "auto"].contains(&size.as_str()) {
            continue;
        }
        let number = size.trim_end_matches(|sign: char| sign.is_alphabetic() || sign == '%');
        let unit = &size[number.len()..];
        let number = number.trim().replace(',', ".").parse::<f32>().ok();
        let number = number.filter(|number| (0.01..1e5).contains(number));
        let scale = POINTS_PER_UNIT.iter().find(|(name, _)| *name == unit);
        match (number, scale, side) {
            (Some(share), _, "width") if unit == "%" => {
                image.width = Some((share.round() as u32).clamp(1, 100));
            }
            // The line has no height to take a share of.
            (Some(_), ..) if unit == "%" => {}
            (Some(number), Some((_, scale)), "width") => image.width_pt = Some(number * scale),
            (Some(number), Some((_, scale)), _) => image.height_pt = Some(number * scale),
            _ => diagnostics.push(Diagnostic::warning(
                Fault::new(format!(
                    "this image's {side} cannot be read, so it is ignored"
                ))
                .at(image.span.clone())
                .hint("write a size such as 50%, 200px, 5cm or 2in"),
            )),
        }
    }
}

/// Removes the `{target=_blank}` after a link.
pub fn drop_after_links(inlines: &mut [Inline]) {
    for index in 1..inlines.len() {
        if let [Inline::Link(_), Inline::Text { text }] = &mut inlines[index - 1..=index]
            && let Some((inner, after)) = text.strip_prefix('{').and_then(|it| it.split_once('}'))
            && parse(inner).is_some()
        {
            *text = after.into();
        }
    }
}

/// Reduces `[words]{.underline}` and `[]{#place}`, which Pandoc makes of Word's text, to the words.
pub fn drop_spans(inlines: &mut [Inline]) {
    // The text that holds the last open bracket, and where in it.
    let mut open: Option<(usize, usize)> = None;
    for index in 0..inlines.len() {
        let Inline::Text { text } = &mut inlines[index] else {
            continue;
        };
        let written = std::mem::take(text);
        let (mut kept, mut rest) = (String::new(), written.as_str());
        while let Some(at) = rest.find(['[', ']']) {
            kept.push_str(&rest[..at]);
            let sign = &rest[at..=at];
            rest = &rest[at + 1..];
            let near = &rest[..rest.floor_char_boundary(200)];
            let braces = near.strip_prefix('{').and_then(|it| it.split_once('}'));
            let braces = braces.filter(|(inner, _)| sign == "]" && parse(inner).is_some());
            let (Some((inner, _)), Some((holder, bracket))) = (braces, open.take()) else {
                open = (sign == "[").then_some((index, kept.len()));
                kept.push_str(sign);
                continue;
            };
            rest = &rest[inner.len() + 2..];
            match &mut inlines[holder] {
                Inline::Text { text } if holder < index => text.remove(bracket),
                _ => kept.remove(bracket),
            };
        }
        inlines[index] = Inline::text(kept + rest);
    }
}
