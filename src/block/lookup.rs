//! Questions that are answered from the table.

use super::family::Family;
use super::table::{Kind, Opt, Options, Task};
use super::values::Property;
use crate::lesson::{Fence, Role};
use crate::solve::Problem;

impl Kind {
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|kind| kind.name() == name)
    }

    /// As it is written after the backticks.
    pub fn opening(self) -> String {
        format!("life {}", self.name()).trim_end().into()
    }

    /// Whether it can show a model, or take its rule from one.
    pub fn takes_models(self) -> bool {
        self.option(Opt::Set.name()).is_some()
            || matches!(self, Self::Neighbourhood | Self::Blank | Self::Chart)
    }

    pub fn options(self) -> impl Iterator<Item = Opt> + Clone {
        Opt::ALL
            .iter()
            .copied()
            .filter(move |option| option.row().kinds.contains(&self))
    }

    pub fn option(self, name: &str) -> Option<Opt> {
        self.options().find(|option| option.name() == name)
    }

    /// The same, where an exercise's task decides between two options of one name.
    pub fn option_under(self, task: Task, name: &str) -> Option<Opt> {
        let named = self.options().filter(|option| option.name() == name);
        named.min_by_key(|&option| !task.takes(option))
    }
}

impl Task {
    /// Whether it has a use for one of an exercise's options.
    pub fn takes(self, option: Opt) -> bool {
        let tasks = &option.row().tasks;
        tasks.is_empty() || tasks.contains(&self)
    }

    pub fn takes_models(self) -> bool {
        matches!(self, Self::Next | Self::Count)
    }

    /// Whether it differs from sheet to sheet even if its pattern does not.
    pub fn is_left_to_chance(self) -> bool {
        matches!(self, Self::Mistake | Self::Choice | Self::Match)
    }
}

impl Opt {
    pub const OF_MODELS: [Self; 4] = [Self::Set, Self::Mix, Self::Fill, Self::Vary];

    pub fn name(self) -> &'static str {
        self.row().name
    }
}

impl Options {
    pub fn task(&self) -> Task {
        self.task.unwrap_or(Task::Next)
    }

    pub fn asked(&self) -> Property {
        self.asked.unwrap_or(Property::Next)
    }

    /// The ids, catalogue names and apgcodes that the block takes cells from.
    pub fn named_patterns(&self) -> impl Iterator<Item = &str> {
        let placed = self.parts.iter().map(|part| &part.value.name);
        let listed = self.patterns.iter().flatten();
        let listed = listed.map(|item| &item.value.name);
        let toggled = match &self.family {
            Some(Family::Toggles(name)) => name.as_ref(),
            _ => None,
        };
        let names = self.pattern.iter().chain(placed).chain(listed);
        names.chain(toggled).map(String::as_str)
    }

    /// Whether an exercise with these options differs from sheet to sheet.
    pub fn is_dealt(&self) -> bool {
        let has_chance = self.rule.as_ref().is_some_and(|it| it.0.has_chance());
        self.random.or(self.soup).is_some()
            || self.mix.is_some()
            || self.task().is_left_to_chance()
            || self.task() == Task::Next && has_chance
    }

    /// Whether it has a soup, or a family of them.
    pub fn has_soup(&self) -> bool {
        self.soup.is_some() || matches!(self.family, Some(Family::Soups { .. }))
    }

    /// The search that these options ask for, still without a rule, a grid or cells.
    pub fn problem(&self) -> Problem {
        Problem {
            goal: self.goal.unwrap_or_default(),
            size: self.search_size,
            period: self.search_period.map(u64::from),
            displacement: self.displacement,
            generations: self.search_generations.map(u64::from),
            margin: self.search_margin.map(i64::from),
            outside: self.outside.unwrap_or_default(),
            symmetry: self.symmetry.unwrap_or_default(),
            population: self.population.clone(),
            streams: self.streams.clone(),
            connected: self.connected.unwrap_or_default(),
            all: self.all.unwrap_or_default(),
            ..Problem::default()
        }
    }
}

/// For `Lesson::parse`.
pub fn role_of(kind: &str) -> Role {
    match Kind::named(kind) {
        Some(Kind::Exercise) => Role::Exercise,
        Some(Kind::Define) => Role::Definition,
        _ => Role::Figure,
    }
}

/// The files that a block names, found without the cost of reading its pattern.
pub fn named_files(fence: &Fence) -> impl Iterator<Item = &str> {
    let lines = fence
        .options
        .iter()
        .filter(|line| line.name == Opt::File.name());
    lines.map(|line| line.value.as_str())
}
