//! How large a cell is on paper: as large as it needs to be, and no larger.

use super::board::{Board, LEAST_WITH_GAPS, LEAST_WITH_LINES};
use super::input::FigureInput;
use crate::block::Opt;
use crate::diagnostic::Fault;
use crate::life::Rect;
use crate::scene::{MM, PanelGroup};

/// The smallest cell that is easy to read. It is smaller in a larger view.
pub(super) fn comfortable_cell(input: &FigureInput, board: &Board) -> f32 {
    let show = input.options.show;
    let least = if show.counts {
        11.0
    } else if show.changes {
        7.0
    } else {
        1.2
    };
    (27.0 / board.extent().0.max(board.extent().1).sqrt()).clamp(least, 11.0) * input.zoom()
}

/// Panels wrap into more rows before their cells become smaller than this.
fn least_in_one_row(input: &FigureInput, board: &Board) -> f32 {
    (comfortable_cell(input, board) * 0.65).max(LEAST_WITH_GAPS * input.zoom())
}

/// The author's cell size if it fits, with a warning if it does not.
pub fn fit_cell(input: &FigureInput, board: &Board, wanted: f32) -> f32 {
    let most = board.cell_to_fit(input.line(), input.tallest());
    if wanted > most + 0.01 {
        let millimetres = |points: f32| (points / MM * 10.0).floor() / 10.0;
        let Rect { width, height, .. } = board.area;
        let cause = format!(
            "{width} by {height} cells of {} mm do not fit the page, so they are {} mm",
            millimetres(wanted + 0.01),
            millimetres(most)
        );
        input.warn(
            Opt::Cell,
            Fault::new(cause).hint(format!(
                "use a smaller pattern or view, or write `cell: {}mm`",
                millimetres(most)
            )),
        );
    }
    wanted.min(most)
}

/// The cell size for `count` equal panels.
pub fn cell_size(input: &FigureInput, board: &Board, count: usize) -> f32 {
    cell_size_apart(input, board, count, PanelGroup::GAP)
}

/// The same, with this much space between them.
pub fn cell_size_apart(input: &FigureInput, board: &Board, count: usize, gap: f32) -> f32 {
    if let Some(wanted) = input.options.cell {
        return fit_cell(input, board, wanted);
    }
    let (line, zoom) = (input.line(), input.zoom());
    let largest = if input.fills_width() {
        f32::MAX
    } else {
        zoom * if input.options.show.counts {
            20.0
        } else {
            17.0
        }
    };
    let comfortable = comfortable_cell(input, board);
    // A tall picture grows, up to a limit, if that keeps its grid.
    let with_grid = |usual: f32, most: f32| {
        let needed = board.extent().1 * LEAST_WITH_LINES * 1.05 + 2.0;
        if needed <= most * zoom {
            needed.max(usual * zoom)
        } else {
            usual * zoom
        }
    };
    let tallest = match (input.fills_width(), count) {
        (true, _) => input.tallest(),
        // A model's cells fill its grid, so they need no lines to be seen.
        (false, 1) if board.states.is_some() => (2.6 * board.extent().1).clamp(200.0, 300.0) * zoom,
        (false, _) if board.states.is_some() => 125.0 * zoom,
        (false, 1) => with_grid(200.0, 330.0),
        (false, _) => with_grid(125.0, 230.0),
    };
    let counts = input.options.show.counts;
    let legible = if counts {
        comfortable * board.extent().1 + 20.0
    } else {
        0.0
    };
    let cell = |columns: usize| {
        // Two rows may be taller, or wrapping would gain little.
        let rows = count.div_ceil(columns);
        let tallest = if rows == 2 {
            tallest.max(155.0 * zoom)
        } else {
            tallest
        };
        board
            .cell_to_fit(
                PanelGroup::share_apart(line, columns, gap),
                tallest.max(legible).min(input.tallest()),
            )
            .min(largest)
    };
    // One row reads best, so it may be a little cramped.
    let has_signs = counts || input.options.show.changes;
    let cramped = if has_signs {
        comfortable * 0.9
    } else {
        least_in_one_row(input, board)
    };
    let labels_fit = PanelGroup::share(line, count) >= 6.6 * input.label_size();
    let gains_little = !has_signs && cell(count) * 1.2 > cell(count.div_ceil(2));
    if count <= 6 && labels_fit && (cell(count) >= cramped || gains_little) {
        return cell(count);
    }
    if board.states.is_some() && !has_signs && !input.fills_width() && cell(3) < LEAST_WITH_LINES {
        // Larger panels would not make its cells countable, and would fill the page.
        let columns = if count == 4 { 2 } else { count.min(3) };
        return cell(columns);
    }
    let roomy = |&columns: &usize| cell(columns) >= comfortable.min(cell(1)) * 0.999;
    // Two columns of small cells beat a page of one figure.
    let loses_grid = count <= 3 && cell(2) < LEAST_WITH_LINES && cell(1) >= LEAST_WITH_LINES;
    let fewest = if cell(2) >= 1.3 && !counts && !loses_grid {
        2
    } else {
        1
    };
    let most = (1..=count.min(8))
        .rev()
        .find(roomy)
        .unwrap_or(1)
        .max(fewest.min(count));
    let cell = cell(count.div_ceil(count.div_ceil(most)));
    if count > most && !input.fills_width() {
        cell.min(comfortable * 1.2)
    } else {
        cell
    }
}
