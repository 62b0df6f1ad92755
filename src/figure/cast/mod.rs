//! Which world each block is about. Blocks may name each other, in any order but not in a circle.

mod members;
mod sources;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::Context;
use super::kinds::is_legible;
use super::studio::key;
use crate::diagnostic::{Diagnostic, Fault};
use crate::lesson::{Lesson, LifeBlock};
use crate::life::catalogue::{self, Entry};
use crate::life::formats::{Drawing, apgcode, parse_rule};
use crate::life::{GridShape, Random, Rect, Rule, Update, World};
use crate::solve::{Outcome, Problem, solve_counting};

/// The pattern files that a lesson names, as written, or why each could not be read.
pub type Files = BTreeMap<String, Result<Arc<Vec<u8>>, Fault>>;

/// How many blocks may lead from one to the next by their ids.
const MAX_CHAIN: usize = 50;

/// What a block is about.
#[derive(Clone, Debug, Default, Hash)]
pub struct Subject {
    pub world: World,
    /// The drawing, with its dead margins; `None` if the block gives no pattern.
    pub drawn: Option<Rect>,
    /// The worlds that a list of patterns, rules, grids or updates gives.
    pub members: Vec<Member>,
    /// For whatever else the block leaves to chance.
    pub seed: u64,
    /// The catalogue's name, if it was taken from there unchanged.
    pub named: Option<&'static str>,
    /// Of a `solve` block, with the outcome as text.
    pub search: Option<(Problem, String)>,
}

#[derive(Clone, Debug, Hash)]
pub struct Member {
    pub name: String,
    pub world: World,
}

/// Which of the possible sheets to make.
#[derive(Clone, Copy, Debug, Default, Hash)]
pub struct Chance {
    /// From `--seed`.
    pub seed: Option<u64>,
    /// 0 for the lesson itself, then one for each sheet of a class set.
    pub sheet: usize,
    pub sheets: usize,
}

impl Chance {
    /// A block's seed, varied for this sheet.
    fn on_sheet(self, seed: u64) -> u64 {
        Random::from_text(&format!("{seed} sheet {}", self.sheet)).next_u64()
    }
}

/// Draws the pattern of a block that has `random:`, given its empty world and its seed.
pub type Dealer<'a> =
    &'a (dyn Fn(&LifeBlock, &World, u64, &mut Vec<Diagnostic>) -> Result<Drawing, Fault> + Sync);

pub struct Cast {
    /// By block; `None` where a fault was reported.
    pub subjects: Vec<Option<Arc<Subject>>>,
    ids: BTreeMap<String, usize>,
    rule: Rule,
}

struct Casting<'a> {
    lesson: &'a Lesson,
    context: &'a Context<'a>,
    files: &'a Files,
    chance: Chance,
    dealer: Dealer<'a>,
    cast: Cast,
    done: Vec<bool>,
    /// The blocks being resolved, outermost first.
    chain: Vec<usize>,
    diagnostics: &'a mut Vec<Diagnostic>,
}

/// A fault, or `None` when it lies in another block and is reported there.
struct Failure(Option<Diagnostic>);

impl From<Fault> for Failure {
    fn from(fault: Fault) -> Self {
        Self(Some(fault.into()))
    }
}

/// What a name stands for.
pub enum Role {
    Block(usize),
    Known(Box<Drawing>, Option<&'static Entry>),
}

impl Cast {
    pub fn new(
        lesson: &Lesson,
        context: &Context,
        files: &Files,
        chance: Chance,
        dealer: Dealer,
        diagnostics: &mut Vec<Diagnostic>,
    ) -> Self {
        let mut ids = BTreeMap::new();
        for (index, entry) in lesson
            .blocks
            .iter()
            .enumerate()
            .filter_map(|(index, block)| Some((index, block.get("id")?)))
        {
            let checked = check_id(&entry.value).and_then(|()| {
                match ids.insert(entry.value.to_lowercase(), index) {
                    None => Ok(()),
                    Some(_) => Err(
                        Fault::new(format!("two blocks have the id `{}`", entry.value))
                            .hint("give each its own; capitals make no difference"),
                    ),
                }
            });
            diagnostics.extend(
                checked
                    .err()
                    .map(|fault| fault.at(entry.span.clone()).into()),
            );
        }
        let count = lesson.blocks.len();
        let cast = Self {
            subjects: vec![None; count],
            ids,
            rule: lesson.settings.rule,
        };
        let mut casting = Casting {
            lesson,
            context,
            files,
            chance,
            dealer,
            cast,
            done: vec![false; count],
            chain: Vec::new(),
            diagnostics,
        };
        (0..count).for_each(|index| casting.settle(index));
        casting.cast
    }

