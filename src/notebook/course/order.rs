//! Puts a folder's lessons in another order, by the numbers in their names.

use std::collections::BTreeMap;

use super::changes::Change;
use super::file_names::{Numbering, stem, unique, with_stem};
use crate::compile::{folded, natural_order};

/// New paths by the old ones. A file keeps its folder.
pub type Renames = BTreeMap<String, String>;

/// Moves one of `paths`, which are in order, to another index.
///
/// The lessons between its two places pass their numbers on, so no gap opens. The others keep
/// their names unless they would be out of order.
pub fn reorder(paths: &[&str], from: usize, to: usize) -> Renames {
    if from == to {
        return Renames::new();
    }
    let stems: Vec<&str> = paths.iter().map(|path| stem(path)).collect();
    let style = Numbering::of(&stems);
    let number_of = |path: &str| style.read(stem(path)).map(|name| name.number);
    let mut wanted = paths.to_vec();
    let moved = wanted.remove(from);
    wanted.insert(to, moved);

    let mut renames = Renames::new();
    let (mut last_path, mut last_number) = (String::new(), None);
    for (index, &path) in wanted.iter().enumerate() {
        let follows = natural_order(&last_path, path).is_lt();
        let is_passed = (from.min(to)..=from.max(to)).contains(&index);
        let may_stay = match number_of(path) {
            Some(_) => !is_passed,
            None => wanted[index..].is_sorted_by(|a, b| natural_order(a, b).is_lt()),
        };
        if follows && may_stay {
            (last_path, last_number) = (path.into(), number_of(path).or(last_number));
            continue;
        }
        let least = last_number.map_or(0, |last| last + 1);
        let number = number_of(paths[index]).unwrap_or(1).max(least);
        last_path = with_stem(path, &style.renumbered(stem(path), number));
        last_number = Some(number);
        if last_path != path {
            renames.insert(path.into(), last_path.clone());
        }
    }
    renames
}

/// Numbers `paths`, which are in order, from 1, or from 0 if the first has that.
pub fn close_gaps(paths: &[&str]) -> Renames {
    let stems: Vec<&str> = paths.iter().map(|path| stem(path)).collect();
    let style = Numbering::of(&stems);
    let first = stems.first().and_then(|stem| style.read(stem));
    let numbers = first.map_or(1, |name| name.number.min(1))..;
    let mut renames = Renames::new();
    for (&path, number) in paths.iter().zip(numbers) {
        let new_path = with_stem(path, &style.renumbered(stem(path), number));
        if new_path != path {
            renames.insert(path.into(), new_path);
        }
    }
    renames
}

/// In an order in which each new name is free.
pub fn moves(renames: &Renames) -> Vec<Change> {
    let mut waiting = Vec::from_iter(renames.clone());
    let mut moves = Vec::new();
    while !waiting.is_empty() {
        let is_free = |to: &str| waiting.iter().all(|(path, _)| folded(path) != folded(to));
        if let Some(index) = waiting.iter().position(|(_, to)| is_free(to)) {
            let (path, to) = waiting.remove(index);
            moves.push(Change::Move { path, to });
            continue;
        }
        // Files that swap names. One waits under a third, which is still a lesson's.
        let path = waiting[0].0.clone();
        let taken: Vec<&str> = waiting.iter().map(|(path, _)| stem(path)).collect();
        let to = with_stem(&path, &unique(format!("{}-moved", stem(&path)), &taken));
        waiting[0].0 = to.clone();
        moves.push(Change::Move { path, to });
    }
    moves
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn after(paths: &[&str], from: usize, to: usize) -> Vec<String> {
        let renames = reorder(paths, from, to);
        let renamed = |path: &&str| renames.get(*path).cloned().unwrap_or(path.to_string());
        let mut wanted: Vec<String> = paths.iter().map(renamed).collect();
        let moved = wanted.remove(from);
        wanted.insert(to, moved);
        wanted
    }

    #[test]
    fn numbers_keep_their_style_and_their_gaps() {
        for (paths, from, to, expected) in [
            ("01-a 02-b 03-c 04-d", 0, 2, "01-b 02-c 03-a 04-d"),
            ("9_a 10_b 20_c", 2, 1, "9_a 10_c 20_b"),
            ("u/1.1-a u/1.2-b", 1, 0, "u/1.1-b u/1.2-a"),
            ("a b c", 2, 0, "01-c a b"),
            ("1.a 2.b notes z", 2, 0, "1.notes 2.a 3.b z"),
            ("0-a 1-b", 0, 1, "0-b 1-a"),
        ] {
            let files = |names: &str| -> Vec<String> {
                names.split(' ').map(|name| format!("{name}.md")).collect()
            };
            let paths = files(paths);
            let paths: Vec<&str> = paths.iter().map(String::as_str).collect();
            assert_eq!(after(&paths, from, to), files(expected));
        }
    }

    proptest! {
        #![proptest_config(ProptestConfig {
            rng_seed: proptest::test_runner::RngSeed::Fixed(1),
            ..Default::default()
        })]

        #[test]
        fn any_names_end_in_the_wanted_order(
            names in proptest::collection::btree_set(
                "(0?[0-9]|1[0-2]|2024|1\\.[1-3])?[-_ ]?[ab(][ab]?\\.md", 2..8),
            from in 0_usize..8,
            to in 0_usize..8,
        ) {
            let mut paths: Vec<&str> = names.iter().map(String::as_str).collect();
            paths.sort_by(|a, b| natural_order(a, b));
            let wanted = after(&paths, from % paths.len(), to % paths.len());
            prop_assert!(wanted.is_sorted_by(|a, b| natural_order(a, b).is_lt()), "{wanted:?}");
        }
    }
}
