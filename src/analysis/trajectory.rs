//! Whether things that move in straight lines can ever meet.
//!
//! The answers err only towards "they may": a near miss is settled by running past it.

use super::cluster::REACH;
use crate::life::{Cell, Rect};

/// A shift in a number of generations.
#[derive(Clone, Copy, Debug)]
pub struct Velocity {
    pub shift: Cell,
    pub period: u64,
}

impl Velocity {
    /// The direction in which it moves as seen from `other`; the length means nothing.
    fn relative_to(self, other: Self) -> Cell {
        let (mine, theirs) = (self.period as i64, other.period as i64);
        Cell::new(
            self.shift.x * theirs - other.shift.x * mine,
            self.shift.y * theirs - other.shift.y * mine,
        )
    }
}

impl PartialEq for Velocity {
    fn eq(&self, other: &Self) -> bool {
        self.relative_to(*other) == Cell::default()
    }
}

/// The path of something that stays inside `body` while that rectangle moves at `velocity`.
#[derive(Clone, Copy, Debug)]
pub struct Trajectory {
    pub body: Rect,
    pub velocity: Velocity,
}

impl Trajectory {
    pub fn may_meet(self, other: Self) -> bool {
        self.may_meet_stream(other, other.velocity)
    }

    /// Whether it may meet `other` or any later copy of it, sent out by something that moves like
    /// `source`.
    pub fn may_meet_stream(self, other: Self, source: Velocity) -> bool {
        // The offsets that would bring this body within reach of the other form a rectangle, and
        // those that it will take form the wedge between two directions. Look for a line between
        // them.
        let (mine, theirs) = (self.body, other.body.grown(REACH));
        let (left, right) = (theirs.x - (mine.right() - 1), theirs.right() - 1 - mine.x);
        let (top, bottom) = (theirs.y - (mine.bottom() - 1), theirs.bottom() - 1 - mine.y);
        let wedge = [other.velocity, source].map(|velocity| self.velocity.relative_to(velocity));
        let normals = [
            (1, 0),
            (0, 1),
            (wedge[0].y, -wedge[0].x),
            (wedge[1].y, -wedge[1].x),
        ];
        let separates = |(x, y): (i64, i64)| {
            let along =
                |dx: i64, dy: i64| i128::from(x) * i128::from(dx) + i128::from(y) * i128::from(dy);
            // The corner of the rectangle that lies least far along this normal.
            let corner_x = if x < 0 { right } else { left };
            let corner_y = if y < 0 { bottom } else { top };
            wedge.iter().all(|edge| along(edge.x, edge.y) <= 0) && along(corner_x, corner_y) > 0
        };
        !normals
            .into_iter()
            .any(|(x, y)| separates((x, y)) || separates((-x, -y)))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn trajectory(x: i64, y: i64, dx: i64, dy: i64) -> Trajectory {
        Trajectory {
            body: Rect::new(x, y, 3, 3),
            velocity: Velocity {
                shift: Cell::new(dx, dy),
                period: 4,
            },
        }
    }

    #[test]
    fn every_meeting_is_foreseen_and_clear_misses_are_not() {
        let still = trajectory(0, 0, 0, 0);
        for (start, shift) in Rect::new(-12, -12, 25, 25).cells().flat_map(|start| {
            Rect::new(-1, -1, 3, 3)
                .cells()
                .map(move |shift| (start, shift))
        }) {
            let moving = trajectory(start.x, start.y, shift.x, shift.y);
            let meets = (0..30).any(|t| {
                moving
                    .body
                    .translated(t * shift.x, t * shift.y)
                    .intersection(still.body.grown(REACH))
                    .is_some()
            });
            assert_eq!(moving.may_meet(still), meets, "{moving:?}");
            assert_eq!(still.may_meet(moving), meets, "{moving:?}");
        }
    }

    #[test]
    fn a_ship_that_misses_the_head_of_a_stream_may_meet_its_followers() {
        let (head, late, gun) = (
            trajectory(0, 0, 2, 0),
            trajectory(20, -100, 0, 2),
            trajectory(0, 0, 0, 0).velocity,
        );
        assert!(!late.may_meet(head));
        assert!(late.may_meet_stream(head, gun));
        assert!(!trajectory(200, -20, 0, 2).may_meet_stream(head, gun));
    }
}
