//! Changes a lesson's title where it stands: in the front matter, in a heading, or in both.

use super::listing::parse;
use super::yaml::{front_yaml, one_line, with_front_setting, written};
use crate::diagnostic::{Fault, Span};
use crate::lesson::{Inline, Lesson};

/// `shown` is the old title as its reader sees it, with the values of its facts.
pub fn retitled(lesson: &Lesson, shown: &str, title: &str) -> Result<String, Fault> {
    let title = one_line(title);
    if title.is_empty() {
        return Err(Fault::new("a lesson needs a title"));
    }
    let mut text = lesson.source.text.clone();
    let is_set = written(front_yaml(&text)).contains_key("title");
    let Some(span) = heading_words(lesson) else {
        return with_front_setting(&text, "title", &title);
    };
    let is_text = |inline: &Inline| matches!(inline, Inline::Text { .. } | Inline::Space);
    let has_markup = !is_set && !lesson.title().iter().all(is_text);
    let kept = around_markup(&text[span.clone()], shown, &title).filter(|_| has_markup);
    text.replace_range(span, &kept.unwrap_or_else(|| as_markdown(&title)));
    if !is_set {
        return Ok(text);
    }
    // Unless the two agree to the letter, the heading shows as a second title.
    let body = with_front_setting(&text, "title", "")?;
    with_front_setting(&text, "title", &parse("", &body).settings.title)
}

/// Without the heading's marks and its `{#id}`. A section's heading only lends its words to a
/// lesson without a title, and so is left alone.
fn heading_words(lesson: &Lesson) -> Option<Span> {
    let span = lesson.title_span();
    if span.is_empty() || lesson.body.iter().any(|node| node.span == span) {
        return None;
    }
    let source = lesson.source.text.get(span.clone())?.trim_end();
    let unmarked = source.trim_start().trim_start_matches('#');
    let (start, mut words) = match source.rsplit_once('\n') {
        Some((above, _underline)) => (0, above.trim_end()),
        None if unmarked.len() < source.trim_start().len() => {
            let words = unmarked.trim_start();
            (source.len() - words.len(), words)
        }
        None => return None,
    };
    if let Some(open) = words.trim_end_matches('#').strip_suffix(' ') {
        words = open.trim_end();
    }
    if let Some((before, _)) = words.rsplit_once('{')
        && words.ends_with('}')
        && !before.ends_with('{')
        && !lesson.settings.title.ends_with('}')
    {
        words = before.trim_end();
    }
    Some(span.start + start..span.start + start + words.len())
}

/// Makes the change from `shown` to `title` in `source`, if it lies before or after all markup.
fn around_markup(source: &str, shown: &str, title: &str) -> Option<String> {
    let (head, tail) = shared_ends(shown, title);
    let typed = escaped(&title[head..title.len() - tail]);
    let (plain_head, plain_tail) = shared_ends(shown, source);
    let replaced = if shown.len() - tail <= plain_head {
        head..shown.len() - tail
    } else if shown.len() - head <= plain_tail {
        source.len() - (shown.len() - head)..source.len() - tail
    } else {
        return None;
    };
    Some([&source[..replaced.start], &typed, &source[replaced.end..]].concat())
}

/// How many bytes two texts share at their start, and how many more at their end.
pub fn shared_ends(a: &str, b: &str) -> (usize, usize) {
    fn length(pairs: impl Iterator<Item = (char, char)>) -> usize {
        let same = pairs.take_while(|(a, b)| a == b);
        same.map(|(letter, _)| letter.len_utf8()).sum()
    }
    let head = length(a.chars().zip(b.chars()));
    let tail = length(a[head..].chars().rev().zip(b[head..].chars().rev()));
    (head, tail)
}

/// Escaped only if it would be misread.
fn as_markdown(title: &str) -> String {
    let straight = |text: &str| text.replace(['‘', '’'], "'").replace(['“', '”'], "\"");
    let is_read =
        |heading: String| straight(&parse("", &heading).settings.title) == straight(title);
    if is_read(format!("# {title}\n")) && is_read(format!("{title}\n===\n")) {
        title.into()
    } else {
        escaped(title)
    }
}

/// With a backslash, brackets would open a formula.
fn escaped(text: &str) -> String {
    let spelt = |sign: char| match sign {
        '[' | ']' | '(' | ')' | '{' | '}' | '\\' => format!("&#{};", sign as u8),
        '*' | '_' | '`' | '<' | '>' | '$' | '#' | '&' | '~' | '=' | '^' => format!("\\{sign}"),
        _ => sign.into(),
    };
    text.chars().map(spelt).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_title_is_changed_where_it_stands() {
        for (text, shown, title, expected) in [
            ("# A {#top} #\n\nx", "A", "Q&A #3", "# Q&A #3 {#top} #\n\nx"),
            ("A\n===\n", "A", "B", "B\n===\n"),
            ("# A\n", "A", "*B* $2", "# \\*B\\* \\$2\n"),
            ("# A {{ g.period }}", "A 4", "Big 4", "# Big {{ g.period }}"),
            ("# *A* b", "A b", "A bc", "# *A* bc"),
            ("# *A* b", "A b", "C", "# C"),
            ("x\n\n## A\n", "A", "B", "---\ntitle: B\n---\n\nx\n\n## A\n"),
            ("", "a", "B", "---\ntitle: B\n---\n\n"),
            (
                "---\ntitle: A\n---\n# A\n",
                "A",
                "B",
                "---\ntitle: B\n---\n# B\n",
            ),
        ] {
            let lesson = parse("a.md", text);
            assert_eq!(retitled(&lesson, shown, title).unwrap(), expected);
        }
    }

    proptest::proptest! {
        #![proptest_config(proptest::test_runner::Config {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..Default::default()
        })]

        #[test]
        fn a_heading_shows_what_was_typed(title in "[a#*_`<>$&~=^{}()\\[\\]\\\\!:é ]{0,8}a[#}* ]?") {
            let text = retitled(&parse("a.md", "# A {#top}\n\nx\n"), "A", &title).unwrap();
            let lesson = parse("a.md", &text);
            assert_eq!((lesson.settings.title, lesson.body.len()), (one_line(&title), 1));
        }
    }
}
