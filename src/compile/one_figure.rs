//! One figure straight from a pattern, without a lesson.

use std::sync::Arc;

use crate::block::{Block, Opt, role_of};
use crate::diagnostic::{Diagnostic, Fault, SourceFile};
use crate::document::{Rendered, render};
use crate::export::{Content, Templates};
use crate::figure::Figure;
use crate::lesson::{Excerpt, Fence, OptionLine, Place, Settings, keyword};
use crate::life::formats::Drawing;
use crate::resolve::{LessonBlocks, PatternFile, PatternFiles, Variant};
use crate::runner::{Budget, Cache, Runner};
use crate::scene::{raster, svg};
use crate::words::Words;

/// Pixels to a point in a PNG, unless `pixels` says otherwise.
const PNG_SCALE: f32 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum FigureFormat {
    Gif,
    Png,
    Svg,
}

pub struct FigureRequest {
    /// As it would follow `life`.
    pub kind: String,
    /// What the pattern is called, and its cells.
    pub pattern: (String, Drawing),
    /// Each with its value as an author would write it.
    pub options: Vec<(Opt, String)>,
    pub settings: Settings,
    pub format: FigureFormat,
}

/// `None` if a diagnostic is an error.
pub fn compile_figure(
    request: FigureRequest,
    cache: &Cache,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Content> {
    let (fence, source) = fence(&request);
    let mut found = Vec::new();
    let content = make(request, &fence, cache, &mut found);
    for mut found in found {
        if found.fault.span.is_some() {
            found = found.in_file(&source);
        }
        diagnostics.push(found);
    }
    content
}

/// The request as a block, and a text of one line for each part of it, for messages to quote.
fn fence(request: &FigureRequest) -> (Fence, Arc<SourceFile>) {
    let kind = keyword(&request.kind);
    let mut text = format!("--kind {kind}");
    let span = 0..text.len();
    let mut options = Vec::new();
    let given = request
        .options
        .iter()
        .map(|(option, value)| (*option, value));
    for (option, value) in [(Opt::File, &request.pattern.0)].into_iter().chain(given) {
        let (name, value) = (
            option.name(),
            value.replace(['\n', '\r'], " ").trim().to_owned(),
        );
        text.push('\n');
        let start = text.len();
        if option != Opt::File {
            text += &format!("--{name} ");
        }
        let value_start = text.len();
        text += &value;
        options.push(OptionLine {
            name: name.into(),
            name_span: start..text.len(),
            value,
            value_span: value_start..text.len(),
        });
    }
    let fence = Fence {
        role: role_of(&kind),
        kind,
        span,
        options,
        pattern: Excerpt::default(),
        place: Place::default(),
    };
    (fence, SourceFile::new("the command line", text))
}

fn make(
    request: FigureRequest,
    fence: &Fence,
    cache: &Cache,
    found: &mut Vec<Diagnostic>,
) -> Option<Content> {
    let settings = &request.settings;
    let words = Templates::default()
        .words(&settings.lang)
        .map_err(|error| found.push(error))
        .ok()?;
    let blocks = Block::read_all(std::slice::from_ref(fence), &settings.rule, found);
    let file = PatternFile::Read(Box::new(request.pattern.1));
    let files = PatternFiles::from([(fence.options[0].value.clone(), Ok(file))]);
    let budget = Budget::default();
    let runner = Runner::new(cache, &budget);
    let lesson = LessonBlocks {
        blocks: &blocks,
        settings,
        files: &files,
        file_name: "",
    };
    let rendered = render(lesson, Variant::default(), &runner, &words, found);
    if found.iter().any(Diagnostic::is_error) {
        return None;
    }
    let content = match rendered.by_block[0].as_ref().map(|block| &block.content) {
        Some(Rendered::Figure(figure)) => {
            let options = &blocks[0].options;
            let file = FigureFile {
                figure,
                alt: options.alt.as_ref().map_or(&figure.alt, |alt| &alt.value),
                pixels: options.pixels,
                settings,
                words: &words,
            };
            file.export(request.format, &runner)
        }
        _ => Err(Fault::new("this kind of block makes no picture of its own")
            .hint("use still, animation, filmstrip or plot")),
    };
    content.map_err(|fault| found.push(fault.into())).ok()
}

/// A figure, and all that decides its file but the format.
pub struct FigureFile<'a> {
    pub figure: &'a Figure,
    pub alt: &'a str,
    /// To a cell.
    pub pixels: Option<u32>,
    pub settings: &'a Settings,
    pub words: &'a Words,
}

impl FigureFile<'_> {
    pub fn export(&self, format: FigureFormat, runner: &Runner) -> Result<Content, Fault> {
        let (figure, theme) = (self.figure, self.settings.theme);
        match format {
            FigureFormat::Gif => match &figure.animation {
                Some(animation) => Ok(animation.gif(runner, self.words, theme)?.into()),
                None => Err(Fault::new("only an animation can be a GIF")
                    .hint("write a .png or an .svg instead")),
            },
            FigureFormat::Png => {
                let scale = match (self.pixels, figure.cell) {
                    (Some(pixels), Some(cell)) => pixels as f32 / cell,
                    _ => PNG_SCALE,
                };
                Ok(raster::png(&figure.scene().padded(2.0), theme, scale)?.into())
            }
            FigureFormat::Svg => Ok(svg::file(&figure.scene(), theme, self.alt).into()),
        }
    }
}
