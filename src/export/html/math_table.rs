//! A formula's arrays, matrices and aligned lines.

use crate::lesson::Math;
use crate::lesson::math::{Rule, TableStyle};

/// Chromium draws no rules and aligns no columns, so each cell has classes for the stylesheet.
pub fn table(
    rows: &[Vec<Math>],
    layout: &str,
    style: &TableStyle,
    node: fn(&Math) -> String,
) -> String {
    let edge = |rules: &[Rule], after: usize, side: &str| {
        let rule = rules.iter().find(|rule| rule.after == after)?;
        let line = if rule.dashed { "dashed" } else { "solid" };
        Some(format!("border-{side}-style:{line};"))
    };
    let is_ruled = !style.row_rules.is_empty() || !style.column_rules.is_empty();
    let mut html = format!(
        "<mtable class=\"{layout}{}{}\">",
        if style.display { " displayed" } else { "" },
        if is_ruled { " ruled" } else { "" }
    );
    for (y, cells) in rows.iter().enumerate() {
        html += "<mtr>";
        for (x, cell) in cells.iter().enumerate() {
            let edges = [
                edge(&style.column_rules, 0, "left").filter(|_| x == 0),
                edge(&style.row_rules, 0, "top").filter(|_| y == 0),
                edge(&style.column_rules, x + 1, "right"),
                edge(&style.row_rules, y + 1, "bottom"),
            ];
            html += "<mtd";
            if let Some(side) = style.sides.get(x) {
                html += &format!(" class=\"to-{side}\"");
            }
            if is_ruled {
                let edges: String = edges.into_iter().flatten().collect();
                html += &format!(" style=\"{edges}\"");
            }
            html += &format!(">{}</mtd>", node(cell));
        }
        html += "</mtr>";
    }
    html + "</mtable>"
}
