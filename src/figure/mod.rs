//! Figures: a block's options and pattern in, scenes and words out.

mod cast;
pub mod claims;
pub mod describe;
pub mod drawing;
pub mod facts;
mod kinds;
pub mod options;
mod player;
mod studio;

use std::cell::RefCell;

pub use cast::{Cast, Chance, Files, Subject};
pub use drawing::Film;
pub use kinds::{Kind, check_keys, fate};
pub use player::{Geometry, RuleTable, cells as player_cells};
pub use studio::{Bench, Findings, Key, SECOND, Studio, key};

use self::options::Options;
use crate::diagnostic::{Diagnostic, Fault};
use crate::lesson::{LifeBlock, NORMAL_TEXT_SIZE};
use crate::scene::{Joint, Panel, PanelGroup, Scene};
use crate::words::Words;

#[derive(Clone, Debug, Default)]
pub struct Figure {
    /// One below the other. They are all there is on paper.
    pub sheets: Vec<PanelGroup>,
    /// Stands in for the sheets on screen.
    pub film: Option<Film>,
    /// For when the author gives none.
    pub caption: String,
    /// Sentences that explain the sheets' signs, and need not be repeated under every figure.
    pub legend: Vec<String>,
    /// Follows any caption.
    pub note: String,
    pub alt: String,
    /// The size of a cell in the first panel.
    pub cell: Option<f32>,
    /// The data of a plot.
    pub csv: Option<String>,
}

impl Figure {
    pub fn rows(&self) -> Vec<Scene> {
        self.sheets.iter().flat_map(PanelGroup::rows).collect()
    }

    pub fn scene(&self) -> Scene {
        Scene::stacked(&self.rows(), PanelGroup::ROW_GAP)
    }
}

/// What all the figures of a lesson share.
pub struct Context<'a> {
    pub bench: Bench<'a>,
    pub words: &'a Words,
    /// Of the lesson's prose, in points.
    pub text_size: f32,
}

/// All that a kind needs to make one figure.
pub struct Request<'a> {
    pub context: &'a Context<'a>,
    pub block: &'a LifeBlock,
    pub subject: &'a Subject,
    pub options: &'a Options,
    pub warnings: RefCell<Vec<Diagnostic>>,
}

impl Request<'_> {
    /// The width of the text on either paper: 180 mm.
    pub const LINE: f32 = 510.0;

    /// The width that the figure may take.
    pub fn line(&self) -> f32 {
        let indent =
            (2.2 * self.context.text_size * self.block.place.depth as f32).min(Self::LINE / 2.0);
        (Self::LINE - indent) * self.options.width.unwrap_or(1.0)
    }

    /// How much larger than usual the print is.
    pub fn zoom(&self) -> f32 {
        self.context.text_size / NORMAL_TEXT_SIZE
    }

    /// Of labels.
    pub fn text_size(&self) -> f32 {
        self.context.text_size * 0.82
    }

    /// Whether it is part of a question, where its words must not say what the pattern does.
    pub fn is_reticent(&self) -> bool {
        self.block.place.asking && !self.block.place.secret
    }

    pub fn sheet(&self, panels: Vec<Panel>, joint: Joint) -> PanelGroup {
        PanelGroup {
            panels,
            joint,
            line: self.line(),
            text_size: self.text_size(),
            title: String::new(),
        }
    }

    /// Warns at an option, or at the block if it lacks that.
    pub fn warn(&self, key: &str, fault: Fault) {
        self.report(Diagnostic::warning(self.block.blame(key, fault)));
    }

    pub fn report(&self, diagnostic: Diagnostic) {
        let mut warnings = self.warnings.borrow_mut();
        if !warnings.contains(&diagnostic) {
            warnings.push(diagnostic);
        }
    }

    /// Refuses a block that gives no pattern.
    pub fn needs_pattern(&self) -> Result<(), Fault> {
        if self.subject.drawn.is_some()
            || !self.subject.members.is_empty() && self.block.get("patterns").is_some()
        {
            return Ok(());
        }
        Err(Fault::new("this block has no pattern")
            .hint("draw one with `O` and `.`, or name one, as in `pattern: glider`"))
    }

    /// What the subject is and does, as far as may be told.
    pub fn caption(&self) -> Result<String, Fault> {
        let world = &self.subject.world;
        let analysis = (!self.is_reticent())
            .then(|| self.context.bench.glance(world))
            .transpose()?;
        Ok(describe::subject(
            self.context.words,
            world,
            analysis.as_deref(),
        ))
    }
}
