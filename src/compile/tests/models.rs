//! Models in a lesson: how blocks find them, lay them out, and are told what is wrong.

use super::support::{Made, block, web};
use crate::block::{Block, role_of};
use crate::diagnostic::SourceFile;
use crate::lesson::{Lesson, Settings};
use crate::life::model::testing::FIRE;
use crate::life::{Cell, World};
use crate::resolve::{LessonBlocks, PatternFiles, Variant, resolve};
use crate::runner::{Budget, Cache, Runner};

fn forest() -> String {
    block("model", &format!("id: forest\n{FIRE}"))
}

/// Of `define` blocks, which come before the model that they name.
fn worlds(bodies: &[&str]) -> Vec<World> {
    let text = String::from_iter(bodies.iter().map(|body| block("define", body))) + &forest();
    let lesson = Lesson::parse(
        SourceFile::new("a.md", text),
        Settings::default(),
        "a",
        role_of,
    );
    let mut found = Vec::new();
    let blocks = LessonBlocks {
        blocks: &Block::read_all(&lesson.fences, &lesson.settings.rule, &mut found),
        settings: &lesson.settings,
        files: &PatternFiles::new(),
        file_name: "a.md",
    };
    let (cache, budget) = (Cache::default(), Budget::default());
    let subjects = resolve(
        blocks,
        Variant::default(),
        &Runner::new(&cache, &budget),
        &mut found,
    );
    assert_eq!(found, []);
    let subjects = subjects.by_block.into_iter().flatten();
    subjects.map(|subject| subject.world.clone()).collect()
}

#[test]
fn a_block_that_names_another_shows_its_run_but_for_what_it_changes() {
    let worlds = worlds(&[
        "id: burn\nrule: Forest\ngrid: box 30x20\nmix: tree 60%\nfill: fire at 0,0 1x20",
        "id: same\npattern: burn",
        "id: thin\npattern: burn\nmix: tree 30%\nfill: ash at 29,19",
        "id: again\npattern: burn\nseed: 2",
        "id: damp\npattern: burn\nset: spread = 50%",
    ]);
    let [burn, same, thin, again, damp, _] = &worlds[..] else {
        panic!()
    };
    assert_eq!(same, burn);
    assert!(thin.pattern.live_without(&burn.pattern).is_empty());
    assert!(3 * thin.pattern.live().count() < 2 * burn.pattern.live().count());
    assert_eq!(
        [Cell::new(0, 19), Cell::new(29, 19)].map(|it| thin.pattern.state(it)),
        [2, 3]
    );
    assert_ne!(again.pattern, burn.pattern);
    assert_eq!(damp.pattern, burn.pattern);
    assert!(damp.rule.has_chance() && !burn.rule.has_chance());
}

#[test]
fn cells_keep_their_states_names_under_another_model() {
    let worlds = worlds(&[
        "id: a\nrule: forest\n\nTF.A",
        "id: b\npattern: a\nrule: forest fire",
    ]);
    assert_eq!(worlds[0].pattern, worlds[1].pattern);
    assert_ne!(worlds[0].rule, worlds[1].rule);
}

#[test]
fn each_fault_is_told_once_with_its_line_and_a_hint() {
    let lightning = block("model", "id: m\nstates: a, b\na becomes b with chance 1%");
    let cases = [
        (
            block("model", "id: m\nstates: a, b\n\na becomes c") + &block("still", "rule: m\n\nBX"),
            6,
            "unknown state `c`",
        ),
        (
            block("still", "rule: m\n\nB") + &lightning,
            3,
            "needs a bounded grid",
        ),
        (
            block("still", "rule: forst\n\nTF") + &forest(),
            3,
            "did you mean `forest`?",
        ),
        (
            block("still", "rule: forest\n\nTF\nTO") + &forest(),
            6,
            "`T` for tree",
        ),
        (
            block("still", "rule: forest\nmix: tree 60%") + &forest(),
            4,
            "needs a bounded grid",
        ),
        (
            block(
                "still",
                "rule: forest\ngrid: box 9x9\nfill: fire at 0,0 1x10",
            ) + &forest(),
            5,
            "beyond the 9x9",
        ),
        (
            block("still", "rule: forest\nset: spread = 101%\n\nT") + &forest(),
            4,
            "over 100%",
        ),
        (block("still", "mix: tree 60%\n\nOO"), 3, "needs a model"),
        (
            block("census", "rule: epidemic"),
            3,
            "cannot show the model",
        ),
    ];
    for (text, line, cause) in cases {
        let said = Made::new(&[("a.md", &text)], &web()).said();
        assert_eq!(said.matches("error:").count(), 1, "{said}");
        let parts = [&format!("a.md:{line}:"), cause, "hint"];
        assert!(parts.iter().all(|part| said.contains(part)), "{said}");
    }
}

#[test]
fn a_note_on_a_pattern_of_life_may_start_with_a_models_option() {
    let text = block(
        "still",
        "Set this block beside the glider\nx = 2, y = 2\n2o$2o!\nFill: none",
    );
    let said = Made::new(&[("a.md", &text)], &web()).said();
    assert!(!said.contains("error"), "{said}");
}

#[test]
fn a_lessons_rule_may_be_its_own_model_which_beats_a_named_one() {
    for id in ["forest", "epidemic"] {
        let model = block("model", &format!("id: {id}\n{FIRE}"));
        let cells = block("define", "id: a\n\nFTT");
        let text = format!("---\nrule: {id}\n---\n{model}{cells}Ash: {{{{ a.cells(ash, 2) }}}}.");
        assert!(Made::page(&text).text("a.html").contains("Ash: 2."));
    }
}
