//! Run-length encoding: an optional `x = 3, y = 3, rule = B3/S23` header, then `bo$2bo$3o!`.

mod data;

use super::canvas::{MAX_COORDINATE, too_far};
use super::line::{Line, is_space};
use super::{Drawing, comments, rule_text};
use crate::diagnostic::{Fault, Span};
use crate::life::Rect;

const HEADER: &str = "a header reads `x = 3, y = 3, rule = B3/S23`";
/// Lines that are searched for a `$` or a count.
const LOOKAHEAD: usize = 10;
/// Header keys of other programs that change no cell.
const IDLE_KEYS: [&str; 7] = ["h", "v", "gen", "generation", "skip", "fps", "color"];

/// The part of a line from where a header starts, if one does.
pub fn find_header(line: Line) -> Option<Line> {
    let (before, after) = line
        .text
        .split_once('=')
        .filter(|_| !line.trim().text.starts_with(['#', '!']))?;
    let (label, key) = split_key(line.part(before));
    let is_key = ["x", "y", "rule"]
        .iter()
        .any(|known| key.text.eq_ignore_ascii_case(known));
    // After other words, `x = 3` must go on to `y =` to be more than prose.
    let goes_on = || {
        after
            .split_once('=')
            .is_some_and(|(value, _)| split_key(line.part(value)).1.text == "y")
    };
    (is_key && (label.is_blank() || goes_on())).then(|| line.part(&line.text[label.text.len()..]))
}

/// Splits off the word that stands before an `=`.
fn split_key(before: Line) -> (Line, Line) {
    let text = before.text.trim_end_matches(is_space);
    let (rest, key) = text.split_at(
        text.trim_end_matches(|c: char| c.is_ascii_alphabetic())
            .len(),
    );
    (before.part(rest), before.part(key))
}

/// Whether these lines start with RLE data, as opposed to a picture or prose.
pub fn is_data(lines: &[Line]) -> bool {
    let is_terse =
        |c: char| c.is_ascii_digit() || matches!(c, 'b' | 'o' | '.' | '$' | 'A'..='F' | 'O');
    let is_state = |c: char| matches!(c, 'A'..='X' | 'p'..='z' | '?');
    let paragraph = lines
        .iter()
        .take(LOOKAHEAD)
        .take_while(|line| !line.is_blank());
    for (index, line) in paragraph.enumerate() {
        let (data, ended) = line
            .trim()
            .text
            .split_once('!')
            .map_or((line.trim().text, false), |(data, _)| (data, true));
        let has_pair = |test: fn(&[u8]) -> bool| data.as_bytes().windows(2).any(test);
        if data.contains('$') {
            // Damaged RLE earns a better message as RLE. A price or a formula is not RLE.
            let has_row =
                has_pair(|pair| matches!(pair, [b'b' | b'o', b'$' | b'\\'] | [b'$', b'b' | b'o']));
            return has_row && !data.contains([',', '=', '('])
                || data
                    .chars()
                    .all(|c| is_terse(c) || is_state(c) || is_space(c));
        } else if !data.chars().all(is_terse) {
            return false;
        } else if has_pair(|pair| {
            matches!(
                pair,
                [b'2'..=b'9', b'b' | b'o' | b'A'] | [b'1', b'0'..=b'9']
            )
        }) && data.contains(['b', 'o', 'A'])
        {
            return true;
        } else if ended {
            // Several lines with no `$` and no count are the rows of a picture.
            return index == 0;
        }
    }
    false
}

