//! What a picture of a run points out besides its cells: coloured parts, lanes, the rotor, and
//! LifeHistory's cells.

use std::collections::BTreeSet;

use super::board::Board;
use super::ground::Ground;
use super::guides::{Guide, Layer};
use super::input::FigureInput;
use super::{survey, timing};
use crate::analysis::flights::Flight;
use crate::block::{Opt, Show};
use crate::diagnostic::Fault;
use crate::life::{Cell, Pattern, Rect, World};
use crate::resolve::{Colouring, Markings};
use crate::scene::{Hue, Ink};
use crate::words::Words;

const ROTOR: Hue = Hue::Blue;
pub const SPARKS: Hue = Hue::Red;
const MARKED: Hue = Hue::Purple;
/// A spaceship that flies fewer cells than this is only a passing shape.
const SHORTEST_LANE: f64 = 3.0;

/// Cells that stay in place, and have a colour while they live.
#[derive(Clone, Debug)]
pub struct Zone {
    pub cells: Pattern,
    pub hue: Hue,
    /// See [`Ground::is_computed`].
    pub is_computed: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Highlights {
    pub colouring: Colouring,
    /// Later ones lie on top.
    pub zones: Vec<Zone>,
    envelope: Pattern,
    lanes: Vec<Guide>,
    /// The cells that the spaceships on those pass over.
    swept: Vec<Ground>,
}

impl Highlights {
    /// For a figure that ends at generation `last`, and shows nothing outside `range`.
    pub fn find(
        input: &FigureInput,
        world: &World,
        markings: &Markings,
        show: Show,
        last: u64,
        range: Rect,
    ) -> Result<Self, Fault> {
        if world.rule.model().is_some() {
            if !markings.colouring.parts.is_empty() {
                let fault =
                    Fault::new("under a model, parts have no colours or labels of their own");
                input.warn(
                    Opt::Place,
                    fault.hint("colours show the states; use `mark` to point cells out"),
                );
            }
            return Ok(Self::default());
        }
        let mut found = Self {
            colouring: markings.colouring.clone(),
            envelope: markings.history.envelope.cropped(range),
            ..Self::default()
        };
        found.add_zone(markings.history.marked.cropped(range), MARKED, false);
        if !show.rotor && !show.lanes {
            return Ok(found);
        }
        let analysis = input.runner.analyse_briefly(world)?;
        let last = last.max(timing::horizon(world, &analysis) + 1);
        let run = survey::record(input.runner, world, last)?;
        if show.rotor {
            found.add_zone(rotor(&run, range), ROTOR, true);
        }
        if show.lanes {
            let flights = survey::flights(input.runner, world, &run)?;
            found.add_lanes(&flights, run.len() as u64 - 1, range);
        }
        if run.len() as u64 <= last && !analysis.class.is_periodic() {
            let fault = Fault::new(format!(
                "lanes and rotors are followed only to generation {}",
                run.len() - 1
            ));
            input.warn(
                Opt::Show,
                fault.hint("show fewer generations, or a smaller pattern"),
            );
        }
        Ok(found)
    }

    fn add_zone(&mut self, cells: Pattern, hue: Hue, is_computed: bool) {
        if !cells.is_empty() {
            self.zones.push(Zone {
                cells,
                hue,
                is_computed,
            });
        }
    }

    fn add_lanes(&mut self, flights: &[Flight], end: u64, range: Rect) {
        for lane in lanes(flights, end) {
            let flight = lane.flight;
            let part = self.colouring.part_among(&flight.cells(0));
            let hue = part.filter(|_| flight.first == 0).and_then(|part| part.hue);
            let mut last = lane.last;
            let is_in_view = |time: u64| !flight.cells(time).cropped(range).is_empty();
            while lane.is_open && is_in_view(last) {
                last += flight.period();
            }
            let swept =
                (lane.first..=last).flat_map(|time| flight.cells(time).live().collect::<Vec<_>>());
            let cells: Pattern = swept.filter(|&cell| range.contains(cell)).collect();
            let ends = [lane.first, last].map(|time| flight.centre(time as f64));
            self.swept.push(
                Ground::plain(cells, hue.map_or(Ink::Envelope1, |hue| hue.style().ground))
                    .computed(),
            );
            self.lanes.push(Guide::arrow(ends, hue, Layer::Under));
        }
    }

