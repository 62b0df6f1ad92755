//! TeX math as a tree, which becomes MathML on the web and an equation on paper.

use std::iter::Peekable;

use pulldown_latex::event::{
    Content, DimensionUnit, EnvironmentFlow, Event, Font, Grouping, ScriptPosition, ScriptType,
    StateChange, Visual,
};
use serde::Serialize;

use crate::diagnostic::Fault;

const MAX_DEPTH: usize = 24;
const MAX_EVENTS: usize = 5000;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Math {
    Row {
        items: Vec<Math>,
    },
    Letter {
        text: String,
        face: Option<&'static str>,
    },
    Number {
        text: String,
    },
    Operator {
        text: String,
    },
    /// Such as `max`.
    Function {
        text: String,
    },
    Text {
        text: String,
    },
    Space {
        em: f32,
    },
    Fraction {
        above: Box<Math>,
        below: Box<Math>,
        line: bool,
    },
    Root {
        body: Box<Math>,
        index: Option<Box<Math>>,
    },
    /// `stacked` scripts go under and over the base.
    Scripts {
        base: Box<Math>,
        below: Option<Box<Math>>,
        above: Option<Box<Math>>,
        stacked: bool,
    },
    Accent {
        base: Box<Math>,
        mark: char,
    },
    Fenced {
        open: Option<char>,
        close: Option<char>,
        body: Box<Math>,
    },
    /// Columns are centred in a "matrix", flush left in "cases", and meet in pairs when "aligned".
    Table {
        rows: Vec<Vec<Math>>,
        layout: &'static str,
    },
}

pub fn parse(source: &str, display: bool) -> Result<Math, Fault> {
    let storage = pulldown_latex::Storage::new();
    let events: Result<Vec<Event>, _> = pulldown_latex::Parser::new(source, &storage)
        .take(MAX_EVENTS)
        .collect();
    let events = events.map_err(|error| {
        let cause = error.to_string();
        let cause = cause
            .lines()
            .next()
            .unwrap_or_default()
            .trim_start_matches("parsing error: ");
        Fault::new(format!("cannot read this math: {cause}"))
            .hint("math is written as in TeX; for a dollar sign, write \\$")
    })?;
    if events.len() == MAX_EVENTS {
        return Err(too_much());
    }
    let rows = Reader {
        events: events.into_iter().peekable(),
        display,
    }
    .rows(None, 0)?;
    Ok(table(rows, "aligned"))
}

fn too_much() -> Fault {
    Fault::new("this formula is too long or too deeply nested").hint("split it into several")
}

fn table(mut rows: Vec<Vec<Math>>, layout: &'static str) -> Math {
    if rows.len() == 1 && rows[0].len() == 1 {
        rows.remove(0).remove(0)
    } else {
        Math::Table { rows, layout }
    }
}

struct Reader<'a> {
    events: Peekable<std::vec::IntoIter<Event<'a>>>,
    display: bool,
}

impl Reader<'_> {
    /// The cells up to the end of the group.
    fn rows(&mut self, mut font: Option<Font>, depth: usize) -> Result<Vec<Vec<Math>>, Fault> {
        let (mut rows, mut cells, mut items) = (Vec::new(), Vec::new(), Vec::new());
        loop {
            let flow = |event: &Event| {
                matches!(
                    event,
                    Event::End | Event::StateChange(_) | Event::EnvironmentFlow(_)
                )
            };
            let event = self.events.next_if(flow);
            match event {
                None if self.events.peek().is_some() => items.push(self.element(font, depth)?),
                Some(Event::StateChange(StateChange::Font(changed))) => font = changed,
                Some(
                    Event::StateChange(_)
                    | Event::EnvironmentFlow(EnvironmentFlow::StartLines { .. }),
                ) => {}
                _ => {
                    let empty = items.is_empty() && cells.is_empty();
                    let items = std::mem::take(&mut items);
                    cells.push(
                        <[Math; 1]>::try_from(items)
                            .map_or_else(|items| Math::Row { items }, |[item]| item),
                    );
                    if event != Some(Event::EnvironmentFlow(EnvironmentFlow::Alignment))
                        && (!empty || rows.is_empty())
                    {
                        rows.push(std::mem::take(&mut cells));
                    }
                    if matches!(event, None | Some(Event::End)) {
                        return Ok(rows);
                    }
                }
            }
        }
    }

    fn element(&mut self, font: Option<Font>, depth: usize) -> Result<Math, Fault> {
        if depth > MAX_DEPTH {
            return Err(too_much());
        }
        let event = self.events.next_if(|event| *event != Event::End);
        let display = self.display;
        let mut next = || self.element(font, depth + 1).map(Box::new);
        Ok(match event {
            Some(Event::Content(content)) => symbol(content, font),
            Some(Event::Begin(grouping)) => group(&grouping, self.rows(font, depth + 1)?),
            Some(Event::Visual(Visual::SquareRoot)) => Math::Root {
                body: next()?,
                index: None,
            },
            Some(Event::Visual(Visual::Root)) => Math::Root {
                body: next()?,
                index: Some(next()?),
            },
            Some(Event::Visual(Visual::Fraction(line))) => Math::Fraction {
                above: next()?,
                below: next()?,
                line: line.is_none_or(|line| line.value != 0.0),
            },
            Some(Event::Visual(Visual::Negation)) => match *next()? {
                Math::Operator { text } | Math::Letter { text, .. } => Math::Operator {
                    text: unicode_normalization::UnicodeNormalization::nfc(&*format!(
                        "{text}\u{338}"
                    ))
                    .collect(),
                },
                other => Math::Row {
                    items: vec![Math::Operator { text: "¬".into() }, other],
                },
            },
            Some(Event::Script { ty, position }) => {
                let base = next()?;
                let below = (ty != ScriptType::Superscript)
                    .then(&mut next)
                    .transpose()?;
                let above = (ty != ScriptType::Subscript).then(&mut next).transpose()?;
                let stacked = position == ScriptPosition::AboveBelow
                    || (position == ScriptPosition::Movable && display);
                match above
                    .as_deref()
                    .and_then(accent)
                    .filter(|_| stacked && below.is_none())
                {
                    Some(mark) => Math::Accent { base, mark },
                    None => Math::Scripts {
                        base,
                        below,
                        above,
                        stacked,
                    },
                }
            }
            Some(Event::Space {
                width: Some(width), ..
            }) => {
                let em = match width.unit {
                    DimensionUnit::Em => width.value,
                    DimensionUnit::Mu => width.value / 18.0,
                    DimensionUnit::Ex => width.value / 2.0,
                    DimensionUnit::Mm => width.value * 0.28,
                    DimensionUnit::Cm => width.value * 2.8,
                    DimensionUnit::In => width.value * 7.2,
                    _ => width.value / 10.0,
                };
                Math::Space {
                    em: if em.is_finite() {
                        em.clamp(-2.0, 20.0)
                    } else {
                        0.0
                    },
                }
            }
            _ => Math::Row { items: Vec::new() },
        })
    }
}

