//! Comment lines, and the few that carry a rule, a position or a command.

use super::canvas::{MAX_COORDINATE, too_far};
use super::line::Line;
use super::{Drawing, rule_text};
use crate::diagnostic::Fault;
use crate::life::Cell;

/// LifeViewer's commands that change cells. The others only change the display.
const CELL_COMMANDS: [&str; 3] = ["PASTE", "RANDOMIZE", "KILLGLIDERS"];

/// Whether a line is a comment even where `#` may be a live cell or start a spreadsheet's `#REF!`.
pub fn is_comment(line: Line) -> bool {
    let text = line.trim().text;
    let Some(rest) = text.strip_prefix('#') else {
        return text.starts_with('!');
    };
    let first = rest
        .split([' ', '\t', ',', ';', '\u{a0}'])
        .next()
        .unwrap_or(rest);
    let is_formula_error = (first.ends_with(['!', '?']) || ["N/A", "NV", "N/D"].contains(&first))
        && first == first.to_uppercase();
    let is_tag = first.len() == 1 && first.starts_with(|c: char| c.is_ascii_alphabetic());
    !is_formula_error
        && (is_tag
            || rest
                .chars()
                .filter(|c| c.is_alphanumeric())
                .nth(1)
                .is_some())
}

/// The lines that hold something and do not start with `#`, trimmed.
pub fn data_lines<'a>(lines: &[Line<'a>]) -> impl Iterator<Item = Line<'a>> {
    lines
        .iter()
        .map(|line| line.trim())
        .filter(|line| !line.is_blank() && !line.text.starts_with('#'))
}

/// Takes the rule and the position from comments.
pub fn read<'a>(
    mut comments: impl Iterator<Item = Line<'a>> + Clone,
    drawing: &mut Drawing,
) -> Result<(), Fault> {
    if let Some(rule) = comments.clone().filter_map(rule_of).last() {
        rule_text::read(rule, drawing)?;
    }
    comments.try_for_each(|line| read_position(line, drawing))
}

/// The rule on a `#r`, `#R` or `!Rule:` line. `#R` with two numbers is a position, which Golly
/// ignores.
pub fn rule_of(line: Line) -> Option<Line> {
    let labelled = ["#rule:", "#rule ", "!rule:", "! rule:", "#r ", "#r\t"]
        .iter()
        .find_map(|label| line.strip_label(label));
    labelled
        .map(Line::trim)
        .filter(|rule| !rule.is_blank() && pair(*rule).is_none())
}

/// Takes the position from a `#CXRLE Pos=x,y` line.
pub fn read_position(line: Line, drawing: &mut Drawing) -> Result<(), Fault> {
    let Some(position) = line
        .strip_label("#CXRLE")
        .and_then(|rest| rest.words().find_map(|word| word.strip_label("Pos=")))
    else {
        return Ok(());
    };
    let unreadable =
        || Err(Fault::new("cannot read this position").hint("write it as `Pos=-12,5`"));
    match pair(position).unwrap_or_else(unreadable) {
        Ok(corner) => drawing.notes.centre = Some(Cell::default() - corner),
        // A position matters only on a bounded grid, and then the rule has been read.
        Err(fault) if drawing.grid.is_some() => return Err(fault.at(position.span())),
        Err(_) => {}
    }
    Ok(())
}

/// Two whole numbers, if that is all that the text holds.
pub fn pair(line: Line) -> Option<Result<Cell, Fault>> {
    let mut words = line
        .words()
        .flat_map(|word| word.text.split([',', ';']))
        .filter(|word| !word.is_empty());
    let mut number = || {
        let word = words.next()?;
        let negated = word.strip_prefix(['-', '−', '–']);
        let digits = negated.or(word.strip_prefix('+')).unwrap_or(word);
        let size = digits
            .parse::<i64>()
            .ok()
            .filter(|&size| size <= MAX_COORDINATE);
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| size.map(|size| if negated.is_some() { -size } else { size }))
    };
    let (x, y) = (number()?, number()?);
    words.next().is_none().then(|| {
        x.zip(y)
            .map(|(x, y)| Cell::new(x, y))
            .ok_or_else(|| too_far().at(line.span()))
    })
}

/// Warns of a LifeViewer script that would change the cells, since scripts are not run.
pub fn warn_of_scripts<'a>(commentary: impl IntoIterator<Item = Line<'a>>, drawing: &mut Drawing) {
    let mut in_script = false;
    for word in commentary.into_iter().flat_map(Line::words) {
        in_script = word.text == "[[" || in_script && word.text != "]]";
        if in_script && CELL_COMMANDS.contains(&word.text) {
            let message = format!(
                "the LifeViewer command `{}` is not run, so the cells may differ from LifeViewer's",
                word.text
            );
            return drawing.warn(Fault::new(message).at(word.span()));
        }
    }
}
