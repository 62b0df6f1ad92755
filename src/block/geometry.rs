//! Values that name cells: lists, areas and views.

use crate::diagnostic::Fault;
use crate::lesson::choice;
pub use crate::life::values::{MAX_SIDE, point, size};
use crate::life::{Cell, Rect};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Auto,
    All,
    Follow,
    Fixed(Rect),
}

/// Words, without the spaces that people put within a cell or a size: `3, 4` and `5 x 5`.
fn tokens(text: &str) -> Vec<String> {
    let mut tokens: Vec<String> = Vec::new();
    for word in text.split_whitespace() {
        let digit = |letter: char| letter.is_ascii_digit();
        let times = |text: &str| {
            text.strip_suffix(['x', 'X', '×'])
                .is_some_and(|rest| rest.ends_with(digit))
        };
        match tokens.last_mut() {
            Some(last)
                if last.ends_with(',')
                    || word.starts_with(',')
                    || times(last)
                    || times(&format!("{last}{word}")) && word.chars().count() == 1 =>
            {
                last.push_str(word);
            }
            _ => tokens.push(word.into()),
        }
    }
    tokens
}

/// `x,y`, or `x,y WxH`.
pub(super) fn area(text: &str) -> Result<Rect, Fault> {
    match &tokens(text)[..] {
        [corner, extent] => {
            point(corner).and_then(|corner| Ok(size(extent)?.translated(corner.x, corner.y)))
        }
        _ => point(text).map(|cell| Rect::new(cell.x, cell.y, 1, 1)),
    }
}

pub fn view(text: &str) -> Result<View, Fault> {
    let example = "for a window, write its corner and size, as in -2,-2 56x40";
    if text.starts_with(char::is_alphabetic) {
        return choice(
            "view",
            text,
            &[
                ("auto", View::Auto),
                ("all", View::All),
                ("follow", View::Follow),
            ],
        )
        .map_err(|fault| fault.hint(example));
    }
    match tokens(text).len() {
        2 => area(text).map(View::Fixed),
        _ if !text.contains(',') => size(text).map(View::Fixed),
        _ => Err(Fault::new(format!("`{text}` is not a view")).hint(example)),
    }
}

/// Cells with spaces between them.
pub fn points(text: &str) -> Result<Vec<Cell>, Fault> {
    tokens(text).iter().map(|token| point(token)).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::block::annotation::mark;

    #[test]
    fn areas_may_be_spaced_as_people_type_them() {
        assert_eq!(
            view("-2, -2  56 x 40"),
            Ok(View::Fixed(Rect::new(-2, -2, 56, 40)))
        );
        let mark = mark("10,4 4×4 “the \"eater\"”").unwrap();
        assert_eq!(
            (mark.area, mark.label.as_str()),
            (Rect::new(10, 4, 4, 4), "the \"eater\"")
        );
    }
}
