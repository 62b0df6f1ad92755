//! Golly's macrocell format: a quadtree whose nodes refer to earlier lines.

use std::sync::Arc;

use super::canvas::too_far;
use super::line::Line;
use super::{Drawing, comments};
use crate::diagnostic::Fault;
use crate::life::tree::{Content, Node};
use crate::life::{Cell, Tree};

/// The root's side is at most 2 to this power, which keeps coordinates within the canvas's limit.
const MAX_LEVEL: u32 = 50;

/// A smaller tree is always unfolded, so the engine never meets one that is smaller than its own.
const LEAST_FOLDED_LEVEL: u32 = 7;

/// Reads the lines after `[M2]` into the drawing's tree.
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
    refuse_loose_nodes(&nodes, lines)?;
    let tree = Tree::new(nodes, drawing.notes.marks.is_some());
    // The root's south-east quarter starts at Golly's 0,1.
    let centre = tree.as_ref().filter(|tree| tree.population() > 0);
    drawing.notes.centre = Some(centre.map_or(Cell::default(), Tree::centre) - Cell::new(0, 1));
    if let Some(tree) = tree {
        let is_small = tree.root().level < LEAST_FOLDED_LEVEL;
        (drawing.drawn, drawing.tree) = (tree.bounds(), Some(Arc::new(tree)));
        if is_small {
            drawing.unfold()?;
        }
    }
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
    if used[1..nodes.len().max(1)].contains(&false) {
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
        content: Content::Rows(rows),
    })
}

fn branch(line: Line, nodes: &[Node]) -> Result<Node, Fault> {
    let Some([level @ 1..=u32::MAX, nw, ne, sw, se]) = five_numbers(line) else {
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
            content: Content::States(quarters.map(|state| state as u8)),
        });
    }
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
    }
    Ok(Node {
        level,
        content: Content::Quarters(quarters),
    })
}

fn five_numbers(line: Line) -> Option<[u32; 5]> {
    let (mut numbers, mut words) = ([0; 5], line.words());
    for number in &mut numbers {
        *number = words.next()?.text.parse().ok()?;
    }
    words.next().is_none().then_some(numbers)
}
