//! Forms that only Pandoc's own Markdown has.

use super::line::Line;
use super::{Changes, Layout};

pub fn page_breaks(layout: &Layout, changes: &mut Changes) {
    for line in layout.lines() {
        let span = line.content_span();
        let command = line.content().trim_end_matches("{}");
        let is_break = ["\\newpage", "\\pagebreak", "\\clearpage"].contains(&command);
        if is_break && layout.is_text(span.start + 1) {
            changes.lenient(span.clone());
            changes.replace(span, "<!-- pagebreak -->");
        }
    }
}

pub fn warn(layout: &Layout, changes: &mut Changes) {
    for (above, line) in layout.lines().zip(layout.lines().skip(1)) {
        let span = line.content_span();
        if !layout.is_text(span.start) {
            continue;
        }
        let runs_on = !above.text.ends_with("  ") && !above.text.ends_with('\\');
        if line.content().starts_with(": ") || line.content().starts_with(":\t") {
            let cause = "this is shown as plain text, with its colon";
            let hint = "write a definition as `**Term:** its meaning`, \
                 and a table's caption as a paragraph without the colon";
            changes.warn(span, cause, hint);
        } else if runs_on && has_escaped_number(above) && has_escaped_number(line) {
            let hint = "remove the backslash after each number";
            changes.warn(span, "this item runs into the line above", hint);
        }
    }
    scripts(layout, "~", "sub", changes);
    scripts(layout, "^", "sup", changes);
}

fn has_escaped_number(line: Line) -> bool {
    line.content()
        .split_once('\\')
        .is_some_and(|(number, rest)| {
            number.parse::<u8>().is_ok() && (rest.starts_with(". ") || rest.starts_with(") "))
        })
}

/// `H~2~O` and `2^10^`, but not `x^2y^2` or `5~10~15`.
fn scripts(layout: &Layout, sign: &str, tag: &str, changes: &mut Changes) {
    let marks: Vec<usize> = layout.find(sign).collect();
    for &[start, end] in marks.array_windows() {
        let inner = &layout.text[start + 1..end];
        let (before, after) = (layout.before(start), layout.after(end + 1));
        let goes_on = after.is_ascii_digit()
            || (sign == "^" && (after.is_alphabetic() || "({-".contains(after)));
        if (before.is_alphanumeric() || before == ')')
            && !goes_on
            && (1..=12).contains(&inner.len())
            && inner
                .chars()
                .all(|it| it.is_alphanumeric() || "+-−".contains(it))
            && layout.is_text(start + 1)
        {
            let cause = "this is neither raised nor lowered";
            let hint = format!("write `<{tag}>{inner}</{tag}>`");
            changes.warn(start..end + 1, cause, hint);
        }
    }
}
