//! The text of a `life model` block, and such a block as the rule of its whole lesson.

use super::excerpt::Excerpt;
use super::fence::Fence;
use super::settings::Settings;
use crate::diagnostic::Diagnostic;
use crate::life::formats::parse_rule;
use crate::life::model::{HEADINGS, Model};

/// Its headings and its sentences.
pub fn model_text(fence: &Fence) -> Excerpt {
    let mut text = Excerpt::default();
    let mut seen = Vec::new();
    for line in &fence.options {
        let name = line.name.as_str();
        // The block reports an option that is given twice.
        if !HEADINGS.contains(&name) || seen.contains(&name) && !["set", "fill"].contains(&name) {
            continue;
        }
        seen.push(name);
        text.push(&format!("{name}:"), line.name_span.clone());
        text.push(&line.value, line.value_span.clone());
        text.push("\n", line.value_span.end..line.value_span.end);
    }
    let mut offset = 0;
    for line in fence.pattern.text.split_inclusive('\n') {
        text.push(line, fence.pattern.span(offset..offset + line.len()));
        offset += line.len();
    }
    text
}

/// The settings are read before the blocks, so a `rule` that is a model's id was misread or
/// refused, in `found`. The block reports its own faults.
pub(super) fn use_as_rule(
    written: &str,
    fences: &[Fence],
    settings: &mut Settings,
    found: &mut Vec<Diagnostic>,
) {
    let is_meant = |id: &&str| id.to_lowercase() == written.to_lowercase();
    let mut models = fences.iter().filter(|fence| fence.kind == "model");
    let Some((id, fence)) = models.find_map(|it| Some((it.id().filter(is_meant)?, it))) else {
        return;
    };
    if let Err(refusal) = parse_rule(written) {
        found.retain(|it| it.fault.message != refusal.message);
    }
    if let Some(model) = Model::read(id, &model_text(fence).text).model {
        (settings.rule, settings.grid) = (model.into(), None);
    }
}
