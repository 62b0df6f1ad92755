//! A model's states: their names, their symbols in drawings, and their colours.

use super::Model;
use super::tokens::{Piece, spelling};
use crate::diagnostic::{Fault, listed};

/// The background, and one for each colour.
pub const MAX_STATES: usize = 9;
const MAX_NAME: usize = 30;
const EXAMPLE: &str = "a state is a name, then perhaps a symbol and a colour, as in \
                       `states: ground, tree T green, fire F orange`";
/// They would make a sentence ambiguous.
const KEYWORDS: [&str; 14] = [
    "becomes", "moves", "stays", "anywhere", "to", "if", "when", "and", "or", "is", "not", "with",
    "chance", "at",
];

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct State {
    /// As it was written.
    pub name: String,
    pub symbol: char,
    pub colour: Colour,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Colour {
    /// Of the background alone.
    White,
    Black,
    Orange,
    Blue,
    Yellow,
    Green,
    Grey,
    Purple,
    Red,
}

impl Colour {
    /// In the order in which they are given out, which keeps the first few far apart in grey.
    const ALL: [(&str, Self); MAX_STATES] = [
        ("white", Self::White),
        ("black", Self::Black),
        ("orange", Self::Orange),
        ("blue", Self::Blue),
        ("yellow", Self::Yellow),
        ("green", Self::Green),
        ("grey", Self::Grey),
        ("purple", Self::Purple),
        ("red", Self::Red),
    ];

    pub fn name(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    fn named(word: &str) -> Option<Self> {
        let word = spelling(word).replace("gray", "grey");
        let found = Self::ALL.iter().find(|(name, _)| *name == word);
        found.map(|&(_, colour)| colour)
    }
}

/// Refuses a word that cannot name a state or a number.
pub fn check_name(word: Piece) -> Result<(), Fault> {
    let name = spelling(word.text);
    let is_word = name.starts_with(char::is_alphabetic)
        && name.chars().count() <= MAX_NAME
        && name
            .chars()
            .all(|it| it.is_alphanumeric() || "-_".contains(it));
    if !is_word {
        let hint = format!("a name is one word of up to {MAX_NAME} letters, digits and hyphens");
        return Err(word
            .fault(format!("{} cannot be a name", word.quoted()))
            .hint(hint));
    }
    if KEYWORDS.contains(&name.as_str()) {
        let message = format!("{} has a meaning of its own in a model", word.quoted());
        return Err(word.fault(message).hint("choose another name"));
    }
    Ok(())
}

/// A state as it was written.
struct Given<'a> {
    name: Piece<'a>,
    symbol: Option<char>,
    colour: Option<Colour>,
}

fn given(item: Piece<'_>, is_first: bool) -> Result<Given<'_>, Fault> {
    let words = item.words();
    let name = words.first().copied().unwrap_or(item);
    check_name(name)?;
    let (mut symbol, mut colour) = (None, None);
    for &word in words.iter().skip(1) {
        let mut letters = word.text.chars();
        match (letters.next(), letters.next(), Colour::named(word.text)) {
            (Some('.'), None, _) if !is_first => {
                let fault = word.fault("`.` is the symbol of the first state, the background");
                return Err(fault.hint("choose another symbol, or put this state first"));
            }
            (Some(sign @ ('?' | ':' | '`')), None, _) => {
                let fault = word.fault(format!("`{sign}` cannot be a symbol"));
                return Err(fault.hint("use a letter, a digit or a sign such as `*`"));
            }
            (Some(letter), None, _) if symbol.is_none() => symbol = Some(letter),
            (_, _, Some(Colour::White)) if !is_first => {
                let fault = word.fault("only the first state, the background, can be white");
                return Err(fault.hint("`yellow` and `grey` are pale too"));
            }
            (_, _, Some(Colour::Black)) if is_first => {
                let fault = word.fault("the first state, the background, cannot be black");
                return Err(fault.hint("leave its colour out, or put another state first"));
            }
            (_, _, Some(named)) if colour.is_none() => colour = Some(named),
            _ => return Err(stray_word(name, word)),
        }
    }
    Ok(Given {
        name,
        symbol,
        colour,
    })
}

fn stray_word(name: Piece, word: Piece) -> Fault {
    let colours = Colour::ALL.map(|(name, _)| name);
    let message = format!(
        "{} is not the symbol or the colour of {}",
        word.quoted(),
        name.quoted()
    );
    let fault = word.fault(message);
    if Colour::named(word.text).is_some() || word.text.chars().count() == 1 {
        return fault.hint("a state has one of each; put a comma before the next state");
    }
    fault
        .suggest(word.text, colours)
        .hint(format!(
            "the colours are {}",
            listed(&colours.map(String::from))
        ))
        .hint("put commas between states, and a hyphen within a name of two words")
}

pub fn read(list: Piece, warnings: &mut Vec<Fault>) -> Result<Vec<State>, Fault> {
    let items = list.items();
    let mut all: Vec<Given> = Vec::new();
    for &item in items.iter().take(MAX_STATES) {
        let state = given(item, all.is_empty())?;
        for other in &all {
            let both = format!("{} and {}", other.name.quoted(), state.name.quoted());
            if spelling(other.name.text) == spelling(state.name.text) {
                let message = format!("two states are called {}", state.name.quoted());
                return Err(item.fault(message).hint("capitals make no difference"));
            } else if state.symbol.is_some() && state.symbol == other.symbol {
                let fault = item.fault(format!("{both} have the same symbol"));
                return Err(fault.hint("give each its own"));
            } else if state.colour.is_some() && state.colour == other.colour {
                let fault = item.fault(format!("{both} have the same colour"));
                warnings.push(fault.hint("give each its own, or figures cannot tell them apart"));
            }
        }
        all.push(state);
    }
    if let Some(extra) = items.get(MAX_STATES) {
        let fault = extra.fault(format!("a model has up to {MAX_STATES} states"));
        return Err(fault.hint("a figure could not tell more of them apart"));
    }
    if all.len() < 2 {
        return Err(list
            .fault("a model needs at least two states")
            .hint(EXAMPLE));
    }
    Ok(completed(all))
}

/// Gives out the symbols and colours that the author left open.
fn completed(mut all: Vec<Given>) -> Vec<State> {
    all[0].symbol.get_or_insert('.');
    all[0].colour.get_or_insert(Colour::White);
    let has_colour = |all: &[Given], colour| all.iter().any(|it| it.colour == Some(colour));
    for index in 1..all.len() {
        // A state that is called `red` is red.
        let own = Colour::named(all[index].name.text);
        let own = own.filter(|&it| it != Colour::White && !has_colour(&all, it));
        all[index].colour = all[index].colour.or(own);
    }
    for index in 1..all.len() {
        let mut colours = Colour::ALL[1..].iter().map(|&(_, colour)| colour);
        let free = colours.find(|&colour| !has_colour(&all, colour));
        all[index].colour = all[index].colour.or(free);
        let name = spelling(all[index].name.text).to_uppercase();
        let mut letters = name
            .chars()
            .filter(|it| it.is_alphabetic())
            .chain('A'..='Z');
        let free = letters.find(|&letter| all.iter().all(|it| it.symbol != Some(letter)));
        all[index].symbol = all[index].symbol.or(free);
    }
    let state = |given: Given| State {
        name: given.name.text.into(),
        symbol: given.symbol.unwrap_or('.'),
        colour: given.colour.unwrap_or(Colour::Black),
    };
    all.into_iter().map(state).collect()
}

impl Model {
    /// The state of this name, which may be in a regular English plural.
    pub fn find_state(&self, word: &str) -> Option<u8> {
        let word = spelling(word.trim());
        let singulars = [
            Some(word.clone()),
            word.strip_suffix('s').map(String::from),
            word.strip_suffix("es").map(String::from),
            word.strip_suffix("ies").map(|stem| format!("{stem}y")),
        ];
        let named = |name: String| self.states.iter().position(|it| spelling(&it.name) == name);
        let index = singulars.into_iter().flatten().find_map(named);
        index.map(|index| index as u8)
    }

    pub fn state(&self, word: &str) -> Result<u8, Fault> {
        self.find_state(word).ok_or_else(|| {
            let names: Vec<String> = self.states.iter().map(|it| it.name.clone()).collect();
            Fault::new(format!("unknown state {}", Piece::whole(word).quoted()))
                .suggest(word, names.iter().map(String::as_str))
                .hint(format!("the states are {}", listed(&names)))
        })
    }
}

pub fn missing() -> Fault {
    Fault::new("this model has no `states`").hint(EXAMPLE)
}
