//! All that a kind or a task is given. It has no lesson's text, so what it makes can be cached.

use std::cell::RefCell;

use crate::block::{Blame, BlockFault, Opt, Options};
use crate::diagnostic::{Fault, Severity};
use crate::facts::describe;
use crate::lesson::{NORMAL_TEXT_SIZE, Place};
use crate::resolve::Subject;
use crate::runner::Runner;
use crate::scene::{Joint, Panel, PanelGroup};
use crate::words::Words;

pub struct FigureInput<'a> {
    pub runner: &'a Runner<'a>,
    pub words: &'a Words,
    /// Of the lesson's prose, in points.
    pub text_size: f32,
    pub place: Place,
    pub options: &'a Options,
    pub subject: &'a Subject,
    pub remarks: RefCell<Vec<Remark>>,
}

/// A fault that does not stop the figure.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Remark {
    pub severity: Severity,
    pub fault: BlockFault,
}

impl FigureInput<'_> {
    /// The width of the text on either paper: 180 mm.
    pub const LINE: f32 = 510.0;

    /// The width that the figure may take.
    pub fn line(&self) -> f32 {
        let indent = (2.2 * self.text_size * self.place.depth as f32).min(Self::LINE / 2.0);
        (Self::LINE - indent) * self.options.width.unwrap_or(1.0)
    }

    /// How much larger than usual the print is.
    pub fn zoom(&self) -> f32 {
        self.text_size / NORMAL_TEXT_SIZE
    }

    pub fn label_size(&self) -> f32 {
        self.text_size * 0.82
    }

    /// In a question, a figure's words must not say what the pattern does.
    pub fn is_in_question(&self) -> bool {
        self.place.in_exercise && !self.place.secret
    }

    pub fn group(&self, panels: Vec<Panel>, joint: Joint) -> PanelGroup {
        PanelGroup {
            panels,
            joint,
            line: self.line(),
            text_size: self.label_size(),
            title: String::new(),
        }
    }

    pub fn warn(&self, option: Opt, fault: Fault) {
        self.remark(Severity::Warning, fault.blame(option));
    }

    /// The block takes something for granted that is not so.
    pub fn false_claim(&self, fault: impl Into<BlockFault>) {
        self.remark(Severity::FalseClaim, fault.into());
    }

    fn remark(&self, severity: Severity, fault: BlockFault) {
        let remark = Remark { severity, fault };
        let mut remarks = self.remarks.borrow_mut();
        if !remarks.contains(&remark) {
            remarks.push(remark);
        }
    }

    /// Refuses a block that gives no pattern.
    pub fn needs_pattern(&self) -> Result<(), Fault> {
        let lists_patterns = self.options.patterns.is_some() && !self.subject.members.is_empty();
        if self.subject.drawn.is_some() || lists_patterns {
            return Ok(());
        }
        Err(Fault::new("this block has no pattern")
            .hint("draw one with `O` and `.`, or name one, as in `pattern: glider`"))
    }

    /// What the subject is and does, as far as may be told.
    pub fn caption(&self) -> Result<String, Fault> {
        let world = &self.subject.world;
        if self.is_in_question() {
            return Ok(describe::subject(self.words, world, None));
        }
        let analysis = self.runner.analyse_briefly(world)?;
        Ok(describe::subject(self.words, world, Some(&analysis)))
    }

    pub fn member_names(&self) -> Vec<String> {
        let members = self.subject.members.iter();
        members
            .map(|member| describe::member(self.words, member))
            .collect()
    }
}
