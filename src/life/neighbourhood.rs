//! The cells that count as neighbours, numbered 0 to 7 clockwise from north.

use super::Cell;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Neighbourhood {
    Moore,
    VonNeumann,
    /// Moore's without north-east and south-west: hexagons, when each row is drawn half a cell left
    /// of the one above.
    Hexagonal,
}

impl Neighbourhood {
    /// Where each neighbour lies, clockwise from north. Moore's are in the order of an
    /// arrangement's bits.
    pub fn offsets(self) -> &'static [Cell] {
        const AROUND: [Cell; 8] = [
            Cell::new(0, -1),
            Cell::new(1, -1),
            Cell::new(1, 0),
            Cell::new(1, 1),
            Cell::new(0, 1),
            Cell::new(-1, 1),
            Cell::new(-1, 0),
            Cell::new(-1, -1),
        ];
        match self {
            Self::Moore => &AROUND,
            Self::VonNeumann => &[AROUND[0], AROUND[2], AROUND[4], AROUND[6]],
            Self::Hexagonal => &[
                AROUND[0], AROUND[2], AROUND[3], AROUND[4], AROUND[6], AROUND[7],
            ],
        }
    }

    /// The bits of an arrangement that count.
    pub const fn mask(self) -> u8 {
        match self {
            Self::Moore => 0b1111_1111,
            Self::VonNeumann => 0b0101_0101,
            Self::Hexagonal => 0b1101_1101,
        }
    }

    pub(super) const fn count(self, arrangement: u8) -> u32 {
        (arrangement & self.mask()).count_ones()
    }
}
