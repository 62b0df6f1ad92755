//! Math as MathML Core, which browsers draw without a script.
//!
//! pulldown-latex has a writer of its own, but it does not escape `<` or `\operatorname`.

use crate::lesson::{Formula, Math};
use crate::scene::svg::escape;

pub fn write(formula: &Formula, display: bool) -> String {
    let display = if display { " display=\"block\"" } else { "" };
    format!(
        "<math{display} alttext=\"{}\">{}</math>",
        escape(&formula.source),
        node(&formula.tree)
    )
}

fn node(math: &Math) -> String {
    let element = |tag: &str, parts: &[Option<&Math>]| {
        format!(
            "<{tag}>{}</{tag}>",
            parts
                .iter()
                .flatten()
                .map(|part| node(part))
                .collect::<String>()
        )
    };
    let fence = |fence: &Option<char>| {
        fence.map_or(String::new(), |fence| {
            format!("<mo>{}</mo>", escape(&fence.to_string()))
        })
    };
    match math {
        Math::Row { items } => element("mrow", &items.iter().map(Some).collect::<Vec<_>>()),
        Math::Letter {
            text,
            face: None | Some("italic"),
        } => format!("<mi>{}</mi>", escape(text)),
        Math::Letter {
            text,
            face: Some(face),
        } => {
            format!(
                "<mi mathvariant=\"normal\">{}</mi>",
                escape(
                    &text
                        .chars()
                        .map(|letter| styled(letter, face))
                        .collect::<String>()
                )
            )
        }
        Math::Number { text } => format!("<mn>{}</mn>", escape(text)),
        Math::Operator { text } if "()[]{}|".contains(text.as_str()) => {
            format!("<mo stretchy=\"false\">{}</mo>", escape(text))
        }
        Math::Operator { text } => format!("<mo>{}</mo>", escape(text)),
        Math::Function { text } => {
            format!(
                "<mo lspace=\"0.17em\" rspace=\"0.17em\" movablelimits=\"false\">{}</mo>",
                escape(text)
            )
        }
        Math::Text { text } => format!("<mtext>{}</mtext>", escape(&text.replace(' ', "\u{a0}"))),
        Math::Space { em } => format!("<mspace width=\"{:.2}em\"></mspace>", em.max(0.0)),
        Math::Fraction { above, below, line } => {
            format!(
                "<mfrac{}>{}{}</mfrac>",
                if *line { "" } else { " linethickness=\"0\"" },
                node(above),
                node(below)
            )
        }
        Math::Root { body, index } => element(
            if index.is_some() { "mroot" } else { "msqrt" },
            &[Some(body), index.as_deref()],
        ),
        Math::Scripts {
            base,
            below,
            above,
            stacked,
        } => {
            let tag = match (stacked, below, above) {
                (true, Some(_), Some(_)) => "munderover",
                (true, None, Some(_)) => "mover",
                (true, _, None) => "munder",
                (false, Some(_), Some(_)) => "msubsup",
                (false, None, Some(_)) => "msup",
                (false, _, None) => "msub",
            };
            element(tag, &[Some(base), below.as_deref(), above.as_deref()])
        }
        Math::Accent {
            base,
            mark: '‾' | '¯',
        } => {
            format!("<mrow class=\"overline\">{}</mrow>", node(base))
        }
        Math::Accent { base, mark } => {
            format!(
                "<mover accent=\"true\">{}<mo>{mark}</mo></mover>",
                node(base)
            )
        }
        Math::Fenced { open, close, body } => {
            format!("<mrow>{}{}{}</mrow>", fence(open), node(body), fence(close))
        }
        Math::Table { rows, layout } => {
            let row = |cells: &Vec<Math>| {
                format!(
                    "<mtr>{}</mtr>",
                    cells
                        .iter()
                        .map(|cell| element("mtd", &[Some(cell)]))
                        .collect::<String>()
                )
            };
            format!(
                "<mtable class=\"{layout}\">{}</mtable>",
                rows.iter().map(row).collect::<String>()
            )
        }
    }
}

/// MathML Core has no font styles: each styled letter is a character of its own.
fn styled(letter: char, face: &str) -> char {
    // Letters that Unicode had already, and so left out of its mathematical alphabets.
    let (first, older) = match face {
        "bold" => (0x1d400, ""),
        "bold-italic" => (0x1d468, ""),
        "script" => (0x1d49c, "BℬEℰFℱHℋIℐLℒMℳRℛeℯgℊoℴ"),
        "fraktur" => (0x1d504, "CℭHℌIℑRℜZℨ"),
        "double-struck" => (0x1d538, "CℂHℍNℕPℙQℚRℝZℤ"),
        "sans-serif" => (0x1d5a0, ""),
        "monospace" => (0x1d670, ""),
        _ => return letter,
    };
    let Some(rank) = ('A'..='Z')
        .chain('a'..='z')
        .position(|other| other == letter)
    else {
        return letter;
    };
    older
        .chars()
        .skip_while(|&other| other != letter)
        .nth(1)
        .or(char::from_u32(first + rank as u32))
        .unwrap_or(letter)
}
