//! Commands that the parser lacks, carried through it as names of operators.

use super::tree::{Class, Look, Math};

/// A character for private use, which starts no name that anyone writes.
pub const PREFIX: char = '\u{e000}';

/// TeX that stands for the command `name` where it is.
pub fn alone(name: &str) -> String {
    format!("\\operatorname{{{PREFIX}{name}}}")
}

/// TeX that puts the command `name` over its argument, which must follow.
pub fn over(name: &str) -> String {
    format!("\\overset{{{}}}", alone(name))
}

pub fn name(math: &Math) -> Option<&str> {
    match math {
        Math::Function { text } => text.strip_prefix(PREFIX),
        _ => None,
    }
}

/// The look of an empty coloured box, which is meant for what is under it.
pub fn colour_box(math: &Math) -> Option<Look> {
    let Math::Row { items, look, .. } = math else {
        return None;
    };
    let is_empty = matches!(&items[..], [Math::Text { text, .. }] if text.starts_with(PREFIX));
    look.clone().filter(|_| is_empty)
}

/// What the command `name` makes of its argument.
pub fn apply(name: &str, body: Math, display: bool) -> Math {
    let look = match name {
        "cancel" => Look::Struck { line: "up" },
        "bcancel" => Look::Struck { line: "down" },
        "xcancel" => Look::Struck { line: "both" },
        "sout" => Look::Struck { line: "level" },
        "boxed" => Look::Boxed {
            framed: true,
            frame: None,
            fill: None,
            display,
        },
        "phantom" | "hphantom" | "vphantom" => {
            let mut body = body;
            disguise(&mut body);
            let look = Look::Phantom {
                body: Box::new(body),
                wide: name != "vphantom",
                tall: name != "hphantom",
            };
            return Math::styled(Vec::new(), Some(look));
        }
        "rule" => Look::Rule,
        "tag" => return Math::styled(vec![Math::space(2.0), body], Some(Look::Tag)),
        "mathrel" | "mathbin" => return with_class(body, name),
        _ => return body,
    };
    body.with_look(look)
}

fn with_class(body: Math, name: &str) -> Math {
    match body {
        Math::Operator { text, .. } | Math::Letter { text, .. } if name == "mathrel" => {
            Math::operator(text, Class::Relation)
        }
        Math::Operator { text, .. } | Math::Letter { text, .. } => {
            Math::operator(text, Class::Binary)
        }
        Math::Row { .. } | Math::Scripts { .. } if body.class().is_some() => body,
        _ => Math::row(vec![Math::space(0.25), body, Math::space(0.25)]),
    }
}

/// How much larger a command such as `\large` makes what follows it.
pub fn scale(name: &str) -> Option<f32> {
    Some(match name {
        "tiny" => 0.6,
        "scriptsize" => 0.7,
        "footnotesize" => 0.8,
        "small" => 0.9,
        "normalsize" => 1.0,
        "large" => 1.2,
        "Large" => 1.44,
        "LARGE" => 1.73,
        "huge" => 2.07,
        "Huge" => 2.49,
        _ => return None,
    })
}

/// A phantom often holds the answer that it has room for, and a page's source would show it.
fn disguise(math: &mut Math) {
    match math {
        Math::Letter { text, .. } | Math::Number { text, .. } | Math::Text { text, .. } => {
            let stand_in = |letter: char| match letter {
                _ if letter.is_numeric() => '0',
                _ if letter.is_alphabetic() => 'x',
                _ => letter,
            };
            *text = text.chars().map(stand_in).collect();
        }
        Math::Operator {
            text,
            class: Class::Relation,
            ..
        } => *text = "=".into(),
        Math::Operator {
            text,
            class: Class::Binary,
            ..
        } => *text = "+".into(),
        Math::Row { items, .. } => items.iter_mut().for_each(disguise),
        Math::Table { rows, .. } => rows.iter_mut().flatten().for_each(disguise),
        Math::Fraction { above, below, .. } => {
            disguise(above);
            disguise(below);
        }
        Math::Scripts {
            base, below, above, ..
        } => {
            disguise(base);
            below
                .iter_mut()
                .chain(above)
                .for_each(|script| disguise(script));
        }
        Math::Root { body, .. } | Math::Fenced { body, .. } | Math::Accent { base: body, .. } => {
            disguise(body)
        }
        _ => {}
    }
}
