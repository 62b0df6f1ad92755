//! One generation.

use super::filmstrip::captioned;
use crate::block::{Blame, BlockFault, Opt};
use crate::figure::drawing::strip::Chooser;
use crate::figure::drawing::{Figure, FigureInput};

pub fn make(input: &FigureInput) -> Result<Figure, BlockFault> {
    input.needs_pattern()?;
    captioned(
        input,
        &[input.options.generation.unwrap_or(0)],
        Chooser::Author,
    )
    .map_err(|fault| fault.blame(Opt::Generation))
}
