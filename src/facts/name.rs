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
    Max,
    Min,
    Mean,
}

impl FactName {
    /// In the order of the variants.
    pub const ALL: [(&str, Self); 26] = [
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
        ("max", Self::Max),
        ("min", Self::Min),
        ("mean", Self::Mean),
    ];

    pub fn parse(text: &str) -> Result<Self, Fault> {
        choice("fact", text, &Self::ALL)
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
        f.write_str(&Self::ALL[*self as usize].0.replace('_', " "))
    }
}
