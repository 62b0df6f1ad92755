//! One pattern under several rules, grids or updates, or several patterns: a row for each.

use crate::block::{BlockFault, View};
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::figure::drawing::view::{self, Views};
use crate::figure::drawing::{Board, Figure, FigureInput, QuestionWords, sizing, strip, timing};
use crate::life::{Grid, Rect};
use crate::scene::{Joint, PanelGroup};

const MOST_ROWS: usize = 12;
const MOST_COLUMNS: u64 = 6;

pub fn make(input: &FigureInput) -> Result<Figure, BlockFault> {
    input.needs_pattern()?;
    let (members, words) = (&input.subject.members, input.words);
    if !(2..=MOST_ROWS).contains(&members.len()) {
        let hint =
            "list `rules:`, `grids:`, `updates:` or `patterns:`, as in `rules: Life; HighLife`";
        return Err(Fault::new(format!(
            "a comparison needs from 2 to {MOST_ROWS} things to compare"
        ))
        .hint(hint)
        .into());
    }
    let generations = generations(input)?;
    let mut views: Vec<Views> = members
        .iter()
        .map(|member| view::steady(input, &member.world, &generations))
        .collect::<Result<_, _>>()?;
    // That one member has left the author's view may be the point of the comparison.
    if input.options.view == View::Auto || views.iter().all(|views| views.warning.is_some()) {
        views.iter().for_each(|views| view::warn(input, views));
    }
    // Like is compared with like: on the plane all get one view, unless that would dwarf some of
    // them.
    let on_plane = || {
        members
            .iter()
            .map(|member| member.world.grid == Grid::Plane)
    };
    let shared = views
        .iter()
        .map(Views::range)
        .fold(Rect::default(), Rect::union);
    let longest = |area: Rect| area.width.max(area.height);
    let alike = longest(shared) <= 40
        || views
            .iter()
            .all(|views| !views.moved && longest(views.range()) * 2 >= longest(shared));
    for (views, _) in views
        .iter_mut()
        .zip(on_plane())
        .filter(|&(_, on_plane)| on_plane && alike)
    {
        views.areas.fill(shared);
    }
    let side_by_side = generations.len() == 1;
    let columns = if side_by_side {
        members.len().min(4)
    } else {
        generations.len()
    };
    let mut figure = Figure::default();
    let mut alt = Vec::new();
    let names = input.member_names();
    for ((member, name), views) in members.iter().zip(&names).zip(&views) {
        let mut board = strip::board(input, &member.world, views.areas[0], 2);
        let tallest = if side_by_side {
            170.0
        } else {
            420.0 / members.len().max(3) as f32
        } * input.zoom();
        let fitting = board
            .cell_to_fit(PanelGroup::share(input.line(), columns), tallest)
            .min(15.0 * input.zoom());
        board.cell = input
            .options
            .cell
            .map_or(fitting, |wanted| sizing::fit_cell(input, &board, wanted));
        let boards: Vec<Board> = views
            .areas
            .iter()
            .map(|&area| Board {
                area,
                ..board.clone()
            })
            .collect();
        let row = strip::draw(input, &member.world, &generations, &boards, views)?;
        let name = input.heading(name);
        add_row(&mut figure.in_question, &name, row.in_question);
        figure
            .groups
            .extend(row.groups.into_iter().map(|group| PanelGroup {
                title: name.clone(),
                ..group
            }));
        alt.push(format!("{name}. {}", row.alt));
        let new: Vec<String> = row
            .legend
            .into_iter()
            .filter(|sentence| !figure.legend.contains(sentence))
            .collect();
        figure.legend.extend(new);
        figure.note = row.note;
    }
    if side_by_side {
        let panels = figure.groups.drain(..).flat_map(|group| {
            group
                .panels
                .into_iter()
                .map(move |panel| panel.heading(&group.title))
        });
        figure.groups = vec![input.group(panels.collect(), Joint::Apart)];
        figure.in_question.headings = std::mem::take(&mut figure.in_question.titles);
    }
    if !alike && on_plane().any(|on_plane| on_plane) {
        figure.legend.push(words.say(if side_by_side {
            "note.scales"
        } else {
            "note.row-scales"
        }));
    }

    let caption = words.fill(
        "caption.compare",
        &[("names", &words.list("list.and", &names))],
    );
    Ok(Figure {
        caption,
        alt: describe::sentences(alt),
        ..figure
    })
}

fn add_row(all: &mut QuestionWords, name: &str, row: QuestionWords) {
    all.alt = describe::sentences([&all.alt, &format!("{name}."), &row.alt]);
    all.titles.push(name.into());
    all.labels.extend(row.labels);
    all.note = row.note;
}

fn generations(input: &FigureInput) -> Result<Vec<u64>, Fault> {
    Ok(
        match (input.options.generation, &input.options.generations) {
            (Some(generation), _) => vec![generation],
            (_, Some(given)) if given.count() <= MOST_COLUMNS => {
                given.list(MOST_COLUMNS, "panels")?
            }
            (_, Some(given)) => timing::evenly(given.first(), given.last(), 4),
            _ if input.options.updates.is_some() => vec![0, 1, 2, 3],
            _ => {
                let mut last = 4;
                for member in &input.subject.members {
                    last = last.max(
                        timing::horizon(
                            &member.world,
                            &*input.runner.analyse_briefly(&member.world)?,
                        )
                        .min(60),
                    );
                }
                timing::evenly(0, last.next_multiple_of(4), 4)
            }
        },
    )
}
