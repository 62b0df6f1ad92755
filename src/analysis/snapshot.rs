//! One generation of a growing pattern, sorted into its mechanism and its products.
//!
//! A cluster is *inert* if it soon repeats alone, and *active* if not. A *stray* is an inert
//! cluster that does not just take the place of one from a period before: early debris, or the head
//! of a stream.

use rustc_hash::FxHashMap;

use super::cluster::{REACH, clusters};
use super::probe::{Placed, Probe, cost};
use super::trajectory::{Trajectory, Velocity};
use super::{Object, census};
use crate::engine::Simulation;
use crate::life::{Cell, Pattern, Rect};

/// The longest period of an inert cluster.
const INERT_PERIOD: u64 = 16;
/// The most directions in which active cells may travel.
const MAX_SHIFTS: usize = 4;

const IN_PLACE: Cell = Cell::new(0, 0);

pub struct Snapshot {
    pub cells: Pattern,
    inert: Vec<Placed>,
    active: Pattern,
}

impl Snapshot {
    pub fn take(probe: &mut Probe, simulation: &Simulation) -> Option<Self> {
        let cells = probe.cells(simulation)?;
        probe.spend(cells.population(), cost::CLUSTER)?;
        let (mut inert, mut active) = (Vec::new(), Vec::new());
        for cluster in clusters(&cells, REACH) {
            match probe.alone(&cluster, INERT_PERIOD) {
                Some(placed) => inert.push(placed),
                None => active.extend(cluster.states()),
            }
        }
        probe.spend(1, cost::STEP)?;
        Some(Self {
            cells,
            inert,
            active: Pattern::from_states(active),
        })
    }

    pub fn is_active(&self) -> bool {
        !self.active.is_empty()
    }

    /// Whether a cell and all within its reach are in `later` too, moved by `shift`.
    fn recurs(&self, cell: Cell, later: &Pattern, shift: Cell) -> bool {
        let around = Rect::new(cell.x, cell.y, 1, 1).grown(REACH).cells();
        std::iter::once(cell)
            .chain(around)
            .all(|near| self.cells.state(near) == later.state(near + shift))
    }

    /// The active cells that do not recur in place.
    pub fn moving(&self, later: &Pattern) -> Vec<Cell> {
        let active = self.active.states().map(|(cell, _)| cell);
        active
            .filter(|&cell| !self.recurs(cell, later, IN_PLACE))
            .collect()
    }

    /// The few shifts by which those active cells recur that do not recur in place.
    pub fn shifts(&self, probe: &mut Probe, later: &Pattern, period: u64) -> Option<Vec<Cell>> {
        probe.spend(self.active.population(), 2 * cost::SURVEY)?;
        let mut moved = self.moving(later);
        // Crowded surroundings are the least likely to recur by chance.
        let crowd = |cell: &Cell| {
            self.cells
                .cropped(Rect::new(cell.x, cell.y, 1, 1).grown(REACH))
                .population()
        };
        moved.sort_by_cached_key(crowd);
        let mut shifts = Vec::new();
        while let Some(&seed) = moved.last() {
            let reachable = later.cropped(Rect::new(seed.x, seed.y, 1, 1).grown(period as i64));
            probe
                .spend(reachable.population(), cost::CLUSTER)
                .filter(|()| shifts.len() < MAX_SHIFTS)?;
            let candidates = reachable.states().map(|(cell, _)| cell - seed);
            let mut best = None;
            for shift in candidates.filter(|&shift| self.recurs(seed, later, shift)) {
                let rest: Vec<_> = moved
                    .iter()
                    .copied()
                    .filter(|&cell| !self.recurs(cell, later, shift))
                    .collect();
                probe.spend(rest.len() as u64, cost::CLUSTER)?;
                probe.spend((moved.len() - rest.len()) as u64, 2 * cost::SURVEY)?;
                if best
                    .as_ref()
                    .is_none_or(|(_, fewest): &(_, Vec<_>)| rest.len() < fewest.len())
                {
                    best = Some((shift, rest));
                }
            }
            let (shift, rest) = best?;
            shifts.push(shift);
            moved = rest;
        }
        shifts.sort();
        Some(shifts)
    }

