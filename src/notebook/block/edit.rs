//! One edit of a block: the splice that makes it, and what the form then shows.

use serde::{Deserialize, Serialize};

use super::annotations::{self, Annotation, Motion};
use super::cells::read_states;
use super::draw::{draw, write_out};
use super::draw_parts::draw_among_parts;
use super::kind::{change_kind, drop_refused_options, needs_pattern};
use super::model::{
    Definition, ModelEdit, Running, Surroundings, follow_rule, has_faulty_model, model_ids, paint,
};
use super::options::{
    copy_pattern, has_pattern, keep_random_cells, kind_of, set_option_among, task_named, task_of,
    throws_dice,
};
use super::pattern_text::{rule_name, with_open_cells};
use super::source::BlockSource;
use super::target::BlockAt;
use crate::block::{Kind, Opt, unknown_kind};
use crate::compile::OneBlock;
use crate::diagnostic::{Fault, Span};
use crate::life::{Cell, Pattern};
use crate::notebook::offsets::{Offsets, Range};
use crate::notebook::{Ask, Notebook};

#[derive(Deserialize)]
pub struct EditBlock {
    #[serde(flatten)]
    at: BlockAt,
    /// Without one, the block is only read.
    edit: Option<Edit>,
}

#[derive(Deserialize)]
#[serde(tag = "type", rename_all = "camelCase")]
enum Edit {
    /// All that it is to have, as x, y and state.
    Cells {
        cells: Vec<i64>,
        /// What has gone with the cells since the last such edit, in order.
        #[serde(default)]
        motions: Vec<Motion>,
    },
    /// Changes or adds a mark, a tint, an arrow, a line or a part.
    Annotation { annotation: Annotation },
    /// Each name with its values.
    Options { options: Vec<(String, Vec<String>)> },
    /// Writes out the cells that it names or leaves to chance.
    Drawing,
    /// Takes the cells of another block's text, with its rule and grid if it names them.
    Pattern { from: String },
    /// Of a model block.
    Model { change: ModelEdit },
    Kind {
        kind: String,
        task: Option<String>,
        /// The block before a series of these edits, so that trying a kind loses nothing.
        from: Option<String>,
    },
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Edited {
    splice: Option<Splice>,
    /// What must change with it, above and below the block.
    around: [Option<Splice>; 2],
    /// Whether a new rule has cost it cells or options.
    is_lossy: bool,
    /// What was added to the coordinates of every cell.
    shift: [i64; 2],
    form: Form,
}

#[derive(Serialize)]
struct Splice {
    #[serde(flatten)]
    range: Range,
    text: String,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Form {
    kind: String,
    task: &'static str,
    options: Vec<(String, String)>,
    /// Whether it is about one pattern, which can be drawn.
    has_grid: bool,
    lesson_rule: String,
    /// The lesson's.
    levels: Vec<String>,
    #[serde(flatten)]
    models: Models,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Models {
    model_ids: Vec<String>,
    /// The one that it runs, or of a model block its states.
    model: Option<Running>,
    /// Of a model block.
    definition: Option<Definition>,
}

impl Models {
    fn of(one: &OneBlock, source: &BlockSource) -> Self {
        Self {
            model_ids: model_ids(one),
            model: Running::of(one, source),
            definition: (kind_of(source) == Kind::Model).then(|| Definition::of(source)),
        }
    }
}

impl Ask for EditBlock {
    type Reply = Edited;

    fn answer(self, notebook: &Notebook) -> Result<Edited, Fault> {
        let earlier = match &self.edit {
            Some(Edit::Kind {
                from: Some(from), ..
            }) => Some(self.at.with_source(from)),
            _ => None,
        };
        let start = earlier.as_ref().unwrap_or(&self.at);
        let mut source = BlockSource::new(start.source());
        let mut around = [None, None];
        let (shift, settings, mut models) = start.read(notebook, |one| {
            let shift = match &self.edit {
                Some(Edit::Model { change }) if one.block().kind == Kind::Model => {
                    around = splices_around(start, change.apply(one, &mut source)?);
                    Cell::default()
                }
                Some(edit) => edit.apply(one, &mut source)?,
                None => Cell::default(),
            };
            Ok((shift, one.lesson.settings.clone(), Models::of(one, &source)))
        })?;
        let mut is_lossy = false;
        if let Some(Edit::Options { options }) = &self.edit
            && options.iter().any(|(name, _)| name == Opt::Rule.name())
        {
            is_lossy = follow_rule(notebook, start, &mut source)?;
        }
        if matches!(self.edit, Some(Edit::Kind { .. })) && source.to_string() != start.source() {
            drop_refused_options(notebook, start, &mut source);
        }
        // A stroke must be quick, and cannot change the rule.
        if !matches!(self.edit, Some(Edit::Cells { .. })) && source.to_string() != start.source() {
            let after = start.with_source(&source.to_string());
            models = after
                .read(notebook, |one| Ok(Models::of(one, &source)))
                .unwrap_or(models);
        }
        let kind = kind_of(&source);
        let shows_pattern = kind.option(Opt::Pattern.name()).is_some() && has_pattern(&source);
        Ok(Edited {
            splice: splice(&self.at, self.at.span(), &source.to_string()),
            around,
            is_lossy,
            shift: [shift.x, shift.y],
            form: Form {
                kind: source.kind(),
                task: task_of(&source).name(),
                options: source.options(),
                has_grid: (needs_pattern(kind) || shows_pattern) && !lists_patterns(&source),
                lesson_rule: rule_name(settings.rule),
                levels: settings.levels,
                models,
            },
        })
    }
}

impl Edit {
    fn apply(&self, one: &OneBlock, source: &mut BlockSource) -> Result<Cell, Fault> {
        match self {
            Self::Cells { cells, motions } => set_cells(one, source, &read_states(cells)?, motions),
            Self::Annotation { annotation } => {
                keep_random_cells(one, source);
                annotations::write(one, source, annotation)
            }
            Self::Model { .. } => Err(Fault::new("this block is no longer a model")),
            Self::Drawing => {
                let given = one.cells()?;
                write_out(one, source, &given, &with_open_cells(&given.drawing))
            }
            Self::Pattern { from } => {
                copy_pattern(&BlockSource::new(from), source);
                Ok(Cell::default())
            }
            Self::Options { options } => {
                let before = source.to_string();
                for (name, values) in options {
                    set_option_among(&model_ids(one), source, name, values)?;
                }
                let is_random = source.has(Opt::Soup) || source.has(Opt::Random);
                let sets_rule = options.iter().any(|(name, _)| name == Opt::Rule.name());
                let is_random = is_random || (throws_dice(one) && !sets_rule);
                let sets_seed = options.iter().any(|(name, _)| name == Opt::Seed.name());
                if is_random && !sets_seed && source.to_string() != before {
                    keep_random_cells(one, source);
                }
                Ok(Cell::default())
            }
            Self::Kind { kind, task, .. } => {
                let kind = Kind::named(kind).ok_or_else(|| unknown_kind(kind))?;
                change_kind(one, source, kind, task.as_deref().and_then(task_named))
            }
        }
    }
}

fn set_cells(
    one: &OneBlock,
    source: &mut BlockSource,
    wanted: &Pattern,
    motions: &[Motion],
) -> Result<Cell, Fault> {
    for motion in motions {
        motion.move_shapes(source);
    }
    if has_faulty_model(one) {
        return Err(Fault::new("this block's model has an error").hint("mend that first"));
    }
    if one.rule().model().is_some() {
        let given = one.cells()?;
        if let Some(model) = given.rule.model() {
            return paint(one, source, &given, model, wanted);
        }
    }
    let options = &one.block().options;
    let names_something = options.pattern.is_some() || !options.parts.is_empty();
    let given = names_something.then(|| one.cells().ok()).flatten();
    let Some(given) = given.filter(|given| !given.colouring.parts.is_empty()) else {
        return draw(one, source, wanted);
    };
    for motion in motions {
        motion.move_parts(one, source, &given);
    }
    draw_among_parts(one, source, &given, wanted)
}

fn splices_around(at: &BlockAt, [above, below]: Surroundings) -> [Option<Splice>; 2] {
    let Span { start, end } = at.span();
    [
        splice(at, 0..start, &above),
        splice(at, end..at.lesson.text.len(), &below),
    ]
}

/// From the first character that differs to the last.
fn splice(at: &BlockAt, span: Span, new: &str) -> Option<Splice> {
    let old = &at.lesson.text[span.clone()];
    if old == new {
        return None;
    }
    let head = shared_bytes(old.chars(), new.chars());
    let tail = shared_bytes(old[head..].chars().rev(), new[head..].chars().rev());
    Some(Splice {
        range: Offsets::new(&at.lesson.text).range(&(span.start + head..span.end - tail)),
        text: new[head..new.len() - tail].into(),
    })
}

fn shared_bytes(old: impl Iterator<Item = char>, new: impl Iterator<Item = char>) -> usize {
    let same = old.zip(new).take_while(|(old, new)| old == new);
    same.map(|(letter, _)| letter.len_utf8()).sum()
}

/// A family of toggles may change the block's own pattern, which can then be drawn.
fn lists_patterns(source: &BlockSource) -> bool {
    let has_own = !source.pattern.is_empty() || source.has(Opt::Pattern);
    source.has(Opt::Patterns) || (source.has(Opt::Family) && !has_own)
}