fn accent(math: &Math) -> Option<char> {
    let (Math::Operator { text } | Math::Letter { text, .. }) = math else {
        return None;
    };
    text.parse()
        .ok()
        .filter(|&mark| "^~‾¯→˙¨ˇ˘´`".contains(mark))
}

fn group(grouping: &Grouping, rows: Vec<Vec<Math>>) -> Math {
    let fenced = |open, close, body| Math::Fenced {
        open,
        close,
        body: Box::new(body),
    };
    match *grouping {
        Grouping::LeftRight(open, close) => fenced(open, close, table(rows, "aligned")),
        Grouping::Cases { left } => fenced(
            left.then_some('{'),
            (!left).then_some('}'),
            table(rows, "cases"),
        ),
        Grouping::Array(_) | Grouping::Matrix { .. } | Grouping::SubArray { .. } => {
            table(rows, "matrix")
        }
        Grouping::Gather { .. } | Grouping::Gathered | Grouping::Multline => table(rows, "matrix"),
        _ => table(rows, "aligned"),
    }
}

fn symbol(content: Content, font: Option<Font>) -> Math {
    let face = font.map(|font| match font {
        Font::Bold | Font::BoldSansSerif | Font::BoldFraktur => "bold",
        Font::BoldItalic | Font::BoldSymbol | Font::SansSerifBoldItalic => "bold-italic",
        Font::Script | Font::BoldScript => "script",
        Font::Fraktur => "fraktur",
        Font::Monospace => "monospace",
        Font::SansSerif | Font::SansSerifItalic => "sans-serif",
        Font::DoubleStruck | Font::DoubleStruckItalic => "double-struck",
        Font::Italic => "italic",
        Font::UpRight => "normal",
    });
    match content {
        Content::Text(text) => Math::Text {
            text: text.replace("&nbsp;", "\u{a0}"),
        },
        Content::Number(text) => Math::Number { text: text.into() },
        Content::Function(text) => Math::Function { text: text.into() },
        Content::Ordinary {
            content,
            stretchy: false,
        } if content.is_alphanumeric() => Math::Letter {
            text: content.into(),
            face,
        },
        Content::Relation { content, .. } => Math::Operator {
            text: String::from_utf8_lossy(content.encode_utf8_to_buf(&mut [0; 8])).into(),
        },
        Content::Ordinary { content, .. }
        | Content::LargeOp { content, .. }
        | Content::BinaryOp { content, .. }
        | Content::Delimiter { content, .. }
        | Content::Punctuation(content) => Math::Operator {
            text: content.into(),
        },
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cases_become_a_fenced_table() {
        let Math::Fenced { open, body, .. } = parse(
            r"\begin{cases} 1 & n = 3 \\ 0 & \text{else} \\ \end{cases}",
            true,
        )
        .unwrap() else {
            panic!("not fenced")
        };
        assert_eq!(open, Some('{'));
        assert!(matches!(*body, Math::Table { rows, .. } if rows.iter().map(Vec::len).eq([2, 2])));
    }

    #[test]
    fn faults_and_runaways_are_refused() {
        let deep = format!("{}x{}", "{".repeat(500), "}".repeat(500));
        for source in [r"\frac{1", r"\nosuch", r"\def\a{\a\a}\a", &deep] {
            assert!(parse(source, false).is_err(), "{source}");
        }
    }
}
