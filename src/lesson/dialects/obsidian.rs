//! Obsidian's `[[links]]`, `![[embeds]]` and `==highlights==`.

use super::images::{address, literal, size_attributes};
use super::{Changes, Layout};
use crate::course_path::lesson_stem;
use crate::lesson::headings::slug;

const IMAGE_ENDINGS: &str = "png jpg jpeg gif webp svg bmp avif";
const FILE_ENDINGS: &str = "pdf rle cells csv txt mp3 mp4 canvas docx";

pub fn links(layout: &Layout, changes: &mut Changes) {
    for start in layout.find("[[") {
        let rest = &layout.text[start + 2..];
        let (inner, after) = rest.split_at(rest.find(['[', ']', '\n']).unwrap_or(rest.len()));
        let end = start + 2 + inner.len() + 2;
        // A bar is escaped within a table.
        let inner = inner.replace("\\|", "|");
        let is_embed = layout.before(start) == '!' && !layout.is_escaped(start - 1);
        let (target, alias) = inner.split_once('|').unwrap_or((&inner, ""));
        // `[[1, 2]]` and `a[[i]]` are from programs, and `[[1]](url)` is a link already.
        let is_name = target.contains(char::is_alphabetic) || target.contains('-');
        if !after.starts_with("]]")
            || !is_name
            || ["toc", "_toc_"].contains(&target.to_lowercase().as_str())
            || layout.before(start).is_alphanumeric()
            || ![start, start + 1, end - 1]
                .iter()
                .all(|&at| layout.is_text(at))
        {
            continue;
        }
        let span = start - usize::from(is_embed)..end;
        let (file, heading) = target.split_once('#').unwrap_or((target, ""));
        let file = file.trim();
        let ending = file.rsplit_once('.').map(|(_, end)| end.to_lowercase());
        let ends_in = |all: &str| all.split(' ').any(|end| Some(end) == ending.as_deref());
        changes.lenient(span.clone());
        if is_embed && ends_in(IMAGE_ENDINGS) {
            let (alt, size) = alias.rsplit_once('|').unwrap_or(("", alias));
            let (alt, size) = size_attributes(size).map_or((alias, String::new()), |s| (alt, s));
            changes.replace(
                span,
                format!("![{}]({}){size}", literal(alt), address(file)),
            );
            changes.short_names.push(file.into());
            continue;
        }
        let mut url = file.to_owned();
        let is_file = ends_in(IMAGE_ENDINGS) || ends_in(FILE_ENDINGS);
        if !file.is_empty() && !is_file && lesson_stem(file).is_none() {
            url.push_str(".md");
        }
        // `#^name` leads to a paragraph, which has no address here.
        let heading = heading.rsplit('#').next().unwrap_or_default();
        if !heading.is_empty() && !heading.starts_with('^') {
            url.push_str(&format!("#{}", slug(heading)));
        }
        let words = match (alias, heading) {
            ("", "") => file,
            ("", _) if heading.starts_with('^') => file,
            ("", _) => heading,
            _ => alias,
        };
        if is_embed {
            let hint = "copy its text here, or leave out the `!` to mean a link";
            changes.warn(
                span.clone(),
                "only an image is embedded, so this is a link",
                hint,
            );
        }
        changes.replace(
            span,
            format!("[{}]({})", literal(words.trim()), address(&url)),
        );
        changes.short_names.push(url);
    }
}

/// `a == b` and `x==1 or y==2` are no highlights.
pub fn highlights(layout: &Layout, changes: &mut Changes) {
    let is_mark =
        |&at: &usize| layout.is_text(at) && layout.before(at) != '=' && layout.after(at + 2) != '=';
    let marks: Vec<usize> = layout.find("==").filter(is_mark).collect();
    let mut done = 0;
    for &[start, end] in marks.array_windows() {
        let inner = &layout.text[start + 2..end];
        if start >= done
            && !layout.before(start).is_ascii_alphanumeric()
            && !layout.after(end + 2).is_ascii_digit()
            && inner.trim() == inner
            && !inner.starts_with('>')
            && !compares(inner, &layout.text[end + 2..])
            && layout.is_unbroken(start..end)
        {
            done = end + 2;
            changes.replace(start..start + 2, "<mark>");
            changes.replace(end..done, "</mark>");
        }
    }
}

/// Whether each pair of signs stands before a value, as in `x ==1 or y== 2`.
fn compares(inner: &str, rest: &str) -> bool {
    let is_number = |text: &str| text.starts_with(|first: char| first.is_ascii_digit());
    let is_letter = |text: &str| {
        let mut letters = text.chars().take_while(|sign| sign.is_alphabetic());
        letters.next().is_some() && letters.next().is_none()
    };
    let next = rest.trim_start_matches(' ');
    inner.rsplit_once(' ').is_some_and(|(_, last)| {
        (is_number(inner) || is_letter(inner))
            && (is_number(next) || (is_letter(next) && is_letter(last)))
    })
}

/// Removes the ` ^a1b2c3` that Obsidian puts after a paragraph when a link leads to it.
pub fn block_ids(layout: &Layout, changes: &mut Changes) {
    for at in layout.find(" ^").filter(|&at| layout.is_text(at + 1)) {
        let end = layout.line_at(at).end();
        let id = &layout.text[at + 2..end];
        if id.len() == 6
            && id
                .bytes()
                .all(|it| it.is_ascii_lowercase() || it.is_ascii_digit())
        {
            changes.replace(at..end, "");
        }
    }
}
