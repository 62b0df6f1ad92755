//! `lifedoc render`: one figure straight from a pattern. Its flags become a lesson of one block.

use std::path::PathBuf;
use std::sync::Arc;

use super::input::{self, PatternArgs};
use super::terminal;
use crate::build::replace;
use crate::diagnostic::{Diagnostic, Fault, Source};
use crate::figure::{Bench, Chance, Context, Files, Findings, Studio};
use crate::handout::{Templates, Work, Workshop};
use crate::lesson::{Lesson, Settings};
use crate::life::formats::rle;
use crate::scene::{raster, svg};

/// Pixels to a point in a PNG, unless `--pixels` says otherwise.
const PNG_SCALE: f32 = 2.5;

const EXAMPLES: &str = "\
Examples:
  lifedoc render glider -o glider.gif
  lifedoc render gun.rle -o gun.png --generation 120 --pixels 8
  lifedoc render blinker -o steps.svg --generations 0..2 --show counts,changes
  lifedoc render acorn -o acorn.svg --kind plot";

/// Make one GIF, PNG or SVG from a pattern
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    #[command(flatten)]
    pattern: PatternArgs,
    /// The file to write, ending in .gif, .png or .svg
    #[arg(short, long, value_name = "FILE", value_parser = picture_file)]
    output: PathBuf,
    /// A kind of block, such as filmstrip, plot or census [default: an animation for a GIF, else a still]
    #[arg(long)]
    kind: Option<String>,
    /// colour or mono
    #[arg(long)]
    theme: Option<String>,
    /// The language of labels: en, de, fr or es
    #[arg(long)]
    lang: Option<String>,
    #[command(flatten)]
    block: BlockArgs,
}

