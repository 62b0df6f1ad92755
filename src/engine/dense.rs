//! A box, torus or Klein bottle of any size, as the kernel's columns side by side.
//!
//! The grid's cells are 1..=width by 1..=height. Around them is a rim one cell thick, into which
//! the joined edges are copied just before a step. Between steps, all that is outside the grid is
//! dead.

use super::bounded::{Bounded, check_size};
use super::cells::{Column, planes_of, set_bits};
use super::cores::Cores;
use super::kernel::{Job, Kernel, LANES, Quad, Stepper, Surroundings};
use crate::diagnostic::Fault;
use crate::life::{Cell, Pattern, Rect, Reversed, Topology};

#[derive(Clone)]
pub struct Dense {
    kernel: Kernel,
    topology: Topology,
    width: usize,
    height: usize,
    depth: usize,
    /// Vectors in a column, over all its planes.
    stride: usize,
    cells: Vec<Quad>,
    next: Vec<Quad>,
    /// What lies beside the first and last columns.
    nothing: Vec<Quad>,
}

impl Dense {
    /// Where the grid's top-left cell is kept.
    pub const CORNER: Cell = Cell::new(1, 1);

    pub fn new(
        kernel: Kernel,
        topology: Topology,
        area: Rect,
        pattern: &Pattern,
    ) -> Result<Self, Fault> {
        let (columns, depth) = (
            (area.width as u128 + 2).div_ceil(64),
            (area.height as u128 + 2).div_ceil(LANES as u128),
        );
        check_size(
            area,
            columns * depth * (kernel.planes() * size_of::<Quad>()) as u128,
        )?;
        let (width, height, depth) = (area.width as usize, area.height as usize, depth as usize);
        let stride = depth * kernel.planes();
        let cells = vec![Quad::EMPTY; columns as usize * stride];
        let (next, nothing) = (cells.clone(), vec![Quad::EMPTY; depth]);
        let mut grid = Self {
            kernel,
            topology,
            width,
            height,
            depth,
            stride,
            cells,
            next,
            nothing,
        };
        planes_of(pattern, Self::CORNER - area.corner()).for_each(|(plane, word)| {
            let (index, lane) = grid.place(word.y as usize);
            grid.cells[word.column as usize * stride + plane * depth + index].0[lane] |= word.bits;
        });
        Ok(grid)
    }

    pub fn population(&self) -> u64 {
        self.kernel.count(&self.cells, self.depth)
    }

