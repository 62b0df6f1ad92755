//! What a search came to. Only a finished proof says that nothing exists.

use serde_json::{Value, json};

use crate::life::{Cell, Pattern, Rect};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    Found(Found),
    /// Proved: nothing within `area` meets the constraints. Something larger may.
    NoneWithin {
        area: Rect,
    },
    /// Proved: no pattern of any size becomes the drawing in one generation.
    GardenOfEden,
    /// The budget ran out, which proves nothing.
    OutOfBudget {
        area: Rect,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    /// Generation 0 of each, in the drawing's coordinates, checked by the engine. There is at least
    /// one, and more only with `all`, fewest cells first.
    pub solutions: Vec<Pattern>,
    /// Where generation 0 was sought.
    pub area: Rect,
    /// With `all`: proved that every solution is listed, up to symmetry.
    pub complete: bool,
    /// Proved that no solution within `area` has fewer cells than the first.
    pub sparsest: bool,
}

impl Outcome {
    /// The form in which a cache stores it.
    pub fn to_text(&self) -> String {
        let rect = |area: &Rect| json!([area.x, area.y, area.width, area.height]);
        let cells = |pattern: &Pattern| {
            pattern
                .live()
                .map(|cell| json!([cell.x, cell.y]))
                .collect::<Value>()
        };
        match self {
            Self::Found(Found {
                solutions,
                area,
                complete,
                sparsest,
            }) => {
                json!([
                    "found",
                    rect(area),
                    solutions.iter().map(cells).collect::<Value>(),
                    complete,
                    sparsest
                ])
            }
            Self::NoneWithin { area } => json!(["none", rect(area)]),
            Self::GardenOfEden => json!(["garden of eden"]),
            Self::OutOfBudget { area } => json!(["unknown", rect(area)]),
        }
        .to_string()
    }

    /// The inverse of [`Outcome::to_text`]; `None` for damaged text.
    pub fn from_text(text: &str) -> Option<Self> {
        let value: Value = serde_json::from_str(text).ok()?;
        let area = || {
            let [x, y, width, height]: [i32; 4] = serde_json::from_value(value[1].clone()).ok()?;
            Some(Rect::new(x.into(), y.into(), width.into(), height.into()))
        };
        Some(match value[0].as_str()? {
            "found" => {
                let lists: Vec<Vec<[i32; 2]>> = serde_json::from_value(value[2].clone()).ok()?;
                lists.first()?;
                let pattern = |list: Vec<_>| {
                    list.iter()
                        .map(|&[x, y]: &[i32; 2]| Cell::new(x.into(), y.into()))
                        .collect()
                };
                Self::Found(Found {
                    solutions: lists.into_iter().map(pattern).collect(),
                    area: area()?,
                    complete: value[3].as_bool()?,
                    sparsest: value[4].as_bool()?,
                })
            }
            "none" => Self::NoneWithin { area: area()? },
            "garden of eden" => Self::GardenOfEden,
            "unknown" => Self::OutOfBudget { area: area()? },
            _ => return None,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outcomes_survive_being_stored_and_damage_is_noticed() {
        let area = Rect::new(-2, -1, 5, 4);
        let solutions = vec![Pattern::default(), area.cells().step_by(3).collect()];
        let found = Outcome::Found(Found {
            solutions,
            area,
            complete: true,
            sparsest: false,
        });
        for outcome in [
            found,
            Outcome::NoneWithin { area },
            Outcome::GardenOfEden,
            Outcome::OutOfBudget { area },
        ] {
            let text = outcome.to_text();
            assert_eq!(Outcome::from_text(&text), Some(outcome));
            assert_eq!(Outcome::from_text(&text[..text.len() - 1]), None);
        }
        assert_eq!(
            Outcome::from_text(r#"["found",[0,0,1,1],[],true,true]"#),
            None
        );
    }
}
