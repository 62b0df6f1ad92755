//! What each symbol of a drawn grid or a spreadsheet stands for.

use crate::diagnostic::{Fault, Span};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Value {
    Dead,
    Alive,
    Unknown,
}

/// The hint for a text that holds no pattern.
pub const EXAMPLE: &str =
    "draw it with `.` for dead cells and `O` for live ones, or paste RLE such as `bo$2bo$3o!`";

const DEAD: &str = ".·∙⋅․．。・_-−–—0０b□▢▫◻◽⬜○◯◦⚪░☐";
/// Symbols in one group may be mixed. Those of different groups may mean different things, so they
/// may not.
const ALIVE: [&str; 24] = [
    "Oo*∗＊ＯОоΟο",
    "Xx×✕✖❌ХхＸ",
    "#＃",
    "1１",
    "@",
    "+",
    "■▪◼◾⬛",
    "█",
    "▓",
    "●•⬤⚫",
    "✓✔✅☑☒",
    "🟥",
    "🟧",
    "🟨",
    "🟩",
    "🟦",
    "🟪",
    "🟫",
    "🔴",
    "🟠",
    "🟡",
    "🟢",
    "🔵",
    "🟣",
];

pub fn value(symbol: char) -> Option<Value> {
    match symbol {
        '.' | '0' => Some(Value::Dead),
        'O' | '1' => Some(Value::Alive),
        '?' => Some(Value::Unknown),
        _ if DEAD.contains(symbol) => Some(Value::Dead),
        _ => group(symbol).map(|_| Value::Alive),
    }
}

fn group(symbol: char) -> Option<usize> {
    ALIVE.iter().position(|group| group.contains(symbol))
}

/// The symbols that a grid uses, each with where it first appears.
#[derive(Default)]
pub struct Legend(Vec<(char, Value, Span)>);

impl Legend {
    /// The symbol's value, if it has one.
    pub fn note(&mut self, symbol: char, span: impl FnOnce() -> Span) -> Option<Value> {
        if let Some(&(_, value, _)) = self.0.iter().find(|entry| entry.0 == symbol) {
            return Some(value);
        }
        value(symbol).inspect(|&value| self.0.push((symbol, value, span())))
    }

    pub fn find(&self, symbol: char) -> Option<Span> {
        self.0
            .iter()
            .find(|entry| entry.0 == symbol)
            .map(|entry| entry.2.clone())
    }

    pub fn symbols(&self, wanted: Value) -> impl Iterator<Item = char> + Clone {
        self.0
            .iter()
            .filter(move |entry| entry.1 == wanted)
            .map(|entry| entry.0)
    }

    /// Refuses sets of symbols that can be read in two ways.
    pub fn check(&self) -> Result<(), Fault> {
        let (alive, mut dead) = (self.symbols(Value::Alive), self.symbols(Value::Dead));
        let first = alive.clone().next();
        if let Some(first) = first
            && let Some(other) = alive.clone().find(|&other| group(other) != group(first))
        {
            return Err(self.ambiguous(first, other));
        }
        // Beside dots or the letter O, a zero may be a mistyped live cell.
        let rival = first.filter(|&symbol| group(symbol) == group('O') && symbol != '*');
        let rival = rival.or(dead
            .find(|&symbol| symbol != '0')
            .filter(|_| first != Some('1')));
        match (self.find('0'), rival) {
            (Some(span), Some(rival)) => Err(Fault::new(format!(
                "beside `{rival}`, the digit `0` could be a dead cell or a live one"
            ))
            .at(span)
            .hint("use `.` and the letter `O`, or the digits `0` and `1`")),
            _ => Ok(()),
        }
    }

    pub fn ambiguous(&self, first: char, other: char) -> Fault {
        let fault = Fault::new(format!(
            "the grid has both `{first}` and `{other}`, and either could mean a live cell"
        ));
        Fault {
            span: self.find(other),
            ..fault
        }
        .hint("use `.` for every dead cell and `O` for every live one")
    }
}