/// Declares flags that pass to the block as the options of the same name.
macro_rules! block_args {
    ($($(#[$about:meta])* $name:ident,)*) => {
        #[derive(clap::Args)]
        #[command(next_help_heading = "Block options")]
        struct BlockArgs {
            $($(#[$about])* #[arg(long, allow_hyphen_values = true, value_name = "VALUE")] $name: Vec<String>,)*
        }

        impl BlockArgs {
            fn options(&self) -> Vec<(&str, &String)> {
                let flags = [$((stringify!($name), &self.$name)),*];
                flags.into_iter().flat_map(|(key, values)| values.iter().map(move |value| (key, value))).collect()
            }
        }
    };
}

block_args! {
    /// The generation of a still
    #[arg(short)]
    generation,
    /// Such as 40, 10..50, "0..1200 by 10" or "0, 50, 300"
    generations,
    /// The generations of an animation that an SVG or PNG shows
    print,
    /// auto, all, follow, or a window such as "-2,-2 56x40"
    view,
    /// Any of counts, changes, age, trail, coordinates, edges
    show,
    /// Outline cells, as in '2,3 "this cell"'; repeatable
    mark,
    /// The size of a cell in a GIF or PNG
    pixels,
    /// The size of a cell in an SVG, such as 8mm
    cell,
    /// A share of the usual width, such as 50%
    width,
    /// Frames a second
    fps,
    /// simultaneous or sequential
    update,
    /// Flip a cell, such as 3,4; repeatable
    toggle,
    /// Add a part, as in "glider at 10,4 rotate 90"; repeatable
    place,
    /// What a plot shows: population, births, deaths
    of,
    /// Rules to compare or plot, separated by ;
    rules,
    /// Grids to compare or plot, separated by ;
    grids,
    /// Updates to compare or plot, separated by ;
    updates,
    /// The cells of a streams figure, such as "0,0; 1,0"
    cells,
    /// Claims to check, such as "period 4"
    expect,
    /// The description inside an SVG
    alt,
}

fn extension(path: &std::path::Path) -> String {
    path.extension()
        .unwrap_or_default()
        .to_string_lossy()
        .to_lowercase()
}

fn picture_file(name: &str) -> Result<PathBuf, &'static str> {
    Some(PathBuf::from(name))
        .filter(|path| ["gif", "png", "svg"].contains(&extension(path).as_str()))
        .ok_or("its name must end in .gif, .png or .svg")
}

impl Args {
    fn lesson(&self, pattern: &str) -> String {
        let line =
            |key: &str, value: &str| format!("{key}: {}\n", value.replace(['\n', '\r'], " "));
        let lines = |pairs: [(&str, &Option<String>); 2]| {
            pairs
                .into_iter()
                .filter_map(|(key, value)| Some(line(key, value.as_ref()?)))
                .collect::<String>()
        };
        let is_gif = extension(&self.output) == "gif";
        let usual = if is_gif || !self.block.generations.is_empty() {
            "animation"
        } else {
            "still"
        };
        // In a GIF, one generation is the last of many.
        let key = |key| {
            if key == "generation" && is_gif {
                "generations"
            } else {
                key
            }
        };
        let options: String = self
            .block
            .options()
            .into_iter()
            .map(|(name, value)| line(key(name), value))
            .collect();
        let settings = lines([("theme", &self.theme), ("lang", &self.lang)]);
        let setting = lines([
            ("rule", &self.pattern.setting.rule),
            ("grid", &self.pattern.setting.grid),
        ]);
        format!(
            "---\n{settings}---\n```life {}\n{}{setting}{options}```\n",
            self.kind.as_deref().unwrap_or(usual),
            line("file", pattern)
        )
    }
}

pub fn execute(args: Args) -> Result<(), Diagnostic> {
    let (drawing, source) = input::load(&args.pattern.pattern)?;
    let rule = drawing
        .rule
        .map_or(String::new(), |rule| format!(", rule = {rule}"));
    let text = source.map_or_else(
        || {
            format!(
                "x = {}, y = {}{rule}\n{}",
                drawing.drawn.width,
                drawing.drawn.height,
                rle(&drawing.pattern)
            )
        },
        |source| source.text.clone(),
    );
    let name = args
        .pattern
        .pattern
        .to_string_lossy()
        .replace(['\n', '\r'], " ")
        .trim()
        .to_owned();
    let files = Files::from([(name.clone(), Ok(Arc::new(text.into_bytes())))]);
    let lesson = Lesson::parse(
        Source::new("the command line", args.lesson(&name)),
        Settings::default(),
        "",
    );

    let (studio, earlier, words) = (
        Studio::default(),
        Findings::new(),
        Templates::default().words(&lesson.settings.lang)?,
    );
    let context = Context {
        bench: Bench::new(&studio, &earlier),
        words: &words,
        text_size: lesson.settings.text_size,
    };
    let mut found = lesson.diagnostics.clone();
    let workshop = Workshop::new(&lesson, &context, &files, Chance::default(), &mut found);
    // Warnings about the pattern itself were printed when it was loaded.
    let found = found
        .into_iter()
        .filter(|found| found.is_error() || found.source.is_none());
    let (mut errors, warnings): (Vec<_>, Vec<_>) = found
        .map(|found| found.in_file(&lesson.source))
        .partition(Diagnostic::is_error);
    let last = errors.pop();
    warnings.iter().chain(&errors).for_each(terminal::report);
    last.map_or(Ok(()), Err)?;

    let Some(Work::Figure(figure)) = workshop
        .works
        .first()
        .and_then(|work| Some(&*work.as_ref()?.1))
    else {
        return Err(Fault::new("this kind of block makes no picture of its own")
            .hint("use still, animation, filmstrip or plot")
            .into());
    };
    let theme = lesson.settings.theme;
    let bytes = match extension(&args.output).as_str() {
        "gif" => {
            let film = figure.film.as_ref().ok_or_else(|| {
                Fault::new("only an animation can be a GIF").hint("write a .png or an .svg instead")
            })?;
            film.gif(&context.bench, &words, theme)?
        }
        "png" => {
            let pixels = lesson.blocks[0]
                .get("pixels")
                .and_then(|entry| entry.value.trim_end_matches("px").parse::<f32>().ok());
            raster::png(
                &figure.scene().padded(2.0),
                theme,
                pixels
                    .zip(figure.cell)
                    .map_or(PNG_SCALE, |(pixels, cell)| pixels / cell),
            )?
            .into()
        }
        _ => svg::file(
            &figure.scene(),
            theme,
            args.block.alt.first().unwrap_or(&figure.alt),
        )
        .into_bytes()
        .into(),
    };
    if let Some(folder) = args.output.parent() {
        std::fs::create_dir_all(folder)
            .map_err(|error| crate::build::cannot_write(folder, &error))?;
    }
    replace(
        &args.output,
        &args
            .output
            .with_extension(format!("{}.draft", std::process::id())),
        &bytes.into(),
    )?;
    terminal::say(&format!("Wrote {}", args.output.display()));
    Ok(())
}
