//! Where a chart's values come from: a table of the lesson, a file, or rows in its own block.

use std::sync::Arc;

use super::cells::PatternFile;
use super::resolver::{Failure, Resolver};
use super::subject::Subject;
use crate::block::{Blame, Block, BlockFault, Kind, Opt, Options, Soundness};
use crate::diagnostic::{Diagnostic, Fault, Severity, SourceFile};
use crate::lesson::QUOTES;
use crate::runner::price;
use crate::spreadsheet::data_text;

#[derive(Clone, Debug)]
pub enum ChartData {
    /// CSV. It has no name if it is written in the block.
    Rows(Arc<SourceFile>),
    /// Those of the table's block.
    Table(Arc<Options>, Arc<Subject>),
}

impl ChartData {
    /// Places a figure's fault. One that blames a chart's `file` and has a span points into its
    /// rows, wherever those stand by now.
    pub fn locate(
        data: Option<&Self>,
        block: &Block,
        severity: Severity,
        blamed: BlockFault,
    ) -> Diagnostic {
        let is_in_rows = blamed.option == Some(Opt::DataFile) && blamed.fault.span.is_some();
        let (fault, source) = match (data, &block.rows) {
            (_, Some(rows)) if is_in_rows => (rows.locate(blamed.fault), None),
            (Some(Self::Rows(file)), _) if is_in_rows => (blamed.fault, Some(file.clone())),
            _ => (block.locate(blamed), None),
        };
        Diagnostic {
            severity,
            fault,
            source,
        }
    }
}

impl Resolver<'_> {
    pub(super) fn chart_data(&mut self, block: &Block) -> Result<ChartData, Failure> {
        let blame =
            |option: Opt| move |fault: Fault| Failure::from(block.locate(fault.blame(option)));
        match (&block.options.from, &block.options.data_file, &block.rows) {
            (Some(id), None, None) => {
                let index = self.table_called(id).map_err(blame(Opt::From))?;
                let table = &self.lesson.blocks[index];
                if table.soundness != Soundness::Sound {
                    return Err(Failure::Elsewhere);
                }
                if table.is_question() && !table.place.secret && !block.place.secret {
                    let fault =
                        Fault::new("this chart shows students the values that its table asks for")
                            .hint(
                                "put the chart in an `[!ANSWER]`, or the table before the question",
                            );
                    self.diagnostics
                        .push(Diagnostic::warning(block.locate(fault.blame(Opt::From))));
                }
                Ok(ChartData::Table(
                    Arc::new(table.options.clone()),
                    self.subject_of(index)?,
                ))
            }
            (None, Some(name), None) => self.data_file(name).map_err(blame(Opt::DataFile)),
            (None, None, Some(rows)) => Ok(ChartData::Rows(SourceFile::new(
                "",
                data_text(rows.text.as_bytes())?,
            ))),
            (None, None, None) => {
                let fault = Fault::new("this chart has no data");
                let table = match self.table_ids().first() {
                    Some(id) => format!("`from: {id}`"),
                    None => "`from:` with the id of a `life table`".into(),
                };
                Err(fault
                    .hint(format!(
                        "write {table}, or `file:` with the name of a CSV file"
                    ))
                    .into())
            }
            _ => {
                let fault = Fault::new("this chart has its data from two places");
                Err(fault
                    .hint("keep only one of `from`, `file` and the rows in the block")
                    .into())
            }
        }
    }

    fn table_called(&self, id: &str) -> Result<usize, Fault> {
        let id = id.trim_matches(QUOTES).trim_start_matches('#');
        let fault = match self.subjects.block(id) {
            Some(index) if self.lesson.blocks[index].kind == Kind::Table => return Ok(index),
            Some(index) => {
                let opening = self.lesson.blocks[index].kind.opening();
                Fault::new(format!("`{id}` is a `{opening}`, not a table"))
            }
            None if id.contains('.') => {
                let fault = Fault::new(format!("no table has the id `{id}`"));
                return Err(fault.hint(format!("for a file, write `file: {id}`")));
            }
            None => Fault::new(format!("no table has the id `{id}`")).suggest(id, self.table_ids()),
        };
        Err(fault.hint(match self.table_ids()[..] {
            [] => "give a `life table` of this lesson an `id`, and write that here".into(),
            ref ids => format!("this lesson's tables are `{}`", ids.join("`, `")),
        }))
    }

    fn table_ids(&self) -> Vec<&str> {
        let tables = self
            .lesson
            .blocks
            .iter()
            .filter(|block| block.kind == Kind::Table);
        tables
            .filter_map(|block| block.options.id.as_deref())
            .collect()
    }

    fn data_file(&self, name: &str) -> Result<ChartData, Fault> {
        let text = match self.lesson.files.get(name) {
            Some(Ok(PatternFile::Bytes(bytes))) => data_text(bytes)?,
            Some(Err(fault)) if self.subjects.block(name).is_some() => {
                return Err(fault
                    .clone()
                    .hint(format!("for a table of this lesson, write `from: {name}`")));
            }
            Some(Err(fault)) => return Err(fault.clone()),
            _ => {
                let fault =
                    Fault::new("a chart is made from a table or a CSV file, not from a pattern");
                return Err(fault.hint("for a pattern's population, use `plot`"));
            }
        };
        self.runner.charge(price::FILE_BYTE * text.len() as u64)?;
        Ok(ChartData::Rows(self.source_file(name, text)))
    }
}
