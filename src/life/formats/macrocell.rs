//! Golly's macrocell format: a quadtree whose nodes refer to earlier lines.

use super::canvas::{Canvas, MAX_CELLS, too_far, too_many_cells};
use super::line::Line;
use super::{Drawing, History, comments};
use crate::diagnostic::Fault;
use crate::life::{Cell, Pattern, Rect, Word};

/// The root's side is at most 2 to this power, which keeps coordinates within the canvas's limit.
const MAX_LEVEL: u32 = 50;

struct Node {
    level: u32,
    /// How many nodes drawing this one visits. A few lines can describe more cells than any memory
    /// holds.
    work: u64,
    content: Content,
}

enum Content {
    /// 8×8 cells, a byte a row, the leftmost in bit 0.
    Rows([u8; 8]),
    /// 2×2 cells in reading order.
    States([u8; 4]),
    /// Node numbers in reading order, 0 for an empty quarter.
    Quarters([u32; 4]),
}

/// Reads the lines after `[M2]`.
pub fn read(lines: &[Line], drawing: &mut Drawing) -> Result<(), Fault> {
    let (mut nodes, mut loss) = (Vec::new(), None);
    if let Some(line) = lines
        .iter()
        .find(|line| line.strip_label("#FRAMES").is_some())
    {
        let fault = Fault::new("a Golly timeline is not supported").at(line.span());
        return Err(fault.hint("delete the timeline in Golly, and save again"));
    }
    for line in comments::data_lines(lines) {
        let node = if line.text.starts_with(['.', '*', '$']) {
            leaf(line)
        } else {
            branch(line, &nodes)
        };
        let node = node.map_err(|fault| fault.at(line.span()))?;
        if let (Content::States(states), Some(marks)) = (&node.content, drawing.notes.marks) {
            for &state in states {
                marks
                    .plain(state, &mut loss)
                    .map_err(|fault| fault.at(line.span()))?;
            }
            loss = loss.map(|warning| warning.or_at(line.span()));
        }
        nodes.push(node);
    }
    drawing.warnings.extend(loss);
    let mut pattern = Pattern::default();
    if let Some(root) = nodes.last() {
        if root.work > MAX_CELLS {
            return Err(too_many_cells());
        }
        refuse_loose_nodes(&nodes, lines)?;
        let half = 1 << (root.level - 1);
        let cells = |read: fn(u8) -> u8| {
            let mut canvas = Canvas::default();
            draw(root, &nodes, Cell::new(-half, -half), read, &mut canvas).map(|()| canvas.finish())
        };
        let has_history = drawing.notes.marks.is_some();
        pattern = cells(if has_history {
            |state| state % 2
        } else {
            |state| state
        })?;
        if has_history && root.work <= History::MAX_CELLS {
            drawing.history = History {
                envelope: cells(|state| History::is_envelope(state).into()).unwrap_or_default(),
                marked: cells(|state| History::is_marked(state).into()).unwrap_or_default(),
            };
        }
    }
    drawing.set_positioned(&pattern, Rect::default());
    // The root's south-east quarter starts at Golly's 0,1.
    drawing.notes.centre = drawing.notes.centre.map(|centre| centre - Cell::new(0, 1));
    Ok(())
}

/// In a file that was cut off, the last line is only some part of the pattern, and other parts hang
/// loose.
fn refuse_loose_nodes(nodes: &[Node], lines: &[Line]) -> Result<(), Fault> {
    let mut used = vec![false; nodes.len() + 1];
    for node in nodes {
        if let Content::Quarters(quarters) = node.content {
            quarters
                .iter()
                .for_each(|&number| used[number as usize] = true);
        }
    }
    if used[1..nodes.len()].contains(&false) {
        let last = lines
            .iter()
            .rfind(|line| !line.is_blank())
            .map(|line| line.span());
        return Err(Fault {
            span: last,
            ..Fault::new("the last node does not hold the whole pattern; the file looks cut off")
        });
    }
    Ok(())
}

fn leaf(line: Line) -> Result<Node, Fault> {
    let (mut rows, mut x, mut y) = ([0; 8], 0, 0);
    for symbol in line.text.chars() {
        match symbol {
            '$' => (x, y) = (0, y + 1),
            '.' | '*' if x < 8 && y < 8 => {
                rows[y] |= u8::from(symbol == '*') << x;
                x += 1;
            }
            _ => {
                return Err(Fault::new(
                    "a macrocell leaf is at most 8 rows of 8 `.` or `*`, each ended by `$`",
                ));
            }
        }
    }
    Ok(Node {
        level: 3,
        work: 1,
        content: Content::Rows(rows),
    })
}

fn branch(line: Line, nodes: &[Node]) -> Result<Node, Fault> {
    let numbers: Option<Vec<u32>> = line
        .words()
        .take(6)
        .map(|word| word.text.parse().ok())
        .collect();
    let Some(&[level @ 1..=u32::MAX, nw, ne, sw, se]) = numbers.as_deref() else {
        return Err(Fault::new(
            "a macrocell node is five whole numbers: its level, then its four quarters",
        ));
    };
    let quarters = [nw, ne, sw, se];
    if level > MAX_LEVEL {
        return Err(too_far());
    } else if level == 1 && quarters.iter().any(|&state| state > 255) {
        return Err(Fault::new("there is no state above 255"));
    } else if level == 1 {
        return Ok(Node {
            level,
            work: 1,
            content: Content::States(quarters.map(|state| state as u8)),
        });
    }
    let mut work = 1u64;
    for number in quarters.into_iter().filter(|&number| number > 0) {
        let child = nodes
            .get(number as usize - 1)
            .ok_or_else(|| Fault::new(format!("node {number} is not defined above this line")))?;
        if child.level != level - 1 {
            return Err(Fault::new(format!(
                "node {number} has level {}, so it is no quarter of level {level}",
                child.level
            )));
        }
        work = work.saturating_add(child.work);
    }
    Ok(Node {
        level,
        work,
        content: Content::Quarters(quarters),
    })
}

/// `read` gives the state to draw for each that is written.
fn draw(
    node: &Node,
    nodes: &[Node],
    corner: Cell,
    read: fn(u8) -> u8,
    canvas: &mut Canvas,
) -> Result<(), Fault> {
    let half = 1 << (node.level - 1);
    let quarter = |index: i64| corner + Cell::new(index % 2 * half, index / 2 * half);
    match node.content {
        Content::Rows(_) if read(1) == 0 => Ok(()),
        Content::Rows(rows) => (corner.y..).zip(rows).try_for_each(|(y, row)| {
            // A lone leaf is centred on 0,0, so it straddles two words.
            let (column, wide) = (corner.x >> 6, u128::from(row) << (corner.x & 63));
            canvas.word(Word {
                y,
                column,
                bits: wide as u64,
            })?;
            canvas.word(Word {
                y,
                column: column + 1,
                bits: (wide >> 64) as u64,
            })
        }),
        Content::States(states) => (0..)
            .zip(states)
            .try_for_each(|(index, state)| canvas.run(quarter(index), 1, read(state))),
        Content::Quarters(numbers) => (0..)
            .zip(numbers)
            .filter(|&(_, number)| number > 0)
            .try_for_each(|(index, number)| {
                draw(
                    &nodes[number as usize - 1],
                    nodes,
                    quarter(index),
                    read,
                    canvas,
                )
            }),
    }
}
