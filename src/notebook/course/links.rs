//! Leads a lesson's links to the new names of renamed lessons.

use std::collections::BTreeMap;

use unicode_normalization::UnicodeNormalization;

use super::file_names::stem;
use super::order::Renames;
use crate::course_path::lesson_stem;
use crate::diagnostic::Span;
use crate::document::lesson_name;
use crate::lesson::{Inline, Lesson, Node, Target};

/// Its text, in which only the file names within links have changed. `paths` are the course's.
pub fn relinked(lesson: &Lesson, paths: &[&str], renames: &Renames) -> String {
    let text = lesson.source.text.as_str();
    let mut changes = BTreeMap::new();
    for (url, span) in links(lesson) {
        let Some(written) = without_extension(&url) else {
            continue;
        };
        let is_short = lesson.short_names.contains(&url);
        let target = target(&lesson.source.name, written, is_short, paths);
        let Some(new_path) = target.and_then(|path| renames.get(path)) else {
            continue;
        };
        let old = written.rsplit(['/', '\\']).next().unwrap_or(written);
        let new = if is_short || old.contains(' ') {
            stem(new_path).into()
        } else {
            escaped(stem(new_path))
        };
        for start in places(text, span, &url, written) {
            let end = start + written.len();
            changes.insert(end - old.len(), (end, new.clone()));
        }
    }
    let mut text = text.to_owned();
    for (start, (end, new)) in changes.into_iter().rev() {
        text.replace_range(start..end, &new);
    }
    text
}

fn links(lesson: &Lesson) -> Vec<(String, Span)> {
    let mut found = Vec::new();
    let mut note = |inline: &mut Inline| {
        if let Inline::Link(link) = inline
            && let Target::Url { url } = &link.target
        {
            found.push((url.clone(), link.span.clone()));
        }
    };
    Inline::walk(&mut lesson.title().to_vec(), &mut note);
    for nodes in lesson.footnotes.values().chain([&lesson.body]) {
        Node::walk(&mut nodes.clone(), &mut |node, _| {
            for run in node.inlines() {
                Inline::walk(run, &mut note);
            }
        });
    }
    found
}

/// A link may also lead to a lesson's page or handout.
fn without_extension(url: &str) -> Option<&str> {
    let path = url.split('#').next()?;
    [path.split('?').next()?, path]
        .into_iter()
        .find_map(|path| {
            lesson_stem(path)
                .or(path.strip_suffix(".html"))
                .or(path.strip_suffix(".pdf"))
        })
}

/// Obsidian's short names reach into any folder, in any letter case.
fn target<'a>(from: &str, written: &str, is_short: bool, paths: &[&'a str]) -> Option<&'a str> {
    let url = format!("{written}.md");
    let name_of = |path: &str| -> String { lesson_stem(path).unwrap_or(path).nfc().collect() };
    let name = lesson_name(from, &url)?;
    let exact = paths.iter().find(|path| name_of(path) == name);
    let ending = format!("/{}", lesson_name("", &url)?.to_lowercase());
    let is_meant = |path: &str| format!("/{}", name_of(path).to_lowercase()).ends_with(&ending);
    let anywhere = || paths.iter().find(|path| is_short && is_meant(path));
    exact.or_else(anywhere).copied()
}

/// Where the address of the link at `span` starts: within it, or in a definition.
fn places(text: &str, span: Span, url: &str, written: &str) -> Vec<usize> {
    let source = text.get(span.clone()).unwrap_or_default();
    let search_from = if source.ends_with(')') {
        source.rfind("](")
    } else if source.starts_with('<') {
        source.find('=')
    } else {
        source.find("[[").filter(|_| source.ends_with("]]"))
    };
    if let Some(from) = search_from {
        let found = source[from..].find(written);
        return Vec::from_iter(found.map(|at| span.start + from + at));
    }
    let is_defined = |&at: &usize| text[..at].trim_end_matches('<').trim_end().ends_with("]:");
    let starts = text.match_indices(url).map(|(at, _)| at);
    starts.filter(is_defined).collect()
}

/// Only the signs that would end an address or change its meaning.
fn escaped(name: &str) -> String {
    let spelt = |sign: char| match sign {
        ' ' | '(' | ')' | '<' | '>' | '%' | '#' | '?' | '"' => format!("%{:02X}", sign as u8),
        _ => sign.into(),
    };
    name.chars().map(spelt).collect()
}

#[cfg(test)]
mod tests {
    use super::super::listing::parse;
    use super::*;

    #[test]
    fn only_the_names_in_links_change() {
        let paths = ["a b.md", "u/a.md", "u/here.md"];
        let renames = Renames::from([
            ("a b.md".into(), "1 a b.md".into()),
            ("u/a.md".into(), "u/new.md".into()),
        ]);
        for (before, after) in [
            ("[a.md](a.md#a \"a.md\")", "[a.md](new.md#a \"a.md\")"),
            ("[](../u/a.md) `[](a.md)`", "[](../u/new.md) `[](a.md)`"),
            ("[x](../a%20b.md)", "[x](../1%20a%20b.md)"),
            ("[x](<../a b.pdf>)", "[x](<../1 a b.pdf>)"),
            ("[[a|a]] and [[A B]]", "[[new|a]] and [[1 a b]]"),
            ("[a.md][r] [r]\n\n[r]: a.md", "[a.md][r] [r]\n\n[r]: new.md"),
            ("> [!ANSWER]\n> é [x](a.md)", "> [!ANSWER]\n> é [x](new.md)"),
            ("x[^n]\n\n[^n]: [x](a.md)", "x[^n]\n\n[^n]: [x](new.md)"),
            ("[x](https://e.org/a.md)", "[x](https://e.org/a.md)"),
            ("[x](../a.md)", "[x](../a.md)"),
        ] {
            let lesson = parse("u/here.md", before);
            assert_eq!(relinked(&lesson, &paths, &renames), after);
        }
    }
}
