//! Many throws of a model: what is left of its states against a share of the mix, or a number.

mod plan;
mod throws;

use super::chart::{charted, csv, notation};
use super::counted::{longest_run, stroke};
use crate::analysis::Counts;
use crate::block::{BlockFault, Generations};
use crate::facts::{Value, describe, share_of_grid};
use crate::figure::drawing::{Figure, FigureInput};
use crate::life::Grid;
use crate::life::model::{Unit, Varied};
use crate::resolve::Setup;
use crate::scene::chart::{Chart, Series, Ticks, tidy};
use plan::Plan;
use throws::{Spread, Throws};

pub fn make(input: &FigureInput, setup: &Setup) -> Result<Figure, BlockFault> {
    let (options, plan) = (input.options, Plan::new(input, setup)?);
    let listed = options.generations.as_ref().map(Generations::last);
    let given = options.generation.or(listed);
    let last = given.unwrap_or_else(|| longest_run(&input.subject.world));
    let throws = Throws {
        runner: input.runner,
        setups: &plan.setups,
        seed: input.subject.seed,
        last,
    };
    let advice = "a sweep can also take fewer `samples`, or fewer values in `vary`";
    let throws = throws.run(options.samples).map_err(|it| it.hint(advice))?;
    let all = || throws.iter().flatten();
    let unfinished = all().filter(|it| it.steady_at.is_none()).count();
    let is_end = given.is_none() && unfinished < all().count();
    let sweep = Sweep {
        input,
        setup,
        lines: plan
            .states
            .iter()
            .map(|&it| spreads(setup, &throws, it))
            .collect(),
        plan,
        samples: throws[0].len() as u64,
        generation: (!is_end).then_some(last),
    };
    let (words, caption) = (input.words, sweep.caption());
    let mut notes = vec![words.count("note.throws", sweep.samples, &[])];
    if is_end && unfinished > 0 {
        let generation = words.number(last);
        notes.push(words.count(
            "note.stopped",
            unfinished as u64,
            &[("generation", &generation)],
        ));
    }
    let note = describe::sentences(notes);
    let mut figure = charted(input, sweep.chart())?;
    if !input.withholds_rules() {
        figure.in_question.caption.clone_from(&caption);
    }
    figure.in_question.note.clone_from(&note);
    Ok(Figure {
        alt: sweep.alt(&caption),
        caption,
        note,
        csv: Some(sweep.csv()),
        ..figure
    })
}

/// By value: shares of the grid from 0 to 1, or on the plane cells.
fn spreads(setup: &Setup, throws: &[Vec<Counts>], state: u8) -> Vec<Spread> {
    let amount = |counts: &Counts| {
        let count = counts.latest[usize::from(state)];
        share_of_grid(setup.grid, count).unwrap_or(count as f64)
    };
    let spread = |throws: &Vec<Counts>| Spread::of(&Vec::from_iter(throws.iter().map(amount)));
    throws.iter().map(spread).collect()
}

struct Sweep<'a> {
    input: &'a FigureInput<'a>,
    setup: &'a Setup,
    plan: Plan,
    /// One for each of the plan's states.
    lines: Vec<Vec<Spread>>,
    samples: u64,
    /// `None` for the end.
    generation: Option<u64>,
}

