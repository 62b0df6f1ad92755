//! Faults that name an option and no place, so that they can be cached and still point into the
//! text after it has moved.

use super::table::Opt;
use crate::diagnostic::Fault;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct BlockFault {
    pub fault: Fault,
    /// `None` blames the block as a whole.
    pub option: Option<Opt>,
}

impl From<Fault> for BlockFault {
    fn from(fault: Fault) -> Self {
        Self {
            fault,
            option: None,
        }
    }
}

pub trait Blame {
    /// Blames an option, unless one is blamed already.
    fn blame(self, option: Opt) -> BlockFault;
}

impl<F: Into<BlockFault>> Blame for F {
    fn blame(self, option: Opt) -> BlockFault {
        let mut blamed = self.into();
        blamed.option.get_or_insert(option);
        blamed
    }
}
