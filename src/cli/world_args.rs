//! The arguments that say what to run: a pattern, its rule and its grid, and a model's options.

use std::path::PathBuf;
use std::sync::Arc;

use super::flags::help_for;
use super::input::load;
use super::{model_file, terminal};
use crate::block::{Kind, Opt};
use crate::compile::BlockRequest;
use crate::diagnostic::{Diagnostic, Fault, SourceFile};
use crate::lesson::Settings;
use crate::life::formats::{self, Drawing};
use crate::life::{GridShape, Rule, Tree, World};

#[derive(clap::Args)]
pub struct PatternArgs {
    /// A file, `-` for standard input, a catalogue name or an apgcode. A model or an elementary rule needs none
    #[arg(required_unless_present = "rule")]
    pub pattern: Option<PathBuf>,
    #[command(flatten)]
    pub world: WorldArgs,
}

/// `--rule` and `--grid`, which beat the pattern's own.
#[derive(clap::Args)]
pub struct WorldArgs {
    /// The rule, such as B36/S23, HighLife, "forest fire" or a model's file [default: the pattern's, else Life]
    #[arg(long)]
    pub rule: Option<String>,
    /// plane, "torus 20x20", "box 20x20" or "klein 20x20" [default: the pattern's, else plane]
    #[arg(long)]
    pub grid: Option<String>,
}

impl WorldArgs {
    /// `--grid` beats a suffix on `--rule`.
    pub fn parse(&self) -> Result<(Option<Rule>, Option<GridShape>), Fault> {
        let (rule, suffix) = self
            .rule
            .as_deref()
            .map(formats::parse_rule)
            .transpose()?
            .unzip();
        Ok((
            rule,
            self.grid
                .as_deref()
                .map(str::parse)
                .transpose()?
                .or(suffix.flatten()),
        ))
    }
}

/// What a model's block may say, for the commands that take no other options of a block.
#[derive(clap::Args, Default)]
#[command(next_help_heading = "Models")]
pub struct ModelArgs {
    #[arg(long, value_name = "VALUE", help = help_for(Opt::Set))]
    set: Vec<String>,
    #[arg(long, value_name = "VALUE", help = help_for(Opt::Mix))]
    mix: Option<String>,
    #[arg(long, value_name = "VALUE", help = help_for(Opt::Fill))]
    fill: Vec<String>,
    #[arg(long, value_name = "VALUE", help = help_for(Opt::Seed))]
    seed: Option<String>,
}

impl ModelArgs {
    fn options(self) -> Vec<(Opt, String)> {
        let mut options = Vec::from_iter(self.set.into_iter().map(|it| (Opt::Set, it)));
        options.extend(self.mix.map(|it| (Opt::Mix, it)));
        options.extend(self.fill.into_iter().map(|it| (Opt::Fill, it)));
        options.extend(self.seed.map(|it| (Opt::Seed, it)));
        options
    }
}

/// What the arguments name, read once, since one may be standard input.
struct Given {
    /// From a file that `--rule` names.
    own_model: Option<Rule>,
    is_modelled: bool,
    pattern: Option<(Drawing, Option<Arc<SourceFile>>)>,
}

impl PatternArgs {
    fn read(&self) -> Result<Given, Diagnostic> {
        let rule = self.world.rule.as_deref();
        let own_model = rule.map(model_file::read).transpose()?.flatten();
        let named = rule.and_then(|rule| formats::parse_rule(rule).ok());
        let rule = own_model.clone().or(named.map(|(rule, _)| rule));
        let pattern = self
            .pattern
            .as_ref()
            .map(|it| load(it, rule.as_ref()))
            .transpose()?;
        let drawn_for = pattern
            .as_ref()
            .and_then(|(drawing, _)| drawing.rule.clone());
        Ok(Given {
            is_modelled: rule
                .or(drawn_for)
                .is_some_and(|rule| rule.model().is_some()),
            own_model,
            pattern,
        })
    }

    /// The arguments as a block of this kind, with more options.
    pub fn block(
        &self,
        kind: &str,
        options: Vec<(Opt, String)>,
    ) -> Result<BlockRequest, Diagnostic> {
        Ok(self.block_of(self.read()?, kind, options))
    }

    fn block_of(&self, given: Given, kind: &str, more: Vec<(Opt, String)>) -> BlockRequest {
        let (mut settings, mut options) = (Settings::default(), Vec::new());
        let mut drawing = given.pattern.map(|(drawing, _)| drawing);
        if let Some(rule) = given.own_model {
            drawing.iter_mut().for_each(|it| it.rule = None);
            settings.rule = rule;
        } else {
            options.extend(self.world.rule.clone().map(|rule| (Opt::Rule, rule)));
        }
        options.extend(self.world.grid.clone().map(|grid| (Opt::Grid, grid)));
        options.extend(more);
        // Else the dice would depend on the other flags, and differ from command to command.
        if given.is_modelled && options.iter().all(|(option, _)| *option != Opt::Seed) {
            options.push((Opt::Seed, "0".into()));
        }
        let name = self
            .pattern
            .as_ref()
            .map(|path| path.to_string_lossy().into());
        BlockRequest {
            kind: kind.into(),
            pattern: name.zip(drawing),
            options,
            settings,
        }
    }

    /// The pattern under its rule and on its grid, ready to run. Warnings are printed. A tree is
    /// unfolded if it can be, unless `keeps` says so of it.
    pub fn world(&self, model: ModelArgs, keeps: fn(&Tree) -> bool) -> Result<World, Diagnostic> {
        let (given, options) = (self.read()?, model.options());
        if given.is_modelled || !options.is_empty() {
            let mut found = Vec::new();
            let world = self
                .block_of(given, Kind::Define.name(), options)
                .world(&mut found);
            return terminal::conclude(world, found);
        }
        let (rule, grid) = self.world.parse()?;
        let is_row = rule.as_ref().is_some_and(|it| it.elementary().is_some());
        let usual = is_row.then(|| (Drawing::one_cell(), None));
        let (mut drawing, source) = given.pattern.or(usual).ok_or_else(|| {
            Fault::new("there is no pattern to run")
                .hint("name a file or a pattern, as in `glider`")
        })?;
        if !drawing.tree.as_deref().is_some_and(keeps) {
            // One that is too large runs as it is.
            let _ = drawing.unfold();
        }
        drawing
            .world(rule, grid, Rule::LIFE)
            .map_err(|fault| Diagnostic {
                source,
                ..fault.into()
            })
    }
}
