//! A lesson's Markdown, parsed once into a typed tree.

mod block;
mod callout;
mod code;
mod events;
mod excerpt;
mod facts;
mod inline;
mod leaks;
mod markdown;
mod math;
mod settings;
mod slips;
mod tree;

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

pub use block::{Entry, LifeBlock, QUOTES, choice, key_of, keyword, split_unquoted, switch, whole};
pub use code::highlight;
pub use facts::in_value as with_facts;
pub use math::Math;
pub use settings::{NORMAL_TEXT_SIZE, Settings, from_yaml};
pub use tree::*;

use crate::diagnostic::{Diagnostic, Fault, Source, Span};

const MAX_BLOCKS: usize = 300;
/// Paragraphs, list items, table cells, runs of text and the like, with their starts and ends.
const MAX_EVENTS: usize = 30_000;
/// All that is printed as text: about a hundred pages.
const MAX_PROSE_BYTES: usize = 400_000;

#[derive(Clone, Debug)]
pub struct Lesson {
    pub source: Arc<Source>,
    pub settings: Settings,
    /// May hold facts, so `settings.title` is only its plain words.
    pub title: Vec<Inline>,
    pub body: Vec<Block>,
    /// By label, in lower case.
    pub footnotes: BTreeMap<String, Vec<Block>>,
    pub blocks: Vec<LifeBlock>,
    pub mentions: Mentions,
    pub diagnostics: Vec<Diagnostic>,
}

/// What a lesson refers to, as written, and what others may refer to in it.
#[derive(Clone, Debug, Default)]
pub struct Mentions {
    pub images: BTreeSet<String>,
    pub links: BTreeSet<String>,
    /// The ids of the headings and blocks that students see.
    pub anchors: BTreeSet<String>,
    footnotes: BTreeSet<String>,
}

impl Lesson {
    /// Never fails: what cannot be read is left out and reported in `diagnostics`.
    pub fn parse(source: Arc<Source>, defaults: Settings, untitled: &str) -> Self {
        let text = source.text.as_str();
        let mut settings = defaults;
        let mut reader = markdown::Reader {
            source: text,
            ..Default::default()
        };
        let (yaml, start) = front_matter(text).unwrap_or((0..0, 0));
        reader.diagnostics = if yaml.is_empty() {
            Vec::new()
        } else {
            settings.read(text, yaml)
        };
        match events::read(text, start) {
            Ok(events) => {
                match events::past(&events, MAX_EVENTS, MAX_PROSE_BYTES, 2 * MAX_BLOCKS) {
                    Some(span) => reader.diagnostics.push(too_long(span)),
                    None => reader.events = events,
                }
            }
            Err(fault) => reader.diagnostics.push(fault.into()),
        }
        let mut body = reader.blocks(false);
        let markdown::Reader {
            life: mut blocks,
            footnotes,
            secret_notes,
            mut diagnostics,
            ..
        } = reader;
        if let Some(block) = blocks.get(MAX_BLOCKS) {
            diagnostics.push(too_long(block.span.clone()));
            (body, blocks) = Default::default();
        }
        let title =
            take_title(&mut body, &settings.title).unwrap_or_else(|| vec![Inline::text(untitled)]);
        settings.title = Inline::plain(&title);
        name_headings(&mut body, &blocks);
        Block::walk(&mut body, Place::default(), &mut |block, place| {
            if let Block::Figure { block }
            | Block::Exercise(Exercise {
                block: Some(block), ..
            }) = *block
            {
                blocks[block].place = place;
            }
        });
        let (mut footnotes, note_spans): (BTreeMap<_, _>, BTreeMap<_, _>) = footnotes
            .into_iter()
            .map(|(label, (body, span))| ((label.clone(), body), (label, span)))
            .unzip();
        diagnostics.extend(leaks::in_footnotes(
            &mut body,
            secret_notes.iter().map(|label| (label, &note_spans[label])),
        ));
        let mentions = mentions(footnotes.values_mut().chain([&mut body]), &blocks);
        for (label, span) in note_spans
            .into_iter()
            .filter(|(label, _)| !mentions.footnotes.contains(label))
        {
            let fault = Fault::new("nothing refers to this footnote, so it is left out").at(span);
            diagnostics.push(Diagnostic::warning(
                fault.hint(format!("write [^{label}] where it belongs")),
            ));
        }
        Self {
            source,
            settings,
            title,
            body,
            footnotes,
            blocks,
            mentions,
            diagnostics,
        }
    }
}

