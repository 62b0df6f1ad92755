//! What a search came to. Only a finished proof says that nothing exists.

use serde::{Deserialize, Serialize};

use crate::life::{Pattern, Rect};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Outcome {
    Found(Found),
    /// Proved: nothing within `area` meets the constraints. Something larger may.
    NoneWithin {
        #[serde(with = "stored_rect")]
        area: Rect,
    },
    /// Proved: no pattern of any size becomes the drawing in one generation.
    GardenOfEden,
    /// The budget ran out, which proves nothing.
    OutOfBudget {
        #[serde(with = "stored_rect")]
        area: Rect,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Found {
    /// Generation 0 of each, in the drawing's coordinates, checked by the engine. There is at least
    /// one, and more only with `all`, fewest cells first.
    #[serde(with = "stored_patterns")]
    pub solutions: Vec<Pattern>,
    /// Where generation 0 was sought.
    #[serde(with = "stored_rect")]
    pub area: Rect,
    /// With `all`: proved that every solution is listed, up to symmetry.
    pub complete: bool,
    /// Proved that no solution within `area` has fewer cells than the first.
    pub sparsest: bool,
}

/// Coordinates are read as `i32`, so that no stored value can overflow a sum.
mod stored_rect {
    use serde::{Deserialize, Deserializer, Serialize, Serializer};

    use crate::life::Rect;

    pub fn serialize<S: Serializer>(area: &Rect, writer: S) -> Result<S::Ok, S::Error> {
        [area.x, area.y, area.width, area.height].serialize(writer)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(reader: D) -> Result<Rect, D::Error> {
        let [x, y, width, height] = <[i32; 4]>::deserialize(reader)?.map(i64::from);
        Ok(Rect::new(x, y, width, height))
    }
}

mod stored_patterns {
    use serde::de::Error;
    use serde::{Deserialize, Deserializer, Serializer};

    use crate::life::{Cell, Pattern};

    pub fn serialize<S: Serializer>(patterns: &[Pattern], writer: S) -> Result<S::Ok, S::Error> {
        let cells =
            |pattern: &Pattern| -> Vec<_> { pattern.live().map(|cell| [cell.x, cell.y]).collect() };
        writer.collect_seq(patterns.iter().map(cells))
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(reader: D) -> Result<Vec<Pattern>, D::Error> {
        let lists = Vec::<Vec<[i32; 2]>>::deserialize(reader)?;
        if lists.is_empty() {
            return Err(D::Error::invalid_length(0, &"at least one solution"));
        }
        let cell = |[x, y]: [i32; 2]| Cell::new(x.into(), y.into());
        Ok(lists
            .into_iter()
            .map(|list| list.into_iter().map(cell).collect())
            .collect())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn outcomes_survive_being_stored_unless_they_are_impossible() {
        let stored =
            |outcome: &Outcome| serde_json::from_value::<Outcome>(serde_json::json!(outcome)).ok();
        let area = Rect::new(-2, -1, 5, 4);
        let found = |solutions| {
            Outcome::Found(Found {
                solutions,
                area,
                complete: true,
                sparsest: false,
            })
        };
        let solutions = vec![Pattern::default(), area.cells().step_by(3).collect()];
        for outcome in [
            found(solutions),
            Outcome::NoneWithin { area },
            Outcome::GardenOfEden,
            Outcome::OutOfBudget { area },
        ] {
            assert_eq!(stored(&outcome), Some(outcome));
        }
        assert_eq!(stored(&found(Vec::new())), None);
    }
}
