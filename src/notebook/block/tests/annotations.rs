use std::collections::BTreeSet;

use super::*;

type Ends = [[i64; 2]; 2];

impl Page {
    fn annotate(
        &mut self,
        (option, index): (&str, usize),
        ends: Ends,
        hue: &str,
        label: &str,
    ) -> Value {
        let new =
            json!({ "option": option, "index": index, "ends": ends, "hue": hue, "label": label });
        self.edit(json!({ "type": "annotation", "annotation": new }))
    }

    fn cells_in(&self, hue: &str) -> BTreeSet<(i64, i64)> {
        let grid = self.grid();
        let parts = grid["parts"].as_array().unwrap().iter();
        let lists = parts
            .filter(|part| part["hue"] == hue)
            .map(|part| &part["cells"]);
        let list: Vec<i64> = lists
            .flat_map(|it| serde_json::from_value::<Vec<i64>>(it.clone()).unwrap())
            .collect();
        list.chunks(3).map(|it| (it[0], it[1])).collect()
    }

    #[track_caller]
    fn has_body(&self, body: &str) {
        assert_eq!(self.source, format!("```life\n{body}\n```"));
    }
}

#[test]
fn a_shape_is_added_and_changed_alone() {
    let mut page = Page::of("arrow: no cells\narrow: from 0,0 to 2,2 “A” at 3\nOOO");
    page.annotate(("arrow", 1), [[4, 4], [-1, 2]], "red", "B");
    page.annotate(("tint", 0), [[3, 1], [1, 0]], "green", "");
    page.annotate(("mark", 0), [[1, 0], [1, 0]], "", " hub ");
    page.has_body(
        "arrow: no cells\narrow: 4,4 -1,2 red \"B\" at 3\ntint: 1,0 3x2 green\nmark: 1,0 \"hub\"\nOOO",
    );
    assert_eq!(page.grid()["annotations"][2]["index"], 1);
}

#[test]
fn labels_stay_text_when_the_drawing_grows_and_the_kind_changes() {
    let labels = [
        "say \"hi\"",
        "\"",
        "«a» „b“",
        "look at 3",
        "a\" at 3",
        "x\" green",
        "1,1 at 2,2",
        "<b>&amp; `$#\\",
    ];
    for label in labels {
        let mut page = Page::of("place: block\nO");
        let options = ["place", "tint", "mark", "line", "arrow"];
        for option in options {
            page.annotate((option, 0), [[0, 0], [1, 1]], "blue", label);
        }
        page.click(&[(-3, -2)]);
        page.edit(json!({ "type": "kind", "kind": "still" }));
        let expected = options.map(|option| {
            json!({ "option": option, "index": 0, "ends": [[3, 2], [4, 3]], "hue": "blue", "label": label })
        });
        assert_eq!(
            page.grid()["annotations"],
            json!(expected),
            "{}",
            page.source
        );
    }
}

#[test]
fn numbers_in_a_label_are_no_cells() {
    clicked(
        "place: block \"1,1\"\nplace: block \"1,1\" at 4,0\nline: 0,0 1,1 \"2,2\" at 3\n...",
        &[(-2, 0)],
        "place: block at 2,0 \"1,1\"\nplace: block \"1,1\" at 6,0\nline: 2,0 3,1 \"2,2\" at 3\nO....",
    );
}

#[test]
fn coloured_cells_become_a_part_by_name_or_by_code() {
    let mut page = Page::of(".O..OO\nO....O\nOOO..O");
    page.annotate(("place", 0), [[0, 0], [2, 2]], "green", "A");
    page.has_body("place: glider at 0,0 flip x green \"A\"\n....OO\n.....O\n.....O");
    page.annotate(("place", 1), [[5, 0], [5, 0]], "red", "");
    assert!(page.source.contains("place: dot at 5,0 red\n....O.\n"));
    page.annotate(("place", 2), [[-1, -1], [3, 3]], "blue", "");
    assert!(page.source.contains("flip x blue \"A\"\n"));
    assert_eq!(page.errors(), [""; 0]);

    let mut page = Page::after(
        "```life define\nid: block\nOOO\n```\n\n",
        "```life\nOO\nOO\n```",
    );
    page.annotate(("place", 0), [[0, 0], [1, 1]], "red", "");
    page.has_body("place: xp0_33 at 0,0 red\n..\n..");
}

#[test]
fn a_part_keeps_its_colour_until_its_last_cell_goes() {
    let start = "place: blinker at 0,0 green \"A\"\nplace: block at 5,0 red";
    let mut page = Page::of(start);
    page.click(&[(5, 0)]);
    page.has_body(&format!("{start}\ntoggle: 5,0"));
    page.click(&[(5, 0)]);
    page.has_body(start);
    page.click(&[(5, 0), (6, 0), (5, 1), (6, 1), (3, 1)]);
    page.has_body("place: blinker at 0,0 green \"A\"\n.......\n...O...");

    let defined = "```life define\nid: a\nplace: block green\n```\n\n";
    let mut page = Page::after(defined, "```life\npattern: a\n```");
    page.click(&[(3, 0)]);
    assert_eq!(page.cells_in("green").len(), 4);
}

#[test]
fn parts_and_shapes_go_with_selected_cells() {
    let mut page = Page::of("place: glider at 0,0 flip x green\ntint: 0,0 3x2 red\nmark: 0,0");
    let turned: BTreeSet<_> = page.states().keys().map(|&(x, y)| (9 - y, x + 1)).collect();
    let cells: Vec<i64> = turned.iter().flat_map(|&(x, y)| [x, y, 1]).collect();
    let lines = json!([["place", 0], ["tint", 0]]);
    let motion = json!({ "lines": lines, "origin": [9, 1], "axes": [[0, 1], [-1, 0]] });
    page.edit(json!({ "type": "cells", "cells": cells, "motions": [motion] }));
    page.has_body("place: glider at 7,1 rotate 90 flip x green\ntint: 8,1 2x3 red\nmark: 0,0");
    assert_eq!(page.cells_in("green"), turned);
}

proptest! {
    #![proptest_config(seeded(60))]

    #[test]
    fn colouring_changes_no_cell_and_colours_all_in_its_area(
        body in prop::sample::select(BODIES),
        (x, y, width, height) in (-1..3i64, -1..3i64, 0..5i64, 0..5i64),
    ) {
        let mut page = Page::of(body);
        let (old, states) = (page.grid(), page.states());
        let reply = page.annotate(("place", 9), [[x, y], [x + width, y + height]], "purple", "");
        let [dx, dy]: [i64; 2] = serde_json::from_value(reply["shift"].clone()).unwrap();
        let moved: States = states.iter().map(|(&(x, y), &it)| ((x + dx, y + dy), it)).collect();
        prop_assert_eq!(&page.states(), &moved, "{}", page.source);
        let is_within = |&(column, row): &(i64, i64)| {
            (0..=width).contains(&(column - x - dx)) && (0..=height).contains(&(row - y - dy))
        };
        let within = moved.iter().filter(|&(cell, &state)| state == 1 && is_within(cell));
        prop_assert_eq!(page.cells_in("purple"), within.map(|(&cell, _)| cell).collect::<BTreeSet<_>>());
        let new = page.grid();
        prop_assert_eq!(&new["rule"], &old["rule"]);
        prop_assert_eq!(new["grid"][0].as_i64(), old["grid"][0].as_i64().map(|x| x + dx));
        prop_assert_eq!(new["grid"][1].as_i64(), old["grid"][1].as_i64().map(|y| y + dy));
    }
}
