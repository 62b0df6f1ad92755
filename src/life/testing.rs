//! What the tests of this layer share.

use proptest::test_runner::{Config, RngSeed};

use super::{Pattern, Rect, formats};

pub fn pattern(text: &str) -> Pattern {
    formats::read(text).unwrap().pattern
}

/// The same cases on every run, and no files left behind.
pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(3),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A macrocell file of `copies` levels, each four of the one below, above a square of 2^`level`
/// cells a side with `cells` in it. That square's corner is 0,0.
pub fn macrocell(cells: &Pattern, level: u32, copies: u32, rule: &str) -> String {
    let mut lines = Vec::new();
    write_node(cells, Rect::new(0, 0, 1 << level, 1 << level), &mut lines);
    for level in level + 1..=level + copies {
        lines.push(format!("{level} {0} {0} {0} {0}", lines.len()));
    }
    format!("[M2]\n#R {rule}\n{}\n", lines.join("\n"))
}

/// Gives the node's number. Squares of 8×8 live and dead cells are written as leaves.
fn write_node(cells: &Pattern, square: Rect, lines: &mut Vec<String>) -> usize {
    let (cells, half) = (cells.cropped(square), square.width / 2);
    if square.width == 1 {
        return cells.state(square.corner()).into();
    } else if cells.is_empty() {
        return 0;
    } else if square.width == 8 && cells.dying().is_empty() {
        let symbols = square
            .cells()
            .map(|cell| if cells.is_alive(cell) { '*' } else { '.' });
        let symbols = Vec::from_iter(symbols);
        lines.push(
            symbols
                .chunks(8)
                .flat_map(|row| row.iter().chain(&['$']))
                .collect(),
        );
        return lines.len();
    }
    let [nw, ne, sw, se] = [(0, 0), (half, 0), (0, half), (half, half)].map(|(x, y)| {
        write_node(
            &cells,
            Rect::new(square.x + x, square.y + y, half, half),
            lines,
        )
    });
    lines.push(format!("{} {nw} {ne} {sw} {se}", square.width.ilog2()));
    lines.len()
}
