//! Lists of worlds to show together: `patterns`, `rules`, `grids`, `updates`, `family` and `vary`.

use super::cells::{Cells, Overrides};
use super::resolver::{Failure, Resolver};
use super::subject::{Label, Member};
use crate::block::{Block, Kind, ListedPattern, Located, Opt};
use crate::diagnostic::{Fault, Span};
use crate::runner::price;

impl Resolver<'_> {
    pub(super) fn members(
        &mut self,
        block: &Block,
        cells: &Cells,
        overrides: &Overrides,
        seed: u64,
    ) -> Result<Vec<Member>, Failure> {
        let lists = [
            Opt::Patterns,
            Opt::Rules,
            Opt::Grids,
            Opt::Updates,
            Opt::Family,
            Opt::Vary,
        ];
        // Other kinds have no use for a family.
        let family = block
            .options
            .family
            .as_ref()
            .filter(|_| block.kind == Kind::Table);
        let lines: Vec<_> = lists
            .into_iter()
            .filter(|&option| option != Opt::Family || family.is_some())
            .filter_map(|option| block.line(option))
            .collect();
        if let [first, second, ..] = lines[..] {
            let fault = Fault::new(format!(
                "`{}` and `{}` cannot both vary",
                first.name, second.name
            ));
            return Err(fault
                .at(second.name_span.clone())
                .hint("use a block for each")
                .into());
        }
        if let Some(family) = family {
            let members = self.family(block, family, cells, seed);
            return members.map_err(|failure| failure.at(&lines[0].value_span));
        }
        let options = &block.options;
        // A sweep makes its own worlds, with many throws of the dice for each value.
        if options.vary.is_some() && block.kind != Kind::Sweep {
            return Ok(self.varied_members(block, cells, overrides)?);
        }
        if let Some(patterns) = &options.patterns {
            if cells.is_given {
                let fault = Fault::new("this block has a pattern of its own as well as `patterns`")
                    .at(lines[0].name_span.clone());
                return Err(fault
                    .hint("give that pattern an id in a `life define` block, and list the id")
                    .into());
            }
            let member = |item: &Located<ListedPattern>| {
                self.listed_pattern(block, &item.value, overrides)
                    .map_err(|failure| failure.at(&item.span))
            };
            return patterns.iter().map(member).collect();
        }

        let mut members = Vec::new();
        let mut add = |label: Label, overrides: Overrides, span: &Span| -> Result<(), Fault> {
            let words = cells.drawing.pattern.words().len() as u64;
            let world = self
                .runner
                .charge(price::COPIED_WORD * words)
                .and_then(|()| self.world(block, cells, &overrides));
            members.push(Member {
                label,
                world: world.map_err(|fault| fault.at(span.clone()))?,
                markings: cells.markings(),
            });
            Ok(())
        };
        for &Located {
            value: (ref rule, suffix),
            ref span,
        } in options.rules.iter().flatten()
        {
            let grid = suffix.or(overrides.grid);
            add(
                Label::Rule(rule.clone()),
                Overrides {
                    rule: Some(rule.clone()),
                    grid,
                    ..overrides.clone()
                },
                span,
            )?;
        }
        for &Located {
            value: grid,
            ref span,
        } in options.grids.iter().flatten()
        {
            add(
                Label::Grid(grid),
                Overrides {
                    grid: Some(grid),
                    ..overrides.clone()
                },
                span,
            )?;
        }
        for &Located {
            value: update,
            ref span,
        } in options.updates.iter().flatten()
        {
            add(
                Label::Update(update),
                Overrides {
                    update: Some(update),
                    ..overrides.clone()
                },
                span,
            )?;
        }
        Ok(members)
    }

    fn listed_pattern(
        &mut self,
        block: &Block,
        item: &ListedPattern,
        overrides: &Overrides,
    ) -> Result<Member, Failure> {
        let cells = self.named(&item.name)?;
        let label = match cells.catalogue_name {
            _ if !item.label.is_empty() => Label::Written(item.label.clone()),
            Some(name) => Label::Catalogue(name),
            None => Label::Id(item.name.clone()),
        };
        Ok(Member {
            label,
            world: self.world(block, &cells, overrides)?,
            markings: cells.markings(),
        })
    }
}
