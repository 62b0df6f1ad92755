//! What a name stands for: a block of the lesson, a pattern of the catalogue, or an apgcode.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::subject::Subject;
use crate::block::{Blame, Block, Opt};
use crate::diagnostic::{Diagnostic, Fault, nearest};
use crate::life::Rule;
use crate::life::catalogue;
use crate::life::formats::{Drawing, apgcode};

/// The subjects of a lesson's blocks.
pub struct Subjects {
    /// `None` where a fault was reported.
    pub by_block: Vec<Option<Arc<Subject>>>,
    /// Blocks by their ids, in lower case.
    ids: BTreeMap<String, usize>,
    /// The lesson's.
    rule: Rule,
}

pub(super) enum Reference {
    Block(usize),
    Catalogue(&'static catalogue::Entry),
    Apgcode(Box<Drawing>),
}

impl Subjects {
    /// With every id known, and no block resolved.
    pub(super) fn new(blocks: &[Block], rule: Rule, diagnostics: &mut Vec<Diagnostic>) -> Self {
        let mut ids = BTreeMap::new();
        for (index, block) in blocks.iter().enumerate() {
            if let Some(id) = &block.options.id
                && ids.insert(id.to_lowercase(), index).is_some()
            {
                let fault = Fault::new(format!("two blocks have the id `{id}`"))
                    .hint("give each its own; capitals make no difference");
                diagnostics.push(block.locate(fault.blame(Opt::Id)).into());
            }
        }
        Self {
            by_block: vec![None; blocks.len()],
            ids,
            rule,
        }
    }

    pub fn block(&self, id: &str) -> Option<usize> {
        self.ids.get(&id.to_lowercase()).copied()
    }

    /// An id shadows the catalogue, except within its own block.
    pub(super) fn reference(&self, name: &str, within: Option<usize>) -> Result<Reference, Fault> {
        // A name that the catalogue lacks is slow to look for, since the fault suggests another.
        if let Some(index) = self.block(name).filter(|&index| Some(index) != within) {
            return Ok(Reference::Block(index));
        }
        match (self.block(name), catalogue::find(name)) {
            (_, Ok(entry)) => Ok(Reference::Catalogue(entry)),
            (Some(index), Err(_)) => Ok(Reference::Block(index)),
            (None, Err(_)) if apgcode::is_apgcode(name) => Ok(Reference::Apgcode(Box::new(
                Drawing::of(apgcode::decode(name)?),
            ))),
            (None, Err(fault)) => Err(match nearest(name, self.ids.keys().map(String::as_str)) {
                Some(id) => Fault::new(format!("no block or pattern is called `{name}`"))
                    .hint(format!("did you mean `{id}`?")),
                None => fault.hint("to use a block of this lesson, give it an `id`"),
            }),
        }
    }

    /// What `{{ name.fact }}` is about; `None` if its block has a fault.
    pub fn named(&self, name: &str) -> Result<Option<Arc<Subject>>, Fault> {
        let (drawing, catalogue_name) = match self.reference(name, None)? {
            Reference::Block(index) => return Ok(self.by_block[index].clone()),
            Reference::Catalogue(entry) => (entry.drawing(), Some(entry.name)),
            Reference::Apgcode(drawing) => (*drawing, None),
        };
        Ok(Some(Arc::new(Subject {
            drawn: Some(drawing.drawn),
            world: drawing.world(None, None, self.rule.clone())?,
            catalogue_name,
            ..Subject::default()
        })))
    }
}
