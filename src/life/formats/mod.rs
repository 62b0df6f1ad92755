//! Reading and writing patterns.
//!
//! A format is told by its content. Whatever is ambiguous is refused, and whatever is skipped
//! that might have mattered earns a warning. Spans count bytes of the text given to [`read`].

pub mod apgcode;
mod arrays;
mod canvas;
mod comments;
mod drawing;
mod file;
mod lif;
mod line;
mod macrocell;
mod paste;
mod picture;
mod rle;
mod rule_text;
mod sheet;
mod starter;
mod symbols;
mod unfold;
mod write;

pub use drawing::{Drawing, History};
pub use file::{MAX_FILE_BYTES, unpack};
pub use rule_text::parse_rule;
pub use symbols::{Value, value as symbol_value};
pub use write::{plaintext, rle, rle_data, rle_file};

use std::cell::LazyCell;

use super::{Rule, catalogue_rows};
use crate::diagnostic::Fault;
use line::Line;
use starter::Starter;
use symbols::EXAMPLE;

/// Lines of words that may stand above a pattern.
const MAX_PROSE_LINES: usize = 200;

/// Reads a pattern in any supported format.
pub fn read(text: &str) -> Result<Drawing, Fault> {
    read_under(text, None)
}

/// The text may name `model` as its rule.
fn read_knowing(text: &str, model: Option<&Rule>) -> Result<Drawing, Fault> {
    let lines = paste::unwrap(text)?;
    if lines.is_empty() {
        return Err(Fault::new("there is no pattern: the text is empty").hint(EXAMPLE));
    }
    file::refuse_foreign_text(&lines)?;
    let detected = detect(&lines);
    let starters = match detected {
        Ok((_, Format::Rows)) | Err(_) => Starter::find(&lines),
        Ok(_) => Vec::new(),
    };
    let plain = detected.and_then(|(start, format)| read_plain(text, &lines, start, format, model));
    let mut faults = Vec::new();
    for starter in starters {
        match (read_grid(text, &lines, &starter.rows), &plain) {
            (Ok(grid), Ok(whole)) => {
                if let Some(chosen) = starter.choose(grid, whole) {
                    return Ok(chosen);
                }
            }
            (Ok(grid), Err(_)) if starter.is_likely(&grid) => return Ok(starter.finish(grid)),
            (Err(fault), Err(_)) if starter.is_certain() => faults.push(fault),
            _ => {}
        }
    }
    // The reading that got furthest had the right number of size lines.
    let place = |fault: &Fault| fault.span.as_ref().map(|span| span.start);
    if let Some(fault) = faults.into_iter().max_by_key(place) {
        let array = arrays::read(text, &lines, read_rows);
        return array.and_then(Result::ok).ok_or(fault);
    }
    plain.or_else(|fault| arrays::read(text, &lines, read_rows).unwrap_or(Err(fault)))
}

/// Reads a pattern that is to run under a rule, with whose symbols it may be drawn if that is a
/// model.
pub fn read_under(text: &str, rule: Option<&Rule>) -> Result<Drawing, Fault> {
    read_folded(text, rule)?.unfolded()
}

/// The same, but a macrocell file's cells are left in the drawing's tree.
pub fn read_folded(text: &str, rule: Option<&Rule>) -> Result<Drawing, Fault> {
    let Some(model) = rule.and_then(Rule::model) else {
        return read_knowing(text, None);
    };
    match model.read_drawing(text) {
        Ok((pattern, drawn)) => Ok(Drawing {
            rule: rule.cloned(),
            ..Drawing::within(pattern, drawn)
        }),
        Err(_) if model.states.len() == 2 || rle_start(text).is_some() => read_knowing(text, rule),
        Err(fault) => Err(fault),
    }
}

/// Whether a first line such as `grid = [` or `Generation 1:` belongs to a pattern, although it
/// starts like an option.
pub fn is_opening(line: &str) -> bool {
    let value = line.split_once('=').map(|(_, value)| value.trim());
    starter::is_generation_heading(Line::new(line))
        || value.is_some_and(|value| {
            value.is_empty() || value.contains(['[', '{', '(']) || value.starts_with("\"\"\"")
        })
}

pub fn is_comment(line: &str) -> bool {
    comments::is_comment(Line::new(line))
}

/// If the text is RLE, the byte at which its header or else its data starts.
pub fn rle_start(text: &str) -> Option<usize> {
    let lines = paste::unwrap(text).ok().filter(|lines| !lines.is_empty())?;
    match detect(&lines) {
        Ok((start, Format::Rle)) => Some(lines[start].span().start),
        _ => None,
    }
}

/// Reads the `rows` below a starter file's sizes.
fn read_grid(text: &str, lines: &[Line], rows: &[Line]) -> Result<Drawing, Fault> {
    let mut drawing = Drawing::default();
    let commentary = lines.iter().filter(|&&line| comments::is_comment(line));
    comments::read(commentary.copied(), &mut drawing)?;
    match read_rows(rows, &mut drawing) {
        Ok(()) => Ok(drawing),
        Err(fault) => arrays::read(text, rows, read_rows).unwrap_or(Err(fault)),
    }
}

