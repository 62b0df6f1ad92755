//! One generation.

use super::filmstrip::captioned;
use crate::diagnostic::Fault;
use crate::figure::drawing::strip::Choice;
use crate::figure::{Figure, Request};

pub fn make(request: &Request) -> Result<Figure, Fault> {
    request.needs_pattern()?;
    captioned(
        request,
        &[request.options.generation.unwrap_or(0)],
        Choice::Author,
    )
    .map_err(|fault| request.block.blame("generation", fault))
}
