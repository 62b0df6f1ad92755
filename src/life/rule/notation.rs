//! Reading and writing rule strings.

use std::fmt;
use std::str::FromStr;

use super::{Condition, Neighbourhood, Rule, elementary, hensel, names};
use crate::diagnostic::Fault;
use crate::life::model::named;
use crate::life::text::excerpt;

/// Bytes. The longest canonical rule has about 80.
const MAX_LENGTH: usize = 500;
const NOTATION: &str =
    "write the counts for birth and survival, as in `B3/S23`, or a name such as `HighLife`";

impl FromStr for Rule {
    type Err = Fault;

    fn from_str(text: &str) -> Result<Self, Fault> {
        let text = text.trim();
        if text.len() > MAX_LENGTH {
            return Err(
                Fault::new(format!("`{}` is too long to be a rule", excerpt(text))).hint(NOTATION),
            );
        }
        if let Some(model) = named::find(text) {
            return Ok(model.into());
        }
        let compact: String = text.split_whitespace().collect::<String>().to_lowercase();
        if let Some(rule) = elementary::parse(&compact) {
            return rule;
        }
        if let Some(family) = foreign_family(&compact) {
            return Err(Fault::new(format!(
                "`{}` is {family}, which is not supported",
                excerpt(text)
            ))
            .hint(NOTATION));
        }
        if compact.contains(':') {
            return Err(Fault::new("a grid suffix is not allowed in this rule")
                .hint("give the grid separately"));
        }
        // Past its label, notation never starts with a letter, though names such as `Banks-1` do.
        let is_notation = compact
            .trim_start_matches(['b', 's', 'g'])
            .starts_with(|c: char| c == '/' || c.is_ascii_digit());
        match names::notation_of(text) {
            Some(notation) => parse(&notation.to_lowercase()),
            None if is_notation => parse(&compact),
            None => {
                return Err(Fault::new(format!("unknown rule `{}`", excerpt(text)))
                    .suggest(text, names::all().chain(named::names()))
                    .hint(NOTATION)
                    .hint("rule tables and rule trees (Golly's .rule files) are not supported"));
            }
        }
        .map_err(|cause| {
            Fault::new(format!("cannot read the rule `{}`: {cause}", excerpt(text))).hint(NOTATION)
        })
    }
}

/// The kinds of rule that other programs run and this one does not.
fn foreign_family(rule: &str) -> Option<&'static str> {
    let numbered = |letter: char| {
        rule.strip_prefix(letter)
            .filter(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
    };
    if numbered('r').is_some_and(|rest| rest.contains(','))
        || (rule.matches(',').count() == 4 && !rule.contains('/'))
    {
        Some("a Larger than Life rule")
    } else if numbered('m').is_some_and(|rest| rest.contains(',')) {
        Some("a Margolus rule")
    } else if rule.contains('/') && rule.trim_end_matches(['e', 'v', 'i', 'o']).ends_with('l') {
        Some("a rule for a triangular grid")
    } else if rule.starts_with("map") && rule.len() > 8 {
        Some("a non-isotropic MAP rule")
    } else {
        None
    }
}

/// Reads lower-case notation without spaces.
fn parse(text: &str) -> Result<Rule, String> {
    let mut neighbourhood = Neighbourhood::Moore;
    let mut parts: Vec<String> = Vec::new();
    for part in text.split(['/', '_', '\\']) {
        let bare = part.strip_suffix(['v', 'h']).unwrap_or(part);
        if bare != part && neighbourhood != Neighbourhood::Moore {
            return Err("it names two neighbourhoods".into());
        } else if bare != part {
            neighbourhood = if part.ends_with('v') {
                Neighbourhood::VonNeumann
            } else {
                Neighbourhood::Hexagonal
            };
        }
        parts.push(String::new());
        // `b`, `s` and `g` are not Hensel letters, so they start a part even without a slash.
        for (index, c) in bare.char_indices() {
            match parts.last_mut() {
                Some(last) if index == 0 || !"bsg".contains(c) => last.push(c),
                _ => parts.push(c.into()),
            }
        }
    }
    let [birth, survival, states] = assign(&parts)?;
    let states = match states {
        None => 2,
        Some(number) => number
            .parse()
            .ok()
            .filter(|n| (2..=256).contains(n))
            .ok_or("the number of states must be from 2 to 256")?,
    };
    let condition = |part: Option<&str>| condition(part.unwrap_or(""), neighbourhood);
    Ok(Rule::new(
        condition(birth)?,
        condition(survival)?,
        neighbourhood,
        states,
    ))
}