    pub fn block(&self, id: &str) -> Option<usize> {
        self.ids.get(&id.to_lowercase()).copied()
    }

    /// An id shadows the catalogue, except within its own block.
    fn role(&self, name: &str, within: Option<usize>) -> Result<Role, Fault> {
        let block = self.block(name);
        match (block, catalogue::find(name)) {
            (Some(index), found) if Some(index) != within || found.is_err() => {
                Ok(Role::Block(index))
            }
            (_, Ok(entry)) => Ok(Role::Known(Box::new(entry.drawing()), Some(entry))),
            _ if apgcode::is_apgcode(name) => Ok(Role::Known(
                Box::new(Drawing::of(apgcode::decode(name)?)),
                None,
            )),
            (_, Err(fault)) => {
                match crate::diagnostic::nearest(name, self.ids.keys().map(String::as_str)) {
                    Some(id) => Err(
                        Fault::new(format!("no block or pattern is called `{name}`"))
                            .hint(format!("did you mean `{id}`?")),
                    ),
                    None => Err(fault.hint("to use a block of this lesson, give it an `id`")),
                }
            }
        }
    }

    /// What `{{ name.fact }}` is about; `None` if its block has a fault.
    pub fn subject(&self, name: &str) -> Result<Option<Arc<Subject>>, Fault> {
        Ok(match self.role(name, None)? {
            Role::Block(index) => self.subjects[index].clone(),
            Role::Known(drawing, entry) => {
                let (drawn, named) = (Some(drawing.drawn), entry.map(|entry| entry.name));
                Some(Arc::new(Subject {
                    world: drawing.world(None, None, self.rule)?,
                    drawn,
                    named,
                    ..Subject::default()
                }))
            }
        })
    }
}

/// Ids become file names, so they must be safe on every system.
fn check_id(id: &str) -> Result<(), Fault> {
    let lower = id.to_lowercase();
    let numbered = |prefix: &str| {
        lower
            .strip_prefix(prefix)
            .is_some_and(|rest| rest.len() == 1 && rest.parse::<u8>().is_ok())
    };
    if ["con", "prn", "aux", "nul"].contains(&lower.as_str()) || numbered("com") || numbered("lpt")
    {
        return Err(
            Fault::new(format!("Windows allows no file called `{id}`")).hint("choose another id")
        );
    }
    if id.is_empty()
        || id.len() > 80
        || !id
            .chars()
            .all(|letter| letter.is_alphanumeric() || "-_".contains(letter))
    {
        return Err(Fault::new(format!("`{id}` cannot be an id"))
            .hint("use up to 80 letters, digits, hyphens and underscores, as in `my-glider`"));
    }
    Ok(())
}

/// A block's `rule`, `grid` and `update`, where it gives them.
#[derive(Clone, Copy, Default)]
struct Setting {
    rule: Option<Rule>,
    grid: Option<GridShape>,
    update: Option<Update>,
}

impl Casting<'_> {
    fn settle(&mut self, index: usize) {
        if std::mem::replace(&mut self.done[index], true) {
            return;
        }
        self.chain.push(index);
        let block = &self.lesson.blocks[index];
        // What is wrong with such a block is reported with its figure.
        match if is_legible(block) {
            self.subject(block)
        } else {
            Err(Failure(None))
        } {
            Ok(subject) => self.cast.subjects[index] = Some(Arc::new(subject)),
            Err(Failure(diagnostic)) => {
                self.diagnostics.extend(diagnostic.map(|mut diagnostic| {
                    if diagnostic.source.is_none() {
                        diagnostic.fault = diagnostic.fault.or_at(block.span.clone());
                    }
                    diagnostic
                }))
            }
        }
        self.chain.pop();
    }

    fn subject(&mut self, block: &LifeBlock) -> Result<Subject, Failure> {
        let (rule, suffix) = block.read("rule", parse_rule)?.unzip();
        let grid = block.read("grid", str::parse)?.or(suffix.flatten());
        let setting = Setting {
            rule,
            grid,
            update: block.read("update", str::parse)?,
        };
        let seed = self.seed(block);
        let source = self.source(block, setting, seed)?;
        let named = source.entry.map(|entry| entry.name);
        let drawn = source.given.then_some(source.drawing.drawn);
        if block.kind == "solve" {
            return self.solved(block, &source, setting);
        }
        let members = self.members(block, &source, setting)?;
        let world = match (self.world(block, &source, setting), members.first()) {
            (Ok(world), _) if source.given || block.get("patterns").is_none() => world,
            (_, Some(first)) => first.world.clone(),
            (world, None) => world?,
        };
        let seed = if block.kind == "exercise" {
            self.chance.on_sheet(seed)
        } else {
            seed
        };
        Ok(Subject {
            world,
            drawn,
            members,
            seed,
            named,
            search: None,
        })
    }

