//! Finds, on finished pages, what runs off the paper or is printed over something else.
//!
//! It knows nothing of lessons, so it guards every kind of content, present and future.

use std::collections::BTreeMap;

use typst::foundations::{Content, Value};
use typst::introspection::{Location, MetadataElem, Tag};
use typst::layout::{Abs, Frame, FrameItem, Point, Size, Transform};
use typst::math::EquationElem;
use typst::model::{FigureElem, FootnoteEntry};
use typst::pdf::ArtifactElem;
use typst::text::TextItem;
use typst_layout::PagedDocument;

/// A copier loses this much at each edge, in points.
const UNPRINTED_EDGE: f64 = 11.0;
/// Things that overlap by less, in points, only touch.
const TOUCH: f64 = 1.5;
/// Small letters are about this share of the text's size high.
const LETTER_HEIGHT: f64 = 0.55;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum MisprintKind {
    OffThePage,
    Overprinted,
}

#[derive(Debug, PartialEq, Eq)]
pub struct Misprint {
    pub kind: MisprintKind,
    /// Of the node that it is in, if the template marks them.
    pub mark: Option<usize>,
    /// Empty for a picture, a line or a formula.
    pub words: String,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Mark {
    /// How many others come before it on the pages.
    rank: usize,
    number: usize,
}

/// Something that takes ink, and the box round it in points.
struct Inked<'a> {
    left: f64,
    top: f64,
    right: f64,
    bottom: f64,
    words: &'a str,
    mark: Option<Mark>,
    /// Grounds and rules are meant to have text on them.
    is_ground: bool,
    /// The parts of one formula are stacked and struck on purpose.
    formula: Option<Location>,
    /// The figure that it is in, whose own text belongs on its cells.
    figure: Option<Location>,
}

impl Inked<'_> {
    fn may_overlap(&self, other: &Self) -> bool {
        let is_one_formula = self.formula.is_some() && self.formula == other.formula;
        let is_one_figure = self.figure.is_some() && self.figure == other.figure;
        let has_picture = self.words.is_empty() || other.words.is_empty();
        is_one_formula || (is_one_figure && has_picture)
    }
}

/// What a walk through the pages is within. An element may go on from one page to the next.
#[derive(Default)]
struct Walk<'a> {
    mark: Option<Mark>,
    /// By the numbers of the marks so far.
    ranks: BTreeMap<usize, usize>,
    formula: Option<Location>,
    artifact: Option<Location>,
    figure: Option<Location>,
    /// With the mark to go back to.
    footnote: Option<(Location, Option<Mark>)>,
    on_page: Vec<Inked<'a>>,
}

/// The first of each kind in each node. A course's own templates may bleed to the edge or print a
/// watermark, so with them only text that is cut off is found.
pub fn find(document: &PagedDocument, has_own_templates: bool) -> Vec<Misprint> {
    let mut found = BTreeMap::new();
    let mut note = |kind, inked: &Inked| {
        let words = if inked.formula.is_some() {
            ""
        } else {
            inked.words
        };
        found
            .entry((inked.mark, kind))
            .or_insert_with(|| words.to_owned());
    };
    let edge = if has_own_templates {
        -TOUCH
    } else {
        UNPRINTED_EDGE
    };
    let mut walk = Walk::default();
    for page in document.pages() {
        walk.frame(&page.frame, Transform::identity());
        let mut all = std::mem::take(&mut walk.on_page);
        let (width, height) = (page.frame.width().to_pt(), page.frame.height().to_pt());
        for inked in all
            .iter()
            .filter(|it| !has_own_templates || !it.words.is_empty())
        {
            let spare = [
                inked.left,
                inked.top,
                width - inked.right,
                height - inked.bottom,
            ];
            if spare.iter().any(|&spare| spare < edge) {
                note(MisprintKind::OffThePage, inked);
            }
        }
        all.retain(|inked| !inked.is_ground && !has_own_templates);
        for inked in overprinted(&mut all) {
            note(MisprintKind::Overprinted, inked);
        }
    }
    let misprint = |((mark, kind), words): ((Option<Mark>, _), _)| Misprint {
        kind,
        mark: mark.map(|mark| mark.number),
        words,
    };
    found.into_iter().map(misprint).collect()
}

/// Of each pair, the one from earlier in the lesson, which has run into the other.
fn overprinted<'a, 'b>(all: &'b mut [Inked<'a>]) -> Vec<&'b Inked<'a>> {
    all.sort_by(|a, b| a.top.total_cmp(&b.top));
    let mut found = Vec::new();
    for (index, upper) in all.iter().enumerate() {
        let level = all[index + 1..]
            .iter()
            .take_while(|lower| lower.top < upper.bottom - TOUCH);
        let mut overlapping = level.filter(|lower| {
            upper.right.min(lower.right) - upper.left.max(lower.left) > TOUCH
                && !upper.may_overlap(lower)
        });
        if let Some(lower) = overlapping.next() {
            let order = |inked: &Inked| inked.mark.map_or(usize::MAX, |mark| mark.rank);
            found.push(if order(lower) < order(upper) {
                lower
            } else {
                upper
            });
        }
    }
    found
}

impl<'a> Walk<'a> {
    fn frame(&mut self, frame: &'a Frame, to_page: Transform) {
        for (at, item) in frame.items() {
            let to_page = to_page.pre_concat(Transform::translate(at.x, at.y));
            match item {
                FrameItem::Group(group) => {
                    self.frame(&group.frame, to_page.pre_concat(group.transform))
                }
                FrameItem::Text(text) => self.text(text, to_page),
                FrameItem::Image(_, size, _) => {
                    self.add(
                        [Point::zero(), Size::to_point(*size)],
                        to_page,
                        "",
                        self.artifact.is_some(),
                    );
                }
                FrameItem::Shape(shape, _) => {
                    let bounds = shape.bbox(false);
                    self.add([bounds.min, bounds.max], to_page, "", true);
                }
                FrameItem::Tag(tag) => self.tag(tag),
                FrameItem::Link(..) => {}
            }
        }
    }

