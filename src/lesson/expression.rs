//! What stands between a fact's braces: one fact, or arithmetic on facts and numbers.
//!
//! A sign counts only with a space on each side, since ids hold hyphens and names hold spaces.

use crate::diagnostic::Fault;

const MAX_SIGNS: usize = 40;
/// Of brackets, and of minus signs before a value.
const MAX_DEPTH: usize = 8;

/// Word processors make a dash of a hyphen between spaces.
const MINUS: [char; 4] = ['-', '−', '–', '—'];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Expression {
    Fact(Query),
    /// As written, since the lesson's language says what a comma means.
    Number(String),
    Negative(Box<Self>),
    Operation(Box<Self>, Sign, Box<Self>),
}

/// `subject.name(argument)`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Query {
    pub subject: String,
    pub name: String,
    pub argument: Option<String>,
    pub written: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sign {
    Plus,
    Minus,
    Times,
    Over,
}

impl Sign {
    fn read(word: &str) -> Option<Self> {
        Some(match word {
            "+" => Self::Plus,
            _ if word.strip_prefix(MINUS) == Some("") => Self::Minus,
            // Some editors escape every star.
            "*" | "\\*" | "×" | "x" | "·" | "⋅" => Self::Times,
            "/" | "÷" | ":" => Self::Over,
            _ => return None,
        })
    }
}

impl Expression {
    /// `None` if it is neither a fact nor an attempt at arithmetic.
    pub fn read(text: &str) -> Result<Option<Self>, Fault> {
        let text = text.trim();
        let single = Query::read(text);
        let signs = text.split_whitespace().filter_map(Sign::read).count();
        if signs == 0 && !text.starts_with(['(', '−']) && !text.starts_with("-(") {
            return Ok(single.map(Self::Fact));
        }
        if signs > MAX_SIGNS {
            return Err(
                Fault::new(format!("this calculation has more than {MAX_SIGNS} signs"))
                    .hint("split it into shorter ones"),
            );
        }
        match (arithmetic(text, 0), single) {
            (Err(_), Some(single)) if single.may_be_a_name() => Ok(Some(Self::Fact(single))),
            (Err(fault), _) => Err(missing_space(text).unwrap_or(fault)),
            (Ok(expression), _) => Ok(Some(expression)),
        }
    }

    /// From left to right.
    pub fn queries(&self) -> Vec<&Query> {
        match self {
            Self::Fact(query) => vec![query],
            Self::Number(_) => Vec::new(),
            Self::Negative(inner) => inner.queries(),
            Self::Operation(left, _, right) => [left.queries(), right.queries()].concat(),
        }
    }
}

impl Query {
    pub(super) fn read(text: &str) -> Option<Self> {
        let text = text.trim();
        let (path, argument) = match text.strip_suffix(')') {
            Some(call) => call
                .split_once('(')
                .map(|(path, argument)| (path, Some(argument.trim().into())))?,
            None => (text, None),
        };
        let (subject, name) = path.rsplit_once('.')?;
        let (subject, name) = (
            subject.trim().to_owned(),
            name.trim().to_lowercase().replace(['-', ' '], "_"),
        );
        (!subject.is_empty() && !name.is_empty()).then(|| Self {
            subject,
            name,
            argument,
            written: text.into(),
        })
    }

    /// As against the decimals of a number.
    pub(super) fn names_a_fact(&self) -> bool {
        self.name.starts_with(char::is_alphabetic)
    }

    /// The catalogue ignores punctuation, so `R - pentomino.lifespan` is one fact.
    fn may_be_a_name(&self) -> bool {
        let Self { subject, name, .. } = self;
        let is_word = |word: &str| !word.is_empty() && word.chars().all(char::is_alphabetic);
        (subject.trim_start_matches('(')).starts_with(char::is_alphabetic)
            && !subject.contains('.')
            && subject.matches('(').count() == subject.matches(')').count()
            && name.split('_').all(is_word)
            && !self.argument.as_ref().is_some_and(|it| it.contains(')'))
    }
}

