//! From the parser's events to a tree.

use std::iter::Peekable;

use pulldown_latex::event::{
    ColorChange, ColorTarget, EnvironmentFlow, Event, Font, Grouping, ScriptPosition, ScriptType,
    StateChange, Style, Visual,
};
use unicode_normalization::UnicodeNormalization;

use super::symbols::{ems, leaf};
use super::table::Cells;
use super::tree::{Class, Look, Math};
use super::{faults, marks};
use crate::diagnostic::Fault;

const MAX_DEPTH: usize = 24;

/// What a part of a formula inherits.
#[derive(Clone, Copy, Default)]
struct Context {
    font: Option<Font>,
    display: bool,
    fenced: bool,
    depth: usize,
}

pub fn read(events: Vec<Event>, display: bool) -> Result<Math, Fault> {
    let context = Context {
        display,
        ..Context::default()
    };
    Reader(events.into_iter().peekable()).group(&Grouping::Normal, context)
}

struct Reader<'a>(Peekable<std::vec::IntoIter<Event<'a>>>);

impl Reader<'_> {
    /// All up to the end of the group.
    fn group(&mut self, grouping: &Grouping, mut context: Context) -> Result<Math, Fault> {
        let mut cells = Cells::new(grouping);
        let is_grid = matches!(
            grouping,
            Grouping::Array(_) | Grouping::Matrix { .. } | Grouping::Cases { .. }
        );
        context.display &= !is_grid;
        context.fenced = matches!(grouping, Grouping::LeftRight(..));
        loop {
            let is_flow = |event: &Event| {
                matches!(
                    event,
                    Event::End | Event::StateChange(_) | Event::EnvironmentFlow(_)
                )
            };
            let look = match self.0.next_if(is_flow) {
                None if self.0.peek().is_some() => {
                    cells.push(self.element(context)?);
                    continue;
                }
                Some(Event::StateChange(StateChange::Font(font))) => {
                    context.font = font;
                    continue;
                }
                Some(Event::StateChange(StateChange::Color(change))) => colour(change, context),
                Some(Event::StateChange(StateChange::Style(style))) => {
                    context.display = style == Style::Display;
                    let name = style_name(style);
                    if is_grid && cells.is_empty() {
                        cells.style = Some(Look::Style { name });
                        continue;
                    }
                    Look::Style { name }
                }
                Some(Event::EnvironmentFlow(flow)) => {
                    follow(&mut cells, flow);
                    continue;
                }
                _ => return Ok(cells.finish(grouping, context.display)),
            };
            cells.change(look);
        }
    }

    fn element(&mut self, mut context: Context) -> Result<Math, Fault> {
        if context.depth > MAX_DEPTH {
            return Err(faults::too_much());
        }
        context.depth += 1;
        let event = self.0.next_if(|event| *event != Event::End);
        if matches!(event, Some(Event::Visual(Visual::Fraction(_)))) {
            context.display = false;
        }
        let mut next = || self.argument(context);
        Ok(match event {
            Some(Event::Content(content)) => leaf(content, context.font, context.fenced),
            Some(Event::Begin(grouping)) => match self.group(&grouping, context)? {
                Math::Operator { text, .. } if text == "," || text == ":" => {
                    Math::operator(text, Class::Unspaced)
                }
                group => group,
            },
            Some(Event::Visual(Visual::SquareRoot)) => Math::Root {
                body: next()?,
                index: None,
            },
            Some(Event::Visual(Visual::Root)) => Math::Root {
                body: next()?,
                index: Some(next()?),
            },
            Some(Event::Visual(Visual::Fraction(line))) => Math::Fraction {
                above: next()?,
                below: next()?,
                line: line.is_none_or(|line| line.value != 0.0),
            },
            Some(Event::Visual(Visual::Negation)) => negated(*next()?),
            Some(Event::Script { ty, position }) => self.scripts(ty, position, context)?,
            Some(Event::Space {
                width,
                height,
                depth,
            }) => Math::Space {
                em: ems(width),
                height: ems(height).max(0.0),
                depth: ems(depth).max(0.0),
            },
            _ => Math::row(Vec::new()),
        })
    }

    /// An element that a command or a script applies to.
    fn argument(&mut self, context: Context) -> Result<Box<Math>, Fault> {
        let argument = self.element(context)?;
        match marks::name(&argument) {
            Some(name) => Err(faults::misplaced(name)),
            None => Ok(Box::new(argument)),
        }
    }

    fn scripts(
        &mut self,
        ty: ScriptType,
        position: ScriptPosition,
        context: Context,
    ) -> Result<Math, Fault> {
        let base = self.argument(context)?;
        let small = Context {
            display: false,
            ..context
        };
        let mut next = || self.element(small).map(Box::new);
        let below = (ty != ScriptType::Superscript)
            .then(&mut next)
            .transpose()?;
        let above = (ty != ScriptType::Subscript).then(&mut next).transpose()?;
        let stacked = position == ScriptPosition::AboveBelow
            || (position == ScriptPosition::Movable && context.display);
        if let Some(above) = above.as_deref().filter(|_| stacked && below.is_none()) {
            if let Some(name) = marks::name(above) {
                return Ok(marks::apply(name, *base, context.display));
            } else if let Some(look) = marks::colour_box(above) {
                return Ok(base.with_look(look));
            } else if let Some(mark) = accent(above) {
                return Ok(Math::Accent { base, mark });
            }
        }
        if let Some(name) = below
            .iter()
            .chain(&above)
            .find_map(|part| marks::name(part))
        {
            return Err(faults::misplaced(name));
        }
        Ok(Math::Scripts {
            base,
            below,
            above,
            stacked,
        })
    }
}

fn follow(cells: &mut Cells, flow: EnvironmentFlow) {
    match flow {
        EnvironmentFlow::Alignment => cells.end_cell(),
        EnvironmentFlow::StartLines { lines } => cells.rule(&lines),
        EnvironmentFlow::NewLine {
            spacing,
            horizontal_lines,
        } => {
            cells.end_row(ems(spacing));
            cells.rule(&horizontal_lines);
        }
    }
}

fn style_name(style: Style) -> &'static str {
    match style {
        Style::Display => "display",
        Style::Text => "text",
        Style::Script => "script",
        Style::ScriptScript => "scriptscript",
    }
}

fn colour(change: ColorChange, context: Context) -> Look {
    let (red, green, blue) = change.color;
    let colour = format!("#{red:02x}{green:02x}{blue:02x}");
    let (frame, fill) = match change.target {
        ColorTarget::Text => return Look::Colour { colour },
        ColorTarget::Border => (Some(colour), None),
        ColorTarget::Background => (None, Some(colour)),
    };
    Look::Boxed {
        framed: frame.is_some(),
        frame,
        fill,
        display: context.display,
    }
}

/// A symbol takes Unicode's stroke, which every `math.typ` prints.
fn negated(math: Math) -> Math {
    let class = math.class().unwrap_or(Class::Ordinary);
    match math {
        Math::Operator { text, .. } | Math::Letter { text, .. } => {
            Math::operator(format!("{text}\u{338}").nfc().collect::<String>(), class)
        }
        _ => math.with_look(Look::Struck { line: "up" }),
    }
}

fn accent(math: &Math) -> Option<char> {
    let (Math::Operator { text, .. } | Math::Letter { text, .. }) = math else {
        return None;
    };
    text.parse()
        .ok()
        .filter(|&mark| "^~‾¯→˙¨ˇ˘´`".contains(mark))
}
