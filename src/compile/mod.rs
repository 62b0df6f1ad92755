//! The one way in: files, a request and a cache in, named bytes and diagnostics out.
//!
//! Nothing here or below touches a disk, a socket or a clock. Whatever is reused is known by a
//! digest of its content, so a rebuild gives the bytes and the verdict of a clean build.
//!
//! [`compile`] returns everything at once. A host that writes files calls its two halves, and so
//! gets each lesson's outputs as they are finished: [`Course::read`], then [`Course::compile`].

mod block_request;
mod book;
mod class_list;
mod class_outputs;
mod class_plan;
mod class_sheets;
mod compilation;
mod course;
mod dependencies;
mod editions;
mod exporters;
mod files;
mod inspect;
mod lesson_job;
mod linked_files;
mod mark;
mod memory;
mod named_files;
mod names;
mod one_block;
mod one_figure;
mod outputs;
mod print_outputs;
mod repeats;
mod request;
mod run;
mod saved;
mod selections;
#[cfg(test)]
mod tests;
mod unfixed_seeds;
mod web_outputs;
mod whole_course;

pub use block_request::BlockRequest;
pub use class_list::{ClassList, MAX_CLASS_LIST_BYTES, MAX_SHEETS};
pub use course::Course;
pub use files::{Access, FileSet, Files, ReadError, is_hidden};
pub use inspect::{Inspection, inspect, inspect_level, parse_lesson};
pub use mark::{MarkRequest, Marking, mark, too_many_files};
pub use memory::{MemoryFiles, compile};
pub use named_files::MAX_FILE_BYTES;
pub use names::{folded, is_reserved, natural_order};
pub use one_block::{OneBlock, with_block};
pub use one_figure::{FigureFile, FigureFormat, compile_figure};
pub use outputs::{Bundle, BundleName, LessonPart, LessonVersion, Output, Receiver};
pub use request::{Exporter, Request};
pub use run::{Report, forget_unused};
pub use saved::{NothingSaved, STATE, Saved, seal, unseal};
