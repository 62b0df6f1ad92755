//! RLE and plaintext, cropped to the cells that are not dead.

use crate::diagnostic::Fault;
use crate::life::{Cell, Pattern, World};

/// The length of a line in an RLE file.
const LINE: usize = 70;
/// Cells, dead ones included, in a plaintext picture.
const MAX_PLAINTEXT_CELLS: i128 = 50_000_000;

/// One line without a header, such as `bo$2bo$3o!`.
pub fn rle(pattern: &Pattern) -> String {
    let corner = pattern.bounds().unwrap_or_default().corner();
    runs(pattern, corner, !pattern.dying().is_empty(), usize::MAX)
}

/// The lines below a header. It counts from 0,0, so no cell may be above or left of that.
pub fn rle_data(pattern: &Pattern, lettered: bool) -> String {
    runs(pattern, Cell::default(), lettered, LINE)
}

/// A whole file that Golly reads. On a bounded grid it keeps the pattern's position.
pub fn rle_file(world: &World) -> String {
    let World {
        pattern,
        rule,
        grid,
        ..
    } = world;
    let bounds = pattern.bounds().unwrap_or_default();
    let position = grid
        .area()
        .filter(|_| !bounds.is_empty())
        .map_or_else(String::new, |area| {
            format!(
                "#CXRLE Pos={},{}\n",
                bounds.x - area.x - area.width / 2,
                bounds.y - area.y - area.height / 2
            )
        });
    let data = runs(pattern, bounds.corner(), rule.states() > 2, LINE);
    format!(
        "{position}x = {}, y = {}, rule = {rule}{grid}\n{data}\n",
        bounds.width, bounds.height
    )
}

/// Rows of `.` and `O`, each ended by a line break. The rule and the grid are lost.
pub fn plaintext(pattern: &Pattern) -> Result<String, Fault> {
    let Some(bounds) = pattern.bounds() else {
        return Ok(".\n".into());
    };
    if !pattern.dying().is_empty() {
        return Err(
            Fault::new("plaintext cannot hold the dying cells of a Generations rule")
                .hint("write RLE instead"),
        );
    }
    if i128::from(bounds.width) * i128::from(bounds.height) > MAX_PLAINTEXT_CELLS {
        let size = format!("{}x{}", bounds.width, bounds.height);
        return Err(
            Fault::new(format!("at {size}, the pattern is too large for plaintext"))
                .hint("write RLE instead"),
        );
    }
    let mut text = (".".repeat(bounds.width as usize) + "\n")
        .repeat(bounds.height as usize)
        .into_bytes();
    for Cell { x, y } in pattern.live().map(|cell| cell - bounds.corner()) {
        text[(y * (bounds.width + 1) + x) as usize] = b'O';
    }
    Ok(text.into_iter().map(char::from).collect())
}

fn runs(pattern: &Pattern, corner: Cell, lettered: bool, line: usize) -> String {
    let mut writer = Writer {
        text: String::new(),
        line_start: 0,
        line,
    };
    let (mut at, mut cells) = (corner, pattern.states().peekable());
    while let Some((start, state)) = cells.next() {
        let mut length = 1;
        while cells
            .next_if_eq(&(start + Cell::new(length, 0), state))
            .is_some()
        {
            length += 1;
        }
        writer.item(start.y - at.y, b"$");
        writer.item(
            start.x - if start.y > at.y { corner.x } else { at.x },
            if lettered { b"." } else { b"b" },
        );
        let letters = [b'o' + (state - 1) / 24, b'A' + (state - 1) % 24];
        writer.item(
            length,
            if !lettered {
                b"o"
            } else {
                &letters[usize::from(state <= 24)..]
            },
        );
        at = start + Cell::new(length, 0);
    }
    writer.item(1, b"!");
    writer.text
}

struct Writer {
    text: String,
    line_start: usize,
    line: usize,
}

impl Writer {
    /// Never breaks a line between a count and its letters.
    fn item(&mut self, count: i64, letters: &[u8]) {
        let start = self.text.len();
        match count {
            0 => return,
            1 => {}
            2..=9 => self.text.push(char::from(b'0' + count as u8)),
            _ => self.text += &count.to_string(),
        }
        self.text.extend(letters.iter().copied().map(char::from));
        if self.text.len() - self.line_start > self.line {
            self.text.insert(start, '\n');
            self.line_start = start + 1;
        }
    }
}
