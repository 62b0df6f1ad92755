//! A formula as the page shows it, while it is typed.

use serde::Deserialize;

use crate::diagnostic::Fault;
use crate::export::html::write_mathml;
use crate::lesson;
use crate::notebook::{Ask, Notebook};

#[derive(Deserialize)]
pub struct Formula {
    tex: String,
    display: bool,
}

impl Ask for Formula {
    type Reply = String;

    fn answer(self, _: &Notebook) -> Result<String, Fault> {
        mathml(&self.tex, self.display)
    }
}

pub fn mathml(tex: &str, display: bool) -> Result<String, Fault> {
    let formula = lesson::Formula::parse(tex.trim_matches('`'), display, 0..0)?;
    Ok(write_mathml(&formula, display))
}
