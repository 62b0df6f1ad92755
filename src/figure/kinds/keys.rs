//! Checks a block's kind and the names of its options, and guesses what a slip was meant to be.

use super::{COMMON, KINDS, Kind};
use crate::diagnostic::{Diagnostic, Fault};
use crate::lesson::{Entry, LifeBlock, key_of, keyword};
use crate::life::catalogue;

const MAX_OPTIONS: usize = 500;
const MAX_VALUE: usize = 4000;
const REPEATABLE: [&str; 6] = ["place", "toggle", "mark", "stream", "expect", "show"];
/// What people write, and the option that they want.
const SYNONYMS: [(&str, &str); 7] = [
    ("speed", "fps"),
    ("size", "view"),
    ("title", "caption"),
    ("steps", "generations"),
    ("frames", "generations"),
    ("name", "id"),
    ("question", "prompt"),
];

impl Kind {
    pub fn of(block: &LifeBlock) -> Result<&'static Self, Fault> {
        KINDS
            .iter()
            .find(|kind| kind.name == block.kind)
            .ok_or_else(|| {
                let names = KINDS[1..].iter().map(|kind| kind.name);
                let fault = Fault::new(format!("unknown kind of block `{}`", block.kind))
                    .at(block.span.clone());
                let fault = fault.suggest(&block.kind, names.clone());
                if catalogue::find(&block.kind).is_ok() {
                    fault.hint(format!(
                        "to show that pattern, write `pattern: {}` on the next line",
                        block.kind
                    ))
                } else if block.kind.contains([' ', ':', '=']) {
                    fault.hint("only the kind goes after `life`; options go on the lines below")
                } else {
                    fault.hint(format!(
                        "the kinds are {}",
                        names.collect::<Vec<_>>().join(", ")
                    ))
                }
            })
    }

    fn keys(&self) -> impl Iterator<Item = &'static str> + Clone {
        self.keys
            .iter()
            .chain([&COMMON])
            .flat_map(|group| group.iter().copied())
    }

    fn takes(&self, key: &str) -> bool {
        self.keys().any(|own| own == key)
    }

    /// As it is written after the backticks.
    fn opening(&self) -> String {
        format!("life {}", self.name).trim_end().into()
    }
}

/// Finds options that are unknown, repeated, misplaced, or of no use to this kind.
pub fn check_keys(block: &LifeBlock, kind: &Kind) -> Vec<Diagnostic> {
    let of_keys = block
        .options
        .iter()
        .take(MAX_OPTIONS)
        .filter_map(|entry| check_key(block, kind, entry));
    of_keys.chain(check_layout(block, kind)).collect()
}

/// Whether the block's pattern can be looked for: it is not oversized, and no option has strayed into the pattern.
pub fn is_legible(block: &LifeBlock) -> bool {
    check_layout(block, Kind::of(block).unwrap_or(&KINDS[0])).is_empty()
}

fn check_layout(block: &LifeBlock, kind: &Kind) -> Vec<Diagnostic> {
    if let Some(entry) = block.options.get(MAX_OPTIONS).or(block
        .options
        .iter()
        .find(|entry| entry.value.len() > MAX_VALUE))
    {
        let fault = Fault::new(format!(
            "a block holds up to {MAX_OPTIONS} options of up to {MAX_VALUE} characters"
        ));
        return vec![
            fault
                .at(entry.key_span.clone())
                .hint("split the block, or put long text in the prose")
                .into(),
        ];
    }
    let mut diagnostics = Vec::new();
    // After RLE's `!`, an option would be taken for a comment.
    let mut offset = 0;
    for line in block.pattern.text.split_inclusive('\n') {
        let span = block.pattern.span(offset..offset + line.trim_end().len());
        let first_word = || {
            keyword(
                line.trim_start()
                    .split([' ', '='])
                    .next()
                    .unwrap_or_default(),
            )
        };
        if let Some(key) = key_of(line).filter(|key| kind.takes(&keyword(key))) {
            let hint = "options go first, each on one line, and then the pattern";
            diagnostics.push(
                Fault::new(format!("`{key}` comes after the pattern's first line"))
                    .at(span)
                    .hint(hint)
                    .into(),
            );
        } else if offset == 0
            && kind.name.is_empty()
            && KINDS[1..].iter().any(|other| other.name == keyword(line))
        {
            let hint = format!("it goes on the line above: ```life {}", keyword(line));
            diagnostics.push(
                Fault::new("the block's kind is on the wrong line")
                    .at(span)
                    .hint(hint)
                    .into(),
            );
        } else if offset == 0 && kind.takes(&first_word()) {
            let hint = format!("write it as `{}: …`", first_word());
            diagnostics.push(
                Fault::new("an option needs a colon")
                    .at(span)
                    .hint(hint)
                    .into(),
            );
        }
        offset += line.len();
    }
    diagnostics
}

fn check_key(block: &LifeBlock, kind: &Kind, entry: &Entry) -> Option<Diagnostic> {
    let (key, opening) = (entry.key.as_str(), kind.opening());
    let fault = |cause: String| Fault::new(cause).at(entry.key_span.clone());
    let meant = |other: &str| format!("did you mean `{other}`?");
    let synonym = SYNONYMS
        .iter()
        .find(|&&(written, wanted)| written == key && kind.takes(wanted))
        .map(|&(_, wanted)| wanted);
    let twin = if key == "generation" {
        "generations"
    } else {
        "generation"
    };
    if kind.takes(key) {
        if !REPEATABLE.contains(&key)
            && block
                .get(key)
                .is_some_and(|first| first.key_span != entry.key_span)
        {
            return Some(
                fault(format!("`{key}` is given twice"))
                    .hint("keep one of them")
                    .into(),
            );
        }
        let lonely = key == "density" && block.get("soup").or(block.get("random")).is_none();
        return lonely.then(|| {
            Diagnostic::warning(
                fault("`density` does nothing without a soup".into())
                    .hint("add `soup: 20x20`, or remove this line"),
            )
        });
    }
    let owners: Vec<String> = KINDS
        .iter()
        .filter(|other| other.takes(key))
        .map(|other| format!("`{}`", other.opening()))
        .collect();
    if owners.is_empty() {
        let fault = fault(format!("unknown option `{key}`"));
        let fault = match synonym {
            Some(wanted) => fault.hint(meant(wanted)),
            None => fault.suggest(key, kind.keys().chain(KINDS.iter().flat_map(Kind::keys))),
        };
        return Some(
            fault
                .hint(format!(
                    "`{opening}` takes {}",
                    kind.keys().collect::<Vec<_>>().join(", ")
                ))
                .into(),
        );
    }
    if key.starts_with("generation") && kind.takes(twin) {
        return Some(
            fault(format!("`{opening}` takes `{twin}`, not `{key}`"))
                .hint(meant(twin))
                .into(),
        );
    }
    let fault =
        fault(format!("`{key}` does nothing in `{opening}`")).hint(match (synonym, &owners[..]) {
            (Some(wanted), _) => meant(wanted),
            (None, [owner]) => format!("open the block with {owner}, or remove this line"),
            _ => "remove this line".into(),
        });
    // Shown as a figure, an exercise would give its answer away.
    Some(if ["task", "goal"].contains(&key) {
        fault.into()
    } else {
        Diagnostic::warning(fault)
    })
}