    /// From `seed:`, else the id, else the block's text and its rank among identical blocks.
    fn seed(&self, block: &LifeBlock) -> u64 {
        let written = block.get("seed").map(|entry| {
            entry
                .value
                .parse()
                .unwrap_or_else(|_| Random::from_text(&entry.value).next_u64())
        });
        let seed = written.unwrap_or_else(|| {
            let wording = block.wording();
            let earlier = self
                .lesson
                .blocks
                .iter()
                .take_while(|other| !std::ptr::eq(*other, block));
            let rank = earlier
                .filter(|other| other.kind == block.kind && other.wording() == wording)
                .count();
            Random::from_text(
                &block
                    .id()
                    .map_or_else(|| format!("{wording}\n{rank}"), String::from),
            )
            .next_u64()
        });
        // A soup with a seed of its own is one particular pattern, which the prose may describe.
        let retake = self
            .chance
            .seed
            .filter(|_| written.is_none() || block.kind == "exercise");
        retake.map_or(seed, |retake| {
            Random::from_text(&format!("{seed} {retake}")).next_u64()
        })
    }

    fn solved(
        &mut self,
        block: &LifeBlock,
        source: &sources::Source,
        setting: Setting,
    ) -> Result<Subject, Failure> {
        let drawing = &source.drawing;
        let mut problem = Problem {
            rule: setting.rule.or(drawing.rule).unwrap_or(self.cast.rule),
            grid: source.grid(setting.grid, self.lesson.settings.grid),
            drawn: drawing.drawn,
            live: drawing.pattern.clone(),
            unknown: drawing.unknown.iter().copied().collect(),
            ..Problem::default()
        };
        if block.get("goal").is_none() {
            return Err(Fault::new("this block has no goal")
                .hint("add `goal: parent`, or still-life, oscillator or spaceship")
                .into());
        }
        if setting.update == Some(Update::Sequential) {
            return Err(block
                .blame(
                    "update",
                    Fault::new("the solver knows only the simultaneous update")
                        .hint("remove this line"),
                )
                .into());
        }
        for entry in block
            .options
            .iter()
            .filter(|entry| Problem::KEYS.contains(&entry.key.as_str()))
        {
            entry.read(|value| problem.set(&entry.key, value))?;
        }
        let bench = &self.context.bench;
        let search = || solve_counting(&problem).map(|(outcome, work)| (outcome.to_text(), work));
        let text = bench.search(key(&problem), block.place.secret, search)?;
        let outcome = Outcome::from_text(&text);
        let first = if let Some(Outcome::Found(found)) = outcome {
            found.solutions.into_iter().next()
        } else {
            None
        };
        let drawn = first
            .as_ref()
            .map(|first| first.bounds().unwrap_or_default());
        let world = World {
            pattern: first.unwrap_or_default(),
            rule: problem.rule,
            grid: problem.grid,
            update: Update::Simultaneous,
        };
        Ok(Subject {
            world,
            drawn,
            search: Some((problem, text)),
            ..Subject::default()
        })
    }

    /// The subject of another block.
    fn borrow(&mut self, index: usize) -> Result<Arc<Subject>, Failure> {
        let id = |&index: &usize| self.lesson.blocks[index].id().unwrap_or_default();
        if let Some(start) = self.chain.iter().position(|&open| open == index) {
            let circle: Vec<&str> = self.chain[start..].iter().chain([&index]).map(id).collect();
            let fault = Fault::new(format!(
                "these patterns are made from each other in a circle: {}",
                circle.join(" → ")
            ));
            return Err(fault.hint("one of them must draw its own cells").into());
        }
        if self.chain.len() > MAX_CHAIN {
            return Err(
                Fault::new(format!("more than {MAX_CHAIN} blocks lead one to the next"))
                    .hint("define patterns before they are used")
                    .into(),
            );
        }
        self.settle(index);
        self.cast.subjects[index].clone().ok_or(Failure(None))
    }
}