/// Reads the formats that need no program to be taken apart, and have no size lines.
fn read_plain(
    text: &str,
    lines: &[Line],
    start: usize,
    format: Format,
    model: Option<&Rule>,
) -> Result<Drawing, Fault> {
    let mut drawing = Drawing::default();
    drawing.notes.model = model.cloned();
    let (above, body) = lines.split_at(start);
    for &line in above {
        let is_comment = line.text.trim_start().starts_with(['#', '!']);
        let is_heading = starter::is_generation_heading(line) || line.trim().text.ends_with(" =");
        if !line.is_blank() && !is_comment && !is_heading {
            drawing.warn(paste::skipped(line));
        }
    }
    // An RLE header's rule beats one in a comment, and what follows the `!` is only commentary.
    if !matches!(format, Format::Rle) {
        comments::read(
            lines
                .iter()
                .copied()
                .filter(|&line| comments::is_comment(line)),
            &mut drawing,
        )?;
    }
    match format {
        Format::Rle => rle::read(above, body, &mut drawing)?,
        Format::Life105 => lif::read_blocks(body, &mut drawing)?,
        Format::Coordinates => {
            if let Err(fault) = lif::read_coordinates(&body[1..], &mut drawing) {
                return arrays::read(text, &body[1..], lif::read_coordinates).unwrap_or(Err(fault));
            }
        }
        Format::Macrocell => macrocell::read(&body[1..], &mut drawing)?,
        Format::Apgcode => apgcode::read(body, &mut drawing)?,
        Format::Rows => read_rows(body, &mut drawing)?,
    }
    Ok(drawing)
}

enum Format {
    Rle,
    Life105,
    Coordinates,
    Macrocell,
    Apgcode,
    /// A picture or a spreadsheet.
    Rows,
}

/// The format, and the line where it starts. Only comments and prose come before that line.
fn detect(lines: &[Line]) -> Result<(usize, Format), Fault> {
    let (mut block, mut prose) = (None, 0);
    // Below a comment, a bare `#` is an empty comment, unless the picture is drawn with it.
    let draws_with_hashes = LazyCell::new(|| {
        let rows = lines
            .iter()
            .filter(|&&line| !comments::is_comment(line) && line.trim().text != "#");
        rows.clone().any(|row| row.text.contains('#'))
            || !rows
                .clone()
                .any(|row| row.text.contains(['O', 'o', '*', 'X', 'x', '1']))
    });
    for (index, &line) in lines.iter().enumerate() {
        if index > 0 && line.trim().text == "#" && !*draws_with_hashes {
            continue;
        }
        let format = if line.strip_label("[M2]").is_some() {
            Format::Macrocell
        } else if lif::starts_coordinates(line) {
            Format::Coordinates
        } else if lines.len() == 1 && line.trim().text == "!" {
            Format::Rle
        } else if line.is_blank() || comments::is_comment(line) {
            block = block.or(lif::starts_blocks(line).then_some(index));
            continue;
        } else if rle::find_header(line).is_some() || rle::is_data(&lines[index..]) {
            Format::Rle
        } else if apgcode::is_apgcode(line.text.trim()) {
            Format::Apgcode
        } else if paste::is_prose(line) {
            prose += 1;
            if prose > MAX_PROSE_LINES {
                break;
            }
            continue;
        } else if let Some(start) = block {
            return Ok((start, Format::Life105));
        } else if let Some(later) = rle_below_decoration(&lines[index..]) {
            return Ok((index + later, Format::Rle));
        } else {
            Format::Rows
        };
        return Ok((index, format));
    }
    Err(
        match lines
            .iter()
            .find(|line| !line.is_blank() && !comments::is_comment(**line))
        {
            Some(line) => no_pattern(line.trim()),
            None => Fault::new("there is no pattern, only comments")
                .at(lines[0].span())
                .hint(EXAMPLE),
        },
    )
}

/// Dates, rulers and the like may stand above an RLE header, though they are not prose.
fn rle_below_decoration(lines: &[Line]) -> Option<usize> {
    lines.iter().position(|&line| {
        rle::find_header(line).is_some() || rle::is_data(&[line]) && line.text.contains('$')
    })
}

fn no_pattern(line: Line) -> Fault {
    let fault = Fault::new(format!(
        "`{}` is not a pattern in any known format",
        line.excerpt()
    ))
    .at(line.span());
    if line.text.contains("://") {
        fault.hint("this is a web address: open it, and copy the pattern's RLE")
    } else if let Some(name) = catalogue_rows::name_of(line.text) {
        fault.hint(format!(
            "to use the catalogue's pattern in a lesson, write `pattern: {name}`"
        ))
    } else {
        fault.hint(EXAMPLE)
    }
}

fn read_rows(body: &[Line], drawing: &mut Drawing) -> Result<(), Fault> {
    let rows: Vec<Line> = body
        .iter()
        .copied()
        .filter(|&line| !comments::is_comment(line))
        .collect();
    lif::check_bare_coordinates(&rows, drawing)?;
    let rows = paste::without_frame(rows);
    if rows.is_empty() {
        return Err(no_pattern(body[0].trim()));
    }
    match sheet::separator(&rows) {
        Some(separator) => sheet::read(&rows, separator, drawing),
        None => picture::read(&rows, drawing),
    }
}

#[cfg(test)]
mod course_tests;
#[cfg(test)]
mod property_tests;
#[cfg(test)]
mod tests;
