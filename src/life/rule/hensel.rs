//! Hensel's letters, which tell apart the arrangements of a number of neighbours.

/// For 1 to 4 neighbours, each letter in alphabetical order with one of its arrangements.
const LETTERS: [&[(char, &[u8])]; 4] = [
    &[('c', &[1]), ('e', &[0])],
    &[
        ('a', &[0, 1]),
        ('c', &[1, 3]),
        ('e', &[0, 2]),
        ('i', &[0, 4]),
        ('k', &[0, 3]),
        ('n', &[1, 5]),
    ],
    &[
        ('a', &[0, 1, 2]),
        ('c', &[1, 3, 5]),
        ('e', &[0, 2, 4]),
        ('i', &[0, 1, 7]),
        ('j', &[0, 1, 6]),
        ('k', &[0, 2, 5]),
        ('n', &[0, 1, 3]),
        ('q', &[0, 1, 5]),
        ('r', &[0, 1, 4]),
        ('y', &[0, 3, 5]),
    ],
    &[
        ('a', &[0, 1, 2, 3]),
        ('c', &[1, 3, 5, 7]),
        ('e', &[0, 2, 4, 6]),
        ('i', &[0, 1, 3, 4]),
        ('j', &[0, 1, 4, 6]),
        ('k', &[0, 1, 3, 6]),
        ('n', &[0, 1, 3, 7]),
        ('q', &[0, 1, 2, 5]),
        ('r', &[0, 1, 2, 4]),
        ('t', &[0, 1, 4, 7]),
        ('w', &[0, 1, 5, 6]),
        ('y', &[0, 1, 3, 5]),
        ('z', &[0, 1, 4, 5]),
    ],
];

/// The letters that may follow `count`, each with one of its arrangements. 0 and 8 have none.
pub fn letters(count: u32) -> impl Iterator<Item = (char, u8)> + Clone {
    let fewer = count.min(8 - count) as usize;
    let table = fewer.checked_sub(1).map_or(&[][..], |index| LETTERS[index]);
    table.iter().map(move |&(letter, neighbours)| {
        let arrangement: u8 = neighbours.iter().map(|neighbour| 1 << neighbour).sum();
        (letter, if count > 4 { !arrangement } else { arrangement })
    })
}

/// An arrangement under every rotation and reflection.
pub fn images(arrangement: u8) -> impl Iterator<Item = u8> {
    let mirrored = arrangement.reverse_bits().rotate_left(1);
    (0..4).flat_map(move |turns| {
        [
            arrangement.rotate_left(2 * turns),
            mirrored.rotate_left(2 * turns),
        ]
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_arrangement_has_exactly_one_letter() {
        for arrangement in 1..255u8 {
            let matching = letters(arrangement.count_ones())
                .filter(|&(_, one)| images(one).any(|a| a == arrangement));
            assert_eq!(matching.count(), 1, "{arrangement:08b}");
        }
    }
}
