//! Splits JavaScript just enough to tell code from comments, strings and regular expressions.
//!
//! Any text is accepted, and only white space and comments lie between tokens. Whether a `/`
//! divides is judged from the token before it, which is wrong for the rare `if (a) /b/.test(c)`.

use crate::diagnostic::Span;

#[derive(Clone, Copy, PartialEq)]
enum Kind {
    /// A name, a keyword or a number.
    Word,
    String,
    /// A regular expression, or a template literal's text.
    OtherLiteral,
    Punctuation,
}

#[derive(Clone, Copy)]
pub struct Token<'a> {
    kind: Kind,
    pub text: &'a str,
    pub start: usize,
    /// How many brackets are open around it. A bracket is not inside itself.
    pub depth: usize,
}

impl<'a> Token<'a> {
    pub fn span(&self) -> Span {
        self.start..self.start + self.text.len()
    }

    pub fn word(&self) -> Option<&'a str> {
        (self.kind == Kind::Word).then_some(self.text)
    }

    pub fn string(&self) -> Option<&'a str> {
        (self.kind == Kind::String).then(|| self.text.trim_matches(['"', '\'']))
    }
}

pub fn tokenize(text: &str) -> Vec<Token<'_>> {
    let mut tokens: Vec<Token> = Vec::new();
    // The open brackets, where `$` stands for a template literal's `${`.
    let mut open = Vec::new();
    let mut rest = text.trim_start();
    while let Some(first) = rest.chars().next() {
        if let Some(after) = skip_comment(rest) {
            rest = after.trim_start();
            continue;
        }
        let closed = match first {
            ')' | ']' | '}' => open.pop(),
            _ => None,
        };
        let depth = open.len();
        let (kind, length) = match first {
            '"' | '\'' => (Kind::String, string_length(rest)),
            '/' if expects_value(tokens.last()) => (Kind::OtherLiteral, regex_length(rest)),
            _ if first == '`' || closed == Some('$') => {
                let length = template_length(rest);
                if rest[..length].ends_with("${") {
                    open.push('$');
                }
                (Kind::OtherLiteral, length)
            }
            '(' | '[' | '{' => {
                open.push(first);
                (Kind::Punctuation, 1)
            }
            _ if is_word_character(first) => {
                let end = rest.find(|next| !is_word_character(next));
                (Kind::Word, end.unwrap_or(rest.len()))
            }
            _ => {
                let long = ["=>", "...", "++", "--"]
                    .into_iter()
                    .find(|long| rest.starts_with(long));
                (Kind::Punctuation, long.map_or(first.len_utf8(), str::len))
            }
        };
        tokens.push(Token {
            kind,
            text: &rest[..length],
            start: text.len() - rest.len(),
            depth,
        });
        rest = rest[length..].trim_start();
    }
    tokens
}

/// Also drops blank lines. A line break between two tokens stays, since it may end a statement.
pub fn without_comments(text: &str) -> String {
    let mut code = String::with_capacity(text.len());
    let mut end = 0;
    for token in tokenize(text) {
        let gap = &text[end..token.start];
        if let Some((_, line)) = gap.rsplit_once('\n') {
            code.push('\n');
            code.extend(line.chars().take_while(|&next| next == ' '));
        } else if !gap.is_empty() {
            code.push(' ');
        }
        code += token.text;
        end = token.span().end;
    }
    code
}

fn is_word_character(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$' | '#')
}

fn skip_comment(text: &str) -> Option<&str> {
    if let Some(comment) = text.strip_prefix("//") {
        return Some(comment.split_once('\n').map_or("", |(_, after)| after));
    }
    let comment = text.strip_prefix("/*")?;
    Some(comment.split_once("*/").map_or("", |(_, after)| after))
}

/// Whether a `/` after this token starts a regular expression, and does not divide.
fn expects_value(before: Option<&Token>) -> bool {
    before.is_none_or(|token| match token.kind {
        Kind::Word => matches!(token.text, "return" | "case" | "typeof" | "else" | "of"),
        Kind::String => false,
        Kind::OtherLiteral => token.text.ends_with("${"),
        Kind::Punctuation => !matches!(token.text, ")" | "]" | "++" | "--"),
    })
}

/// The length up to and with the first byte that `is_last` accepts, past the opening and escapes.
fn literal_length(text: &str, mut is_last: impl FnMut(u8) -> bool) -> usize {
    let mut bytes = text.bytes().enumerate().skip(1);
    while let Some((at, byte)) = bytes.next() {
        if byte == b'\\' {
            bytes.next();
        } else if is_last(byte) {
            return at + 1;
        }
    }
    text.len()
}

/// Stopping at the end of the line keeps a stray quote from hiding the rest of the file.
fn string_length(text: &str) -> usize {
    let quote = text.as_bytes()[0];
    literal_length(text, |byte| byte == quote || byte == b'\n')
}

fn regex_length(text: &str) -> usize {
    let mut is_in_class = false;
    literal_length(text, |byte| {
        match byte {
            b'[' => is_in_class = true,
            b']' => is_in_class = false,
            _ => {}
        }
        byte == b'\n' || (byte == b'/' && !is_in_class)
    })
}

/// Up to the closing backtick or the next `${`.
fn template_length(text: &str) -> usize {
    let mut previous = 0;
    literal_length(text, |byte| {
        let is_last = byte == b'`' || (previous == b'$' && byte == b'{');
        previous = byte;
        is_last
    })
}
