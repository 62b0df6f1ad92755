//! A mechanism as grounds, coloured cells, arrows and labels, before any of them has a size.

use super::arrows::{is_ahead, way_ahead, way_in, way_out};
use super::mechanism::{Mechanism, Ship};
use super::parts;
use crate::analysis::Class;
use crate::analysis::flights::Flight;
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::figure::drawing::FigureInput;
use crate::figure::drawing::ground::Ground;
use crate::figure::drawing::guides::{Guide, Layer, Spot};
use crate::figure::drawing::highlights::lanes;
use crate::figure::drawing::tags::{self, Tag};
use crate::life::{Pattern, Rect};
use crate::resolve::{Colouring, Part};
use crate::scene::{Hue, Ink};

pub const ENTERING: Hue = Hue::Green;
pub const LEAVING: Hue = Hue::Orange;
pub const LEFT_BEHIND: Hue = Hue::Purple;
/// With more spaceships than this going one way, only the key names them, and those within have
/// no arrows.
const MOST_LABELLED: usize = 6;
/// Spaceships that end within so many cells and generations of each other have crashed.
const CRASH: (f64, u64) = (7.0, 8);

#[derive(Default)]
pub struct Picture {
    pub grounds: Vec<Ground>,
    /// Cells of later generations, which lie under those of the start.
    pub later: Vec<(Pattern, Hue)>,
    /// Those of the start that enter.
    pub start: Vec<(Pattern, Hue)>,
    pub guides: Vec<Guide>,
    pub tags: Vec<Tag>,
    pub crashes: Vec<Spot>,
}

/// The last generation of each shade of the envelope but the darkest, which takes all the rest.
pub fn shade_limits(span: u64) -> Vec<u64> {
    let shades = span.clamp(1, Ink::ENVELOPE.len() as u64);
    (1..shades)
        .map(|shade| (span * shade).div_ceil(shades))
        .collect()
}

/// The palest shades are left out first.
pub fn shade(limits: &[u64], index: usize) -> Ink {
    Ink::ENVELOPE[index + (Ink::ENVELOPE.len() - 1 - limits.len()).min(1)]
}

impl Picture {
    pub fn new(
        input: &FigureInput,
        mechanism: &Mechanism,
        colouring: &Colouring,
        limits: &[u64],
    ) -> Result<Self, Fault> {
        let mut picture = Self::default();
        let mut shades = vec![Vec::new(); limits.len() + 1];
        for (&cell, &first) in mechanism.envelope.iter().filter(|(_, first)| **first > 0) {
            shades[limits.partition_point(|&limit| limit < first)].push(cell);
        }
        for (index, cells) in shades
            .into_iter()
            .enumerate()
            .filter(|(_, it)| !it.is_empty())
        {
            picture.grounds.push(Ground::plain(
                cells.into_iter().collect(),
                shade(limits, index),
            ));
        }
        picture.add_ships(input, mechanism, colouring);
        picture.add_crashes(mechanism);
        picture.add_traveller(input, mechanism, colouring);
        let left = mechanism.left_behind();
        if !left.is_empty() {
            picture.later.push((left, LEFT_BEHIND));
        }
        parts::add(&mut picture, input, mechanism, colouring)?;
        Ok(picture)
    }

    fn add_ships(&mut self, input: &FigureInput, mechanism: &Mechanism, colouring: &Colouring) {
        let ships = &mechanism.ships;
        let part_of = |ship: &Ship| {
            let part = colouring.part_among(&ship.flight.cells(0));
            part.filter(|_| ship.flight.first == 0)
                .cloned()
                .unwrap_or_default()
        };
        let entering: Vec<&Ship> = ships.iter().filter(|ship| ship.enters).collect();
        for ship in &entering {
            let (flight, part) = (&ship.flight, part_of(ship));
            let hue = part.hue.unwrap_or(ENTERING);
            self.start.push((flight.cells(0), hue));
            // The first of a row of spaceships has the arrow for them all.
            let is_before = |other: &&Ship| {
                other.flight.shares_lane(flight) && is_ahead(&other.flight, flight, 0)
            };
            if !entering.iter().any(is_before) {
                self.guides.push(Guide::arrow(
                    way_in(ship, mechanism.end),
                    Some(hue),
                    Layer::Over,
                ));
                if part.label.is_empty() && entering.len() <= MOST_LABELLED {
                    let text = input
                        .words
                        .fill("diagram.in", &[("name", &name(input, flight))]);
                    self.label(input, text, hue, &flight.cells(0));
                }
            }
        }
        let leaving: Vec<(&Ship, u64)> = ships
            .iter()
            .filter_map(|it| Some((it, it.leaves_at?)))
            .collect();
        let mut leaders = Vec::new();
        for &(ship, drawn_at) in &leaving {
            let (flight, part) = (&ship.flight, part_of(ship));
            // A spaceship that has only just formed is still a part of the action.
            if drawn_at - flight.first < flight.period() && flight.first > 0 {
                continue;
            }
            let hue = part.hue.unwrap_or(LEAVING);
            self.later.push((flight.cells(drawn_at), hue));
            let is_before = |(other, _): &(&Ship, u64)| {
                other.flight.shares_lane(flight) && is_ahead(&other.flight, flight, drawn_at)
            };
            if !leaving.iter().any(is_before) {
                leaders.push((ship, drawn_at, part, hue));
            }
        }
        let are_labelled = leaders.len() <= MOST_LABELLED;
        for (ship, drawn_at, part, hue) in leaders {
            let on_lane = leaving
                .iter()
                .filter(|(other, _)| other.flight.shares_lane(&ship.flight));
            self.guides.push(Guide::arrow(
                way_out(ship, drawn_at, on_lane.count() > 1),
                Some(hue),
                Layer::Over,
            ));
            if are_labelled {
                let text = leaving_label(input, mechanism, ship, drawn_at, &part);
                self.label(input, text, hue, &ship.flight.cells(drawn_at));
            }
        }
        let within = ships
            .iter()
            .filter(|ship| !ship.enters && ship.leaves_at.is_none());
        let lanes = lanes(within.map(|ship| &ship.flight), u64::MAX);
        for lane in lanes.iter().filter(|_| lanes.len() <= MOST_LABELLED) {
            let ends = [lane.first, lane.last.min(mechanism.end)];
            let ends = ends.map(|time| lane.flight.centre(time as f64));
            self.guides.push(Guide::arrow(ends, None, Layer::Under));
        }
    }

