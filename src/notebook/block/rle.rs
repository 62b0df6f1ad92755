//! Gives RLE new cells, and keeps its header's spelling and its comments.

use super::coordinates::shift_first_point;
use super::source::Line;
use crate::life::formats::{is_comment, rle_data};
use crate::life::{Pattern, Rect};

pub fn header(size: Rect) -> String {
    format!("x = {}, y = {}", size.width, size.height)
}

/// `start` is the line of the header or else the data, `area` is the new drawing in the old one's
/// coordinates, and `cells` count from its corner. The caller checks the result.
pub fn redraw(lines: &[Line], start: usize, cells: &Pattern, area: Rect) -> Vec<Line> {
    let mut new = lines[..start].to_vec();
    for line in &mut new {
        if let Some((before, position)) = line.text.split_once("Pos=") {
            line.text = format!("{before}Pos={}", shift_first_point(position, area.corner()));
        }
    }
    let mut rest = lines[start..].iter();
    let (mut model, mut is_lettered, mut commentary) = (None, !cells.dying().is_empty(), "");
    for line in rest.by_ref() {
        let (data, after) = line.text.split_once('!').unwrap_or((&line.text, ""));
        if line.is_blank() || (line.text.starts_with('#') && is_comment(&line.text)) {
            new.push(line.clone());
        } else if data.contains('=') && !data.contains('$') {
            let resized = with_number(&line.text, 'x', area.width);
            new.push(line.with(with_number(&resized, 'y', area.height)));
        } else {
            model = model.or(Some(line));
            is_lettered |= data.contains('A');
            if line.text.contains('!') {
                commentary = after;
                break;
            }
        }
    }
    let data = rle_data(cells, is_lettered) + commentary;
    let model = model.unwrap_or(&lines[start]);
    new.extend(data.lines().map(|text| model.with(text)));
    new.extend(rest.cloned());
    new
}

/// The header with another number after `key =`.
fn with_number(header: &str, key: char, number: i64) -> String {
    let is_key = |&(at, _): &(usize, &str)| {
        let before = header[..at].trim_end().to_ascii_lowercase();
        before.ends_with(key)
    };
    let Some((at, _)) = header.match_indices('=').find(is_key) else {
        return header.into();
    };
    let value = header[at + 1..].trim_start();
    let after = value.trim_start_matches(|letter: char| letter.is_ascii_digit());
    format!("{}{number}{after}", &header[..header.len() - value.len()])
}
