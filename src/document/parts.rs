//! The parts of a sheet that take answers, and the fields in each.
//!
//! A part is an exercise, or a paragraph, table or grid outside one that has something to fill in.
//! Both editions have the same parts and fields. Hand-in files hold the fields' names, so the order
//! in which they are numbered cannot change.

use std::collections::BTreeMap;

use super::audience::Audience;
use super::builder::EditionBuilder;
use super::fingerprint::fingerprints;
use crate::lesson::math::linear;
use crate::lesson::{Callout, Fact, Inline, Item, Node, NodeKind, Place, Secrecy, numeral};

/// The name of the field for an answer on ruled lines.
const LINES: &str = "text";
/// Of a part's prompt in a page and a hand-in file. By these a reworded question is found again.
pub const PROMPT_LETTERS: usize = 200;

#[derive(Clone, Debug, Default)]
pub struct Part {
    /// Its fingerprint, which changes when it asks something else.
    pub question: String,
    /// Such as "Exercise 3", or else the heading above it. No two are the same.
    pub label: String,
    /// Of an exercise.
    pub id: String,
    /// Where it starts in the lesson, which is the same on every sheet and at every level.
    pub position: usize,
    pub points: Option<u32>,
    /// Of a computed exercise.
    pub block: Option<usize>,
    /// What it asks, in plain words.
    pub prompt: String,
    pub fields: Vec<Field>,
}

#[derive(Clone, Debug)]
pub struct Field {
    /// Within its part. The cells of a table, and panels, add their places to it: see [`place_in`].
    pub name: String,
    pub kind: FieldKind,
}

/// It has what its edition has of the answers.
#[derive(Clone, Debug)]
pub enum FieldKind {
    Blank {
        answers: Vec<String>,
    },
    Choices(Vec<Choice>),
    /// A cell to fill in is `None`.
    Table {
        head: Vec<String>,
        rows: Vec<Vec<Option<String>>>,
    },
    Figure {
        block: usize,
    },
    /// Things to tick off, which are kept and not marked.
    Checklist,
    Lines,
}

#[derive(Clone, Debug)]
pub struct Choice {
    pub letter: String,
    pub text: String,
    pub is_right: bool,
}

/// The name of a panel, an item or a cell within a field. `place` counts from 0. What is within no
/// field has no name.
pub fn place_in(field: &str, place: &[usize]) -> String {
    if field.is_empty() {
        return String::new();
    }
    let steps = place.iter().map(|index| format!(".{}", index + 1));
    field.to_owned() + &steps.collect::<String>()
}

impl Part {
    pub fn is_exercise(&self) -> bool {
        !self.id.is_empty()
    }

    /// Returns what the page keeps its answer under.
    fn add(&mut self, kind: FieldKind) -> String {
        let name = match kind {
            FieldKind::Lines => LINES.into(),
            _ => (self.fields.len() + 1).to_string(),
        };
        let key = format!("{}/{name}", self.question);
        self.fields.push(Field { name, kind });
        key
    }
}

/// What a reader has passed on the way to a part.
#[derive(Default)]
pub(super) struct Surroundings {
    pub heading: String,
    /// These two are the last under that heading.
    pub figure: Option<usize>,
    pub paragraph: String,
}

impl<A: Audience> EditionBuilder<'_, '_, A> {
    /// Names the fields in the tree, and lists them in the document.
    pub fn find_parts(&mut self, body: &mut [Node<A::Secret>]) {
        // The fields' keys start with a fingerprint, which may depend on the other parts.
        let mut asked = Vec::new();
        visit_candidates(body, &mut |node, around| {
            asked.extend(
                self.part(node, "")
                    .map(|part| self.asked(node, &part, around)),
            );
        });
        let mut questions = fingerprints(&asked).into_iter().peekable();
        let mut ranks = BTreeMap::new();
        visit_candidates(body, &mut |node, around| {
            let Some(mut part) = questions.peek().and_then(|it| self.part(node, it)) else {
                return;
            };
            questions.next();
            if !part.is_exercise() {
                let place = match around.heading.as_str() {
                    "" => self.document.words.say("marks.in-the-text"),
                    heading => heading.into(),
                };
                let rank = ranks
                    .entry(place.clone())
                    .and_modify(|it| *it += 1)
                    .or_insert(1);
                part.label = if *rank > 1 {
                    format!("{place} · {rank}")
                } else {
                    place
                };
            }
            part.prompt = prompt_of(node);
            self.document.parts.push(part);
        });
    }

    /// `None` if the node is no part.
    fn part(&mut self, node: &mut Node<A::Secret>, question: &str) -> Option<Part> {
        let mut part = Part {
            question: question.into(),
            position: node.span.start,
            ..Part::default()
        };
        if let NodeKind::Exercise(exercise) = &node.kind {
            if exercise.worked {
                return None;
            }
            (part.label, part.id) = (exercise.label.clone(), exercise.id.clone());
            (part.points, part.block) = (exercise.grading.points, exercise.block);
        }
        self.name_fields(node, &mut part);
        (part.is_exercise() || !part.fields.is_empty()).then_some(part)
    }

