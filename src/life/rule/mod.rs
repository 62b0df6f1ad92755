//! When a cell is born and when it survives.
//!
//! Neighbours are numbered 0 to 7 clockwise from north, and an *arrangement* is the byte in which
//! bit `i` tells whether neighbour `i` is alive. A rule answers alike for arrangements that differ
//! only outside its neighbourhood.

mod elementary;
mod hensel;
mod names;
mod notation;

use std::sync::Arc;

use super::Neighbourhood;
use super::model::Model;

/// A set of arrangements.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
struct Condition([u64; 4]);

impl Condition {
    /// The arrangements whose number of neighbours is a bit of `counts`.
    const fn of_counts(counts: u16, neighbourhood: Neighbourhood) -> Self {
        let (mut set, mut arrangement) = ([0; 4], 0);
        while arrangement < 256 {
            set[arrangement / 64] |=
                (counts as u64 >> neighbourhood.count(arrangement as u8) & 1) << (arrangement % 64);
            arrangement += 1;
        }
        Self(set)
    }

    fn contains(&self, arrangement: u8) -> bool {
        self.0[usize::from(arrangement / 64)] >> (arrangement % 64) & 1 == 1
    }

    fn insert(&mut self, arrangement: u8) {
        self.0[usize::from(arrangement / 64)] |= 1 << (arrangement % 64);
    }

    /// The inverse of `of_counts`, if only the number of neighbours matters.
    fn counts(&self, neighbourhood: Neighbourhood) -> Option<u16> {
        let members = (0..=255).filter(|&arrangement| self.contains(arrangement));
        let counts = members.fold(0, |counts, arrangement| {
            counts | 1 << neighbourhood.count(arrangement)
        });
        (*self == Self::of_counts(counts, neighbourhood)).then_some(counts)
    }
}

/// What decides a cell's next state.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
enum Family {
    /// The rule's conditions for birth and survival. A model's are empty, and an elementary rule's
    /// look only west and east.
    BirthAndSurvival,
    Model(Arc<Model>),
    /// By its number.
    Elementary(u8),
}

/// A Life-like, isotropic non-totalistic or Generations rule, which displays in Golly's canonical
/// notation, an elementary rule, which displays as `W30`, or a model, which displays as its name.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Rule {
    family: Family,
    birth: Condition,
    survival: Condition,
    neighbourhood: Neighbourhood,
    states: u16,
    /// Follows from the fields above.
    counts: Option<(u16, u16)>,
}

impl Rule {
    pub const LIFE: Self = Self {
        family: Family::BirthAndSurvival,
        birth: Condition::of_counts(0b1000, Neighbourhood::Moore),
        survival: Condition::of_counts(0b1100, Neighbourhood::Moore),
        neighbourhood: Neighbourhood::Moore,
        states: 2,
        counts: Some((0b1000, 0b1100)),
    };

    fn new(
        birth: Condition,
        survival: Condition,
        neighbourhood: Neighbourhood,
        states: u16,
    ) -> Self {
        let counts = birth
            .counts(neighbourhood)
            .zip(survival.counts(neighbourhood));
        Self {
            family: Family::BirthAndSurvival,
            birth,
            survival,
            neighbourhood,
            states,
            counts,
        }
    }

    pub fn model(&self) -> Option<&Model> {
        match &self.family {
            Family::Model(model) => Some(model),
            _ => None,
        }
    }

    /// Whether it is a rule of births and survivals. Only then do `next_alive`, `next_state`,
    /// `lambda` and `has_b0` describe it.
    pub fn is_like_life(&self) -> bool {
        self.family == Family::BirthAndSurvival
    }

    pub fn has_chance(&self) -> bool {
        self.model().is_some_and(Model::has_chance)
    }

    pub fn neighbourhood(&self) -> Neighbourhood {
        self.neighbourhood
    }

    /// 2, a model's number, or up to 256 under a Generations rule: dead, alive, and the stages of
    /// dying.
    pub fn states(&self) -> u16 {
        self.states
    }

    /// Whether a live cell survives, or a dead one is born, among these live neighbours.
    pub fn next_alive(&self, alive: bool, neighbours: u8) -> bool {
        if alive { &self.survival } else { &self.birth }.contains(neighbours)
    }

    /// The next state of a cell in any state. Dying cells age whatever their neighbours are.
    pub fn next_state(&self, state: u8, neighbours: u8) -> u8 {
        match state {
            0 | 1 if self.next_alive(state == 1, neighbours) => 1,
            0 => 0,
            _ => ((u16::from(state) + 1) % self.states) as u8,
        }
    }

    /// Langton's λ: of all the ways to fill a cell and its neighbours, the share after which the
    /// cell is not dead.
    pub fn lambda(&self) -> f64 {
        let states = u128::from(self.states);
        let mut ways = 0;
        for neighbours in 0..=u8::MAX {
            let centres = (0..self.states).filter(|&it| self.next_state(it as u8, neighbours) != 0);
            // A neighbour that is not alive may be in any other state.
            ways += centres.count() as u128 * (states - 1).pow(neighbours.count_zeros());
        }
        ways as f64 / states.pow(9) as f64
    }

    /// Birth and survival as masks in which bit `n` stands for `n` neighbours, if only their number
    /// matters.
    pub fn totalistic(&self) -> Option<(u16, u16)> {
        self.counts
    }

    pub fn is_life(&self) -> bool {
        *self == Self::LIFE
    }

    /// Whether cells are born with no neighbours.
    pub fn has_b0(&self) -> bool {
        self.birth.contains(0)
    }

    /// The common name, such as "HighLife".
    pub fn name(&self) -> Option<&'static str> {
        names::name_of(&self.to_string()).filter(|_| self.is_like_life())
    }

    /// The rules that have a name, Life first.
    pub fn named() -> Vec<Self> {
        let mut rules: Vec<Self> = names::all().filter_map(|name| name.parse().ok()).collect();
        rules.dedup();
        rules
    }
}

impl From<Model> for Rule {
    fn from(model: Model) -> Self {
        Self {
            birth: Condition::default(),
            survival: Condition::default(),
            neighbourhood: model.neighbourhood,
            states: model.states.len() as u16,
            counts: None,
            family: Family::Model(Arc::new(model)),
        }
    }
}

impl Default for Rule {
    fn default() -> Self {
        Self::LIFE
    }
}
