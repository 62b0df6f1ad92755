//! Finds a module's imports and exports, and refuses the forms that cannot be linked.
//!
//! The rest of the JavaScript is not checked.

use super::tokens::{Token, tokenize};
use crate::diagnostic::{Fault, Span};

#[derive(Default)]
pub struct Module<'a> {
    pub imports: Vec<Import<'a>>,
    pub exports: Vec<&'a str>,
    /// The imports and `export` keywords, which a function may not hold.
    pub syntax: Vec<Span>,
}

pub struct Import<'a> {
    pub names: Vec<ImportedName<'a>>,
    pub path: &'a str,
    pub path_span: Span,
    /// The whole statement.
    span: Span,
}

pub struct ImportedName<'a> {
    pub exported: Token<'a>,
    pub local: &'a str,
}

/// In any form, including those that [`parse`] refuses.
pub fn has_import_or_export(text: &str) -> bool {
    let tokens = tokenize(text);
    (0..tokens.len()).any(|at| is_import(&tokens, at) || is_export(&tokens, at))
}

pub fn parse<'a>(tokens: &[Token<'a>]) -> Result<Module<'a>, Fault> {
    let mut module = Module::default();
    for (at, token) in tokens.iter().enumerate() {
        if is_import(tokens, at) {
            let import = parse_import(&tokens[at..]).ok_or_else(|| {
                Fault::new("lifedoc cannot link this form of `import`")
                    .at(token.span())
                    .hint(
                        "write `import { name, other as alias } from \
                         \"./file.js\";` or `import \"./file.js\";`",
                    )
            })?;
            module.syntax.push(import.span.clone());
            module.imports.push(import);
        } else if is_export(tokens, at) {
            let name = exported_name(&tokens[at + 1..]).ok_or_else(|| {
                Fault::new("lifedoc cannot link this form of `export`")
                    .at(token.span())
                    .hint(
                        "write `export function name`, `export class Name` or \
                         `export const name =`, with one name each",
                    )
            })?;
            module.syntax.push(token.start..tokens[at + 1].start);
            module.exports.push(name);
        }
    }
    Ok(module)
}

/// Includes `import(…)` and `import.meta`, but not a property or method of that name.
fn is_import(tokens: &[Token], at: usize) -> bool {
    if !is_keyword(tokens, at, "import") {
        return false;
    }
    match text_at(tokens, at + 1) {
        "(" => text_at(tokens, at + bracketed(tokens, at + 1).len() + 3) != "{",
        "." => true,
        _ => tokens[at].depth == 0,
    }
}

fn is_export(tokens: &[Token], at: usize) -> bool {
    is_keyword(tokens, at, "export") && tokens[at].depth == 0
}

/// `tokens` start at the keyword.
fn parse_import<'a>(tokens: &[Token<'a>]) -> Option<Import<'a>> {
    let mut names = Vec::new();
    let mut at = 1;
    if text_at(tokens, at) == "{" {
        let list = bracketed(tokens, at);
        for entry in list.split(|token| token.text == ",") {
            let (exported, local) = match entry {
                [] => continue,
                [name] => (name, name),
                [exported, word, local] if word.text == "as" => (exported, local),
                _ => return None,
            };
            names.push(ImportedName {
                exported: *exported,
                local: local.word()?,
            });
        }
        at += list.len() + 2;
        if text_at(tokens, at) != "from" {
            return None;
        }
        at += 1;
    }
    let path = tokens.get(at)?;
    let last = match text_at(tokens, at + 1) {
        "with" => return None,
        ";" => &tokens[at + 1],
        _ => path,
    };
    Some(Import {
        names,
        path: path.string()?,
        path_span: path.span(),
        span: tokens[0].start..last.span().end,
    })
}

/// `tokens` start after the keyword.
fn exported_name<'a>(tokens: &[Token<'a>]) -> Option<&'a str> {
    let start: Vec<&str> = tokens.iter().take(3).map(|token| token.text).collect();
    let at = match start[..] {
        ["async", "function", "*"] => 3,
        ["async", "function", _] | ["function", "*", _] => 2,
        ["function" | "class", ..] => 1,
        ["const", _, "="] if !declares_several(&tokens[1..]) => 1,
        _ => return None,
    };
    tokens.get(at)?.word()
}

fn declares_several(tokens: &[Token]) -> bool {
    tokens
        .iter()
        .filter(|token| token.depth == 0)
        // Semicolons are optional, so the next declaration also ends this one.
        .take_while(|token| !matches!(token.text, ";" | "const" | "let" | "var" | "export"))
        .any(|token| token.text == ",")
}

fn text_at<'a>(tokens: &[Token<'a>], at: usize) -> &'a str {
    tokens.get(at).map_or("", |token| token.text)
}

fn is_keyword(tokens: &[Token], at: usize, keyword: &str) -> bool {
    tokens[at].text == keyword && (at == 0 || tokens[at - 1].text != ".")
}

/// What lies between an opening bracket and its partner.
fn bracketed<'t, 'a>(tokens: &'t [Token<'a>], opening: usize) -> &'t [Token<'a>] {
    let rest = &tokens[opening + 1..];
    let is_inside = |token: &&Token| token.depth > tokens[opening].depth;
    &rest[..rest.iter().take_while(is_inside).count()]
}