impl Sweep<'_> {
    fn names(&self) -> Vec<String> {
        let name = |&state: &u8| self.setup.model.states[usize::from(state)].name.clone();
        self.plan.states.iter().map(name).collect()
    }

    fn is_bounded(&self) -> bool {
        self.setup.grid != Grid::Plane
    }

    /// Such as "ash at the end".
    fn counted(&self) -> String {
        let words = self.input.words;
        let states = words.list("list.and", &self.names());
        match self.generation {
            Some(at) => words.fill(
                "sweep.at",
                &[("states", &states), ("generation", &words.number(at))],
            ),
            None => words.fill("column.at-end", &[("fact", &states)]),
        }
    }

    fn varied(&self) -> String {
        let variation = &self.plan.variation;
        let key = match variation.varied {
            Varied::Share(_) => "sweep.share",
            Varied::Number(_) => "sweep.number",
        };
        self.input.words.fill(key, &[("name", &variation.name)])
    }

    fn caption(&self) -> String {
        let (input, words) = (self.input, self.input.words);
        let counted = input.heading(&self.counted());
        describe::sentences([
            words.fill("chart.title", &[("y", &counted), ("x", &self.varied())]),
            describe::unusual_world(words, &input.subject.world),
        ])
    }

    fn chart(&self) -> Chart {
        let (input, variation) = (self.input, &self.plan.variation);
        let scaled = |is_share: bool| match is_share {
            true => (Ticks::Shares, 100.0),
            false => (Ticks::Counts, 1.0),
        };
        let (x_ticks, across) = scaled(variation.unit == Unit::Share);
        let (y_ticks, up) = scaled(self.is_bounded());
        let mut series = Vec::new();
        for ((line, name), &state) in self.lines.iter().zip(self.names()).zip(&self.plan.states) {
            let xs = variation.values.iter().map(|value| tidy(across * value));
            let thrown = line.iter().filter(|_| self.samples > 1);
            series.push(Series {
                name: input.heading(&name),
                samples: xs.zip(line.iter().map(|it| up * it.mean)).collect(),
                spread: thrown.map(|it| (up * it.lowest, up * it.highest)).collect(),
                stroke: Some(stroke(&self.setup.model, state, self.lines.len() == 1)),
            });
        }
        let unit = if self.is_bounded() {
            "sweep.of-grid"
        } else {
            "sweep.in-cells"
        };
        let counted = match self.lines.len() {
            1 => input
                .words
                .fill(unit, &[("what", &input.heading(&self.counted()))]),
            _ if self.is_bounded() => input.words.say("sweep.grid"),
            _ => input.words.say("plot.cells"),
        };
        Chart {
            series,
            x_title: input.heading(&self.varied()),
            y_title: counted,
            x_ticks,
            y_ticks,
            notation: notation(input.words),
            ..Chart::default()
        }
    }

    /// Each line's ends, and its largest step, which is what a sweep is made to show.
    fn alt(&self, caption: &str) -> String {
        let (words, variation) = (self.input.words, &self.plan.variation);
        let mut alt = vec![words.say("chart.line"), caption.into()];
        for (line, name) in self.lines.iter().zip(self.names()) {
            let point = |index: usize| {
                let value = describe::amount(words, variation.unit, variation.values[index]);
                let mean = match self.is_bounded() {
                    true => Value::Share(line[index].mean),
                    false => Value::Decimal(line[index].mean),
                };
                words.fill(
                    "sweep.point",
                    &[("mean", &mean.say(words)), ("value", &value)],
                )
            };
            let name = self.input.heading(&name);
            let (from, to) = (point(0), point(line.len() - 1));
            alt.push(words.fill(
                "sweep.ends",
                &[("name", &name), ("from", &from), ("to", &to)],
            ));
            let step = |index: &usize| (line[*index].mean - line[*index - 1].mean).abs();
            let largest = (1..line.len()).max_by(|a, b| step(a).total_cmp(&step(b)));
            if let Some(index) = largest.filter(|index| line.len() > 2 && step(index) > 0.0) {
                let (from, to) = (point(index - 1), point(index));
                alt.push(words.fill("sweep.step", &[("from", &from), ("to", &to)]));
            }
        }
        describe::sentences(alt)
    }

    fn csv(&self) -> String {
        let variation = &self.plan.variation;
        let mut header = vec![variation.name.clone()];
        for name in self.names() {
            header.extend(["mean", "lowest", "highest", "deviation"].map(|column| {
                match self.lines.len() {
                    1 => column.into(),
                    _ => format!("{name}: {column}"),
                }
            }));
        }
        let field = |number: f64| format!("{number:.5}");
        let row = |(index, &value): (usize, &f64)| {
            // Five decimals would lose a small chance.
            let is_plain = variation.unit == Unit::Share && field(value).parse() == Ok(value);
            let mut row = vec![if is_plain {
                field(value)
            } else {
                value.to_string()
            }];
            for spread in self.lines.iter().map(|line| line[index]) {
                row.extend([spread.mean, spread.lowest, spread.highest].map(field));
                row.push(spread.deviation.map(field).unwrap_or_default());
            }
            row
        };
        let rows = variation.values.iter().enumerate().map(row);
        csv(header.iter().map(String::as_str), rows)
    }
}
