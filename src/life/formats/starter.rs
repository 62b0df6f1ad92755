//! Starter files of programming courses: a grid below one or two lines that give its size.
//!
//! Courses disagree on whether rows or columns come first, so the grid decides. A size such as
//! `10` is also a row of cells, and is taken for a size only if the grid is just that large.

use super::line::{Line, is_space};
use super::symbols::{self, Value};
use super::{Drawing, comments, paste};
use crate::diagnostic::Fault;

/// What may stand beside the numbers of a size line.
const LABELS: [&str; 16] = [
    "x",
    "by",
    "row",
    "rows",
    "col",
    "cols",
    "column",
    "columns",
    "width",
    "height",
    "size",
    "grid",
    "board",
    "dimensions",
    "w",
    "h",
];

pub struct Starter<'a> {
    /// Words above the sizes, and the first line below the grid that is no comment.
    skipped: Vec<Line<'a>>,
    size_line: Line<'a>,
    /// One for a square. A third is a number of generations.
    sizes: Vec<i64>,
    pub rows: Vec<Line<'a>>,
    /// The lines of the sizes and the rows are all pairs of numbers.
    is_all_pairs: bool,
}

/// The coding-dojo kata's `Generation 1:`.
pub fn is_generation_heading(line: Line) -> bool {
    line.strip_label("Generation").is_some_and(|rest| {
        let number = rest.text.trim_matches(|c| is_space(c) || ":#".contains(c));
        number.parse::<u64>().is_ok()
    })
}

fn is_remark(line: Line) -> bool {
    let text = line.trim().text;
    let is_worded = text.starts_with([';', '%', '/']) && paste::is_prose(line);
    comments::is_comment(line) || text.starts_with("//") || is_worded
}

/// The numbers of a line such as `5`, `5 9`, `5x9` or `rows = 5  # comment`.
fn sizes(line: Line) -> Option<Vec<i64>> {
    let text = line.text.split(['#', '/']).next()?;
    let mut words = text.split(|c: char| !c.is_alphabetic());
    let is_label = |word: &str| LABELS.iter().any(|label| label.eq_ignore_ascii_case(word));
    let is_plain = |c: char| c.is_alphanumeric() || is_space(c) || ",;:=×".contains(c);
    if !text.chars().all(is_plain) || !words.all(|word| word.is_empty() || is_label(word)) {
        return None;
    }
    let numbers = text.split(|c: char| !c.is_ascii_digit());
    let size = |digits: &str| {
        let size = digits.parse::<u32>().ok();
        size.filter(|_| !digits.starts_with('0')).map(i64::from)
    };
    let numbers = numbers.filter(|digits| !digits.is_empty()).take(4);
    let sizes: Vec<i64> = numbers.map(size).collect::<Option<_>>()?;
    (1..=3).contains(&sizes.len()).then_some(sizes)
}

