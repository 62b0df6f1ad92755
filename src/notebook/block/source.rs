//! A block's text as lines, which join to the very same text again.

use std::fmt;

use crate::block::{Kind, Opt};
use crate::lesson::{keyword, option_name};

#[derive(Clone, Debug, Default)]
pub struct Line {
    /// The indentation, and the marks of the quotes that the block is in.
    pub prefix: String,
    pub text: String,
}

impl Line {
    fn of(line: &str) -> Self {
        let text = line.trim_start_matches(['>', ' ', '\t']);
        Self {
            prefix: line[..line.len() - text.len()].into(),
            text: text.into(),
        }
    }

    /// Another line with the same prefix.
    pub fn with(&self, text: impl Into<String>) -> Self {
        Self {
            prefix: self.prefix.clone(),
            text: text.into(),
        }
    }

    pub fn is_blank(&self) -> bool {
        self.text.trim().is_empty()
    }

    fn option(&self) -> Option<(String, &str)> {
        let name = keyword(option_name(&self.text)?);
        Some((name, self.text.split_once(':')?.1.trim()))
    }

    fn is(&self, name: &str) -> bool {
        self.option().is_some_and(|(own, _)| own == name)
    }

    fn set_value(&mut self, value: &str) {
        let (before, after) = self.text.split_once(':').unwrap_or_default();
        if after.trim() == value {
            return;
        }
        self.text = if after.trim().is_empty() {
            format!("{before}: {value}")
        } else {
            format!("{before}:{}", after.replacen(after.trim(), value, 1))
        };
    }
}

#[derive(Clone, Debug)]
pub struct BlockSource {
    opening: String,
    /// The options, and the blank lines among them.
    head: Vec<Line>,
    pub pattern: Vec<Line>,
    closing: Line,
}

impl BlockSource {
    pub fn new(source: &str) -> Self {
        let mut lines = source.split('\n');
        let opening = lines.next().unwrap_or_default().into();
        let closing = Line::of(lines.next_back().unwrap_or_default());
        let mut head: Vec<Line> = lines.map(Line::of).collect();
        let is_head = |line: &&Line| line.is_blank() || line.option().is_some();
        let pattern = head.split_off(head.iter().take_while(is_head).count());
        Self {
            opening,
            head,
            pattern,
            closing,
        }
    }

    /// A line that belongs in this block.
    pub fn line(&self, text: impl Into<String>) -> Line {
        self.closing.with(text)
    }

    /// What the compiler would make of these lines of a pattern.
    pub fn text_of(&self, lines: &[Line]) -> String {
        let unquoted = |line: &Line| {
            let indent = line.prefix.strip_prefix(&self.closing.prefix);
            format!("{}{}\n", indent.unwrap_or_default(), line.text)
        };
        lines.iter().map(unquoted).collect()
    }

    fn kind_start(&self) -> usize {
        let lower = self.opening.to_ascii_lowercase();
        lower.find("life").map_or(lower.len(), |at| at + 4)
    }

    pub fn kind(&self) -> String {
        keyword(&self.opening[self.kind_start()..])
    }

    pub fn set_kind(&mut self, kind: Kind) {
        if self.kind() != kind.name() {
            self.opening.truncate(self.kind_start());
            self.opening += &kind.opening()["life".len()..];
        }
    }

    /// Each name with its value, in order.
    pub fn options(&self) -> Vec<(String, String)> {
        let options = self.head.iter().filter_map(Line::option);
        options.map(|(name, value)| (name, value.into())).collect()
    }

    pub fn values(&self, option: Opt) -> Vec<String> {
        let own = self.options().into_iter();
        let own = own.filter(|(name, _)| name == option.name());
        own.map(|(_, value)| value).collect()
    }

    pub fn has(&self, option: Opt) -> bool {
        self.head.iter().any(|line| line.is(option.name()))
    }

    pub fn set(&mut self, option: Opt, value: impl ToString) {
        self.set_all(option.name(), &[value.to_string()]);
    }

    pub fn remove(&mut self, options: &[Opt]) {
        for option in options {
            self.set_all(option.name(), &[]);
        }
    }

    /// Gives the option one line for each value. Lines whose values stay are not touched.
    pub fn set_all(&mut self, name: &str, values: &[String]) {
        let mut surplus = self.head.iter().filter(|line| line.is(name)).count();
        surplus = surplus.saturating_sub(values.len());
        let mut waiting = values.iter().peekable();
        self.head.retain_mut(|line| {
            let Some((_, old)) = line.option().filter(|(own, _)| own == name) else {
                return true;
            };
            if surplus > 0 && waiting.peek().is_none_or(|next| *next != old) {
                surplus -= 1;
                return false;
            }
            line.set_value(waiting.next().map_or("", String::as_str));
            true
        });
        let last = self.head.iter().rposition(|line| line.is(name));
        let last = last.or(self.head.iter().rposition(|line| !line.is_blank()));
        let at = last.map_or(0, |last| last + 1);
        let added: Vec<Line> = waiting
            .map(|value| self.line(format!("{name}: {value}").trim_end()))
            .collect();
        self.head.splice(at..at, added);
    }
}

impl fmt::Display for BlockSource {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.opening)?;
        for line in self.head.iter().chain(&self.pattern).chain([&self.closing]) {
            write!(f, "\n{}{}", line.prefix, line.text)?;
        }
        Ok(())
    }
}
