//! The axes and the ruled lines of a chart, within its margins.

use std::convert::Infallible;

use plotters::prelude::*;

use super::axis::Axis;
use crate::diagnostic::Fault;
use crate::scene::plotting::{Recorder, fine, label_style, line};
use crate::scene::{Ink, Scene};

pub type Plot<'a> = ChartContext<'a, Recorder<'a>, Cartesian2d<Axis, Axis>>;
pub type Drawn<T = ()> = Result<T, DrawingAreaErrorKind<Infallible>>;

pub struct Frame {
    pub x: Axis,
    pub y: Axis,
    /// The values run across.
    pub is_sideways: bool,
    /// Whether lines cross the chart from the ticks of each axis.
    pub rules_x: bool,
    pub rules_y: bool,
    pub text_size: f32,
    pub top: f32,
    pub right: f32,
    /// This and `left` hold the labels.
    pub bottom: f32,
    pub left: f32,
}

impl Frame {
    /// Draws it, and then whatever `content` plots on it.
    pub fn draw<T>(
        &self,
        scene: &mut Scene,
        content: impl FnOnce(&mut Plot) -> Drawn<T>,
    ) -> Result<T, Fault> {
        let drawn = self.ruled(scene).and_then(|mut plot| content(&mut plot));
        drawn.map_err(|error| Fault::new(format!("cannot plot: {error}")))
    }

    fn ruled<'a>(&self, scene: &'a mut Scene) -> Drawn<Plot<'a>> {
        let area = Recorder(scene).into_drawing_area();
        let mut plot = ChartBuilder::on(&area)
            .margin_top(fine(self.top))
            .margin_right(fine(self.right))
            .x_label_area_size(fine(self.bottom))
            .y_label_area_size(fine(self.left))
            .build_cartesian_2d(self.x.clone(), self.y.clone())?;
        let mut mesh = plot.configure_mesh();
        if !self.rules_x {
            mesh.disable_x_mesh();
        }
        if !self.rules_y {
            mesh.disable_y_mesh();
        }
        mesh.light_line_style(line(Ink::Line, 0, 0.15))
            .bold_line_style(line(Ink::Line, 0, 0.4))
            .axis_style(line(Ink::Frame, 0, 0.6))
            .set_all_tick_mark_size(fine(2.5))
            .label_style(label_style(self.text_size))
            .draw()?;
        Ok(plot)
    }

    /// Whether a point has a place on both axes.
    pub fn takes(&self, (x, y): (f64, f64)) -> bool {
        self.x.takes(x) && self.y.takes(y)
    }
}
