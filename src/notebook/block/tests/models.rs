use serde_json::{Value, json};

use super::{Page, States};

const FOREST: &str = "```life model\nid: forest\nstates: ground,  tree green, fire F orange, ash\nset: spread=60%\n\n\
                      # a tree burns\ntree becomes fire if at least 1 fire with chance spread\n\nfire becomes ash.\n```";
const ABOVE: &str = "# É\n\n```life model\nid: forest\nstates: ground, tree T green, fire F orange, ash grey\n\n\
                     tree becomes fire if at least 1 fire\nfire becomes ash\n```\n\n\
                     ```life define\nid: lit\nrule: forest\ngrid: box 7x5\nmix: tree 50%\nfill: fire at top\n```\n\n";
const USERS: &str = "# 😀\n\n```life still\nid: burn\nrule: Forest\nset: spread = 10%\nfill: trees at 1,0\n\nT.F\n```\n\n\
                     {{ burn.cells(tree, 2) }} {{ burn.peak(tree) }} {{ burn.number(spread) }} tree\n\n";

fn change(change: Value) -> Value {
    json!({ "type": "model", "change": change })
}

/// The text above the block after an edit.
fn above(page: &mut Page, edit: Value) -> String {
    let reply = page.edit(change(edit));
    let (splice, mut units) = (
        &reply["around"][0],
        Vec::from_iter(page.before.encode_utf16()),
    );
    if let Some(new) = splice["text"].as_str() {
        let at = |end: &str| splice[end].as_u64().unwrap() as usize;
        units.splice(at("start")..at("end"), new.encode_utf16());
    }
    String::from_utf16(&units).unwrap()
}

fn refusal(page: &Page, edit: Value) -> String {
    let message = page.message(json!({ "type": "editBlock", "edit": edit }));
    page.course.refusal(message)
}

/// Checks that the block then has the wanted cells, in the same places on the same grid.
fn paint(page: &mut Page, cells: &[(i64, i64, i64)]) {
    let (old, mut wanted) = (page.grid(), page.states());
    wanted.extend(cells.iter().map(|&(x, y, state)| ((x, y), state)));
    wanted.retain(|_, state| *state != 0);
    let list = Vec::from_iter(wanted.iter().flat_map(|(&(x, y), &it)| [x, y, it]));
    let reply = page.edit(json!({ "type": "cells", "cells": list }));
    let [dx, dy]: [i64; 2] = serde_json::from_value(reply["shift"].clone()).unwrap();
    let moved: States = wanted
        .iter()
        .map(|(&(x, y), &it)| ((x + dx, y + dy), it))
        .collect();
    assert!(page.states() == moved, "{}", page.source);
    let mut grid: Option<[i64; 4]> = serde_json::from_value(old["grid"].clone()).unwrap();
    grid = grid.map(|[x, y, width, height]| [x + dx, y + dy, width, height]);
    let new = page.grid();
    assert_eq!(
        (&new["grid"], &new["rule"]),
        (&json!(grid), &old["rule"]),
        "{}",
        page.source
    );
}

#[test]
fn a_new_name_reaches_sentences_blocks_and_facts_and_keeps_the_symbol() {
    let mut page = Page::after(USERS, FOREST);
    let text = above(
        &mut page,
        json!({ "action": "renameState", "index": 1, "name": "old oak" }),
    );
    let renamed = FOREST
        .replace("tree green", "old-oak T green")
        .replace("\ntree", "\nold-oak");
    assert_eq!(page.source, renamed);
    assert_eq!(
        text,
        USERS
            .replace("trees", "old-oak")
            .replace("(tree", "(old-oak")
    );

    let mut page = Page::after(USERS, FOREST);
    let text = above(
        &mut page,
        json!({ "action": "renameNumber", "index": 0, "name": "wind" }),
    );
    assert_eq!(
        [page.source, text],
        [FOREST, USERS].map(|it| it.replace("spread", "wind"))
    );

    let mut page = Page::after(USERS, FOREST);
    let text = above(&mut page, json!({ "action": "id", "name": "wood" }));
    assert_eq!(text, USERS.replace("Forest", "wood"));
}

#[test]
fn drawings_follow_their_symbols_and_keep_their_states() {
    let mut page = Page::after(USERS, FOREST);
    let text = above(
        &mut page,
        json!({ "action": "styleState", "index": 2, "word": "*" }),
    );
    assert_eq!(text, USERS.replace("T.F", "T.*"));
    let page = Page::after(USERS, FOREST);
    for (edit, cause) in [
        (
            json!({ "action": "removeState", "index": 2 }),
            "cells drawn as `fire`",
        ),
        (
            json!({ "action": "styleState", "index": 2, "word": "T" }),
            "same symbol",
        ),
        (
            json!({ "action": "renameState", "index": 1, "name": "Ash" }),
            "two states",
        ),
        (
            json!({ "action": "renameState", "index": 1, "name": "spread" }),
            "something else",
        ),
        (
            json!({ "action": "sentences", "texts": ["```"] }),
            "not a sentence",
        ),
        (json!({ "action": "id", "name": "burn" }), "another block"),
    ] {
        let message = refusal(&page, change(edit));
        assert!(message.contains(cause), "{message}");
    }
    assert!(refusal(&page, json!({ "type": "kind", "kind": "still" })).contains("sentences"));
}

