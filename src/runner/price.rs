//! What work costs, in the engine's units: about a nanosecond each. A word holds up to 64 cells.
//!
//! Raising a price may refuse a lesson that a release built.

pub const SECOND: u64 = 1_000_000_000;

/// The limit on all of a lesson's blocks and facts together.
pub const LESSON_LIMIT: u64 = 12 * SECOND;
/// The limit on one simulation. The engine chooses its method by this, so it is the same for all.
pub const RUN_LIMIT: u64 = LESSON_LIMIT / 2;
/// A search may take all the rest of a lesson's work and more, so none starts after this much.
pub const LAST_SEARCH: u64 = 5 * SECOND;
/// What a run may take whose length lifedoc chooses. A figure makes about five such runs.
pub const DEFAULT_RUN: u64 = SECOND / 4;
/// What a model's sweep may take when lifedoc chooses the number of its throws.
pub const DEFAULT_SWEEP: u64 = SECOND;
/// The uncharged work of checking that a view holds cells, or of finding where a trail lies.
pub const VIEW_CHECK: u64 = SECOND;

// A table leaves values unknown rather than pass these.
/// For analysing all its patterns.
pub const TABLE_LIMIT: u64 = 4 * SECOND;
/// For each column that needs runs of its own.
pub const COLUMN_LIMIT: u64 = 2 * SECOND;
/// For one row's run. It is what a whole analysis allows its own.
pub const ROW_LIMIT: u64 = 600_000_000;
/// A row may try this much even after those limits are spent.
pub const LEAST_ROW: u64 = 250_000;

// Making a pattern.
pub const FILE_BYTE: u64 = 30;
pub const SOUP_CELL: u64 = 30;
pub const MIXED_CELL: u64 = 4;
pub const COPIED_WORD: u64 = 2000;
pub const PLACED_CELL: u64 = 100;
pub const EDITED_WORD: u64 = 200;
pub const FAMILY_MEMBER: u64 = 20_000;

// Running one, besides what the engine counts itself.
pub const LOADED_WORD: u64 = 50;
pub const LOADED_NODE: u64 = 200;
pub const ADVANCE: u64 = 100;
pub const WINDOW_WORD: u64 = 40;
pub const COMPARED_CELL: u64 = 60;
pub const BOUNDS: u64 = 10_000;
pub const BOUNDS_WORD: u64 = 1;
pub const TRAIL_STEP: u64 = 1000;
pub const TRAIL_WORD: u64 = 20;
pub const COLOURED_STEP: u64 = 3000;
pub const COLOURED_CELL: u64 = 500;
/// Keeping a cell of a run, and finding out when it was first alive.
pub const RECORDED_CELL: u64 = 200;
pub const NAMED_PART: u64 = 500_000;
pub const SWEEP_CELL: u64 = 4;
pub const LEAST_SWEEP_SOUP: u64 = 5000;
pub const TABLE_ENTRY: u64 = 5000;
pub const SHIP_SEARCH_CELL: u64 = 300;
/// Stepping a cell in all the wrong ways.
pub const SLIPPED_CELL: u64 = 4000;
/// The solver does not say what an exercise without a solution took.
pub const FAILED_SOLUTION: u64 = SECOND / 2;

// Drawing.
pub const PLACED_TAG: u64 = 50_000;
pub const PANEL_CELL: u64 = 40;
/// Counting the cells that a dot of a zoomed-out picture stands for.
pub const DOT: u64 = 150;
pub const PAINTED_CELL: u64 = 1000;
/// Testing a condition, in search of an example for a model's rule card.
pub const EXAMPLE_CHECK: u64 = 30;
pub const TILE_CELL: u64 = 200;
/// Of a chart's CSV.
pub const DATA_BYTE: u64 = 1000;
pub const BLANK_CELL: u64 = 500;
pub const EXERCISE_CELL: u64 = 8000;

// A frame of a GIF.
pub const FRAME_CELL: u64 = 1;
pub const FRAME_CELL_WITH_COUNT: u64 = 200;
pub const LIVE_PIXEL: u64 = 8;
pub const FRAME_PIXELS_PER_UNIT: u64 = 4;

// Putting a panel on paper, in both editions and in the book.
pub const PRINTED_PANEL: u64 = 2_000_000;
pub const PRINTED_TEXT: u64 = 250_000;
pub const PRINTED_OUTLINE: u64 = 9000;
