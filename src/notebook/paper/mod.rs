//! The lesson on paper: its pages as pictures, and the PDFs to print.

mod choices;
mod class_list;
mod pages;
mod print;
mod size;
#[cfg(test)]
mod tests;

pub use choices::PrintChoices;
pub use class_list::{LIST_NAME, ReadClassList};
pub use pages::Pages;
pub use print::{ClassSet, Print};
