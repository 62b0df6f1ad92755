//! One figure straight from a pattern, without a lesson.

use super::block_request::BlockRequest;
use crate::diagnostic::{Diagnostic, Fault};
use crate::document::{Rendered, render};
use crate::export::{Content, Templates};
use crate::figure::Figure;
use crate::lesson::Settings;
use crate::resolve::{LessonBlocks, Variant};
use crate::runner::{Cache, Runner};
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

/// `None` if a diagnostic is an error.
pub fn compile_figure(
    request: BlockRequest,
    format: FigureFormat,
    cache: &Cache,
    diagnostics: &mut Vec<Diagnostic>,
) -> Option<Content> {
    request.with_block(cache, diagnostics, |lesson, runner, found| {
        make(lesson, format, runner, found)
    })
}

fn make(
    lesson: LessonBlocks,
    format: FigureFormat,
    runner: &Runner,
    found: &mut Vec<Diagnostic>,
) -> Option<Content> {
    let (settings, blocks) = (lesson.settings, lesson.blocks);
    let words = Templates::default()
        .words(&settings.lang)
        .map_err(|error| found.push(error))
        .ok()?;
    let rendered = render(lesson, Variant::default(), runner, &words, found);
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
            file.export(format, runner)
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
