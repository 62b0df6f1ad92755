//! Canonical forms: one name for all the phases and orientations of a pattern.

use super::class::Class;
use super::probe::{Orbit, Probe, cost};
use crate::life::{Cell, Neighbourhood, Orientation, Pattern, Rule, formats};

/// The most cells in the bounds of a phase that is given a code.
const MAX_AREA: i64 = 1 << 22;

/// The pattern in each orientation that the rule cannot tell from it, with its bounds at 0,0.
pub fn orientations<'a>(pattern: &'a Pattern, rule: &Rule) -> impl Iterator<Item = Pattern> + 'a {
    let hexagonal = rule.neighbourhood() == Neighbourhood::Hexagonal;
    (0..if hexagonal { 12 } else { 8 }).map(move |index| {
        if !hexagonal {
            return pattern.oriented(Orientation::ALL[index]).normalised();
        }
        let turned = |cell: Cell| {
            let mirrored = if index < 6 {
                cell
            } else {
                Cell::new(cell.y, cell.x)
            };
            (0..index % 6).fold(mirrored, |Cell { x, y }, _| Cell::new(x - y, x))
        };
        Pattern::from_states(pattern.states().map(|(cell, state)| (turned(cell), state)))
            .normalised()
    })
}

/// An orbit's apgcode, and the phase and orientation that it spells. It pays first, so as to refuse
/// at once.
pub fn canonical(probe: &mut Probe, orbit: &Orbit) -> Option<(String, Pattern)> {
    for phase in &orbit.phases {
        let bounds = phase.bounds()?;
        let area = bounds
            .width
            .checked_mul(bounds.height)
            .filter(|&area| area <= MAX_AREA)?;
        probe.spend(phase.population() + area as u64 / 512, 2 * cost::SURVEY)?;
    }
    let mut best: Option<(String, Pattern)> = None;
    for phase in &orbit.phases {
        for shape in orientations(phase, &probe.rule) {
            let code = spell(&shape, &probe.rule);
            if best
                .as_ref()
                .is_none_or(|(least, _)| (code.len(), &code) < (least.len(), least))
            {
                best = Some((code, shape));
            }
        }
    }
    let (code, shape) = best?;
    let prefix = match orbit.class() {
        Class::StillLife => format!("xs{}", shape.population()),
        Class::Spaceship => format!("xq{}", orbit.period()),
        _ => format!("xp{}", orbit.period()),
    };
    Some((format!("{prefix}_{code}"), shape))
}

/// Under a Generations rule, Catagolue numbers the states so that their bits are layers, and spells
/// each layer in turn.
fn spell(shape: &Pattern, rule: &Rule) -> String {
    if shape.dying().is_empty() {
        return formats::apgcode::encode(shape);
    }
    let bits = |state: u8| {
        if state == 1 {
            1
        } else {
            4 * (rule.states() - u16::from(state)) - 2
        }
    };
    let used = shape
        .states()
        .fold(0, |used, (_, state)| used | bits(state));
    let layers = (0..=used.ilog2()).map(|layer| {
        let cells = shape
            .states()
            .filter(|&(_, state)| bits(state) >> layer & 1 == 1)
            .map(|(cell, _)| cell);
        // A cell in a strip above holds the corner that the layers share.
        let code = formats::apgcode::encode(&cells.chain([Cell::new(0, -5)]).collect());
        code.strip_prefix("1z").unwrap_or("0").to_owned()
    });
    layers.collect::<Vec<_>>().join("_")
}