fn too_long(span: Span) -> Diagnostic {
    let hint = format!(
        "split it: a lesson holds up to {MAX_BLOCKS} blocks and about a hundred pages of text"
    );
    Fault::new("the lesson is too long from here on")
        .at(span)
        .hint(hint)
        .into()
}

/// The span of the YAML, and where the Markdown starts.
fn front_matter(text: &str) -> Option<(Span, usize)> {
    let mut lines = text.trim_start().split_inclusive('\n');
    let start = text.len() - text.trim_start().len()
        + lines.next().filter(|line| line.trim_end() == "---")?.len();
    let mut end = start;
    for line in lines {
        if matches!(line.trim_end(), "---" | "...") {
            // Two rules with prose between them are no front matter.
            let first = text[start..end]
                .lines()
                .find(|line| !line.trim().is_empty() && !line.starts_with('#'));
            return first
                .is_none_or(|line| line.contains(':'))
                .then_some((start..end, end + line.len()));
        }
        end += line.len();
    }
    None
}

/// The title, which leaves the body if a heading at its very start would repeat it.
fn take_title(body: &mut Vec<Block>, set: &str) -> Option<Vec<Inline>> {
    let heading = body
        .iter()
        .enumerate()
        .find_map(|(index, block)| match block {
            Block::Heading { content, .. } if !content.is_empty() => Some((index, content.clone())),
            _ => None,
        });
    let heading = heading.filter(|(_, content)| set.is_empty() || Inline::plain(content) == set);
    let Some((index, content)) = heading else {
        return (!set.is_empty()).then(|| vec![Inline::text(set)]);
    };
    if index == 0 || matches!(body[index], Block::Heading { level: 1, .. }) {
        body.remove(index);
    }
    Some(content)
}

/// The id that GitHub would give a heading, so that links work in both places.
pub fn slug(text: &str) -> String {
    let kept = text
        .trim()
        .chars()
        .filter(|letter| letter.is_alphanumeric() || " -_".contains(*letter));
    kept.flat_map(char::to_lowercase)
        .collect::<String>()
        .replace(' ', "-")
}

/// Gives headings unique ids, and levels without gaps, which tagged PDFs need.
fn name_headings(body: &mut [Block], blocks: &[LifeBlock]) {
    let mut uses: BTreeMap<String, usize> = blocks
        .iter()
        .filter_map(|block| Some((block.id()?.to_lowercase(), 1)))
        .collect();
    // Those that only the teacher sees come second, so that they change nothing for the students.
    for secret in [false, true] {
        let mut above: Vec<usize> = Vec::new();
        Block::walk(body, Place::default(), &mut |block, place| {
            let Block::Heading { level, id, content } = block else {
                return;
            };
            if place.secret == secret {
                above.retain(|outer| outer < level);
                above.push(*level);
                *level = above.len() + usize::from(secret);
                *id = Some(slug(&Inline::plain(content)))
                    .filter(|id| !id.is_empty())
                    .unwrap_or_else(|| "section".into());
                while let Some(count) = uses.get_mut(id.as_str()) {
                    *id = format!("{id}-{count}");
                    *count += 1;
                }
                uses.insert(id.clone(), 1);
            }
        });
    }
}

fn mentions<'a>(
    bodies: impl Iterator<Item = &'a mut Vec<Block>>,
    blocks: &[LifeBlock],
) -> Mentions {
    let shown = blocks
        .iter()
        .filter(|block| !block.place.secret && block.kind != "define");
    let mut found = Mentions {
        anchors: shown.filter_map(LifeBlock::id).map(String::from).collect(),
        ..Mentions::default()
    };
    for body in bodies {
        Block::walk(body, Place::default(), &mut |block, place| {
            match block {
                Block::Picture { image } => _ = found.images.insert(image.source.clone()),
                Block::Heading { id, .. } if !place.secret => _ = found.anchors.insert(id.clone()),
                _ => {}
            }
            for run in block.inlines() {
                Inline::walk(run, &mut |inline| match inline {
                    Inline::Image { image } => _ = found.images.insert(image.source.clone()),
                    Inline::Link(Link {
                        target: Target::Url { url },
                        ..
                    }) => _ = found.links.insert(url.clone()),
                    Inline::Footnote { label, .. } => _ = found.footnotes.insert(label.clone()),
                    _ => {}
                });
            }
        });
    }
    found
}

#[cfg(test)]
mod tests;
