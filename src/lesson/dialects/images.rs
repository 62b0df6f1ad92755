//! Images that are written in HTML, or with a size after their address.

use super::{Changes, Layout};
use crate::diagnostic::Span;
use crate::lesson::html_tag::HtmlTag;

/// The elements that only place an image.
const WRAPPERS: [&str; 6] = ["p", "div", "center", "figure", "picture", "span"];

/// Where each image starts, in HTML or in Markdown.
fn starts(layout: &Layout, tags: &[HtmlTag]) -> Vec<usize> {
    let in_html = tags.iter().filter(|tag| tag.name == "img");
    let mut starts: Vec<usize> = in_html.map(|tag| tag.span.start).collect();
    starts.extend(layout.find("!["));
    starts.sort_unstable();
    starts
}

fn holds(starts: &[usize], span: Span) -> bool {
    let next = starts.get(starts.partition_point(|&at| at < span.start));
    next.is_some_and(|&at| at < span.end)
}

/// Removes the indentation within HTML that has images, which would be code once it is Markdown.
pub fn flatten_html(layout: &Layout, changes: &mut Changes) {
    let mut done = 0;
    for start in starts(layout, &layout.tags()) {
        if start < done || !layout.is_html(start) {
            continue;
        }
        let block = layout.html_at(start);
        let margin = layout.line_at(block.start).continuation();
        let lines = layout.lines_after(block.start);
        for line in lines.take_while(|line| line.content_span().start < block.end) {
            if line.margin() != margin && line.content().starts_with(['<', '!']) {
                changes.replace(line.start..line.content_span().start, &margin);
            }
        }
        done = block.end;
    }
}

/// Removes the elements around images.
pub fn remove_wrappers(layout: &Layout, changes: &mut Changes) {
    let tags = layout.tags();
    let images = starts(layout, &tags);
    let mut wrapper_end = 0;
    for (index, tag) in tags.iter().enumerate().filter(|(_, tag)| !tag.is_closing) {
        let (name, start) = (tag.name.as_str(), tag.span.start);
        // One that is left open counts for the tag after it.
        let last = tags.get(tag.partner.unwrap_or(index + 1)).unwrap_or(tag);
        let span = start..last.span.end;
        let is_within = start < wrapper_end;
        let is_wrapper = WRAPPERS.contains(&name) && holds(&images, span.clone());
        if !(is_wrapper || (is_within && ["figcaption", "p", "source"].contains(&name))) {
            continue;
        }
        let is_inline = layout.is_in_table(start) || ["span", "source"].contains(&name);
        let gap = layout.line_at(start).gap();
        let gap = if is_inline { "" } else { &gap };
        let leads = leads_line(layout, start) && layout.html_at(start).start == start;
        unwrap(layout, &tag.span, if leads { "" } else { gap }, changes);
        if tag.partner.is_some() {
            changes.replace(last.span.clone(), gap);
            wrapper_end = wrapper_end.max(span.end);
        }
        changes.lenient(span);
    }
}

/// Rewrites `<img>`, and a link around it.
pub fn from_html(layout: &Layout, changes: &mut Changes) {
    let tags = layout.tags();
    let images = starts(layout, &tags);
    let mut link_end = 0;
    for tag in tags.iter().filter(|tag| !tag.is_closing) {
        let start = tag.span.start;
        let block = &layout.text[layout.html_at(start).start..];
        let opens_with = |name: &&str| {
            block
                .get(..name.len())
                .is_some_and(|it| it.eq_ignore_ascii_case(name))
        };
        // Within a block of HTML that stays text, Markdown would stay text too.
        let is_free = start < link_end || ["<img", "<a "].iter().any(opens_with);
        let gap = if is_free {
            String::new()
        } else {
            layout.line_at(start).gap()
        };
        if tag.name == "img"
            && let Some(image) = image(tag)
        {
            // The lines below were HTML with it, and may be a list or a quote now.
            changes.lenient(start..layout.html_at(start).end);
            changes.replace(tag.span.clone(), gap + &image);
        } else if tag.name == "a"
            && let (Some(url), Some(partner)) = (tag.attribute("href"), tag.partner)
            && holds(&images, start..tags[partner].span.end)
        {
            link_end = tags[partner].span.end;
            changes.lenient(start..link_end);
            changes.replace(tag.span.clone(), gap + "[");
            changes.replace(tags[partner].span.clone(), format!("]({})", address(url)));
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

fn image(tag: &HtmlTag) -> Option<String> {
    let source = tag.attribute("src").filter(|source| !source.is_empty())?;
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
    Some(text)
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
        let from = layout
            .text
            .floor_char_boundary(at.saturating_sub(1000))
            .max(line.start);
        let rest = &layout.text[at + 2..line.end()];
        let rest = &rest[..rest.floor_char_boundary(20)];
        if let Some((size, _)) = rest.split_once(')')
            && let Some(attributes) = size_attributes(size)
            && let Some((before, target)) = layout.text[from..at].rsplit_once("](")
            && before.contains("![")
            && !target.contains(')')
        {
            let end = at + 2 + size.len() + 1;
            changes.replace(at..end, format!("){attributes}"));
            changes.lenient(at - target.len()..end);
        }
    }
}
