//! A two-state rule as clauses.
//!
//! The clauses are all the prime implicants of "lives" and of "dies", so that a cell's next state
//! is inferred as soon as enough of its neighbours are known. Life has 330.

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

/// A set of inputs, one bit for each.
type Inputs = usize;
const ALL: Inputs = (1 << INPUTS) - 1;

/// The prime implicants of a rule. Their order steers the solver, and so decides which solution it
/// finds.
pub fn implicants(rule: &Rule) -> Vec<Implicant> {
    // The next state that follows from knowing some of the inputs, if one does.
    let mut follows = vec![None; 1 << (2 * INPUTS)];
    let index = |known: Inputs, alive: Inputs| known << INPUTS | alive;
    for (known, alive) in cases() {
        follows[index(known, alive)] = match members(!known).next() {
            None => Some(rule.next_alive(alive >> 8 == 1, alive as u8)),
            Some(unknown) => {
                let if_dead = follows[index(known | unknown, alive)];
                let if_alive = follows[index(known | unknown, alive | unknown)];
                if if_dead == if_alive { if_dead } else { None }
            }
        };
    }
    let mut primes = Vec::new();
    for (known, alive) in cases() {
        let is_needed = |input: Inputs| follows[index(known & !input, alive & !input)].is_none();
        if let Some(next) = follows[index(known, alive)]
            && members(known).all(is_needed)
        {
            primes.push(Implicant {
                known: known as u16,
                alive: alive as u16,
                next,
            });
        }
    }
    primes
}

/// Every set of known inputs, with every subset of it that may be alive. A set comes after all that
/// contain it.
fn cases() -> impl Iterator<Item = (Inputs, Inputs)> {
    (0..=ALL)
        .rev()
        .flat_map(|known| subsets(known).map(move |alive| (known, alive)))
}

/// Each input of a set, as a set of one.
fn members(set: Inputs) -> impl Iterator<Item = Inputs> {
    (0..INPUTS)
        .map(|input| 1 << input)
        .filter(move |member| set & member != 0)
}

/// From the whole set down to the empty one.
fn subsets(set: Inputs) -> impl Iterator<Item = Inputs> {
    std::iter::successors(Some(set), move |subset| Some(subset.checked_sub(1)? & set))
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