fn arithmetic(text: &str, depth: usize) -> Result<Expression, Fault> {
    let text = text.trim();
    if depth > MAX_DEPTH {
        return Err(Fault::new(format!(
            "this calculation is nested more than {MAX_DEPTH} deep"
        ))
        .hint("leave some brackets out: * and / come before + and - without them"));
    }
    if let Some((left, sign, right)) = last_operation(text)? {
        let (left, right) = (arithmetic(left, depth)?, arithmetic(right, depth)?);
        return Ok(Expression::Operation(left.into(), sign, right.into()));
    }
    if let Some(rest) = text.strip_prefix(MINUS) {
        return Ok(Expression::Negative(arithmetic(rest, depth + 1)?.into()));
    }
    if let Some(rest) = text.strip_prefix('(') {
        let inner = rest.strip_suffix(')').filter(|it| is_balanced(it));
        return arithmetic(inner.ok_or_else(|| no_value(text))?, depth + 1);
    }
    let is_numeric = |it: char| it.is_ascii_digit() || it.is_whitespace() || ".,%".contains(it);
    if !text.is_empty() && text.chars().all(is_numeric) {
        return Ok(Expression::Number(text.into()));
    }
    let query = Query::read(text).filter(Query::names_a_fact);
    query.map(Expression::Fact).ok_or_else(|| no_value(text))
}

/// Divides the text at the sign that is applied last.
fn last_operation(text: &str) -> Result<Option<(&str, Sign, &str)>, Fault> {
    if !is_balanced(text) {
        return Err(Fault::new("a bracket in this calculation has no partner")
            .hint("close each ( with a ), as in {{ (a.width + 2) * 3 }}"));
    }
    let (mut sum, mut product) = (None, None);
    let (mut end, mut open, mut follows_value) = (0, 0, false);
    for spaced in text.split_inclusive(char::is_whitespace) {
        let (start, word) = (end, spaced.trim_end());
        end += spaced.len();
        match Sign::read(word).filter(|_| open == 0) {
            Some(Sign::Minus) if !follows_value => {}
            Some(_) if !follows_value => return Err(no_value("")),
            Some(sign) => {
                let divided = Some((&text[..start], sign, &text[end..]));
                match sign {
                    Sign::Plus | Sign::Minus => sum = divided,
                    Sign::Times | Sign::Over => product = divided,
                }
                follows_value = false;
            }
            None => {
                open = open + word.matches('(').count() - word.matches(')').count();
                follows_value |= !word.is_empty();
            }
        }
    }
    Ok(sum.or(product))
}

fn is_balanced(text: &str) -> bool {
    let open = text.chars().try_fold(0_usize, |open, letter| match letter {
        '(' => Some(open + 1),
        ')' => open.checked_sub(1),
        _ => Some(open),
    });
    open == Some(0)
}

fn no_value(text: &str) -> Fault {
    let cause = match text {
        "" => "a number or a fact is missing in this calculation".into(),
        _ => format!("`{text}` is neither a number nor a fact"),
    };
    Fault::new(cause).hint("join facts and numbers by + - * /, as in {{ 300 / gun.period }}")
}

/// The likely cause, if `text` could not be read or names nothing: a sign that touches a value.
pub fn missing_space(text: &str) -> Option<Fault> {
    let touches = |&(at, sign): &(usize, &str)| {
        let (before, after) = (&text[..at], &text[at + sign.len()..]);
        let before = before.trim_end_matches('\\');
        let is_spaced = (
            before.is_empty() || before.ends_with(char::is_whitespace),
            after.is_empty() || after.starts_with(char::is_whitespace),
        );
        match is_spaced {
            (true, true) => false,
            _ if sign != "-" => true,
            (false, false) => is_subtraction(before, after),
            // It may make a value negative.
            (true, false) => !before.split_whitespace().last().is_some_and(opens_value),
            (false, true) => true,
        }
    };
    // More signs than a calculation may have are not worth the search.
    let signs = text.match_indices(['+', '-', '−', '–', '*', '×', '/', '÷']);
    let (_, sign) = signs.take(4 * MAX_SIGNS).find(touches)?;
    Some(
        Fault::new(format!("`{sign}` needs a space on each side")).hint(format!(
            "write it as in {{{{ gun.population {sign} 5 }}}}; without spaces it is part of a name"
        )),
    )
}

fn opens_value(word: &str) -> bool {
    word.ends_with('(') || Sign::read(word).is_some()
}

/// Whether a hyphen between these is unlikely to be part of a name.
fn is_subtraction(before: &str, after: &str) -> bool {
    let word = before.rsplit([' ', '(']).next().unwrap_or_default();
    let next = after.split(' ').next().unwrap_or_default();
    let is_number = !word.is_empty() && word.chars().all(|it| it.is_ascii_digit());
    let starts_value = next.starts_with(|it: char| it.is_ascii_digit()) || next.contains('.');
    before.ends_with(')')
        || after.starts_with('(')
        || (word.contains('.') && starts_value)
        || (is_number && next.contains('.') && !next.contains('-'))
}
