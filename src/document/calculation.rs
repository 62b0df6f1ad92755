//! Works out what a fact's braces hold, in prose and within a formula.

use super::audience::Audience;
use super::builder::EditionBuilder;
use super::edition::MissingFact;
use crate::diagnostic::{Diagnostic, Fault, Span};
use crate::facts::{FactName, Fraction, Value};
use crate::lesson::{Expression, Formula, Query, Sign, missing_space};

/// Why there is no value.
pub(super) enum NoValue {
    /// The cause has been reported, and this is printed instead.
    StandIn(String),
    Fault(Fault),
}

impl From<Fault> for NoValue {
    fn from(fault: Fault) -> Self {
        Self::Fault(fault)
    }
}

impl<A: Audience> EditionBuilder<'_, '_, A> {
    /// `span` is where it is written.
    pub(super) fn calculated(
        &mut self,
        expression: &Expression,
        span: &Span,
    ) -> Result<String, Fault> {
        let words = self.document.words;
        let text = match expression {
            Expression::Fact(query) => self.operand(query, span).map(|it| it.say(words)),
            _ => self.exact(expression, span).map(|it| it.say(words)),
        };
        match text {
            Ok(text) | Err(NoValue::StandIn(text)) => Ok(text),
            Err(NoValue::Fault(fault)) => Err(fault),
        }
    }

    fn operand(&mut self, query: &Query, span: &Span) -> Result<Value, NoValue> {
        let value = self.fact_value(query, span);
        let Some(spacing) = missing_space(&query.written) else {
            return value;
        };
        let subjects = &self.rendered.subjects;
        // A fault within the brackets of a sound fact has a better message of its own.
        let is_sound = FactName::parse(&query.name).is_ok()
            && subjects.named(&query.subject).is_ok()
            && !query.argument.as_ref().is_some_and(|it| it.contains(')'));
        if !is_sound && matches!(value, Err(NoValue::Fault(_))) {
            return Err(spacing.into());
        }
        // The catalogue finds `-glider`, so its sign would be lost without a word.
        if query.subject.starts_with('-') && subjects.block(&query.subject).is_none() {
            self.report(Diagnostic::warning(spacing), span);
        }
        value
    }

    fn exact(&mut self, expression: &Expression, span: &Span) -> Result<Fraction, NoValue> {
        let words = self.document.words;
        Ok(match expression {
            Expression::Number(written) => Fraction::read(written, words)?,
            Expression::Fact(query) => {
                let value = self.operand(query, span)?;
                Fraction::of(&value).ok_or_else(|| {
                    let (written, said) = (&query.written, value.say(words));
                    Fault::new(format!("`{written}` is not a number: it is `{said}`"))
                        .hint("calculate with facts such as population, period and lifespan")
                })?
            }
            Expression::Negative(inner) => self.exact(inner, span)?.negated(),
            Expression::Operation(left, sign, right) => {
                let (a, b) = (self.exact(left, span)?, self.exact(right, span)?);
                let result = match sign {
                    Sign::Plus => a.plus(&b),
                    Sign::Minus => a.plus(&b.negated()),
                    Sign::Times => a.times(&b),
                    Sign::Over => a.over(&b).ok_or_else(|| self.no_quotient(right, span))?,
                };
                result.bounded()?
            }
        })
    }

    /// A changed cell can make a fact zero, so that is a missing fact and no error.
    fn no_quotient(&mut self, divisor: &Expression, span: &Span) -> NoValue {
        let queries = divisor.queries();
        let Some(first) = queries.first() else {
            let fault = Fault::new("this divides by zero");
            return fault.hint("divide by another number").into();
        };
        let cause = match divisor {
            Expression::Fact(_) => format!("`{}` is 0", first.written),
            _ => format!("the part with `{}` comes to 0", first.written),
        };
        let fault = Fault::new(format!("this divides by zero: {cause}"))
            .hint("it prints as `?`; change the sentence or the pattern");
        self.report(Diagnostic::false_claim(fault), span);
        let subjects = &self.rendered.subjects;
        let noted = MissingFact {
            block: queries.iter().find_map(|it| subjects.block(&it.subject)),
            suggests_change: true,
        };
        self.document.missing_facts.insert(span.start, noted);
        let reason = self.document.words.say("missing.quotient");
        NoValue::StandIn(format!("? ({reason})"))
    }

    /// Double braces are also TeX. So they are a fact only if they name a pattern or a fact, and a
    /// faulty one is a warning that leaves the formula as it was.
    pub(super) fn fill_in_formula(&mut self, formula: &mut Formula) {
        let Some(tex) = formula.with_braces.take() else {
            return;
        };
        let span = formula.span.clone();
        let filled = self
            .with_values(&tex, &span)
            .and_then(|filled| Formula::parse(&filled, formula.display, span.clone()));
        match filled {
            Ok(filled) => *formula = filled,
            Err(fault) => self.report(Diagnostic::warning(fault), &span),
        }
    }

    fn with_values(&mut self, tex: &str, span: &Span) -> Result<String, Fault> {
        let mut filled = String::new();
        for piece in tex.split_inclusive("}}") {
            let braced = piece.strip_suffix("}}").and_then(|it| it.rsplit_once("{{"));
            let braced = braced.filter(|(before, inside)| {
                !before.ends_with('\\') && !inside.contains(['{', '}']) && self.is_meant(inside)
            });
            if let Some((before, inside)) = braced
                && let Some(expression) = Expression::read(inside)?
            {
                filled = filled + before + &as_tex(&self.calculated(&expression, span)?);
            } else {
                filled += piece;
            }
        }
        Ok(filled)
    }

    /// Whether some `a.b` in it has a pattern before its point, or a fact after it.
    fn is_meant(&self, text: &str) -> bool {
        let words = text.split(|it: char| !it.is_alphanumeric() && !"-_.".contains(it));
        let mut paths = words.filter_map(|word| word.rsplit_once('.'));
        paths.any(|(subject, name)| {
            let is_named = || self.rendered.subjects.named(subject).is_ok();
            name.starts_with(char::is_alphabetic) && (FactName::parse(name).is_ok() || is_named())
        })
    }
}

/// As one group. Anything but digits is text, or TeX would put a space after a comma.
fn as_tex(value: &str) -> String {
    if value.bytes().all(|it| it.is_ascii_digit()) {
        return format!("{{{value}}}");
    }
    let escaped = |letter: char| match letter {
        '$' | '%' | '&' | '#' | '_' | '{' | '}' => format!("\\{letter}"),
        _ => letter.into(),
    };
    let text: String = value.chars().map(escaped).collect();
    format!("{{\\text{{{text}}}}}")
}
