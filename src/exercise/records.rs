//! A table and a pair of axes in which students record populations.

use super::form::{Check, Form, Overlay, Response, Spot};
use super::parts::Extra;
use crate::diagnostic::Fault;
use crate::figure::FigureInput;
use crate::scene::graph_paper::GraphPaper;
use crate::scene::{Ink, MM, Outline, Point, Scene, Stroke, Text, font};

/// Of a box to write a number in.
const WIDEST_BOX: f32 = 14.0 * MM;
const NARROWEST_BOX: f32 = 8.0 * MM;
const BOX_HEIGHT: f32 = 8.0 * MM;
const PADDING: f32 = 4.0;
/// A wider table would be too small to fill in on a phone.
const WIDEST_TABLE: f32 = 340.0;
/// Between the bands of a table that is too long for one.
const BAND_GAP: f32 = 6.0;
/// The widest axes, and their height, with which rulings are 2.4 mm apart.
const AXES: Point = (400.0, 180.0);

pub struct Record<'a> {
    pub input: &'a FigureInput<'a>,
    pub generations: &'a [u64],
    /// By generation.
    pub populations: &'a [u128],
}

impl Record<'_> {
    pub fn table(&self) -> Extra {
        let (input, words, size) = (self.input, self.input.words, self.input.label_size());
        let titles = [words.say("plot.generation"), words.say("plot.live-cells")];
        let width = |text: &str| font::width(text, size, true) + 2.0 * PADDING;
        let side = width(&titles[0]).max(width(&titles[1]));
        let (count, room) = (
            self.generations.len(),
            input.line().min(WIDEST_TABLE * input.zoom()) - side,
        );
        let narrowest =
            width(&self.generations[count - 1].to_string()).max(NARROWEST_BOX * input.zoom());
        let bands = count.div_ceil(((room / narrowest) as usize).max(1));
        let columns = count.div_ceil(bands);
        let column = (room / columns as f32)
            .min(WIDEST_BOX * input.zoom())
            .max(narrowest);
        let heights = [1.9 * size, BOX_HEIGHT * input.zoom()];
        let band = heights[0] + heights[1] + BAND_GAP;

        let mut student = Scene::new(
            side + columns as f32 * column,
            bands as f32 * band - BAND_GAP,
        );
        let mut spots = Vec::new();
        for (index, &generation) in self.generations.iter().enumerate() {
            let (left, top) = (
                side + (index % columns) as f32 * column,
                (index / columns) as f32 * band,
            );
            let below = top + heights[0];
            if index % columns == 0 {
                cell(
                    &mut student,
                    (0.0, top),
                    (side, heights[0]),
                    &titles[0],
                    size,
                );
                cell(
                    &mut student,
                    (0.0, below),
                    (side, heights[1]),
                    &titles[1],
                    size,
                );
            }
            cell(
                &mut student,
                (left, top),
                (column, heights[0]),
                &generation.to_string(),
                size,
            );
            cell(&mut student, (left, below), (column, heights[1]), "", size);
            spots.push(self.spot(generation, (left, below), (column, heights[1])));
        }
        let mut key = student.clone();
        for (Spot { corner, size, .. }, population) in spots.iter().zip(self.populations) {
            let number = population.to_string();
            let fitting = (size.0 - PADDING) / font::width(&number, 1.0, true);
            let text_size = input.text_size.min(fitting);
            key.write(Text::centred(number, centre(*corner, *size), text_size, Ink::Warm).bold());
        }
        let generations: Vec<String> = self.generations.iter().map(u64::to_string).collect();
        let alt = words.fill(
            "alt.table",
            &[("list", &words.list("list.and", &generations))],
        );
        self.extra(student, key, alt, Overlay::Boxes { spots })
    }

    pub fn axes(&self) -> Result<Extra, Fault> {
        let (input, words) = (self.input, self.input.words);
        let highest = self.highest();
        let paper = GraphPaper {
            columns: self.generations.iter().map(|&it| it as f64).collect(),
            top: highest as f64,
            x_title: words.say("plot.generation"),
            y_title: words.say("plot.live-cells"),
            size: (
                input.line().min(AXES.0 * input.zoom()).max(120.0),
                AXES.1 * input.zoom(),
            ),
            text_size: input.label_size(),
        };
        let values: Vec<f64> = self.populations.iter().map(|&it| it as f64).collect();
        let (empty, key) = (paper.draw(&[])?, paper.draw(&values)?);
        let line = |(&generation, &x)| {
            self.spot(generation, (x, empty.top), (0.0, empty.bottom - empty.top))
        };
        let spots = self
            .generations
            .iter()
            .zip(&empty.across)
            .map(line)
            .collect();
        let alt = words.fill(
            "alt.axes",
            &[
                ("across", &paper.x_title),
                ("first", &self.generations[0]),
                ("last", &self.generations[self.generations.len() - 1]),
                ("up", &paper.y_title),
                ("top", &highest),
            ],
        );
        Ok(self.extra(
            empty.scene,
            key.scene,
            alt,
            Overlay::Points { spots, highest },
        ))
    }

    /// The top of the axes: 20, 40, 100, 200, 400 and so on. It leaves room for the first
    /// population to double, so most patterns of one size get the same, and it is never the peak.
    fn highest(&self) -> u64 {
        let peak = self.populations.iter().copied().max().unwrap_or(0);
        let needed = (peak + 1).max(2 * u128::from(self.input.subject.world.pattern.population()));
        let tops = (1..=17).flat_map(|power| [2, 4, 10].map(|digit| digit * 10u64.pow(power)));
        tops.into_iter()
            .find(|&top| u128::from(top) >= needed)
            .unwrap_or(u64::MAX)
    }

    fn spot(&self, generation: u64, corner: Point, size: Point) -> Spot {
        let label = self
            .input
            .words
            .fill("label.generation", &[("n", &generation)]);
        Spot {
            label,
            corner,
            size,
        }
    }

    fn extra(&self, student: Scene, key: Scene, alt: String, overlay: Overlay) -> Extra {
        let numbers: Vec<String> = self.populations.iter().map(u128::to_string).collect();
        let text = numbers.join(", ");
        let form = Form {
            response: Response::Number,
            grid: None,
            overlay: Some(overlay),
            rough: false,
        };
        Extra {
            student,
            key,
            heading: String::new(),
            alt,
            key_alt: format!("{text}."),
            answered_by: Some((form, Check::Text { text })),
        }
    }
}

fn centre(corner: Point, size: Point) -> Point {
    (corner.0 + size.0 / 2.0, corner.1 + size.1 / 2.0)
}

fn cell(table: &mut Scene, corner: Point, size: Point, text: &str, text_size: f32) {
    table.stroke(
        [Outline::Rect { corner, size }],
        Stroke::new(Ink::Frame, 0.6),
    );
    if !text.is_empty() {
        table.write(Text::centred(text, centre(corner, size), text_size, Ink::Text).bold());
    }
}