    fn text(&mut self, text: &'a TextItem, to_page: Transform) {
        let (mut x, mut inked) = (Abs::zero(), None);
        for glyph in &text.glyphs {
            let end = x + glyph.x_advance.at(text.size);
            if text
                .text
                .get(glyph.range())
                .is_none_or(|letters| !letters.trim().is_empty())
            {
                inked = Some((inked.map_or(x, |(left, _)| left), end));
            }
            x = end;
        }
        if let Some((left, right)) = inked {
            let corners = [
                Point::new(left, -text.size * LETTER_HEIGHT),
                Point::with_x(right),
            ];
            self.add(corners, to_page, text.text.trim(), false);
        }
    }

    fn add(&mut self, corners: [Point; 2], to_page: Transform, words: &'a str, is_ground: bool) {
        let [a, b] = corners.map(|corner| corner.transform(to_page));
        // Words in an artifact are a running head or foot, which belongs to no node.
        let is_running = self.artifact.is_some() && self.formula.is_none() && !words.is_empty();
        self.on_page.push(Inked {
            left: a.x.min(b.x).to_pt(),
            top: a.y.min(b.y).to_pt(),
            right: a.x.max(b.x).to_pt(),
            bottom: a.y.max(b.y).to_pt(),
            words,
            mark: self.mark.filter(|_| !is_running),
            is_ground,
            formula: self.formula,
            figure: self.figure,
        });
    }

    fn tag(&mut self, tag: &Tag) {
        let location = tag.location();
        let Tag::Start(element, _) = tag else {
            self.formula.take_if(|start| *start == location);
            self.artifact.take_if(|start| *start == location);
            self.figure.take_if(|start| *start == location);
            if let Some((_, mark)) = self.footnote.take_if(|(start, _)| *start == location) {
                self.mark = mark;
            }
            return;
        };
        if element.is::<EquationElem>() {
            self.formula.get_or_insert(location);
        } else if element.is::<ArtifactElem>() {
            self.artifact.get_or_insert(location);
        } else if element.is::<FootnoteEntry>() {
            self.footnote.get_or_insert((location, self.mark));
        } else if element.is::<FigureElem>() {
            self.figure.get_or_insert(location);
        } else if let Some(number) = mark_of(element) {
            let seen = self.ranks.len();
            let rank = *self.ranks.entry(number).or_insert(seen);
            self.mark = Some(Mark { rank, number });
        }
    }
}

/// The template sets one of these before each node.
pub fn mark_of(element: &Content) -> Option<usize> {
    if let Value::Dict(keys) = &element.to_packed::<MetadataElem>()?.value
        && let Ok(&Value::Int(mark)) = keys.get("mark")
    {
        usize::try_from(mark).ok()
    } else {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnostic::SourceFile;
    use crate::export::Templates;
    use crate::export::pdf::Typesetter;

    /// What is found on pages written in Typst.
    fn found(markup: &str, has_own_templates: bool) -> Vec<(MisprintKind, Option<usize>, String)> {
        let mut templates = Templates::default();
        let source = SourceFile::new("handout.typ", format!("#metadata((mark: 1))\n{markup}"));
        templates.own.insert("handout.typ".into(), source);
        let typesetter = Typesetter {
            templates: &templates,
            installed_fonts: &|| None,
        };
        let pages = typesetter.typeset(&[], None).unwrap().pages;
        let found = find(&pages, has_own_templates).into_iter();
        found.map(|it| (it.kind, it.mark, it.words)).collect()
    }

    #[test]
    fn text_over_text_or_past_an_edge_is_traced_to_its_node() {
        let table = "a\n\n#metadata((mark: 2))#table(columns: (9pt, 90pt))[Overlong][next]";
        assert_eq!(
            found(table, false),
            [(MisprintKind::Overprinted, Some(2), "Overlong".into())]
        );
        assert_eq!(found(table, true), []);
        for markup in [
            "#place(dx: 19cm)[Lost]",
            "#place(dy: 29cm)[Lost]",
            "#scale(4000%, origin: left)[Lost]",
        ] {
            for has_own_templates in [false, true] {
                let lost = (MisprintKind::OffThePage, Some(1), "Lost".into());
                assert_eq!(found(markup, has_own_templates), [lost]);
            }
        }
    }

    #[test]
    fn a_figure_may_have_its_own_text_on_it_but_not_its_neighbours() {
        let row = |width: u32| {
            let svg = "<svg xmlns='http://www.w3.org/2000/svg' width='9' height='9'/>";
            let cells = format!("place(image(bytes(\"{svg}\"), width: {width}pt, height: 40pt))");
            let figure = format!("figure({cells} + [Label])");
            let markup =
                format!("#grid(columns: (99pt, 99pt), {figure})[#metadata((mark: 2))Next]");
            found(&markup, false)
        };
        assert_eq!(row(40), []);
        assert_eq!(row(150), [(MisprintKind::Overprinted, Some(1), "".into())]);
    }

    #[test]
    fn stacked_math_scripts_and_text_on_a_ground_are_no_misprints() {
        let markup =
            "$hat(x)_1^2 overline(a) cancel(b) sum_(i=1)^n$ H#sub[2]O #box(fill: gray)[on]";
        assert_eq!(found(markup, false), []);
    }
}
