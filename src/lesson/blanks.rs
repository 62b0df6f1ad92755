//! Reads `{{? ship.period }}` and `{{? "birth" }}`.

use super::expression::{Expression, Query, missing_space};
use super::fence::Fence;
use super::inline::{Blank, BlankSize, Fact, Inline};
use super::math;
use super::tree::Node;
use super::values::{QUOTES, keyword, split_unquoted};
use crate::diagnostic::{Diagnostic, Fault, Span};

/// Pairs of them, in the math of one answer.
const MAX_BRACES: usize = 8;

impl BlankSize {
    pub fn of(answer: &str) -> Self {
        let letters = answer.chars().count();
        if letters <= 5 && !answer.contains(char::is_alphabetic) {
            Self::Number
        } else if letters <= 18 {
            Self::Word
        } else {
            Self::Phrase
        }
    }

    /// What stands for an empty blank in plain text.
    pub fn line(self) -> String {
        "_".repeat(match self {
            Self::Number => 5,
            Self::Word => 14,
            Self::Phrase => 28,
        })
    }
}

/// The length of the blank that `text` starts with. Braces within its quotes do not close it.
pub fn length(text: &str) -> Option<usize> {
    let written = text.strip_prefix("{{")?.trim_start().strip_prefix('?')?;
    let mut ends = text.match_indices("}}").map(|(at, _)| at);
    let first = ends.clone().next()?;
    let is_quoted = written.trim_start().starts_with(QUOTES);
    let near = ends
        .by_ref()
        .take_while(|&at| is_quoted && !text[2..at].contains("{{?"));
    let after_quote = near
        .take(MAX_BRACES)
        .find(|&at| text[..at].trim_end().ends_with(QUOTES));
    Some(after_quote.unwrap_or(first) + 2)
}

/// Where the blanks are, even within TeX's braces.
pub fn find(text: &str) -> Vec<Span> {
    let mut found: Vec<Span> = Vec::new();
    let closed = &text[..text.rfind("}}").unwrap_or(0)];
    for (question_mark, _) in closed.match_indices('?') {
        if let Some(before) = text[..question_mark].trim_end().strip_suffix("{{")
            && !before.ends_with('\\')
            && found.last().is_none_or(|last| last.end <= before.len())
            && let Some(length) = length(&text[before.len()..])
        {
            found.push(before.len()..before.len() + length);
        }
    }
    found
}

/// `written` follows the question mark.
pub fn blank(written: &str, span: Span, diagnostics: &mut Vec<Diagnostic>) -> Result<Fact, Fault> {
    let written = written.trim();
    let is_quoted = written.starts_with(QUOTES) || written.starts_with(['\'', '‘']);
    if !is_quoted && let Some(expression) = computed(written, &span, diagnostics)? {
        return Ok(Fact::new(Some(expression), Some(Blank::default()), span));
    }
    let mut blank = Blank::default();
    if is_quoted {
        let answers: Option<Vec<String>> = split_unquoted(written, ',').map(unquoted).collect();
        blank.answers = answers.ok_or_else(|| {
            Fault::new("this blank's answer cannot be read")
                .at(span.clone())
                .hint(r#"write {{? "birth" }}, or {{? "birth", "born" }} if both are right"#)
        })?;
    } else if written.contains(|sign| sign != '_') {
        blank.answers.push(written.into());
    }
    blank.answers = blank.answers.iter().map(|it| without_tex(it)).collect();
    let sizes = blank.answers.iter().map(|answer| BlankSize::of(answer));
    blank.size = match sizes.max() {
        Some(size) => size,
        None if written.is_empty() => BlankSize::Word,
        None => BlankSize::of(written),
    };
    Ok(Fact::new(None, Some(blank), span))
}

/// `None` if it names no fact, so that `{{? 3 / 4 }}` keeps its written answer.
fn computed(
    written: &str,
    span: &Span,
    diagnostics: &mut Vec<Diagnostic>,
) -> Result<Option<Expression>, Fault> {
    let fault = match Expression::read(written) {
        Ok(Some(expression)) if expression.queries().into_iter().any(Query::names_a_fact) => {
            return Ok(Some(expression));
        }
        Ok(_) => missing_space(written),
        Err(fault) => Some(fault),
    };
    let mut after_points = written.split('.').skip(1);
    let has_fact = after_points.any(|rest| rest.starts_with(char::is_alphabetic));
    if let Some(fault) = fault.filter(|_| has_fact) {
        let fault = fault.at(span.clone());
        if Query::read(written).is_some_and(|it| it.names_a_fact()) {
            return Err(fault);
        }
        // It has always been a written answer.
        diagnostics.push(Diagnostic::warning(
            fault.hint("if these words are the answer, put them in quotes"),
        ));
    }
    Ok(None)
}

/// An answer is plain text, so `$\frac34$` becomes 3/4.
fn without_tex(answer: &str) -> String {
    let parts: Vec<&str> = answer.split('$').collect();
    let plain = |(index, part): (usize, &&str)| match index % 2 {
        0 => Some(part.to_string()),
        _ => math::parse(part, false).ok().map(|it| math::linear(&it)),
    };
    let plain: Option<String> = parts.iter().enumerate().map(plain).collect();
    plain
        .filter(|_| parts.len() % 2 == 1)
        .unwrap_or(answer.into())
}

fn unquoted(written: &str) -> Option<String> {
    let written = written.trim();
    let double = written
        .strip_prefix(QUOTES)
        .and_then(|it| it.strip_suffix(QUOTES));
    let single = || written.strip_prefix(['\'', '‘'])?.strip_suffix(['\'', '’']);
    let answer = double.or_else(single)?.trim();
    (!answer.is_empty() && !answer.contains(QUOTES)).then(|| answer.into())
}

/// A figure's own words would fill in the blanks about it, so it is treated as one in a question.
pub fn mark_subjects(body: &mut [Node], fences: &mut [Fence]) {
    Node::walk_inlines(body, &mut |inline, place| {
        if let Inline::Fact(fact) = inline
            && fact.blank.is_some()
            && !place.secret
        {
            let subjects: Vec<String> = fact.subjects().into_iter().map(keyword).collect();
            let is_meant = |fence: &&mut Fence| {
                let lines = ["id", "pattern", "patterns"].map(|name| fence.option(name));
                let mut names = lines
                    .iter()
                    .flatten()
                    .flat_map(|it| it.value.split([',', ';']));
                names.any(|name| subjects.contains(&keyword(name)))
            };
            for fence in fences.iter_mut().filter(is_meant) {
                fence.place.is_asked_about = true;
            }
        }
    });
}
