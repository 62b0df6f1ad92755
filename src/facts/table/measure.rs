//! Works out one fact for many patterns, on all cores and within a limit of its own.

use std::sync::Arc;

use super::column::Column;
use super::entry::Entry;
use crate::analysis::{Activity, Analysis, Class, equal_rule};
use crate::diagnostic::Fault;
use crate::engine::Simulation;
use crate::facts::meaning::NoMeaning;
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

    /// Refuses a column that no row could have, because of its rule.
    pub fn check(&self, column: &Column) -> Result<(), Fault> {
        let mut faults = self.members.iter().map(|it| check_row(&it.world, column));
        match faults.next() {
            Some(Err(first)) if faults.all(|other| other.is_err()) => Err(first),
            _ => Ok(()),
        }
    }

    /// By member. It fails only if [`Self::check`] does, or if the lesson's budget runs out.
    pub fn entries(&self, column: &Column) -> Result<Arc<Vec<Entry>>, Fault> {
        use FactName::*;
        self.check(column)?;
        // They are asked for even if the column is cached, which keeps them at hand for a new column.
        let analyses = match column.fact {
            Rule | Lambda | Rle | Population | Width | Height => Arc::default(),
            fact if fact.is_of_model() => Arc::default(),
            _ => self.analyses()?,
        };
        let key = digest(&("column", self.digest, column.identity()));
        self.runner.cached(key, |runner| {
            runner.charge(price::TABLE_ENTRY * self.members.len() as u64)?;
            let mut entries = self.measure(runner, column, &analyses)?;
            for (entry, member) in entries.iter_mut().zip(self.members) {
                if check_row(&member.world, column).is_err() {
                    *entry = Entry::Inapplicable;
                }
            }
            Ok(Arc::new(entries))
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
        if let Some(asked) = &column.of_model {
            let cache = runner.cache;
            return runner.ration(members, price::COLUMN_LIMIT, |member, haste| {
                let limit = price::ROW_LIMIT / haste;
                let (value, work) = asked.measure(cache, &member.world, limit);
                let tried = tried(value, work);
                // A run that stopped short of its limit has gone as far as any would.
                Tried {
                    is_finished: tried.is_finished || work < limit,
                    ..tried
                }
            });
        }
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
                    let analysis = cache.remember(key, || match world.rule.has_chance() {
                        true => Analysis::default(),
                        false => Analysis::hasty(world, haste),
                    });
                    Tried {
                        is_finished: is_complete(world, &analysis),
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

fn check_row(world: &World, column: &Column) -> Result<(), Fault> {
    if let Some(asked) = &column.of_model {
        return asked.place(world).map(|_| ());
    }
    NoMeaning::of(&world.rule, column.fact).map_or(Ok(()), |why| {
        let cause = format!("no row has `{}`: {}", column.written, why.cause);
        Err(Fault::new(cause).hint(why.hint))
    })
}

fn is_complete(world: &World, analysis: &Analysis) -> bool {
    match analysis.class {
        Class::Unknown => analysis.is_wave || world.rule.has_chance(),
        Class::Gun | Class::Puffer => true,
        _ => analysis.census.is_some() || equal_rule(&world.rule).is_none(),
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
