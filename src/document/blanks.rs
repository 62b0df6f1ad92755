//! Blanks and written choices: a line for students, and the answer for the teacher.

use std::collections::BTreeSet;

use super::audience::{Audience, Edition};
use super::builder::EditionBuilder;
use crate::diagnostic::{Diagnostic, Fault};
use crate::lesson::{BlankSize, Fact, Node, NodeKind};

impl<A: Audience> EditionBuilder<'_, '_, A> {
    /// If the blank is computed, the fact's text is its answer.
    pub fn finish_blank(&mut self, fact: &mut Fact) {
        let Some(blank) = &mut fact.blank else {
            return;
        };
        self.document.has_blanks = true;
        if fact.expression.is_some() {
            blank.size = BlankSize::of(&fact.text);
            blank.answers = vec![fact.text.clone()];
        }
        blank.filled = A::EDITION == Edition::Teacher && !blank.answers.is_empty();
        fact.text = if blank.filled {
            blank.answers.join(" / ")
        } else {
            blank.size.line()
        };
        if A::EDITION == Edition::Student && !self.document.settings.self_check {
            blank.answers.clear();
        }
    }

    /// Once facts are filled in, two choices may say the same.
    pub fn check_choices(&mut self, body: &mut [Node<A::Secret>]) {
        Node::walk(body, &mut |node, _| {
            let NodeKind::List {
                items,
                choices: Some(_),
                ..
            } = &mut node.kind
            else {
                return;
            };
            let mut seen = BTreeSet::new();
            for item in items {
                let is_prose = item
                    .body
                    .iter()
                    .all(|it| matches!(it.kind, NodeKind::Paragraph { .. }));
                let text = Node::plain(&mut item.body);
                if is_prose && !text.is_empty() && !seen.insert(text.clone()) {
                    let fault = Fault::new(format!("two of these choices are both `{text}`"))
                        .at(node.span.clone())
                        .hint("change one, or leave it out");
                    self.diagnostics.push(Diagnostic::warning(fault));
                }
            }
        });
    }
}