/// Reads the comments `above`, and the `body` that starts with the header or the data.
pub fn read(above: &[Line], body: &[Line], drawing: &mut Drawing) -> Result<(), Fault> {
    let (mut header, mut data) = (Header::default(), body.to_vec());
    // A mail program may have wrapped the header, or joined the data to it.
    for line in data.iter_mut().filter(|line| !line.is_blank()) {
        let Some(found) = find_header(*line) else {
            break;
        };
        *line = header.read(found)?;
        if !line.is_blank() {
            break;
        }
    }
    let early = data
        .iter()
        .copied()
        .take_while(|&line| line.is_blank() || comments::is_comment(line));
    if let Some(rule) = header.rule.or_else(|| {
        above
            .iter()
            .copied()
            .chain(early)
            .filter_map(comments::rule_of)
            .last()
    }) {
        rule_text::read(rule, drawing)?;
    }
    above
        .iter()
        .try_for_each(|&line| comments::read_position(line, drawing))?;
    drawing.notes.header = header
        .width
        .zip(header.height)
        .map(|(width, height)| Rect::new(0, 0, width, height));

    let ending = data::read(&data, drawing)?;
    let stated = drawing.notes.header.unwrap_or_default();
    let last = data
        .iter()
        .rfind(|line| !line.is_blank())
        .unwrap_or(&body[0])
        .span();
    if drawing.drawn.height == 1 && stated.height > 1 && drawing.drawn.width > stated.width {
        let fault = Fault::new(format!(
            "the header promises {} rows, but the data has no `$` to end a row",
            stated.height
        ));
        return Err(fault
            .at(last)
            .hint("copy the pattern again; if it is a drawn grid, remove the header"));
    }
    if ending.commentary.is_none() && drawing.drawn.height < stated.height.max(1) {
        return Err(cut_off(drawing.drawn.height, stated.height, last));
    }
    drawing.drawn = if stated.is_empty() {
        drawing.drawn
    } else {
        stated.union(ending.written)
    };
    let commentary = ending.commentary.unwrap_or_default();
    comments::warn_of_scripts(
        above
            .iter()
            .chain(data.iter().filter(|line| line.text.starts_with('#')))
            .chain(&commentary)
            .copied(),
        drawing,
    );
    if let Some(second) = commentary.iter().find_map(|&line| find_header(line)) {
        drawing.warn(
            Fault::new("only the first pattern is read; this one comes after its `!`")
                .at(second.span()),
        );
    }
    Ok(())
}

fn cut_off(rows: i64, stated: i64, span: Span) -> Fault {
    let message = match rows {
        0 => "there are no cells after the header; the paste looks cut off".into(),
        _ => format!(
            "the data stops in row {rows} of {stated}, without its `!`; the paste looks cut off"
        ),
    };
    Fault::new(message).at(span).hint(data::COPY_AGAIN)
}

#[derive(Default)]
struct Header<'a> {
    width: Option<i64>,
    height: Option<i64>,
    rule: Option<Line<'a>>,
}

impl<'a> Header<'a> {
    /// Reads `key = value` pairs, and returns any data that follows them on the line.
    fn read(&mut self, line: Line<'a>) -> Result<Line<'a>, Fault> {
        let end = line.text.find(['$', '!', '#']).unwrap_or(line.text.len());
        let settings = line.text[..end].trim_end_matches("==");
        let mut pieces = settings.split('=').map(|piece| line.part(piece)).peekable();
        let mut key = pieces.next().unwrap_or(line).trim();
        let mut rest = line.part(&line.text[end..]);
        while let Some(piece) = pieces.next() {
            let (mut value, next_key) = if pieces.peek().is_some() {
                split_key(piece)
            } else {
                (piece, piece)
            };
            if pieces.peek().is_none() && rest.text.starts_with(['$', '!']) {
                value = piece.words().next().unwrap_or(piece);
                rest = line.part(&line.text[value.span().end - line.span().start..]);
            }
            self.set(
                key,
                value.part(
                    value
                        .text
                        .trim_matches(|c| is_space(c) || c == ',' || c == ';'),
                ),
            )?;
            key = next_key;
        }
        Ok(rest)
    }

    fn set(&mut self, key: Line, value: Line<'a>) -> Result<(), Fault> {
        let size = || match value.text.parse::<u128>() {
            Ok(size) => i64::try_from(size)
                .ok()
                .filter(|&size| size <= MAX_COORDINATE)
                .ok_or_else(|| too_far().at(value.span())),
            Err(_) => Err(Fault::new(format!("`{}` is not a size", value.excerpt()))
                .at(value.span())
                .hint(HEADER)),
        };
        match key.text.to_lowercase().as_str() {
            "x" => self.width = Some(size()?),
            "y" => self.height = Some(size()?),
            "rule" | "rules" => self.rule = Some(value).filter(|rule| !rule.is_blank()),
            other if IDLE_KEYS.contains(&other) => {}
            other => {
                let fault =
                    Fault::new(format!("unknown header field `{}`", key.excerpt())).at(key.span());
                return Err(fault.suggest(other, ["rule"]).hint(HEADER));
            }
        }
        Ok(())
    }
}
