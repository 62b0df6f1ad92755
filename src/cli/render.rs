//! `lifedoc render`: one figure straight from a pattern.

use std::path::{Path, PathBuf};

use super::flags::FigureFlags;
use super::world_args::PatternArgs;
use super::{input, terminal};
use crate::block::{Kind, Opt};
use crate::build::new_cache;
use crate::compile::{BlockRequest, FigureFormat, compile_figure};
use crate::diagnostic::Diagnostic;
use crate::life::formats::parse_rule;
use crate::output::{cannot_write, replace};

const EXAMPLES: &str = "\
Examples:
  lifedoc render glider -o glider.gif
  lifedoc render gun.rle -o gun.png --generation 120 --pixels 8
  lifedoc render blinker -o steps.svg --generations 0..2 --show counts,changes
  lifedoc render acorn -o acorn.svg --kind plot
  lifedoc render --rule W30 -o rule30.png --generations 100
  lifedoc render --rule \"forest fire\" -o fire.gif --set \"wind = 50%\"";

/// Make one GIF, PNG or SVG from a pattern
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    pattern: PatternArgs,
    /// The file to write, ending in .gif, .png or .svg
    #[arg(short, long, value_name = "FILE", value_parser = picture_file)]
    output: PictureFile,
    /// A kind of block, such as filmstrip, plot or census [default: an animation for a GIF, else a
    /// still, or spacetime under an elementary rule]
    #[arg(long)]
    kind: Option<String>,
    /// colour or mono
    #[arg(long)]
    theme: Option<String>,
    /// The language of labels: en, de, fr or es
    #[arg(long)]
    lang: Option<String>,
    #[command(flatten)]
    flags: FigureFlags,
}

#[derive(Clone)]
struct PictureFile {
    path: PathBuf,
    format: FigureFormat,
}

fn picture_file(name: &str) -> Result<PictureFile, &'static str> {
    let extension = Path::new(name).extension().unwrap_or_default();
    let format = match extension.to_string_lossy().to_lowercase().as_str() {
        "gif" => FigureFormat::Gif,
        "png" => FigureFormat::Png,
        "svg" => FigureFormat::Svg,
        _ => return Err("its name must end in .gif, .png or .svg"),
    };
    Ok(PictureFile {
        path: name.into(),
        format,
    })
}

impl Args {
    fn request(self) -> Result<BlockRequest, Diagnostic> {
        let is_gif = self.output.format == FigureFormat::Gif;
        let mut options = Vec::new();
        for (option, value) in self.flags.0 {
            // In a GIF, one generation is the last of many.
            let is_last = is_gif && option == Opt::Generation;
            options.push((if is_last { Opt::Generations } else { option }, value));
        }
        let moves = is_gif
            || options
                .iter()
                .any(|(option, _)| *option == Opt::Generations);
        let usual = if moves { Kind::Animation } else { Kind::Still };
        let kind = self.kind.as_deref().unwrap_or(usual.name());
        let mut request = self.pattern.block(kind, options)?;
        if self.kind.is_none() && !is_gif && shows_rows(&request) {
            request.kind = Kind::Spacetime.name().into();
        }
        for (name, value) in [("theme", self.theme), ("lang", self.lang)] {
            if let Some(value) = value {
                request.settings.set(name, value.trim())?;
            }
        }
        Ok(request)
    }
}

/// Whether it runs an elementary rule, and asks for no one generation.
fn shows_rows(request: &BlockRequest) -> bool {
    let value = |wanted: Opt| request.options.iter().find(|it| it.0 == wanted);
    let rule = match value(Opt::Rule) {
        Some((_, text)) => parse_rule(text).ok().map(|(rule, _)| rule),
        None => request.pattern.as_ref().and_then(|it| it.1.rule.clone()),
    };
    rule.is_some_and(|rule| rule.elementary().is_some()) && value(Opt::Generation).is_none()
}

pub fn execute(args: Args) -> Result<(), Diagnostic> {
    let PictureFile { path, format } = args.output.clone();
    if let Some(pattern) = &args.pattern.pattern {
        input::check_output(pattern, &path)?;
    }
    let mut found = Vec::new();
    let content = compile_figure(args.request()?, format, &new_cache(), &mut found);
    let content = terminal::conclude(content, found)?;
    if let Some(folder) = path.parent() {
        std::fs::create_dir_all(folder).map_err(|error| cannot_write(folder, &error))?;
    }
    replace(
        &path,
        &path.with_extension(format!("{}.draft", std::process::id())),
        &content,
    )?;
    terminal::say(&format!("Wrote {}", path.display()));
    Ok(())
}
