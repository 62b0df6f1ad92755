//! Turns Typst's messages into ours, at their places in a course's own templates.

use typst::WorldExt;
use typst::diag::SourceDiagnostic;

use super::barriers;
use super::losses::NOT_ACCESSIBLE;
use super::world::TypstWorld;
use crate::diagnostic::{Diagnostic, Fault};

/// Points into the template if it is the course's own.
pub fn explain(
    world: &TypstWorld,
    found: &[SourceDiagnostic],
    diagnostic: fn(Fault) -> Diagnostic,
) -> Vec<Diagnostic> {
    let explain = |found: &SourceDiagnostic| {
        let fault = Fault::new(format!("in making the PDF: {}", found.message));
        let own = found
            .span
            .id()
            .and_then(|id| world.templates.own.get(id.vpath().get_without_slash()));
        if let Some(source) = own
            && let Some(span) = world.range(found.span)
        {
            let hint = "correct the template, or remove it to use the built-in one";
            diagnostic(fault.at(span).hint(hint)).in_file(source)
        } else {
            let hint =
                "simplify the lesson's tables, math or images, or build with `--format html`";
            diagnostic(fault.hint(hint))
        }
    };
    found.iter().take(5).map(explain).collect()
}

/// A warning at the place that Typst blames, if that is in a template which the course has changed.
pub fn in_changed_template(world: &TypstWorld, error: &SourceDiagnostic) -> Option<Diagnostic> {
    let (id, reason) = (error.span.id(), barriers::reason(error));
    let name = match &id {
        Some(id) => id.vpath().get_without_slash(),
        // A title or a language that is not set has no line.
        None if reason.starts_with("missing document") => world.main,
        None => return None,
    };
    let source = world.templates.own.get(name)?;
    let fault = Fault {
        span: world.range(error.span),
        ..Fault::new(format!("{NOT_ACCESSIBLE}: {reason}"))
    }
    .hint("correct the template, or remove it to use the built-in one");
    let is_changed = world.templates.changes(name);
    is_changed.then(|| Diagnostic::warning(fault).in_file(source))
}