/// Finds birth, survival and the number of states. Parts without a letter come as survival, birth,
/// states.
fn assign(parts: &[String]) -> Result<[Option<&str>; 3], String> {
    let mut slots = [None; 3];
    let label = |part: &str| {
        ["b", "s", "cg"]
            .iter()
            .position(|letters| part.starts_with(|c| letters.contains(c)))
    };
    for part in parts {
        if let Some(slot) = label(part)
            && slots[slot].replace(&part[1..]).is_some()
        {
            return Err(format!("`{}` comes twice", part[..1].to_uppercase()));
        }
    }
    if parts.len() == 1 && slots[0].or(slots[1]).is_none() {
        return Err("it does not say which counts are for birth and which for survival".into());
    }
    for part in parts.iter().filter(|part| label(part).is_none()) {
        let free = [1, 0, 2]
            .into_iter()
            .find(|&slot| slots[slot].is_none())
            .ok_or("it has too many parts")?;
        slots[free] = Some(part);
    }
    Ok(slots)
}

/// Reads counts with their Hensel letters, such as `2-a34q`.
fn condition(mut text: &str, neighbourhood: Neighbourhood) -> Result<Condition, String> {
    let (mut set, most) = (Condition::default(), neighbourhood.mask().count_ones());
    while let Some(first) = text.chars().next() {
        let count = first
            .to_digit(10)
            .ok_or_else(|| format!("`{}` is not a count", first.escape_debug()))?;
        if count > most {
            return Err(format!(
                "a cell has only {most} neighbours, so it cannot have {count}"
            ));
        }
        let rest = &text[1..];
        let (written, rest) = rest.split_at(
            rest.find(|c: char| c.is_ascii_digit())
                .unwrap_or(rest.len()),
        );
        text = rest;
        if written.is_empty() || written == "," {
            (0..=255)
                .filter(|&arrangement| neighbourhood.count(arrangement) == count)
                .for_each(|a| set.insert(a));
            continue;
        }
        if neighbourhood != Neighbourhood::Moore {
            return Err(
                "non-totalistic rules are supported only with the eight Moore neighbours".into(),
            );
        }
        let (excluded, letters) = written
            .strip_prefix('-')
            .map_or((false, written), |letters| (true, letters));
        if letters.is_empty() {
            return Err(
                "`-` must be followed by Hensel letters; for a range, write out each count".into(),
            );
        }
        if let Some(stray) = letters
            .chars()
            .find(|&c| hensel::letters(count).all(|(letter, _)| letter != c))
        {
            return Err(format!(
                "`{}` is not a Hensel letter of the count {count}",
                stray.escape_debug()
            ));
        }
        let chosen =
            hensel::letters(count).filter(|&(letter, _)| letters.contains(letter) != excluded);
        chosen
            .flat_map(|(_, arrangement)| hensel::images(arrangement))
            .for_each(|a| set.insert(a));
    }
    Ok(set)
}

/// The shortest way to write a condition, without `-` on a tie.
fn written(condition: &Condition, neighbourhood: Neighbourhood) -> String {
    let mut text = String::new();
    for count in 0..=8 {
        if !(0..=255).any(|a| neighbourhood.count(a) == count && condition.contains(a)) {
            continue;
        }
        text += &count.to_string();
        if neighbourhood == Neighbourhood::Moore {
            let letters = |wanted: bool| -> String {
                hensel::letters(count)
                    .filter(|&(_, a)| condition.contains(a) == wanted)
                    .map(|(c, _)| c)
                    .collect()
            };
            let (present, absent) = (letters(true), letters(false));
            if !absent.is_empty() {
                text += &if present.len() <= absent.len() + 1 {
                    present
                } else {
                    format!("-{absent}")
                };
            }
        }
    }
    text
}

