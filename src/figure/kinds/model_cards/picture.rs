//! The picture on a line's card: a cell among its neighbours, an arrow, and what becomes of it.

use crate::figure::drawing::Board;
use crate::life::Cell;
use crate::life::model::{Action, Line, Model};
use crate::scene::{Anchor, Ink, Outline, Point, Scene, Stroke, Text, font};

/// The widest picture without its arrow, in cells.
pub const WIDEST: f32 = 7.2;
/// The least room for the arrow, in points.
pub const ARROW: f32 = 26.0;
/// How far a cell that stands for any other lies from the rest, in cells.
const FAR: f32 = 0.6;

/// Centres, in points from that of the cell that the line is about, which comes first.
type Cells = Vec<(Point, u8)>;

/// `chance` is written over the arrow.
pub fn draw(board: &Board, model: &Model, line: &Line, around: &[u8], chance: &str) -> Scene {
    let at = board.locator();
    let middle = at(Cell::new(0, 0), 0.5, 0.5);
    let offsets = model.neighbourhood.offsets().iter();
    let centres = offsets.map(|&cell| at(cell, 0.5, 0.5));
    let centres = centres.map(|(x, y)| (x - middle.0, y - middle.1));
    let mut before: Cells = vec![((0.0, 0.0), line.state)];
    before.extend(centres.zip(around.iter().copied()));

    let (mut after, mut partner) = (vec![((0.0, 0.0), line.action.state())], None);
    match line.action {
        Action::Becomes(_) => {}
        Action::MovesTo(state) => {
            // The one that lies most nearly to the right.
            let turn = |index: &usize| (before[*index].0.1.abs() - before[*index].0.0) as i32;
            let free = (1..before.len()).filter(|&index| before[index].1 == state);
            after.clone_from(&before);
            if let Some(index) = free.min_by_key(turn) {
                (after[0].1, after[index].1) = (state, line.state);
                partner = Some(before[index].0);
            }
        }
        Action::MovesAnywhereTo(state) => {
            let far = ((2.0 + FAR) * board.cell, 0.0);
            before.push((far, state));
            after.push((((1.0 + FAR) * board.cell, 0.0), line.state));
            partner = Some(far);
        }
    }
    let before = cells(board, model, &before, partner);
    let after = cells(board, model, &after, None);
    let size = 0.9 * board.text_size;
    let gap = ARROW.max(font::width(chance, size, true) + 6.0);
    let mut scene = Scene::new(before.width + gap + after.width, before.height);
    let (x, y) = (before.width + gap / 2.0, before.height / 2.0);
    scene.place(&before, (0.0, 0.0));
    scene.place(&after, (before.width + gap, y - after.height / 2.0));
    scene.arrow((x, y));
    if !chance.is_empty() {
        let text = Text::new(chance, (x, y - 5.5), size, Ink::Text);
        scene.write(text.anchor(Anchor::Middle).bold());
    }
    scene
}

/// The first is outlined, and has an arrow to the `partner` that it swaps with.
fn cells(board: &Board, model: &Model, cells: &Cells, partner: Option<Point>) -> Scene {
    let reach = |side: fn(Point) -> f32| cells.iter().map(|it| side(it.0)).fold(0.0, f32::max);
    let half = board.cell * if board.hexagonal { 0.58 } else { 0.5 };
    let origin = (
        reach(|(x, _)| -x) + board.cell / 2.0 + 1.0,
        reach(|(_, y)| y) + half + 1.0,
    );
    let width = origin.0 + reach(|(x, _)| x) + board.cell / 2.0 + 1.0;
    let mut scene = Scene::new(width, 2.0 * origin.1);
    for &((x, y), state) in cells {
        board.paint_state(&mut scene, model, state, (origin.0 + x, origin.1 + y));
    }
    scene.stroke(board.cell_outline(origin), Stroke::new(Ink::Text, 1.7));
    if let Some((dx, dy)) = partner {
        swap_arrow(
            &mut scene,
            origin,
            (origin.0 + dx, origin.1 + dy),
            board.cell,
        );
    }
    scene
}

/// It has a head at each end, and an edge of paper, since it lies over cells of any colour.
fn swap_arrow(scene: &mut Scene, from: Point, to: Point, cell: f32) {
    let (dx, dy) = (to.0 - from.0, to.1 - from.1);
    let length = (dx * dx + dy * dy).sqrt();
    let (along, head) = ((dx / length, dy / length), 0.17 * cell);
    // It stops short of the centres, which hold the motifs.
    let inset = (0.16 * cell * along.0, 0.16 * cell * along.1);
    let (from, to) = (
        (from.0 + inset.0, from.1 + inset.1),
        (to.0 - inset.0, to.1 - inset.1),
    );
    for stroke in [
        Stroke::new(Ink::Paper, 0.22 * cell),
        Stroke::new(Ink::Text, 0.075 * cell),
    ] {
        scene.stroke([Outline::Line(vec![from, to])], stroke);
        scene.chevron(to, along, head, stroke);
        scene.chevron(from, (-along.0, -along.1), head, stroke);
    }
}
