//! One pattern under several rules, grids or updates, or several patterns: a row for each.

use crate::diagnostic::Fault;
use crate::figure::drawing::view::{self, Views};
use crate::figure::drawing::{Board, strip, timing};
use crate::figure::{Figure, Request, describe};
use crate::life::{Grid, Rect};
use crate::scene::{Joint, PanelGroup};
use crate::words::capitalised;

const MOST_ROWS: usize = 12;
const MOST_COLUMNS: u64 = 6;

pub fn make(request: &Request) -> Result<Figure, Fault> {
    request.needs_pattern()?;
    let (members, words) = (&request.subject.members, request.context.words);
    if !(2..=MOST_ROWS).contains(&members.len()) {
        let hint =
            "list `rules:`, `grids:`, `updates:` or `patterns:`, as in `rules: Life; HighLife`";
        return Err(Fault::new(format!(
            "a comparison needs from 2 to {MOST_ROWS} things to compare"
        ))
        .hint(hint));
    }
    let generations = generations(request)?;
    let mut views: Vec<Views> = members
        .iter()
        .map(|member| view::steady(request, &member.world, &generations))
        .collect::<Result<_, _>>()?;
    // Like is compared with like: on the plane all get one view, unless that would dwarf some of them.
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
            .all(|views| longest(views.range()) * 2 >= longest(shared));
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
    for (member, views) in members.iter().zip(&views) {
        let mut board = strip::board(request, &member.world, views.areas[0], 2);
        let tallest = if side_by_side {
            170.0
        } else {
            420.0 / members.len().max(3) as f32
        } * request.zoom();
        let fitting = board
            .cell_to_fit(PanelGroup::share(request.line(), columns), tallest)
            .min(15.0 * request.zoom());
        board.cell = request
            .options
            .cell
            .map_or(fitting, |wanted| strip::honour(request, &board, wanted));
        let boards: Vec<Board> = views
            .areas
            .iter()
            .map(|&area| Board {
                area,
                ..board.clone()
            })
            .collect();
        let row = strip::draw(request, &member.world, &generations, &boards, views)?;
        figure
            .sheets
            .extend(row.sheets.into_iter().map(|sheet| PanelGroup {
                title: capitalised(&member.name),
                ..sheet
            }));
        alt.push(format!("{}. {}", capitalised(&member.name), row.alt));
        let new: Vec<String> = row
            .legend
            .into_iter()
            .filter(|sentence| !figure.legend.contains(sentence))
            .collect();
        figure.legend.extend(new);
        figure.note = row.note;
    }
    if side_by_side {
        let panels = figure.sheets.drain(..).flat_map(|sheet| {
            sheet
                .panels
                .into_iter()
                .map(move |panel| panel.heading(&sheet.title))
        });
        figure.sheets = vec![request.sheet(panels.collect(), Joint::Apart)];
    }
    if !alike && on_plane().any(|on_plane| on_plane) {
        figure.legend.push(words.say(if side_by_side {
            "note.scales"
        } else {
            "note.row-scales"
        }));
    }
    let names: Vec<String> = members.iter().map(|member| member.name.clone()).collect();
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

fn generations(request: &Request) -> Result<Vec<u64>, Fault> {
    Ok(
        match (request.options.generation, &request.options.generations) {
            (Some(generation), _) => vec![generation],
            (_, Some(given)) if given.count() <= MOST_COLUMNS => {
                given.list(MOST_COLUMNS, "panels")?
            }
            (_, Some(given)) => timing::evenly(given.first(), given.last(), 4),
            _ if request.block.get("updates").is_some() => vec![0, 1, 2, 3],
            _ => {
                let mut last = 4;
                for member in &request.subject.members {
                    last = last.max(
                        timing::horizon(
                            &member.world,
                            &*request.context.bench.glance(&member.world)?,
                        )
                        .min(60),
                    );
                }
                timing::evenly(0, last.next_multiple_of(4), 4)
            }
        },
    )
}
