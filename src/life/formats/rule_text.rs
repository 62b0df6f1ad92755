//! A rule as files and authors give it: perhaps with marker states, perhaps with a grid.

use super::Drawing;
use super::line::{Line, is_invisible};
use crate::diagnostic::Fault;
use crate::life::{GridShape, Rule};

/// A family of rules whose extra states only annotate a two-state pattern. Odd states are alive.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Marks {
    name: &'static str,
    states: u8,
}

const FAMILIES: [Marks; 2] = [
    Marks {
        name: "History",
        states: 7,
    },
    Marks {
        name: "Super",
        states: 26,
    },
];
/// The marker state that is never born and kills its neighbours.
const BOUNDARY: u8 = 6;

impl Marks {
    /// Dead or alive. `warning` is set if that loses something.
    pub fn plain(self, state: u8, warning: &mut Option<Fault>) -> Result<u8, Fault> {
        if state >= self.states {
            return Err(Fault::new(format!(
                "there is no state {state} in a {} rule",
                self.name
            )));
        }
        if state == BOUNDARY && warning.is_none() {
            let message = format!(
                "Life{}'s boundary cells (state 6, `F`) are read as dead cells",
                self.name
            );
            *warning = Some(Fault::new(message).hint(
                "in Golly they kill their neighbours, so the pattern may evolve differently",
            ));
        }
        Ok(state % 2)
    }
}

/// Reads a rule with an optional grid suffix, such as `HighLife` or `B3/S23:T20,20`.
pub fn parse_rule(text: &str) -> Result<(Rule, Option<GridShape>), Fault> {
    // In a file, a bare number is more likely to be a rule that was cut short.
    if let Ok(number @ ..1000) = text.trim().parse::<u16>()
        && number.to_string() == text.trim()
    {
        return Ok((format!("W{number}").parse()?, None));
    }
    parse(Line::new(text), None).map(|(rule, grid, _)| (rule, grid))
}

/// Gives a drawing the rule that its file names.
pub(super) fn read(line: Line, drawing: &mut Drawing) -> Result<(), Fault> {
    let (rule, grid, marks) = parse(line, drawing.notes.model.as_ref())?;
    (drawing.rule, drawing.grid) = (Some(rule.clone()), grid);
    (drawing.notes.marks, drawing.notes.rule_at) = (marks, Some(line.span()));
    if grid.is_some() && rule.is_like_life() && rule.has_b0() && rule.next_alive(true, u8::MAX) {
        let fault = Fault::new(format!(
            "the cells are read as written, but Golly swaps dead and alive under {rule}"
        ));
        drawing.warn(fault.at(line.span()).hint(
            "Golly does so for every rule with B0 in which a fully surrounded cell survives",
        ));
    }
    Ok(())
}

fn parse(
    line: Line,
    model: Option<&Rule>,
) -> Result<(Rule, Option<GridShape>, Option<Marks>), Fault> {
    let (name, suffix) = line
        .text
        .split_once(':')
        .map_or((line.text, None), |(name, suffix)| (name, Some(suffix)));
    let name = line.part(name).trim();
    let text = name
        .text
        .replace(is_invisible, "")
        .replace(['–', '−', '‑'], "-");
    let text = text.trim_matches(['"', '\'', '“', '”']);
    let marked = FAMILIES.into_iter().find_map(|marks| {
        let (base, ending) = text.split_at_checked(text.len().checked_sub(marks.name.len())?)?;
        let rule: Rule = ending
            .eq_ignore_ascii_case(marks.name)
            .then(|| base.parse().ok())??;
        (rule.states() == 2).then_some((rule, Some(marks)))
    });
    let own = model.filter(|model| model.to_string().eq_ignore_ascii_case(text));
    let (rule, marks) = match own.map(|model| (model.clone(), None)).or(marked) {
        Some(found) => found,
        None => (
            text.parse().map_err(|fault: Fault| fault.at(name.span()))?,
            None,
        ),
    };
    let grid = suffix
        .map(|suffix| {
            suffix
                .parse()
                .map_err(|fault: Fault| fault.at(line.part(suffix).span()))
        })
        .transpose()?;
    Ok((rule, grid, marks))
}
