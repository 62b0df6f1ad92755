//! Works out one fact for many patterns, on all cores and within a limit of its own.

use std::sync::Arc;

use super::column::Column;
use super::entry::Entry;
use crate::analysis::{Activity, Analysis, Class};
use crate::diagnostic::Fault;
use crate::engine::Simulation;
use crate::facts::missing;
use crate::facts::name::FactName;
use crate::facts::values::{self, Value};
use crate::hash::{Digest, digest};
use crate::life::{World, catalogue};
use crate::resolve::{Label, Member};
use crate::runner::{Runner, Tried, price};

pub(super) struct Patterns<'a> {
    runner: &'a Runner<'a>,
    members: &'a [Member],
    digest: Digest,
}

impl<'a> Patterns<'a> {
    pub fn new(runner: &'a Runner<'a>, members: &'a [Member]) -> Self {
        Self {
            runner,
            members,
            digest: digest(&members),
        }
    }

    /// By member. It fails only if the lesson's budget runs out.
    pub fn entries(&self, column: &Column) -> Result<Arc<Vec<Entry>>, Fault> {
        use FactName::*;
        // They are asked for even if the column is cached, which keeps them at hand for a new column.
        let analyses = match column.fact {
            Rule | Lambda | Rle | Population | Width | Height => Arc::default(),
            _ => self.analyses()?,
        };
        let key = digest(&("column", self.digest, column.identity()));
        self.runner.cached(key, |runner| {
            runner.charge(price::TABLE_ENTRY * self.members.len() as u64)?;
            self.measure(runner, column, &analyses).map(Arc::new)
        })
    }

    fn measure(
        &self,
        runner: &Runner,
        column: &Column,
        analyses: &[Arc<Analysis>],
    ) -> Result<Vec<Entry>, Fault> {
        use FactName::*;
        let (members, fact) = (self.members, column.fact);
        match fact {
            Rule | Lambda | Rle => {
                let value = |member: &Member| values::of_world(&member.world, fact);
                let entry = |member| value(member).map_or(Entry::Unknown, Entry::Known);
                Ok(members.iter().map(entry).collect())
            }
            Population | Width | Height => {
                let size = |it: &Member, haste| size(&it.world, fact, column.generation, haste);
                runner.ration(members, price::COLUMN_LIMIT, size)
            }
            Heat | Volatility => {
                let pairs: Vec<_> = members.iter().zip(analyses).collect();
                runner.ration(&pairs, price::COLUMN_LIMIT, |(member, analysis), haste| {
                    activity(&member.world, analysis, fact, haste)
                })
            }
            _ => {
                let pairs = members.iter().zip(analyses);
                pairs
                    .map(|(member, it)| analysed(member, it, column))
                    .collect()
            }
        }
    }

    fn analyses(&self) -> Result<Arc<Vec<Arc<Analysis>>>, Fault> {
        self.runner
            .cached(digest(&("analyses", self.digest)), |runner| {
                let cache = runner.cache;
                let analyse = |Member { world, .. }: &Member, haste: u64| {
                    let key = digest(&("row's analysis", world, haste));
                    let analysis = cache.remember(key, || Analysis::hasty(world, haste));
                    Tried {
                        is_finished: is_complete(&analysis),
                        work: analysis.work,
                        value: analysis,
                    }
                };
                runner
                    .ration(self.members, price::TABLE_LIMIT, analyse)
                    .map(Arc::new)
            })
    }
}

fn is_complete(analysis: &Analysis) -> bool {
    match analysis.class {
        Class::Unknown => analysis.is_wave,
        Class::Gun | Class::Puffer => true,
        _ => analysis.census.is_some(),
    }
}

fn analysed(member: &Member, analysis: &Analysis, column: &Column) -> Result<Entry, Fault> {
    let fact = column.fact;
    if fact.is_from_catalogue() {
        let entry = match member.label {
            Label::Catalogue(name) => catalogue::find(name).ok(),
            _ => analysis.entry,
        };
        let value = entry.and_then(|entry| values::of_entry(entry, fact));
        return Ok(value.map_or(Entry::Inapplicable, Entry::Known));
    }
    Ok(
        match values::of_analysis(analysis, fact, column.object.as_deref())? {
            Some(Value::Class(Class::Unknown)) => Entry::Unknown,
            Some(value) => Entry::Known(value),
            None => lacking(fact, analysis),
        },
    )
}

fn lacking(fact: FactName, analysis: &Analysis) -> Entry {
    match missing::why_lacking(fact, analysis.class) {
        Some(_) => Entry::Inapplicable,
        None => Entry::Unknown,
    }
}

fn size(world: &World, fact: FactName, generation: u64, haste: u64) -> Tried<Entry> {
    let mut work = price::LOADED_WORD * world.pattern.words().len() as u64;
    let size = Simulation::new(world).ok().and_then(|mut simulation| {
        simulation.limit_work(price::ROW_LIMIT / haste);
        let advanced = simulation.advance_to(generation);
        work += simulation.work();
        advanced.ok().map(|()| values::size_of(&simulation, fact))
    });
    tried(size.map(Value::Number), work)
}

fn activity(world: &World, analysis: &Analysis, fact: FactName, haste: u64) -> Tried<Entry> {
    let Some(period) = values::active_period(analysis, fact) else {
        return Tried {
            value: lacking(fact, analysis),
            is_finished: true,
            work: 0,
        };
    };
    let (activity, work) = Activity::of(world, period, price::ROW_LIMIT / haste);
    tried(activity.map(|it| values::of_activity(it, fact)), work)
}

fn tried(value: Option<Value>, work: u64) -> Tried<Entry> {
    Tried {
        is_finished: value.is_some(),
        value: value.map_or(Entry::Unknown, Entry::Known),
        work,
    }
}
