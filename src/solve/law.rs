//! A two-state rule as clauses.
//!
//! The clauses are all the prime implicants of "lives" and of "dies", so that a cell's next state is
//! inferred as soon as enough of its neighbours are known. Life has 330.

use crate::life::Rule;

/// Bits 0 to 7 are the neighbours, in the order of an arrangement, and bit 8 is the cell itself.
pub const INPUTS: usize = 9;

/// Whenever the inputs in `known` are as in `alive`, the cell's next state is `next`.
#[derive(Clone, Copy)]
pub struct Implicant {
    pub known: u16,
    pub alive: u16,
    pub next: bool,
}

pub fn implicants(rule: &Rule) -> Vec<Implicant> {
    const ALL: usize = (1 << INPUTS) - 1;
    let bits = |set: usize| {
        (0..INPUTS)
            .map(|input| 1 << input)
            .filter(move |bit| set & bit != 0)
    };
    let subsets = |set: usize| {
        std::iter::successors(Some(set), move |&part| {
            part.checked_sub(1).map(|less| less & set)
        })
    };
    // What follows from each partial knowledge, if anything does, filled in from the fullest.
    let mut follows = vec![None; 1 << (2 * INPUTS)];
    let place = |known: usize, alive: usize| known << INPUTS | alive;
    let cases = || {
        (0..=ALL)
            .rev()
            .flat_map(move |known| subsets(known).map(move |alive| (known, alive)))
    };
    for (known, alive) in cases() {
        follows[place(known, alive)] = match bits(!known).next() {
            None => Some(rule.next_alive(alive >> 8 == 1, alive as u8)),
            Some(bit) => follows[place(known | bit, alive)]
                .filter(|&next| follows[place(known | bit, alive | bit)] == Some(next)),
        };
    }
    let prime = |&(known, alive): &(usize, usize)| {
        bits(known).all(|bit| follows[place(known & !bit, alive & !bit)].is_none())
    };
    let implicant = |(known, alive)| {
        follows[place(known, alive)].map(|next| Implicant {
            known: known as u16,
            alive: alive as u16,
            next,
        })
    };
    cases().filter(prime).filter_map(implicant).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_implicants_decide_every_case_as_the_rule_does() {
        for text in [
            "B3/S23",
            "B2/S",
            "B2-a3j/S12k",
            "B2/S34H",
            "B13/S012V",
            "B/S",
        ] {
            let rule: Rule = text.parse().unwrap();
            let implicants = implicants(&rule);
            for case in 0..512 {
                let mut nexts: Vec<_> = implicants
                    .iter()
                    .filter(|i| case & i.known == i.alive)
                    .map(|i| i.next)
                    .collect();
                nexts.dedup();
                assert_eq!(
                    nexts,
                    [rule.next_alive(case >> 8 == 1, case as u8)],
                    "{text}: {case:b}"
                );
            }
        }
        assert_eq!(implicants(&Rule::LIFE).len(), 330);
    }
}
