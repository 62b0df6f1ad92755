//! What a model's player is told: its lines as numbers, and how to lay its grid out. The script
//! throws the dice itself, so the cells of a mix are not in the page.

use serde_json::{Value, json};

use super::animation::Animation;
use super::board::Board;
use super::face::hue_of;
use super::player::{corners, topology_name};
use super::state_colours::StateColours;
use crate::life::model::{Action, Condition, Line, Model, Quantity, Start, State, Test, Unit};
use crate::life::{Pattern, Rect};

/// A larger grid, or a start that is spread over more of the plane, keeps its GIF.
pub(super) const MAX_CELLS: i64 = 250_000;
/// In pixels: a cell of this width has room for any motif.
const MOST_FOR_MOTIF: u8 = 26;

impl Animation {
    /// The data for a model's player as JSON, if it runs a model and a browser can keep up.
    pub fn model_player(&self) -> Option<String> {
        let model = self.world.rule.model().filter(|_| self.fits_player())?;
        let grid = self.world.grid;
        let offsets = model.neighbourhood.offsets().iter();
        let numbers = model.numbers.iter().map(|number| {
            json!({
                "name": number.name,
                "value": number.value.0,
                "isShare": number.unit == Unit::Share,
            })
        });
        let mut data = self.playback();
        data["rule"] = json!({
            "states": states(model, &self.board),
            "neighbours": Vec::from_iter(offsets.map(|offset| [offset.x, offset.y])),
            "numbers": Vec::from_iter(numbers),
            "lines": Vec::from_iter(model.lines.iter().map(|it| line(model, it))),
            "topology": topology_name(grid),
            "area": grid.area().map(corners),
        });
        data["start"] = self.start_for_player()?;
        // JavaScript's numbers hold only 53 bits.
        data["seed"] = json!([self.world.seed as u32, (self.world.seed >> 32) as u32]);
        // A question that turns its legend off may be about the states themselves.
        data["hidesStates"] = json!(!self.shows_states && !self.shows_population);
        Some(data.to_string())
    }

    fn start_for_player(&self) -> Option<Value> {
        let grid = self.world.grid.area();
        let no_layout = Start::default();
        let (start, drawing) = match &self.start {
            Some(start) if !start.mix.is_empty() => (start, &start.drawing),
            _ => (&no_layout, &self.world.pattern),
        };
        let mut fills = Vec::new();
        for fill in &start.fills {
            fills.push(json!({ "state": fill.state, "area": corners(fill.area(grid).ok()?) }));
        }
        let mix = start.mix.iter();
        let mix = mix.map(|&(state, share)| json!({ "state": state, "share": share.0 }));
        let drawn = drawing.bounds().unwrap_or_default();
        Some(json!({
            "mix": Vec::from_iter(mix),
            "drawing": { "area": corners(drawn), "digits": digits(drawing, drawn) },
            "fills": fills,
        }))
    }
}

/// Each cell's state, in reading order.
fn digits(pattern: &Pattern, area: Rect) -> String {
    let mut digits = vec![b'0'; (area.width * area.height) as usize];
    for (cell, state) in pattern.states() {
        digits[((cell.y - area.y) * area.width + cell.x - area.x) as usize] += state;
    }
    digits.into_iter().map(char::from).collect()
}

fn states(model: &Model, board: &Board) -> Vec<Value> {
    let colours = StateColours::of(model);
    let mut board = board.clone();
    let least_with_motif = (1..=MOST_FOR_MOTIF).find(|&pixels| {
        board.cell = f32::from(pixels);
        board.has_motifs()
    });
    let state = |(index, state): (u8, &State)| {
        let hue = hue_of(state.colour).filter(|_| index > 0);
        json!({
            "name": state.name,
            "ink": colours.ink(model, index),
            "hue": hue.map(|hue| colours.style(hue)),
            "leastWithMotif": least_with_motif.unwrap_or(MOST_FOR_MOTIF),
        })
    };
    (0..).zip(&model.states).map(state).collect()
}

fn line(model: &Model, line: &Line) -> Value {
    let action = match line.action {
        Action::Becomes(_) => "becomes",
        Action::MovesTo(_) => "moves",
        Action::MovesAnywhereTo(_) => "moves-anywhere",
    };
    let (mut counts, mut looks) = (Vec::new(), Vec::new());
    for &condition in &line.conditions {
        match condition {
            Condition::Count { state, test } => counts.push(count(model, state, test)),
            Condition::Look {
                direction,
                state,
                is,
            } => looks.push(json!({ "neighbour": direction.index, "state": state, "is": is })),
        }
    }
    json!({
        "state": line.state,
        "action": action,
        "target": line.action.state(),
        "counts": counts,
        "looks": looks,
        "chance": line.chance.map_or(json!(1), quantity),
    })
}

/// A test in terms of its named numbers, since sliders change them, or else as the counts that pass.
fn count(model: &Model, state: u8, test: Test) -> Value {
    let (name, bounds) = match test {
        Test::AtLeast(least @ Quantity::Named(_)) => ("at-least", vec![least]),
        Test::AtMost(most @ Quantity::Named(_)) => ("at-most", vec![most]),
        Test::FewerThan(bound @ Quantity::Named(_)) => ("fewer-than", vec![bound]),
        Test::MoreThan(bound @ Quantity::Named(_)) => ("more-than", vec![bound]),
        Test::Exactly(number @ Quantity::Named(_)) => ("between", vec![number, number]),
        Test::Between(least, most) => ("between", vec![least, most]),
        _ => return json!({ "state": state, "test": "mask", "amounts": [model.passing(test)] }),
    };
    let amounts = Vec::from_iter(bounds.into_iter().map(quantity));
    json!({ "state": state, "test": name, "amounts": amounts })
}

fn quantity(quantity: Quantity) -> Value {
    match quantity {
        Quantity::Fixed(value) => json!(value.0),
        Quantity::Named(index) => json!({ "number": index }),
    }
}
