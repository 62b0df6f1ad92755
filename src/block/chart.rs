//! The values of a chart's options.

use crate::diagnostic::Fault;
use crate::lesson::choice;
use crate::spreadsheet::DecimalMark;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Style {
    Line,
    Points,
    Bars,
    Histogram,
}

pub const STYLES: [(&str, Style); 4] = [
    ("line", Style::Line),
    ("points", Style::Points),
    ("bars", Style::Bars),
    ("histogram", Style::Histogram),
];

/// Spreadsheets have other names for them.
pub fn style(text: &str) -> Result<Style, Fault> {
    match text.to_lowercase().as_str() {
        "lines" => Ok(Style::Line),
        "point" | "dots" | "scatter" => Ok(Style::Points),
        "bar" | "column" | "columns" => Ok(Style::Bars),
        _ => choice("style", text, &STYLES),
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Scale {
    pub is_log_x: bool,
    pub is_log_y: bool,
}

const fn logarithmic(is_log_x: bool, is_log_y: bool) -> Scale {
    Scale { is_log_x, is_log_y }
}

pub const SCALES: [(&str, Scale); 4] = [
    ("linear", logarithmic(false, false)),
    ("log", logarithmic(false, true)),
    ("log-x", logarithmic(true, false)),
    ("log-log", logarithmic(true, true)),
];

pub fn scale(text: &str) -> Result<Scale, Fault> {
    let short = text.to_lowercase().replace("logarithmic", "log");
    match short.replace([' ', '-', ','], "").as_str() {
        "log" | "logy" => Ok(logarithmic(false, true)),
        "logx" => Ok(logarithmic(true, false)),
        "loglog" | "logxy" => Ok(logarithmic(true, true)),
        _ => choice("scale", text, &SCALES),
    }
}

pub const DECIMAL_MARKS: [(&str, DecimalMark); 2] =
    [("point", DecimalMark::Point), ("comma", DecimalMark::Comma)];

pub fn decimal_mark(text: &str) -> Result<DecimalMark, Fault> {
    match text {
        "." => Ok(DecimalMark::Point),
        "," => Ok(DecimalMark::Comma),
        _ => choice("decimal mark", text, &DECIMAL_MARKS),
    }
}