    pub fn columns(&self) -> impl Iterator<Item = Column<'_>> {
        (0..)
            .zip(self.cells.chunks_exact(self.stride))
            .map(|(column, planes)| Column {
                column,
                top: 0,
                depth: self.depth,
                planes,
            })
    }

    /// The vector and lane of row `y`.
    fn place(&self, y: usize) -> (usize, usize) {
        (y % self.depth, y / self.depth)
    }

    fn fill_rim(&mut self) {
        if self.topology == Topology::Box {
            return;
        }
        let (width, height) = (self.width, self.height);
        for (from, to) in [(width, 0), (1, width + 1)] {
            self.copy_side(from, to);
        }
        // The rows take their corners from the sides that were just copied.
        for (from, to) in [(height, 0), (1, height + 1)] {
            self.copy_row(from, to);
        }
    }

    fn copy_side(&mut self, from: usize, to: usize) {
        let (source, target) = (from / 64 * self.stride, to / 64 * self.stride);
        let twisted = self.topology == Topology::Klein(Reversed::Sides);
        for index in 0..self.depth {
            let edge = Quad(
                self.cells[source + index]
                    .0
                    .map(|bits| (bits >> (from % 64) & 1) << (to % 64)),
            );
            if !twisted {
                self.cells[target + index] = self.cells[target + index].or(&edge);
                continue;
            }
            for lane in (0..LANES).filter(|&lane| edge.0[lane] != 0) {
                let (mirror, mirror_lane) =
                    self.place(self.height + 1 - (lane * self.depth + index));
                self.cells[target + mirror].0[mirror_lane] |= edge.0[lane];
            }
        }
    }

    fn copy_row(&mut self, from: usize, to: usize) {
        let ((source, source_lane), (target, target_lane)) = (self.place(from), self.place(to));
        for column in 0..(self.width + 2).div_ceil(64) {
            let bits = self.cells[column * self.stride + source].0[source_lane];
            if self.topology != Topology::Klein(Reversed::TopAndBottom) {
                self.cells[column * self.stride + target].0[target_lane] = bits;
                continue;
            }
            for bit in set_bits(bits) {
                let x = self.width + 1 - (column * 64 + bit);
                self.cells[x / 64 * self.stride + target].0[target_lane] |= 1 << (x % 64);
            }
        }
    }

    fn clear_outside(&mut self) {
        let last = self.cells.len() - self.stride;
        for (start, inside) in [(0, !1), (last, (1 << ((self.width + 1) % 64)) - 1)] {
            for quad in &mut self.cells[start..][..self.stride] {
                quad.0 = quad.0.map(|bits| bits & inside);
            }
        }
        for y in (self.height + 1..LANES * self.depth).chain([0]) {
            let (index, lane) = self.place(y);
            self.cells[index..]
                .iter_mut()
                .step_by(self.depth)
                .for_each(|quad| quad.0[lane] = 0);
        }
    }
}

impl Bounded for Dense {
    type Part = Quad;

    fn state(&self) -> &[Quad] {
        &self.cells
    }

    fn step(&mut self, cores: Cores) {
        self.fill_rim();
        let band = Band {
            cells: &self.cells,
            nothing: &self.nothing,
            stride: self.stride,
            next: &mut self.next,
            start: 0,
        };
        cores.share(band, &Band::split, &|band| self.kernel.run(band));
        std::mem::swap(&mut self.cells, &mut self.next);
        self.clear_outside();
    }

    fn cost(&self) -> u64 {
        let columns = (self.width + 2).div_ceil(64);
        // A twisted edge is copied cell by cell.
        let twist = match self.topology {
            Topology::Klein(Reversed::Sides) => 8 * self.height,
            Topology::Klein(Reversed::TopAndBottom) => 4 * self.width,
            Topology::Box | Topology::Torus => 0,
        };
        (50 + 5 * self.stride + 10 * columns * self.kernel.planes() + twist) as u64
            + self.kernel.cost(columns, self.depth)
    }
}

/// Some adjacent columns, to be stepped by one core.
struct Band<'a> {
    cells: &'a [Quad],
    nothing: &'a [Quad],
    stride: usize,
    /// The next generation of the vectors from `start` on.
    next: &'a mut [Quad],
    start: usize,
}

impl Band<'_> {
    fn split(self, (part, whole): (usize, usize)) -> (Self, Self) {
        let middle = self.next.len() / self.stride * part / whole * self.stride;
        let (left, right) = self.next.split_at_mut(middle);
        (
            Self { next: left, ..self },
            Self {
                next: right,
                start: self.start + middle,
                ..self
            },
        )
    }
}

impl Job for Band<'_> {
    #[inline(always)]
    fn run(self, stepper: &mut impl Stepper) {
        let Self {
            cells,
            nothing,
            stride,
            ..
        } = self;
        let live = |start: Option<usize>| {
            start
                .and_then(|start| cells.get(start..start + nothing.len()))
                .unwrap_or(nothing)
        };
        for (start, next) in (self.start..)
            .step_by(stride)
            .zip(self.next.chunks_exact_mut(stride))
        {
            let (west, east) = (live(start.checked_sub(stride)), live(Some(start + stride)));
            stepper.step(
                &Surroundings::between(west, &cells[start..][..stride], east),
                next,
            );
        }
    }
}