#[test]
fn a_faulty_model_opens_with_each_fault_at_its_sentence() {
    let mut page = Page::new(FOREST);
    let texts = ["# a tree burns", "tree becomes fyre", "fire becomes ash."];
    let reply = page.edit(change(json!({ "action": "sentences", "texts": texts })));
    assert_eq!(
        page.source,
        FOREST.replace("fire if at least 1 fire with chance spread", "fyre")
    );
    let rows = &reply["form"]["definition"];
    assert_eq!(
        rows["sentences"][1]["problems"][0]["message"],
        "unknown state `fyre`"
    );
    assert_eq!(rows["sentences"][2]["problems"], json!([]));
    assert_eq!(
        rows["states"][1],
        json!({ "name": "tree", "symbol": "T", "colour": "green" })
    );
    assert_eq!(rows["numbers"], json!([["spread", "60%"]]));
}

#[test]
fn rows_are_added_and_removed_without_a_trace() {
    let mut page = Page::new(FOREST);
    page.edit(change(json!({ "action": "addState", "name": "ash" })));
    page.edit(change(json!({ "action": "addNumber", "name": "wind" })));
    assert!(
        page.source
            .contains("ash, ash-2\nset: spread=60%, wind = 50%\n")
    );
    page.edit(change(json!({ "action": "removeState", "index": 4 })));
    page.edit(change(json!({ "action": "removeNumber", "index": 1 })));
    assert_eq!(page.source, FOREST);
}

#[test]
fn a_copy_of_each_named_model_is_that_model() {
    for name in crate::life::model::named::names() {
        let mut page = Page::new(FOREST);
        page.edit(change(json!({ "action": "copy", "name": name })));
        let text = crate::life::model::named::source(name).unwrap().1;
        assert!(
            text.lines().all(|line| page.source.contains(line)),
            "{}",
            page.source
        );
        assert_eq!(page.errors(), [""; 0], "{}", page.source);
    }
}

#[test]
fn painting_changes_only_the_painted_cells() {
    for body in [
        "rule: forest\n\nT . F\nT T .",
        "rule: forest\ngrid: box 9x8",
        "rule: forest\ngrid: box 9x8\nmix: tree 50%\nfill: fire at left\nmark: 2,2",
        "rule: forest\ngrid: torus 9x8\nmix: tree 50%\n\nFF\nAA",
        "rule: forest fire",
        "rule: WireWorld",
        "pattern: lit",
        "rule: forest\n\nx = 90, y = 3\nA88.C!",
    ] {
        let mut page = Page::after(ABOVE, &format!("```life still\n{body}\n```"));
        paint(&mut page, &[(2, 1, 2), (0, 0, 0), (1, 0, 3)]);
        paint(&mut page, &[(0, 0, 1), (1, 0, 0), (2, 1, 0), (0, 1, 3)]);
        assert_eq!(
            page.source.contains("mix"),
            body.contains("mix"),
            "{}",
            page.source
        );
        assert!(!page.source.contains('O'), "{}", page.source);
    }
}

#[test]
fn a_stroke_over_a_mix_is_one_fill_and_a_scribble_is_written_out() {
    let start = "```life still\nid: burn\nrule: forest\ngrid: box 70x9\nmix: tree 50%\n```";
    let mut page = Page::after(ABOVE, start);
    for x in 2..5 {
        paint(&mut page, &[(x, 1, 2)]);
    }
    assert_eq!(
        page.source,
        start.replace("%\n", "%\nfill: fire at 2,1 3x1\n")
    );
    let scribble = Vec::from_iter((0..630).map(|n| (n % 70, n / 70, 2 + (n + n / 70) % 2)));
    paint(&mut page, &scribble);
    assert!(page.source.contains("x = 70, y = 9") && !page.source.contains("mix"));
}

#[test]
fn cells_follow_a_change_of_rule() {
    let mut page = Page::after(ABOVE, "```life still\nO.O\n```");
    let mut set = |rule: &str| {
        let reply = page.edit(json!({ "type": "options", "options": [["rule", [rule]]] }));
        (page.source.clone(), reply["isLossy"] == true)
    };
    let block = |body: &str| format!("```life still\n{body}\n```");
    assert_eq!(set("forest"), (block("rule: forest\nT.T"), false));
    assert_eq!(set("HighLife"), (block("rule: HighLife\nO.O"), false));
    assert_eq!(set("epidemic"), (block("rule: epidemic"), true));
    assert_eq!(set("Rule 30"), (block("rule: Rule 30\nO"), false));
    assert_eq!(page.grid()["grid"][3], 1);
}

#[test]
fn no_kind_gives_a_model_a_glider_or_other_dice() {
    let start = "```life animation\nrule: forest\ngrid: box 6x6\nmix: tree 50%\n```";
    for kind in ["still", "filmstrip", "plot", "compare", "define"] {
        let mut page = Page::after(ABOVE, start);
        let cells = page.states();
        page.edit(json!({ "type": "kind", "kind": kind }));
        assert_eq!(page.errors(), [""; 0], "{}", page.source);
        assert_eq!(page.states(), cells, "{}", page.source);
    }
}

#[test]
fn a_block_whose_model_is_faulty_cannot_be_drawn_on() {
    let page = Page::after(
        "```life model\nid: m\n```\n\n",
        "```life still\nrule: m\n```",
    );
    assert_eq!(page.grid()["type"], "faultyModel");
    assert!(refusal(&page, json!({ "type": "cells", "cells": [0, 0, 1] })).contains("error"));
}