    fn name_fields(&mut self, node: &mut Node<A::Secret>, part: &mut Part) {
        if let Some(kind) = self.field_of(node, part.is_exercise()) {
            node.field = part.add(kind);
        }
        let figure = node
            .block()
            .and_then(|it| self.document.figures.get_mut(&it));
        let caption = figure.map(|figure| &mut figure.rich_caption);
        for run in node.inlines().into_iter().chain(caption) {
            Inline::walk(run, &mut |inline| {
                if let Inline::Fact(Fact {
                    blank: Some(blank), ..
                }) = inline
                {
                    let answers = blank.answers.clone();
                    blank.field = part.add(FieldKind::Blank { answers });
                }
            });
        }
        for inner in asked_within(node) {
            if !matches!(inner.kind, NodeKind::Exercise(_)) {
                self.name_fields(inner, part);
            }
        }
        if let NodeKind::Exercise(exercise) = &mut node.kind
            && exercise.grading.lines.is_some_and(|lines| lines > 0)
        {
            exercise.lines_field = part.add(FieldKind::Lines);
        }
    }

    fn field_of(&self, node: &mut Node<A::Secret>, in_exercise: bool) -> Option<FieldKind> {
        match &mut node.kind {
            NodeKind::Exercise(exercise) => exercise.block.map(|block| FieldKind::Figure { block }),
            &mut NodeKind::Figure { block } => {
                let figure = self.document.figures.get(&block)?.figure();
                let mut papers = figure.papers.iter().flatten();
                let takes_answers = papers.any(|paper| in_exercise || paper.draws);
                (takes_answers && figure.animation.is_none()).then_some(FieldKind::Figure { block })
            }
            NodeKind::List {
                start,
                marker,
                items,
                choices: Some(_),
                ..
            } => {
                let choice = |(number, item): (u64, &mut Item<A::Secret>)| Choice {
                    letter: numeral(number, marker.unwrap_or("A.")),
                    text: Node::plain(&mut item.body),
                    is_right: item.checked == Some(true),
                };
                let numbered = (start.unwrap_or(1)..).zip(items);
                Some(FieldKind::Choices(numbered.map(choice).collect()))
            }
            NodeKind::List { items, .. } => {
                let has_boxes = items.iter().any(|item| item.checked.is_some());
                has_boxes.then_some(FieldKind::Checklist)
            }
            NodeKind::Table { head, rows, .. } if rows.iter().flatten().any(Vec::is_empty) => {
                let cell = |cell: &Vec<Inline>| (!cell.is_empty()).then(|| words_of(cell));
                Some(FieldKind::Table {
                    head: head.iter().map(|cell| words_of(cell)).collect(),
                    rows: (rows.iter())
                        .map(|row| row.iter().map(cell).collect())
                        .collect(),
                })
            }
            _ => None,
        }
    }
}

/// Visits each of `body`, and each exercise that lies within another node.
fn visit_candidates<S: Secrecy>(
    body: &mut [Node<S>],
    visit: &mut impl FnMut(&mut Node<S>, &Surroundings),
) {
    fn within<S: Secrecy>(node: &mut Node<S>, visit: &mut impl FnMut(&mut Node<S>)) {
        for inner in asked_within(node) {
            if matches!(inner.kind, NodeKind::Exercise(_)) {
                visit(inner);
            }
            within(inner, visit);
        }
    }
    let mut around = Surroundings::default();
    for node in body {
        visit(node, &around);
        within(node, &mut |inner| visit(inner, &around));
        match &node.kind {
            NodeKind::Heading { content, .. } => {
                around = Surroundings {
                    heading: words_of(content),
                    ..Surroundings::default()
                }
            }
            NodeKind::Paragraph { content } => around.paragraph = words_of(content),
            NodeKind::Figure { block } => around.figure = Some(*block),
            _ => {}
        }
    }
}

/// The nodes directly inside, without answers, notes and hints.
pub(super) fn asked_within<S: Secrecy>(node: &mut Node<S>) -> Vec<&mut Node<S>> {
    let is_hint = matches!(
        node.kind,
        NodeKind::Callout {
            kind: Callout::Hint,
            ..
        }
    );
    let lists = match node.kind {
        _ if is_hint => 0,
        NodeKind::Secret(_) => 0,
        // The prompt.
        NodeKind::Exercise(_) => 1,
        _ => usize::MAX,
    };
    let children = node.children(Place::default()).into_iter().take(lists);
    children.flat_map(|(nodes, _)| nodes).collect()
}

/// The same in both editions: a blank is a line, whatever it holds.
pub(super) fn words_of(inlines: &[Inline]) -> String {
    let mut inlines = inlines.to_vec();
    Inline::walk(&mut inlines, &mut |inline| match inline {
        Inline::Fact(fact) if fact.blank.is_some() => *inline = Inline::text("____"),
        Inline::Math { math } => *inline = Inline::text(linear(&math.tree)),
        _ => {}
    });
    Inline::plain(&inlines)
}

/// Its paragraphs. Choices, and tables to fill in, are shown with their answers.
fn prompt_of<S: Secrecy>(node: &mut Node<S>) -> String {
    let mut words: Vec<String> = match &node.kind {
        NodeKind::List {
            choices: Some(_), ..
        } => return String::new(),
        NodeKind::Table { .. } if !node.field.is_empty() => return String::new(),
        NodeKind::Equation { math, .. } => vec![linear(&math.tree)],
        _ => node.inlines().iter().map(|run| words_of(run)).collect(),
    };
    let inner = asked_within(node).into_iter();
    let own = inner.filter(|it| !matches!(it.kind, NodeKind::Exercise(_)));
    words.extend(own.map(prompt_of));
    words.retain(|words| !words.is_empty());
    words.join(" ")
}
