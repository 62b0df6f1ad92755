//! A lesson's Markdown, parsed once into a tree in which every node knows its span.

mod callout;
mod code;
mod events;
mod excerpt;
mod facts;
mod fence;
mod headings;
mod inline;
mod leaks;
pub mod math;
mod mentions;
mod paragraph;
mod read_code;
mod read_inlines;
mod reader;
mod settings;
mod slips;
mod spans;
#[cfg(test)]
mod tests;
mod tree;
mod values;

use std::collections::BTreeMap;
use std::sync::Arc;

pub use code::highlight;
pub use excerpt::Excerpt;
pub use facts::in_value as with_facts;
pub use fence::{Fence, OptionLine, Role};
pub use headings::slug;
pub use inline::{Fact, Formula, Image, Inline, Link, Style, Target};
pub use math::Math;
pub use settings::{NORMAL_TEXT_SIZE, Settings, from_yaml};
pub use tree::{
    Align, Callout, ExerciseNode, Grading, Item, NoSecret, Node, NodeKind, Place, Secrecy, Secret,
    SecretKind,
};
pub use values::{QUOTES, choice, keyword, option_name, split_unquoted, switch, whole};

use self::mentions::Mentions;
use self::reader::Reader;
use crate::diagnostic::{Diagnostic, Fault, SourceFile, Span};

const MAX_BLOCKS: usize = 300;
/// Paragraphs, list items, table cells, runs of text and the like, with their starts and ends.
const MAX_EVENTS: usize = 30_000;
/// All that is printed as text: about a hundred pages.
const MAX_PROSE_BYTES: usize = 400_000;

#[derive(Clone, Debug)]
pub struct Lesson {
    pub source: Arc<SourceFile>,
    pub settings: Settings,
    /// A heading. It may hold facts, so `settings.title` is only its plain words.
    title: Node,
    pub body: Vec<Node>,
    /// By label, in lower case.
    pub footnotes: BTreeMap<String, Vec<Node>>,
    pub fences: Vec<Fence>,
    pub mentions: Mentions,
    pub diagnostics: Vec<Diagnostic>,
}

impl Lesson {
    /// Never fails: what cannot be read is left out and reported in `diagnostics`.
    ///
    /// `role_of` is given the word after `life`, for only the table of blocks knows the kinds.
    pub fn parse(
        source: Arc<SourceFile>,
        defaults: Settings,
        untitled: &str,
        role_of: fn(&str) -> Role,
    ) -> Self {
        let text = source.text.as_str();
        let mut settings = defaults;
        let mut reader = Reader::new(text, role_of);
        let (yaml, start) = front_matter(text).unwrap_or((0..0, 0));
        if !yaml.is_empty() {
            reader.diagnostics = settings.read(text, yaml);
        }
        match events::read(text, start) {
            Ok(events) => {
                match events::past(&events, MAX_EVENTS, MAX_PROSE_BYTES, 2 * MAX_BLOCKS) {
                    Some(span) => reader.diagnostics.push(too_long(span)),
                    None => reader.events = events,
                }
            }
            Err(fault) => reader.diagnostics.push(fault.into()),
        }
        let mut body = reader.nodes();
        let Reader {
            mut fences,
            footnotes: notes,
            secret_notes,
            mut diagnostics,
            ..
        } = reader;
        if let Some(fence) = fences.get(MAX_BLOCKS) {
            diagnostics.push(too_long(fence.span.clone()));
            body.clear();
            fences.clear();
        }

        let title = headings::take_title(&mut body, &settings.title, untitled);
        settings.title = Inline::plain(headings::text_of(&title));
        headings::assign_ids(&mut body, &fences);
        Node::walk(&mut body, &mut |node, place| {
            if let Some(index) = node.block() {
                fences[index].place = place;
            }
        });

        let (mut footnotes, mut note_spans) = (BTreeMap::new(), BTreeMap::new());
        for (label, (note, span)) in notes {
            note_spans.insert(label.clone(), span);
            footnotes.insert(label, note);
        }
        let secret_spans = secret_notes.iter().map(|label| (label, &note_spans[label]));
        diagnostics.extend(leaks::in_footnotes(&mut body, secret_spans));
        let mentions = Mentions::find(footnotes.values_mut().chain([&mut body]), &fences);
        for (label, span) in note_spans {
            if !mentions.footnotes.contains(&label) {
                let fault = Fault::new("nothing refers to this footnote, so it is left out")
                    .at(span)
                    .hint(format!("write [^{label}] where it belongs"));
                diagnostics.push(Diagnostic::warning(fault));
            }
        }
        Self {
            source,
            settings,
            title,
            body,
            footnotes,
            fences,
            mentions,
            diagnostics,
        }
    }

    pub fn title(&self) -> &[Inline] {
        headings::text_of(&self.title)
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
