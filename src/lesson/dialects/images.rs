//! Images that are written in HTML, or with a size after their address.

use super::{Changes, Layout};
use crate::diagnostic::Span;
use crate::lesson::html_tag::HtmlTag;

/// The elements that only place an image.
const WRAPPERS: [&str; 7] = ["p", "div", "center", "figure", "picture", "span", "a"];

/// Rewrites `<img>`, and removes the elements around it.
pub fn from_html(layout: &Layout, changes: &mut Changes) {
    let tags = layout.tags();
    // Where an image is, in HTML or in Markdown.
    let mut images: Vec<usize> = layout.find("![").collect();
    images.extend(
        tags.iter()
            .filter(|t| t.name == "img")
            .map(|t| t.span.start),
    );
    images.sort_unstable();
    let (mut table_end, mut wrapper_end) = (0, 0);
    for tag in tags.iter().filter(|tag| !tag.is_closing) {
        let closing = tag.partner.map(|partner| tags[partner].span.clone());
        let end = closing.as_ref().map_or(tag.span.end, |closing| closing.end);
        let next = images.get(images.partition_point(|&at| at < tag.span.start));
        let holds_image = next.is_some_and(|&at| at < end);
        let is_wrapped = tag.span.start < wrapper_end;
        match (tag.name.as_str(), closing) {
            // Within HTML that stays text, Markdown would stay text too.
            _ if tag.span.start < table_end => {}
            ("table", _) => table_end = end,
            ("img", _) => image(layout, tag, changes),
            ("source", _) if is_wrapped => unwrap(layout, &tag.span, "", changes),
            ("a", Some(closing)) if holds_image && let Some(url) = tag.attribute("href") => {
                changes.replace(tag.span.clone(), "[");
                changes.replace(closing, format!("]({})", address(url)));
                changes.lenient(tag.span.start..end);
            }
            (name, Some(closing))
                if (holds_image && WRAPPERS.contains(&name))
                    || (is_wrapped && ["figcaption", "p"].contains(&name)) =>
            {
                let is_inline = layout.is_in_table(end - 1) || ["span", "a"].contains(&name);
                let margin = layout.line_at(tag.span.start).continuation();
                let gap = format!("\n{margin}\n{margin}");
                let gap = if is_inline { "" } else { &gap };
                let leads = leads_line(layout, tag.span.start) && !is_wrapped;
                unwrap(layout, &tag.span, if leads { "" } else { gap }, changes);
                changes.replace(closing, gap);
                changes.lenient(tag.span.start..end);
                wrapper_end = wrapper_end.max(end);
            }
            _ => {}
        }
    }
}

fn leads_line(layout: &Layout, at: usize) -> bool {
    let line = layout.line_at(at);
    at == line.start + line.lead().len()
}

/// Replaces a tag and the space after it, whose indentation would make code of what follows.
fn unwrap(layout: &Layout, tag: &Span, text: &str, changes: &mut Changes) {
    let rest = &layout.text[tag.end..];
    let mut end = tag.end + rest.len() - rest.trim_start_matches([' ', '\t']).len();
    if layout.after(end) == '\n'
        && let Some(next) = layout.lines_after(end).find(|line| !line.is_blank())
        && next.depth() == layout.line_at(end).depth()
    {
        end = next.content_span().start;
    }
    changes.replace(tag.start..end, text);
}

fn image(layout: &Layout, tag: &HtmlTag, changes: &mut Changes) {
    let Some(source) = tag.attribute("src").filter(|source| !source.is_empty()) else {
        return;
    };
    let alt = literal(tag.attribute("alt").unwrap_or_default());
    let title = literal(tag.attribute("title").unwrap_or_default());
    let mut size = String::new();
    for name in ["width", "height", "style"] {
        if let Some(value) = tag.attribute(name) {
            size.push_str(&format!(" {name}=\"{}\"", literal(value)));
        }
    }
    let mut text = format!("![{alt}]({} \"{title}\")", address(source));
    if !size.is_empty() {
        text.push_str(&format!("{{{size}}}"));
    }
    // The lines below were HTML with it, and may be a list or a quote now.
    let lines = layout.lines_after(tag.span.start);
    let last = lines.take_while(|line| layout.is_html(line.content_span().start));
    let end = last.take(100).last().map_or(0, |line| line.end());
    changes.lenient(tag.span.start..tag.span.end.max(end));
    changes.replace(tag.span.clone(), text);
}

/// Text that Markdown reads as it is, apart from entities such as `&amp;`.
pub fn literal(text: &str) -> String {
    let mut escaped = String::new();
    for letter in text.chars() {
        if "\\[]<>*_`$\"|{~=".contains(letter) {
            escaped.push('\\');
        }
        escaped.push(if letter == '\n' { ' ' } else { letter });
    }
    escaped
}

pub fn address(url: &str) -> String {
    format!("<{}>", literal(url.trim()))
}

/// The attributes for `200`, `200x100`, `200x` or `x100`.
pub fn size_attributes(size: &str) -> Option<String> {
    let size = size.trim().replace("px", "");
    let (width, height) = size.split_once('x').unwrap_or((&size, ""));
    let mut attributes = String::new();
    for (name, value) in [("width", width), ("height", height)] {
        if !value.is_empty() && value != "*" {
            value.trim_end_matches('%').parse::<u32>().ok()?;
            attributes.push_str(&format!(" {name}={value}"));
        }
    }
    (!attributes.is_empty()).then(|| format!("{{{attributes}}}"))
}

/// Rewrites HackMD's `![](a.png =200x)`.
pub fn from_suffix(layout: &Layout, changes: &mut Changes) {
    for at in layout.find(" =").filter(|&at| layout.is_text(at + 1)) {
        let line = layout.line_at(at);
        let rest = &layout.text[at + 2..line.end()];
        let rest = &rest[..rest.floor_char_boundary(20)];
        if let Some((size, _)) = rest.split_once(')')
            && let Some(attributes) = size_attributes(size)
            && let Some((before, target)) = layout.text[line.start..at].rsplit_once("](")
            && before.contains("![")
            && !target.contains(')')
        {
            let end = at + 2 + size.len() + 1;
            changes.replace(at..end, format!("){attributes}"));
            changes.lenient(at - target.len()..end);
        }
    }
}
