//! The facts that can be asked for.

use std::fmt;

use crate::analysis::Class;
use crate::diagnostic::Fault;
use crate::lesson::choice;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum FactName {
    Name,
    Class,
    Period,
    Speed,
    Direction,
    Population,
    Width,
    Height,
    Lifespan,
    FinalPopulation,
    MaxPopulation,
    MaxGeneration,
    Census,
    Count,
    Apgcode,
    Rule,
    Discoverer,
    Year,
    Solutions,
    Rle,
    Heat,
    Volatility,
    Lambda,
    Cells,
    Share,
    PeakGeneration,
    Peak,
    SteadyAt,
    RestsAt,
    Number,
    Max,
    Min,
    Mean,
}

impl FactName {
    /// In the order of the variants. A name comes before any that it starts with, for claims.
    pub const ALL: [(&str, Self); 33] = [
        ("name", Self::Name),
        ("class", Self::Class),
        ("period", Self::Period),
        ("speed", Self::Speed),
        ("direction", Self::Direction),
        ("population", Self::Population),
        ("width", Self::Width),
        ("height", Self::Height),
        ("lifespan", Self::Lifespan),
        ("final_population", Self::FinalPopulation),
        ("max_population", Self::MaxPopulation),
        ("max_generation", Self::MaxGeneration),
        ("census", Self::Census),
        ("count", Self::Count),
        ("apgcode", Self::Apgcode),
        ("rule", Self::Rule),
        ("discoverer", Self::Discoverer),
        ("year", Self::Year),
        ("solutions", Self::Solutions),
        ("rle", Self::Rle),
        ("heat", Self::Heat),
        ("volatility", Self::Volatility),
        ("lambda", Self::Lambda),
        ("cells", Self::Cells),
        ("share", Self::Share),
        ("peak_generation", Self::PeakGeneration),
        ("peak", Self::Peak),
        ("steady_at", Self::SteadyAt),
        ("rests_at", Self::RestsAt),
        ("number", Self::Number),
        ("max", Self::Max),
        ("min", Self::Min),
        ("mean", Self::Mean),
    ];

    pub fn parse(text: &str) -> Result<Self, Fault> {
        choice("fact", text, &Self::ALL)
    }

    /// As a lesson writes it.
    pub(super) fn key(self) -> &'static str {
        Self::ALL[self as usize].0
    }

    /// Whether only a model has it.
    pub fn is_of_model(self) -> bool {
        self.is_of_state() || matches!(self, Self::SteadyAt | Self::RestsAt | Self::Number)
    }

    /// Whether it is about one of a model's states.
    pub fn is_of_state(self) -> bool {
        matches!(
            self,
            Self::Cells | Self::Share | Self::Peak | Self::PeakGeneration
        )
    }

    /// Whether it is about all the rows of a table.
    pub fn is_summary(self) -> bool {
        matches!(self, Self::Max | Self::Min | Self::Mean)
    }

    /// Whether a pattern of this class has this fact about its cycle. A spaceship has no stator.
    pub(super) fn suits_cycle(self, class: Class) -> bool {
        class.is_periodic() && (self != Self::Volatility || class != Class::Spaceship)
    }

    /// Whether it is looked up, and not computed.
    pub fn is_from_catalogue(self) -> bool {
        matches!(self, Self::Name | Self::Discoverer | Self::Year)
    }
}

/// As a message says it, with spaces.
impl fmt::Display for FactName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.key().replace('_', " "))
    }
}