impl<'a> Starter<'a> {
    /// The ways to take the first lines for sizes: two lines, or else one or three.
    pub fn find(lines: &[Line<'a>]) -> Vec<Self> {
        let is_silent = |line: Line| {
            line.is_blank()
                || is_remark(line)
                || line.trim().text.starts_with('#')
                || is_generation_heading(line)
        };
        let mut skipped = Vec::new();
        let (mut found, mut header, mut numbers) = (Vec::new(), Vec::new(), Vec::new());
        for (index, &line) in lines.iter().enumerate() {
            if is_silent(line) {
                continue;
            }
            match sizes(line) {
                Some(more) if numbers.len() + more.len() <= 3 => numbers.extend(more),
                None if header.is_empty() && paste::is_prose(line) => {
                    skipped.push(line);
                    continue;
                }
                _ => break,
            }
            header.push(line);
            let (rows, after) = split_grid(&lines[index + 1..], &numbers);
            let mut all = header.iter().chain(&rows).filter(|row| !row.is_blank());
            found.push(Self {
                skipped: skipped.iter().copied().chain(after).collect(),
                size_line: header[0],
                sizes: numbers.clone(),
                is_all_pairs: all.all(|&row| comments::pair(row).is_some()),
                rows,
            });
        }
        found.retain(|starter| !starter.rows.is_empty());
        found.sort_by_key(|starter| starter.sizes.len() != 2);
        found
    }

    /// Rows and columns, in both orders.
    fn shapes(&self) -> [(i64, i64); 2] {
        let (first, second) = (self.sizes[0], *self.sizes.get(1).unwrap_or(&self.sizes[0]));
        [(first, second), (second, first)]
    }

    fn is_exact(&self, grid: &Drawing) -> bool {
        (self.shapes()).contains(&(grid.drawn.height, grid.drawn.width))
    }

    fn is_even(&self) -> bool {
        let length = |row: &Line| row.trim().text.chars().count();
        (self.rows.iter()).all(|row| length(row) == length(&self.rows[0]))
    }

    /// Rows may be short, and the last ones empty where spaces are the dead cells.
    fn fits(&self, grid: &Drawing) -> bool {
        let writes_dead = |row: &Line| {
            (row.text.chars()).any(|symbol| symbols::value(symbol) == Some(Value::Dead))
        };
        let may_end_early = !self.rows.iter().any(writes_dead);
        let (height, width) = (grid.drawn.height, grid.drawn.width);
        // Full rows, but too few: that is a lost row sooner than short rows of a turned grid.
        let lacks_rows = |(rows, columns)| width == columns && height < rows;
        if self.is_even() && !may_end_early && self.shapes().into_iter().any(lacks_rows) {
            return false;
        }
        self.shapes().into_iter().any(|(rows, columns)| {
            width <= columns && (height == rows || height < rows && may_end_early)
        })
    }

    /// Whether the sizes are more than a slip or a coordinate, where they cannot be cells.
    pub fn is_likely(&self, grid: &Drawing) -> bool {
        match self.sizes[..] {
            _ if self.is_all_pairs => self.is_exact(grid),
            [first, second] if first > 1 && second > 1 => true,
            [side] if side > 1 => true,
            _ => self.fits(grid),
        }
    }

    /// Whether a fault in the rows is the one to report.
    pub fn is_certain(&self) -> bool {
        !self.is_all_pairs && self.sizes.iter().all(|&size| size > 1)
    }

    /// The `grid` that was read from the rows, with warnings of what else there was.
    pub fn finish(&self, mut grid: Drawing) -> Drawing {
        for &line in &self.skipped {
            grid.warn(paste::skipped(line));
        }
        if !self.fits(&grid) {
            let (first, second) = self.shapes()[0];
            let (rows, columns) = (grid.drawn.height, grid.drawn.width);
            let fault = Fault::new(format!(
                "the size is given as {first} by {second}, but the grid is {rows} by {columns}"
            ));
            let hint = "the grid is read as drawn; look for a lost row, or correct the size";
            grid.warn(fault.at(self.size_line.span()).hint(hint));
        }
        grid
    }

    /// Chooses between the `grid` of the rows alone and the `whole`, in which the sizes are cells
    /// too. There is no choice if nothing suggests that they are sizes.
    pub fn choose(&self, grid: Drawing, whole: &Drawing) -> Option<Drawing> {
        // Sizes with labels were skipped as words.
        if whole.drawn == grid.drawn {
            return self.is_likely(&grid).then(|| self.finish(grid));
        }
        let digits = |size: &i64| i64::from(size.ilog10()) + 1;
        let is_narrow = |size: &i64| *size > 1 && digits(size) < grid.drawn.width;
        if !self.sizes.iter().all(is_narrow) {
            return None;
        }
        let is_even = self.is_even();
        let (mut chosen, cause, hint) = if self.is_exact(&grid) && is_even {
            return Some(self.finish(grid));
        } else if self.is_exact(&grid) {
            let hint = "if it is a row of cells, fill it up with zeros; if not, remove the sizes";
            (self.finish(grid), "a size, but may be a row of cells", hint)
        } else if self.fits(&grid) || (is_even || self.sizes.len() > 1) && self.rows.len() > 2 {
            let hint = "if it is a size, remove it; if not, fill it up with zeros";
            (whole.clone(), "a row of cells, but may be a size", hint)
        } else {
            return None;
        };
        let fault = Fault::new(format!("this line is read as {cause}"));
        chosen.warn(fault.at(self.size_line.span()).hint(hint));
        Some(chosen)
    }
}

/// The rows of the grid at the start of `lines`, and the words that end it, if any do.
fn split_grid<'a>(lines: &[Line<'a>], sizes: &[i64]) -> (Vec<Line<'a>>, Option<Line<'a>>) {
    let has_hash_first = |line: &Line| line.trim().text.starts_with('#');
    let mut rows: Vec<Line> = (lines.iter().copied())
        .filter(|&line| !is_remark(line))
        .collect();
    // A heading may also stand between the sizes and the grid.
    if rows.first().is_some_and(|&row| is_generation_heading(row)) {
        rows.remove(0);
    }
    let end =
        full_height(&rows, sizes).or_else(|| rows.iter().position(|&row| paste::is_prose(row)));
    let mut below = rows[end.unwrap_or(rows.len())..].iter().copied();
    let after = below.find(|line| !line.is_blank() && !has_hash_first(line));
    rows.truncate(end.unwrap_or(rows.len()));
    // Beside another live symbol, `# ---` is a comment too.
    let is_other_live = |c: char| c != '#' && symbols::value(c) == Some(Value::Alive);
    if (rows.iter()).any(|row| !has_hash_first(row) && row.text.contains(is_other_live)) {
        rows.retain(|row| !has_hash_first(row));
    }
    while rows.pop_if(|row| row.is_blank()).is_some() {}
    // Empty lines above a grid that writes out its dead cells only set it apart.
    let first = rows.iter().position(|row| !row.is_blank()).unwrap_or(0);
    let is_dead = |c: char| symbols::value(c) == Some(Value::Dead);
    let is_full = |row: &Line| row.text.contains(is_dead);
    if rows.iter().any(is_full) && rows[first..].iter().all(|row| !row.is_blank()) {
        rows.drain(..first);
    }
    (rows, after)
}

/// The height of the grid, if it has just the size given and an empty line ends it.
fn full_height(rows: &[Line], sizes: &[i64]) -> Option<usize> {
    let height = rows.iter().position(|row| row.is_blank())?;
    let is_full = |width: i64| {
        let length = |row: &Line| row.text.chars().filter(|&c| !is_space(c)).count();
        rows[..height].iter().all(|row| length(row) as i64 == width)
    };
    let &[first, second, ..] = sizes else {
        return None;
    };
    let is_sized = |(rows, columns)| rows == height as i64 && is_full(columns);
    [(first, second), (second, first)]
        .into_iter()
        .any(is_sized)
        .then_some(height)
}
