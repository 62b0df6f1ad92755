//! The lesson on paper: its pages as pictures, and the PDFs to print.

mod choices;
mod pages;
mod print;
mod size;
#[cfg(test)]
mod tests;

pub use choices::PrintChoices;
pub use pages::Pages;
pub use print::Print;
