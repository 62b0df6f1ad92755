//! All that a kind or a task is given. It has no lesson's text, so what it makes can be cached.

use std::cell::RefCell;

use super::question_words::or_letters;
use crate::block::{Blame, BlockFault, Opt, Options};
use crate::diagnostic::{Fault, Severity};
use crate::facts::describe;
use crate::lesson::{GUTTER, NORMAL_TEXT_SIZE, Place};
use crate::life::model::{Model, Number, named};
use crate::resolve::{Kin, Label, Member, Subject};
use crate::runner::Runner;
use crate::scene::{Joint, Panel, PanelGroup};
use crate::words::{Words, capitalised};

pub struct FigureInput<'a> {
    pub runner: &'a Runner<'a>,
    pub words: &'a Words,
    /// Of the lesson's prose, in points.
    pub text_size: f32,
    /// The width of the lesson's column, in points.
    pub full_line: f32,
    pub landscape: bool,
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
    /// The usual width of the text on either paper: 180 mm.
    pub const LINE: f32 = 510.0;

    /// The width that the figure may take.
    pub fn line(&self) -> f32 {
        let indent = (2.2 * self.text_size * self.place.depth as f32).min(self.full_line / 2.0);
        let share = self.options.width.unwrap_or(1.0);
        let part = (self.full_line - indent) * share;
        if self.place.shares_line {
            (part - GUTTER * (1.0 - share)).max(part / 2.0)
        } else {
            part
        }
    }

    /// Whether a small figure grows to its `width`. In a row that is only a limit, so that small
    /// neighbours have one scale.
    pub fn fills_width(&self) -> bool {
        self.options.width.is_some() && !self.place.shares_line
    }

    /// The tallest that a picture may be, so that it shares a page with its caption or question.
    pub fn tallest(&self) -> f32 {
        if self.landscape { 380.0 } else { 560.0 }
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
        self.place.is_in_question()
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
        // Each of several models may bring its own cells.
        let has_cells =
            |it: &Member| it.world.rule.model().is_some() && !it.world.pattern.is_empty();
        if self.subject.drawn.is_some()
            || lists_patterns
            || self.subject.members.iter().any(has_cells)
        {
            return Ok(());
        }
        Err(Fault::new("this block has no pattern")
            .hint("draw one with `O` and `.`, or name one, as in `pattern: glider`"))
    }

    /// What the subject is and does. In a question, only the rule and grid that it is given.
    pub fn caption(&self) -> Result<String, Fault> {
        let world = &self.subject.world;
        if self.withholds_rules() {
            return Ok(String::new());
        }
        if self.is_in_question() {
            return Ok(describe::unusual_world(self.words, world));
        }
        if let Some(model) = world.rule.model() {
            let own = self.own_numbers(model);
            return Ok(describe::unusual_world_apart_from(self.words, world, &own));
        }
        let analysis = self.runner.analyse_briefly(world)?;
        Ok(describe::subject(self.words, world, Some(&analysis)))
    }

    /// The numbers that the model was written with, unless it came with another block's cells.
    pub fn own_numbers(&self, model: &Model) -> Vec<Number> {
        let given = self
            .options
            .rule
            .as_ref()
            .and_then(|(rule, _)| rule.model());
        let own = given.cloned().or_else(|| named::find(&model.name));
        own.map(|own| own.numbers).unwrap_or_default()
    }

    /// A question may be about the rule or the grid itself, and then turns its legend off.
    pub fn withholds_rules(&self) -> bool {
        self.is_in_question() && self.options.legend == Some(false)
    }

    /// In a question, a letter stands for each name that could answer it.
    pub fn member_names(&self) -> Vec<String> {
        let members = &self.subject.members;
        let told = |member: &Member| {
            let is_withheld = match member.label {
                Label::Id(_) | Label::Catalogue(_) | Label::Kin(Kin::Pentomino(_)) => {
                    self.is_in_question()
                }
                Label::Written(_) | Label::Kin(_) | Label::Value(..) => false,
                Label::Rule(_) | Label::Grid(_) | Label::Update(_) => self.withholds_rules(),
            };
            (!is_withheld).then(|| describe::member(self.words, member))
        };
        or_letters(&members.iter().map(told).collect::<Vec<_>>())
    }

    /// A name at the start of a line. One such as `r5` or `a` is a symbol and keeps its case, and
    /// so does any that a question's text may refer to.
    pub fn heading(&self, name: &str) -> String {
        let word = name.split([' ', ',']).next().unwrap_or_default();
        let is_symbol = word.chars().nth(1).is_none()
            || word.contains(|letter: char| letter.is_numeric() || letter.is_uppercase());
        if is_symbol || self.is_in_question() {
            name.into()
        } else {
            capitalised(name)
        }
    }
}
