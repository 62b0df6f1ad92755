//! Finds `{{ id.fact }}` in text.

use super::blanks;
use super::excerpt::Excerpt;
use super::expression::{Expression, missing_space};
use super::inline::{Fact, Inline};
use crate::diagnostic::{Diagnostic, Fault, Span};

/// Splits text at its facts. `is_literal` says which braces, by offset, were escaped.
pub fn split(
    run: &Excerpt,
    is_literal: impl Fn(usize) -> bool,
    diagnostics: &mut Vec<Diagnostic>,
) -> Vec<Inline> {
    let text = run.text.as_str();
    let mut inlines = Vec::new();
    let mut done = 0;
    let last_close = text.rfind("}}").unwrap_or(0);
    for (open, _) in text.match_indices("{{") {
        if open < done || is_literal(open) || is_literal(open + 1) {
            continue;
        }
        let close = (open < last_close)
            .then(|| {
                blanks::length(&text[open..])
                    .map(|it| it - 2)
                    .or(text[open..].find("}}"))
            })
            .flatten()
            .map(|length| open + length);
        let span = run.span(open..close.unwrap_or(open) + 2);
        let Some(close) = close else {
            let fault = if text[open + 2..].trim_start().starts_with('?') {
                Fault::new("this blank is never closed, so students would see its answer")
                    .at(span)
                    .hint("end it with `}}`, on the same line")
            } else {
                malformed("this `{{` is never closed", span)
            };
            diagnostics.push(Diagnostic::warning(fault));
            break;
        };
        let query = &text[open + 2..close];
        let found = match query.trim_start().strip_prefix('?') {
            Some(answer) => blanks::blank(answer, span, diagnostics),
            None => fact(query, span),
        };
        let fact = match found {
            Ok(fact) => fact,
            Err(fault) => {
                diagnostics.push(fault.into());
                inlines.push(Inline::text(&text[done..close + 2]));
                done = close + 2;
                continue;
            }
        };
        inlines.extend((done < open).then(|| Inline::text(&text[done..open])));
        inlines.push(Inline::Fact(fact));
        done = close + 2;
    }
    inlines.extend((done < text.len()).then(|| Inline::text(&text[done..])));
    inlines
}

/// Splits an option's value, such as a caption, at its facts.
pub fn in_value(value: &str, span: Span, diagnostics: &mut Vec<Diagnostic>) -> Vec<Inline> {
    let mut run = Excerpt::default();
    let mut literals = Vec::new();
    let mut done = 0;
    for (backslash, _) in value.match_indices("\\{{").chain([(value.len(), "")]) {
        run.push(
            &value[done..backslash],
            span.start + done..span.start + backslash,
        );
        literals.push(run.text.len());
        done = backslash + 1;
    }
    split(
        &run,
        |offset| literals.binary_search(&offset).is_ok(),
        diagnostics,
    )
}

fn malformed(cause: &str, span: Span) -> Fault {
    Fault::new(cause)
        .at(span)
        .hint("a fact is written {{ ship.period }}; for plain braces, write \\{{")
}

fn fact(text: &str, span: Span) -> Result<Fact, Fault> {
    match Expression::read(text).map_err(|fault| fault.at(span.clone()))? {
        None => Err(match missing_space(text) {
            Some(fault) if text.contains(|it: char| it.is_ascii_digit()) => fault.at(span),
            _ => malformed("this is not a fact", span),
        }),
        expression => Ok(Fact::new(expression, None, span)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_caption_as_plain_text_has_no_markup() {
        let value = r"The *same* $\frac{p}{2}$";
        let inlines = crate::lesson::caption(value, 0..value.len(), &mut Vec::new());
        assert_eq!(Inline::readable(&inlines), "The same p/2");
    }

    #[test]
    fn facts_are_found_and_escaped_braces_are_not() {
        let value = r"a \{{ b.c }} {{ r.count(glider) }}!";
        let inlines = in_value(value, 0..value.len(), &mut Vec::new());
        assert_eq!(Inline::plain(&inlines), "a {{ b.c }} …!");
        let Inline::Fact(fact) = &inlines[1] else {
            panic!("{inlines:?}")
        };
        let Some(Expression::Fact(query)) = &fact.expression else {
            panic!("{fact:?}")
        };
        assert_eq!(
            (&*query.subject, &*query.name, query.argument.as_deref()),
            ("r", "count", Some("glider"))
        );
        assert_eq!(&value[fact.span.clone()], "{{ r.count(glider) }}");
    }
}