impl fmt::Display for Rule {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(model) = self.model() {
            return f.pad(&model.name);
        }
        if let Some(number) = self.elementary() {
            return f.pad(&format!("W{number}"));
        }
        let [birth, survival] =
            [&self.birth, &self.survival].map(|part| written(part, self.neighbourhood));
        let suffix = match self.neighbourhood {
            Neighbourhood::Moore => "",
            Neighbourhood::VonNeumann => "V",
            Neighbourhood::Hexagonal => "H",
        };
        f.pad(&match self.states {
            2 => format!("B{birth}/S{survival}{suffix}"),
            states => format!("{survival}/{birth}/{states}{suffix}"),
        })
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::life::testing::seeded;

    #[test]
    fn every_spelling_has_one_canonical_form() {
        let spellings: [(&str, &[&str]); 10] = [
            (
                "B3/S23",
                &[
                    "b3s23",
                    "S32/B3",
                    "23/3",
                    "s23b3",
                    "B3 / S2,3",
                    "B3/23",
                    "23/3/2",
                    "conway's life",
                    "B3_S23",
                ],
            ),
            ("B2/S", &["B2", "/2", "seeds"]),
            ("B3678/S34678", &["Day and Night", "day&night"]),
            ("B13/S012V", &["b13s012v", "012/13V"]),
            ("B2/S34H", &["34/2h"]),
            ("B2-a/S12", &["B2ceikn/S1ce2", "12/2-a"]),
            ("B2ace/S3-ac", &["B2-ikn/S3yrqnkjie"]),
            ("B3aceij/S4nqrtwyz", &["B3-knqry/S4-aceijk"]),
            (
                "345/2/4",
                &[
                    "B2/S345/C4",
                    "b2/s345/4",
                    "g4b2s345",
                    "B2/S345/G4",
                    "Star Wars",
                ],
            ),
            ("/2/3H", &["B2/S/C3H"]),
        ];
        for (canonical, others) in spellings {
            for text in others.iter().chain([&canonical]) {
                assert_eq!(
                    text.parse::<Rule>().unwrap().to_string(),
                    canonical,
                    "{text}"
                );
            }
        }
    }

    #[test]
    fn names_stand_for_canonical_rules() {
        for name in names::all() {
            assert_eq!(
                Some(name.parse::<Rule>().unwrap().to_string().as_str()),
                names::notation_of(name)
            );
        }
        assert_eq!("23/36".parse::<Rule>().unwrap().name(), Some("HighLife"));
        assert_eq!("23/3".parse(), Ok(Rule::LIFE));
    }

    #[test]
    fn bad_rules_are_refused_with_their_cause() {
        for (text, cause) in [
            ("", "unknown rule"),
            ("B9/S23", "only 8 neighbours"),
            ("B5/S2V", "only 4 neighbours"),
            ("B2z/S23", "`z` is not a Hensel letter"),
            ("B3/S2-3", "write out each count"),
            ("B2o/S2mH", "non-totalistic"),
            ("B3/B2", "twice"),
            ("233", "which counts"),
            ("23/3/257", "from 2 to 256"),
            ("1/2/3/4", "too many parts"),
            ("B3/S23L", "triangular"),
            ("R5,C0,M1,S34..58,B34..45,NM", "Larger than Life"),
            ("W256", "no Rule 256"),
            ("MAPARYXfhZofugWaH7oaIDogA", "MAP"),
            ("Banks-1", "unknown rule"),
        ] {
            let fault = text.parse::<Rule>().unwrap_err();
            assert!(fault.message.contains(cause), "{text}: {fault}");
        }
        assert_eq!(
            "HihgLife".parse::<Rule>().unwrap_err().hints[0],
            "did you mean `HighLife`?"
        );
    }

    #[test]
    fn only_the_neighbourhood_counts() {
        let hexagonal: Rule = "B1/S2H".parse().unwrap();
        assert_eq!(hexagonal.totalistic(), Some((0b10, 0b100)));
        assert!(hexagonal.next_alive(false, 0b0010_0011) && !hexagonal.next_alive(false, 0b10));
        assert_eq!("B2-a/S12".parse::<Rule>().unwrap().totalistic(), None);
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn any_rule_that_is_read_is_written_back(
            text in "[BSbé]?([0-9]-?[aceikn]{0,2}){0,3}[/_]?[SB]?([0-8][aqz]?){0,3}(/C?[0-9]{1,3})?[VH]?",
        ) {
            if let Ok(rule) = text.parse::<Rule>() {
                prop_assert_eq!(rule.to_string().parse(), Ok(rule));
            }
        }
    }
}
