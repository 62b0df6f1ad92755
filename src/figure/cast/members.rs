//! Lists of worlds to show together: `patterns`, `rules`, `grids` and `updates`.

use super::sources::Source;
use super::{Casting, Failure, Member, Setting};
use crate::diagnostic::Fault;
use crate::figure::describe;
use crate::lesson::{Entry, LifeBlock, QUOTES, split_unquoted};
use crate::life::formats::parse_rule;
use crate::life::{GridShape, Update};

const MAX_MEMBERS: usize = 200;

impl Casting<'_> {
    pub(super) fn members(
        &mut self,
        block: &LifeBlock,
        source: &Source,
        setting: Setting,
    ) -> Result<Vec<Member>, Failure> {
        let mut lists = ["patterns", "rules", "grids", "updates"]
            .into_iter()
            .filter_map(|key| block.get(key));
        let Some(list) = lists.next() else {
            return Ok(Vec::new());
        };
        if let Some(second) = lists.next() {
            let fault = Fault::new(format!(
                "`{}` and `{}` cannot both vary",
                list.key, second.key
            ));
            return Err(fault
                .at(second.key_span.clone())
                .hint("use a block for each")
                .into());
        }
        // A grid's suffix has a comma of its own.
        let separator = if [';', ':']
            .into_iter()
            .any(|sign| split_unquoted(&list.value, sign).count() > 1)
        {
            ';'
        } else {
            ','
        };
        if list.value.split(separator).count() > MAX_MEMBERS {
            return Err(Fault::new(format!("this lists more than {MAX_MEMBERS}"))
                .at(list.span.clone())
                .hint("use several blocks")
                .into());
        }
        if list.key == "patterns" {
            return self.patterns(block, list, separator, source, setting);
        }
        let words = self.context.words;
        let member = |text: &str| {
            let (name, setting) = match list.key.as_str() {
                "rules" => {
                    let (rule, grid) = parse_rule(text)?;
                    (
                        describe::rule(words, &rule),
                        Setting {
                            rule: Some(rule),
                            grid: grid.or(setting.grid),
                            ..setting
                        },
                    )
                }
                "grids" => {
                    let grid: GridShape = text.parse()?;
                    (
                        describe::grid(words, grid),
                        Setting {
                            grid: Some(grid),
                            ..setting
                        },
                    )
                }
                _ => {
                    let update: Update = text.parse()?;
                    (
                        words.say(&format!("update.{update}")),
                        Setting {
                            update: Some(update),
                            ..setting
                        },
                    )
                }
            };
            self.context
                .bench
                .charge(2000 * source.drawing.pattern.words().len() as u64)?;
            Ok(Member {
                name,
                world: self.world(block, source, setting).map_err(|fault| Fault {
                    span: None,
                    ..fault
                })?,
            })
        };
        Ok(list.read_each(separator, member)?)
    }

    fn patterns(
        &mut self,
        block: &LifeBlock,
        list: &Entry,
        separator: char,
        own: &Source,
        setting: Setting,
    ) -> Result<Vec<Member>, Failure> {
        if own.given {
            let fault = Fault::new("this block has a pattern of its own as well as `patterns`")
                .at(list.key_span.clone());
            return Err(fault
                .hint("give that pattern an id in a `life define` block, and list the id")
                .into());
        }
        let mut elsewhere = false;
        let members = list.read_each(separator, |item| {
            let (name, label) = item.split_once(QUOTES).map_or((item, ""), |(name, label)| {
                (name.trim(), label.trim_end_matches(QUOTES))
            });
            let source = self.named(name).map_err(|Failure(found)| {
                elsewhere = found.is_none();
                found.map_or(Fault::new(""), |found| Fault {
                    span: None,
                    ..found.fault
                })
            })?;
            let name = match source.entry {
                _ if !label.is_empty() => label.into(),
                Some(entry) => describe::name(self.context.words, entry.name),
                None => name.into(),
            };
            Ok(Member {
                name,
                world: self.world(block, &source, setting).map_err(|fault| Fault {
                    span: None,
                    ..fault
                })?,
            })
        });
        members.map_err(|fault| Failure((!elsewhere).then(|| fault.into())))
    }
}
