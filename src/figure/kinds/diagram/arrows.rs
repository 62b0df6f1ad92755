//! Where the arrow of a spaceship starts and ends.

use super::mechanism::{Ship, time_for};
use crate::analysis::flights::Flight;
use crate::figure::drawing::guides::{Spot, middle};
use crate::life::Rect;

/// The length of an arrow that stands before or behind a spaceship, in cells.
const SHORT_ARROW: f64 = 2.5;

/// Of two on one lane.
pub fn is_ahead(one: &Flight, other: &Flight, generation: u64) -> bool {
    let (a, b, way) = (
        one.centre(generation as f64),
        other.centre(generation as f64),
        one.velocity(),
    );
    (a.0 - b.0) * way.0 + (a.1 - b.1) * way.1 > 0.1
}

/// The generations that a spaceship takes to fly from its middle to just outside its cells.
fn clearance(flight: &Flight) -> f64 {
    let (bounds, (dx, dy)) = (
        flight.cells(flight.first).bounds().unwrap_or_default(),
        flight.velocity(),
    );
    let side = if dx.abs() >= dy.abs() {
        bounds.width
    } else {
        bounds.height
    };
    time_for(flight, side as f64 / 2.0 + 0.5)
}

/// When one that passes through is half way.
fn halfway(ship: &Ship) -> Option<f64> {
    ship.leaves_at
        .filter(|_| ship.enters)
        .map(|drawn_at| drawn_at as f64 / 2.0)
}

/// From the spaceship to what it hits, or from behind it if that is too near.
pub fn way_in(ship: &Ship, last: u64) -> [Spot; 2] {
    let (flight, front) = (&ship.flight, clearance(&ship.flight));
    let (short, end) = (
        time_for(flight, SHORT_ARROW),
        halfway(ship).unwrap_or(flight.last.min(last) as f64),
    );
    let times = if end - front >= short * 0.8 {
        [front, end]
    } else {
        [-front - short, -front]
    };
    times.map(|time| flight.centre(time))
}

/// From where the spaceship sets out to where it is drawn, or ahead of it if that is too near or
/// others follow.
pub fn way_out(ship: &Ship, drawn_at: u64, is_followed: bool) -> [Spot; 2] {
    let (flight, at) = (&ship.flight, drawn_at as f64);
    let (gap, short) = (clearance(flight), time_for(flight, SHORT_ARROW));
    let start = match halfway(ship) {
        Some(half) => half + time_for(flight, 0.5),
        None if flight.first == 0 => gap,
        None => flight.first as f64,
    };
    let times = if at - gap - start >= short && !is_followed {
        [start, at - gap]
    } else {
        [at + gap, at + gap + short]
    };
    times.map(|time| flight.centre(time))
}

/// In front of cells that move as a whole.
pub fn way_ahead(cells: Rect, (dx, dy): Spot) -> [Spot; 2] {
    let (speed, (x, y)) = (dx.abs().max(dy.abs()), middle(cells));
    let length = if dx.abs() >= dy.abs() {
        cells.width
    } else {
        cells.height
    };
    let front = length as f64 / 2.0 + 0.5;
    [front, front + SHORT_ARROW].map(|way| (x + way * dx / speed, y + way * dy / speed))
}
