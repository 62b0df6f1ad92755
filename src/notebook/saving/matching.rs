//! Finds where the parts of a text are after an edit: first whole lines, in place or moved, then
//! the letters of the lines that were changed.

use std::collections::{BTreeMap, VecDeque};
use std::ops::Range;

use similar::{Algorithm, DiffOp, capture_diff_slices};

/// Between more changed letters than these, nothing is looked for.
const MAX_LETTERS: usize = 20_000;

/// Bytes that both texts have.
pub struct Stretch {
    pub old: usize,
    pub new: usize,
    pub length: usize,
}

pub struct Matching<'a> {
    old: Lines<'a>,
    new: Lines<'a>,
    /// The lines that have not moved, by their old and new index.
    in_place: Vec<(usize, usize)>,
    pub whole_lines: Vec<Stretch>,
}

impl<'a> Matching<'a> {
    pub fn new(old: &'a str, new: &'a str) -> Self {
        let (mut old, mut new) = (Lines::new(old), Lines::new(new));
        let in_place = equal_pairs(&old.texts, &new.texts, usize::MAX);
        let mut whole_lines = Vec::new();
        for &(from, to) in &in_place {
            whole_lines.push(pair_lines(&mut old, from, &mut new, to));
        }
        let mut removed: BTreeMap<&str, VecDeque<usize>> = BTreeMap::new();
        for from in old.unpaired(0..old.texts.len()) {
            removed.entry(old.texts[from]).or_default().push_back(from);
        }
        for to in new.unpaired(0..new.texts.len()) {
            if let Some(from) = removed.get_mut(new.texts[to]).and_then(VecDeque::pop_front) {
                whole_lines.push(pair_lines(&mut old, from, &mut new, to));
            }
        }
        Self {
            old,
            new,
            in_place,
            whole_lines,
        }
    }

    /// The whole lines and what is left of the others, in the order of the new text.
    pub fn with_letters(self) -> Vec<Stretch> {
        let (old, new, mut stretches) = (self.old, self.new, self.whole_lines);
        let ends = (old.texts.len(), new.texts.len());
        let mut after = (0, 0);
        for (from, to) in self.in_place.into_iter().chain([ends]) {
            let (old_offsets, old_letters) = old.unpaired_letters(after.0..from);
            let (new_offsets, new_letters) = new.unpaired_letters(after.1..to);
            for (from, to) in equal_pairs(&old_letters, &new_letters, MAX_LETTERS) {
                stretches.push(Stretch {
                    old: old_offsets[from],
                    new: new_offsets[to],
                    length: old_letters[from].len_utf8(),
                });
            }
            after = (from + 1, to + 1);
        }
        stretches.sort_by_key(|stretch| stretch.new);
        stretches
    }
}

struct Lines<'a> {
    whole: &'a str,
    /// Without their endings, so that the last is like the others.
    texts: Vec<&'a str>,
    /// One more than there are lines.
    starts: Vec<usize>,
    is_paired: Vec<bool>,
}

impl<'a> Lines<'a> {
    fn new(whole: &'a str) -> Self {
        let texts: Vec<_> = whole.split_terminator('\n').collect();
        let mut starts = vec![0];
        for (index, text) in texts.iter().enumerate() {
            starts.push(whole.len().min(starts[index] + text.len() + 1));
        }
        Self {
            whole,
            is_paired: vec![false; texts.len()],
            texts,
            starts,
        }
    }

    fn span(&self, line: usize) -> Range<usize> {
        self.starts[line]..self.starts[line + 1]
    }

    fn unpaired(&self, lines: Range<usize>) -> Vec<usize> {
        lines.filter(|&line| !self.is_paired[line]).collect()
    }

    /// Their offsets, and the letters.
    fn unpaired_letters(&self, lines: Range<usize>) -> (Vec<usize>, Vec<char>) {
        let letters_of = |line| {
            let start = self.starts[line];
            let letters = self.whole[self.span(line)].char_indices();
            letters.map(move |(offset, letter)| (start + offset, letter))
        };
        let lines = self.unpaired(lines).into_iter();
        lines.flat_map(letters_of).unzip()
    }
}

fn pair_lines(old: &mut Lines, from: usize, new: &mut Lines, to: usize) -> Stretch {
    (old.is_paired[from], new.is_paired[to]) = (true, true);
    Stretch {
        old: old.starts[from],
        new: new.starts[to],
        length: old.span(from).len().min(new.span(to).len()),
    }
}

/// The indices of the items that stay, in order. The common start and end always do; what lies
/// between is compared if it has at most `limit` items.
fn equal_pairs<T: Ord + std::hash::Hash>(
    old: &[T],
    new: &[T],
    limit: usize,
) -> Vec<(usize, usize)> {
    let is_equal = |(a, b): &(&T, &T)| a == b;
    let start = old.iter().zip(new).take_while(is_equal).count();
    let (old_rest, new_rest) = (old[start..].iter().rev(), new[start..].iter().rev());
    let end = old_rest.zip(new_rest).take_while(is_equal).count();
    let (old_end, new_end) = (old.len() - end, new.len() - end);

    let mut pairs = Vec::from_iter((0..start).zip(0..));
    let (old, new) = (&old[start..old_end], &new[start..new_end]);
    if old.len() + new.len() <= limit {
        for change in capture_diff_slices(Algorithm::Myers, old, new) {
            if let DiffOp::Equal { .. } = change {
                let equal = change.old_range().zip(change.new_range());
                pairs.extend(equal.map(|(from, to)| (start + from, start + to)));
            }
        }
    }
    pairs.extend((old_end..).zip(new_end..).take(end));
    pairs
}