    /// Whether a stray may meet anything else, or anything yet to be made.
    pub fn may_be_disturbed(
        &self,
        probe: &mut Probe,
        earlier: &Pattern,
        shifts: &[Cell],
        period: u64,
    ) -> Option<bool> {
        probe.spend(self.active.population(), 2 * cost::SURVEY)?;
        probe.spend(self.cells.population(), cost::CLUSTER)?;
        let velocity = |shift| Velocity { shift, period };
        let frames = [shifts, &[IN_PLACE]].concat();
        let source = |part: &Placed| {
            // All that stands still recurs in place, so beside a puffer that shows nothing.
            let stands = part.orbit.shift == IN_PLACE && !shifts.is_empty();
            let follows = |shift: &Cell| {
                part.after(0)
                    .all(|(cell, state)| earlier.state(cell - *shift) == state)
            };
            if stands { shifts } else { &frames }
                .iter()
                .copied()
                .find(follows)
        };
        let sources: Vec<_> = self.inert.iter().map(source).collect();
        let lasting = self.lasting(&sources, &frames, period);
        // Each thing's trajectory, with the velocity of whatever makes more like it.
        let (mut strays, mut things) = (Vec::new(), Vec::new());
        for ((part, source), lasts) in self.inert.iter().zip(sources).zip(lasting) {
            let trajectory = part.trajectory();
            let maker = source.map_or(trajectory.velocity, velocity);
            things.push((
                if lasts {
                    trajectory
                } else {
                    Trajectory {
                        velocity: maker,
                        ..trajectory
                    }
                },
                maker,
            ));
            strays.extend(source.is_none().then_some(trajectory));
        }
        for (cell, _) in self.active.states() {
            let shift = frames
                .iter()
                .find(|&&shift| self.recurs(cell, earlier, IN_PLACE - shift));
            let body = Rect::new(cell.x, cell.y, 1, 1);
            things.extend(shift.map(|&shift| {
                (
                    Trajectory {
                        body,
                        velocity: velocity(shift),
                    },
                    velocity(shift),
                )
            }));
        }
        for stray in strays {
            probe.spend(things.len() as u64, cost::FORECAST)?;
            let mut others = things
                .iter()
                .filter(|(other, _)| other.velocity != stray.velocity);
            if others.any(|&(other, maker)| stray.may_meet_stream(other, maker)) {
                return Some(true);
            }
        }
        Some(false)
    }

    /// Which inert clusters are strays or follow in the train of one. The mechanism uses up the
    /// rest, so they stay with it.
    fn lasting(&self, sources: &[Option<Cell>], frames: &[Cell], period: u64) -> Vec<bool> {
        let first_cell = |part: &Placed, time| {
            part.after(time)
                .next()
                .map(|(cell, _)| cell)
                .unwrap_or_default()
        };
        let places: FxHashMap<_, _> = self
            .inert
            .iter()
            .map(|part| first_cell(part, 0))
            .zip(0usize..)
            .collect();
        let mut lasting: Vec<_> = sources.iter().map(Option::is_none).collect();
        let mut heads: Vec<_> = (0..lasting.len()).filter(|&index| lasting[index]).collect();
        while let Some(head) = heads.pop() {
            let before = first_cell(&self.inert[head], -(period as i64));
            for &follower in frames
                .iter()
                .filter_map(|&shift| places.get(&(before + shift)))
            {
                if !std::mem::replace(&mut lasting[follower], true) {
                    heads.push(follower);
                }
            }
        }
        lasting
    }

    /// The census of its products. A close trail can chain into one active cluster, so the inert
    /// pieces of those count too; any that belong to the mechanism are the same in every period.
    pub fn objects(&self, probe: &mut Probe) -> Option<Vec<Object>> {
        let pieces = clusters(&self.active, 1);
        let mut parts: Vec<_> = pieces
            .iter()
            .filter_map(|piece| probe.alone(piece, INERT_PERIOD))
            .collect();
        parts.extend_from_slice(&self.inert);
        census::of_parts(probe, &parts)
    }
}