    fn add_traveller(&mut self, input: &FigureInput, mechanism: &Mechanism, colouring: &Colouring) {
        let (cells, words, analysis) = (mechanism.traveller(), input.words, &mechanism.analysis);
        let Some((velocity, bounds)) = mechanism.pace.zip(cells.bounds()) else {
            return;
        };
        let own = colouring.part_among(&mechanism.world.pattern);
        let hue = own.and_then(|part| part.hue).unwrap_or(LEAVING);
        self.guides.push(Guide::arrow(
            way_ahead(bounds, velocity),
            Some(hue),
            Layer::Over,
        ));
        let name = match analysis.name {
            Some(name) => describe::name(words, name),
            None => describe::class(words, analysis.class),
        };
        let text = words.fill(
            "diagram.later",
            &[("name", &name), ("n", &words.number(mechanism.end))],
        );
        // One line fits above a long pattern, where two would be pushed to a far corner.
        self.label(input, text.replace('\n', " "), hue, &cells);
        self.later.push((cells, hue));
    }

    fn add_crashes(&mut self, mechanism: &Mechanism) {
        let ended = mechanism
            .ships
            .iter()
            .filter(|ship| ship.leaves_at.is_none());
        let ended: Vec<&Flight> = ended
            .map(|ship| &ship.flight)
            .filter(|it| it.last < mechanism.end)
            .collect();
        let end = |flight: &Flight| flight.centre(flight.last as f64);
        let is_near = |a: Spot, b: Spot| (a.0 - b.0).abs().max((a.1 - b.1).abs()) <= CRASH.0;
        for (index, one) in ended.iter().enumerate().filter(|(_, it)| it.first == 0) {
            for other in &ended[index + 1..] {
                let (a, b) = (end(one), end(other));
                let at = ((a.0 + b.0) / 2.0, (a.1 + b.1) / 2.0);
                if is_near(a, b)
                    && one.last.abs_diff(other.last) <= CRASH.1
                    && !self.crashes.iter().any(|&known| is_near(known, at))
                {
                    self.crashes.push(at);
                }
            }
        }
    }

    /// A label of lifedoc's own, which a question does not get.
    pub fn label(
        &mut self,
        input: &FigureInput,
        text: String,
        hue: impl Into<Option<Hue>>,
        cells: &Pattern,
    ) {
        if let Some(target) = cells.bounds().filter(|_| !input.is_in_question()) {
            let ink = tags::ink_of(hue.into());
            self.tags.push(Tag { text, ink, target });
        }
    }

    /// Holds the arrows.
    pub fn reach(&self) -> Rect {
        let ends = self.guides.iter().flat_map(|guide| guide.ends);
        let cells = ends.map(|(x, y)| Rect::new(x.floor() as i64, y.floor() as i64, 1, 1));
        cells.fold(Rect::default(), Rect::union)
    }
}

pub fn name(input: &FigureInput, flight: &Flight) -> String {
    match flight.name {
        Some(name) => describe::name(input.words, name),
        None => describe::class(input.words, Class::Spaceship),
    }
}

fn leaving_label(
    input: &FigureInput,
    mechanism: &Mechanism,
    ship: &Ship,
    drawn_at: u64,
    part: &Part,
) -> String {
    let words = input.words;
    let own = Some(part.label.clone()).filter(|label| !label.is_empty());
    let name = own.unwrap_or_else(|| name(input, &ship.flight));
    let key = if mechanism.is_unfinished {
        "diagram.later"
    } else {
        "diagram.out"
    };
    words.fill(key, &[("name", &name), ("n", &words.number(drawn_at))])
}