    pub fn add_to(&self, board: &mut Board) {
        if !self.envelope.is_empty() {
            board
                .grounds
                .push(Ground::plain(self.envelope.clone(), Ink::Envelope2));
        }
        board.grounds.extend(self.swept.iter().cloned());
        board.grounds.extend(self.zones.iter().map(|zone| Ground {
            is_computed: zone.is_computed,
            ..Ground::tinted(zone.cells.clone(), zone.hue)
        }));
        board.guides.extend(self.lanes.iter().cloned());
        board.part_labels = self
            .colouring
            .parts
            .iter()
            .map(|part| part.label.clone())
            .collect();
    }

    /// The colours that live cells may have.
    pub fn hues(&self, show: Show) -> BTreeSet<Hue> {
        let parts = self.colouring.parts.iter().filter_map(|part| part.hue);
        let zones = self.zones.iter().map(|zone| zone.hue);
        parts
            .chain(zones)
            .chain(show.sparks.then_some(SPARKS))
            .collect()
    }

    /// Sentences that explain them, and say how to tell each colour in grey.
    pub fn legend(&self, words: &Words, board: &Board, show: Show) -> Vec<String> {
        let keys = [
            (!self.envelope.is_empty())
                .then_some("note.trail")
                .filter(|_| !show.trail),
            self.zones
                .iter()
                .any(|zone| !zone.is_computed)
                .then_some("note.marked"),
            show.rotor.then_some("note.rotor"),
            show.sparks.then_some("note.sparks"),
            (!self.lanes.is_empty()).then_some("note.lanes"),
        ];
        let mut hues = self.hues(show);
        let unlabelled = board
            .tints
            .iter()
            .filter(|tint| tint.label.is_empty() && tint.only_at.is_none());
        hues.extend(unlabelled.filter_map(|tint| tint.hue));
        hues.retain(|_| board.has_motifs() && !show.counts);
        let motifs = hues
            .into_iter()
            .map(|hue| words.say(&format!("note.{}", hue.style().name)));
        keys.into_iter()
            .flatten()
            .map(|key| words.say(key))
            .chain(motifs)
            .collect()
    }
}

/// The cells that are alive in some generations of a run, but not in all.
fn rotor(run: &[Pattern], range: Rect) -> Pattern {
    let mut changed: BTreeSet<Cell> = BTreeSet::new();
    let mut before = run[0].cropped(range);
    for after in &run[1..] {
        let after = after.cropped(range);
        changed.extend(before.live_without(&after).live());
        changed.extend(after.live_without(&before).live());
        before = after;
    }
    changed.into_iter().collect()
}

/// The stretch of a line that some spaceships fly along.
pub struct Lane<'a> {
    /// The first of them. The stretch is given in its generations, as if it flew all the way.
    pub flight: &'a Flight,
    pub first: u64,
    pub last: u64,
    /// One of them was still flying when the run ended.
    pub is_open: bool,
}

/// One for each stretch, however many spaceships use it.
pub fn lanes<'a>(flights: impl IntoIterator<Item = &'a Flight>, end: u64) -> Vec<Lane<'a>> {
    let mut lanes: Vec<Lane> = Vec::new();
    'flights: for flight in flights {
        let (dx, dy) = flight.velocity();
        let is_open = flight.last >= end;
        for lane in lanes
            .iter_mut()
            .filter(|lane| lane.flight.shares_lane(flight))
        {
            // How many generations the lane's own spaceship is ahead.
            let (own, other) = (lane.flight.centre(0.0), flight.centre(0.0));
            let lead = ((own.0 - other.0) * dx + (own.1 - other.1) * dy) / (dx * dx + dy * dy);
            let [first, last] = [flight.first, flight.last].map(|time| time as f64 - lead);
            if first > lane.first as f64 - 0.5 && first < lane.last as f64 + 0.5 {
                lane.last = lane.last.max(last.round() as u64);
                // The last to set out may only be on its way to where the others ended.
                lane.is_open |= is_open && last + 0.5 > lane.last as f64;
                continue 'flights;
            }
        }
        let way = (flight.last - flight.first) as f64 * dx.abs().max(dy.abs());
        if way >= SHORTEST_LANE || flight.first == 0 || is_open {
            lanes.push(Lane {
                flight,
                first: flight.first,
                last: flight.last,
                is_open,
            });
        }
    }
    lanes
}
