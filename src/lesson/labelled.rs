//! Finds text that its author labelled as an answer, and that students would still get.

use super::key_titles::is_key_title;
use super::labels::{HOW_TO_HIDE, Label, is_among, words};
use super::tree::{Item, Node, NodeKind};
use crate::diagnostic::{Diagnostic, Fault};

pub fn find(source: &str, body: &mut [Node]) -> Vec<Diagnostic> {
    let mut found = Vec::new();
    let mut follows_question = false;
    // Whether a "Q:" has had no "A:" yet.
    let mut is_asked = false;
    Node::walk(body, &mut |node, place| {
        if let NodeKind::List { items, .. } = &node.kind
            && !(place.secret || place.in_exercise)
            && has_ticked_choice(items, follows_question, place.depth > 0)
        {
            let fault = Fault::new("this list is outside a question, so students see its ticks")
                .at(node.span.clone())
                .hint("write `> [!QUESTION]` above the question, and start each line with `>`");
            found.push(Diagnostic::warning(fault));
        }
        let is_heading = matches!(node.kind, NodeKind::Heading { .. });
        if place.secret || !(is_heading || matches!(node.kind, NodeKind::Paragraph { .. })) {
            return;
        }
        let mut start = node.span.start;
        for line in source[node.span.clone()].split_inclusive('\n') {
            let end = start + line.trim_end().len();
            let context = Context {
                is_heading,
                is_set_apart: place.depth > 0 || place.in_exercise,
                is_quoted: line.starts_with('>') || source[..start].ends_with("> "),
                follows_question: follows_question || line.contains('?'),
                below: &source[start + line.len()..],
            };
            // As in "How many? (Answer: five)".
            let after_question = line.rsplit_once('?').map(|(_, rest)| rest);
            let after_question = after_question.filter(|rest| has_text_after_colon(rest));
            is_asked = (is_asked && !is_heading) || is_tagged(line, "q f p question");
            let gives_away =
                |text| context.gives_away(text) || (is_asked && context.is_reply(text));
            if gives_away(line) || after_question.is_some_and(gives_away) || context.heads_key(line)
            {
                let fault = Fault::new("this is no `[!ANSWER]`, so students would see it");
                found.push(Diagnostic::warning(fault.at(start..end).hint(HOW_TO_HIDE)));
            }
            follows_question = line.contains('?') || place.in_exercise;
            is_asked &= !is_tagged(line, "a r");
            start += line.len();
        }
    });
    found
}

/// A checklist is ticked from the top, and follows no question.
fn has_ticked_choice(items: &[Item], follows_question: bool, is_nested: bool) -> bool {
    let ticks: Vec<bool> = items.iter().filter_map(|item| item.checked).collect();
    let is_mixed = ticks.contains(&true) && ticks.contains(&false);
    is_mixed && (follows_question || (is_nested && !ticks[0]))
}

/// Whether it starts like `**Q1:**`, with one of `tags`.
fn is_tagged(line: &str, tags: &str) -> bool {
    line.split_once(':').is_some_and(|(tag, _)| {
        let tag = tag.trim_matches(|sign: char| !sign.is_alphabetic());
        is_among(&tag.to_lowercase(), tags)
    })
}

fn is_blank(text: &str) -> bool {
    text.contains("___") || text.contains("...") || text.contains("\\_")
}

fn is_any_solution(name: &str) -> bool {
    let name = words(name).collect::<Vec<_>>().join(" ");
    [
        "solution",
        "the solution",
        "la solution",
        "la solución",
        "die lösung",
    ]
    .contains(&name.as_str())
}

fn has_text_after_colon(text: &str) -> bool {
    text.split_once(':')
        .is_some_and(|(_, rest)| rest.contains(char::is_alphanumeric))
}

struct Context<'a> {
    is_heading: bool,
    /// It is in a quote, a call-out or a list.
    is_set_apart: bool,
    is_quoted: bool,
    follows_question: bool,
    /// The source from the next line on, or from the end of this one if it ends its paragraph.
    below: &'a str,
}

impl Context<'_> {
    fn gives_away(&self, line: &str) -> bool {
        let text = line.trim_start_matches(|letter: char| !letter.is_alphanumeric());
        let opening = &line[..line.len() - text.len()];
        // A marker that is shown on purpose, or that the reader has refused already.
        if opening.contains(['[', '`']) && Label::of(text.split(']').next().unwrap_or("")).is_some()
        {
            let name = words(text).next().unwrap_or_default();
            if ["answer", "teacher"].contains(&name.as_str()) || !opening.contains('!') {
                return false;
            }
        }
        let ends = [":", "**", "__", "]", "</", "{#", " – ", " — "];
        let end = ends.iter().filter_map(|end| text.find(end)).min();
        let (name, rest) = text.split_at(end.unwrap_or(text.len()));
        let is_sentence = !self.is_heading && rest.starts_with(['*', '_']) && {
            // "**Answer** in full sentences" goes on, and "**Answer** It dies" starts anew.
            let after = rest.trim_start_matches(['*', '_', ' ']);
            after.starts_with(char::is_lowercase) && !name.ends_with('.')
        };
        let is_label = match Label::of(name) {
            // A worked example has a solution too.
            Some(Label::Answer) if is_any_solution(name) => {
                self.is_set_apart || self.follows_question || opening.contains('>')
            }
            Some(Label::Answer) => true,
            // "Teacher: Ms Lee" heads many a sheet.
            Some(Label::Teacher) => self.is_quoted || words(name).count() > 1,
            _ => false,
        };
        let has_text = rest.contains(char::is_alphanumeric);
        is_label
            && !is_sentence
            && !is_blank(rest)
            && (self.is_heading || has_text || self.goes_on(line))
    }

    /// Whether it is an "A:" with text, and not the first of some choices.
    fn is_reply(&self, line: &str) -> bool {
        let next = self
            .below
            .lines()
            .find(|it| it.contains(char::is_alphabetic));
        let is_choice = line.contains("B:") || next.is_some_and(|next| is_tagged(next, "b"));
        is_tagged(line, "a r") && has_text_after_colon(line) && !is_blank(line) && !is_choice
    }

    /// A chatbot's heading is often a line in bold.
    fn heads_key(&self, line: &str) -> bool {
        let bold = line
            .trim()
            .strip_prefix("**")
            .and_then(|it| it.strip_suffix("**"));
        let is_title = self.is_heading || bold.is_some_and(|it| !it.contains('*'));
        is_title && is_key_title(line) && !is_blank(line) && (self.is_heading || self.goes_on(line))
    }

    /// Whether something stands under a bare label. Otherwise it is where students write.
    fn goes_on(&self, line: &str) -> bool {
        let mut lines = self.below.lines();
        if !line.ends_with('\n') {
            lines.next();
        }
        let mut has_gap = false;
        for next in lines {
            let content = next.trim_start_matches([' ', '\t', '>']);
            if content.is_empty() {
                has_gap |= !next.contains('>');
                continue;
            }
            let is_prompt = line.contains(':') && !next.starts_with(['\t', ' ']);
            let is_other = content.starts_with("[!") || content.starts_with('#');
            let is_text = content.contains(char::is_alphanumeric) || content.starts_with("$$");
            return is_text && !is_other && !(has_gap && is_prompt);
        }
        false
    }
}
