//! Facts, claims, tables, plots and sweeps of models.

use super::support::{Made, assert_holds, block, web};
use crate::life::model::testing::{FIRE, LIFE};

/// The fire takes one column in each generation, so all is ash in generation 5.
const BURN: &str = "rule: forest\ngrid: box 5x4\nmix: tree 100%\nfill: fire at left";

fn lesson(rest: &str) -> String {
    let model = FIRE.replacen("\ntree becomes", "\n\ntree becomes", 1);
    block("model", &format!("id: forest\n{model}"))
        + &block("define", &format!("id: burn\n{BURN}"))
        + rest
}

fn said(rest: &str) -> String {
    Made::new(&[("a.md", &lesson(rest))], &web()).said()
}

fn csv(kind: &str, body: &str) -> String {
    Made::page(&lesson(&block(kind, &format!("id: t\n{body}")))).text("figures/a/t.csv")
}

#[test]
fn states_are_counted_in_prose_and_arithmetic() {
    let prose = "{{ burn.cells(tree) }}|{{ burn.cells(Ash, 2) }}|{{ burn.cells(trees at 1) }}|\
        {{ burn.cells(ash, end) }}|{{ burn.share(ash, 1) }}|{{ burn.peak(ash, 3) }}|\
        {{ burn.peak_generation(ash) }}|{{ burn.steady_at }}|{{ burn.rests_at }}|\
        {{ forest.number(spread) }}|{{ burn.cells(ash, 200) - 10 * burn.share(fire) }}|";
    let body = Made::page(&lesson(prose)).body("a.html");
    assert_holds(&body, &["16|8|12|20|20%|12|5|5|5|100%|18|"]);
}

#[test]
fn claims_about_a_model_are_checked() {
    let claims = "cells(ash, 2) 8, cells(tree) 12 at 1, share(ash, end) 100%, share(fire) 0.2, \
                  peak(fire) 4, peak generation(ash) 5, rests at 5, number(spread) 100%, settles";
    let claiming = |claims: &str| {
        said(&block(
            "define",
            &format!("id: c\npattern: burn\nexpect: {claims}"),
        ))
    };
    assert_eq!(claiming(claims), "");
    let by_chance = claiming("period 2\nset: spread = 50%");
    assert_holds(
        &by_chance,
        &["it has no period; the model `forest` has chance"],
    );
    assert_holds(
        &claiming("cells(ash, 2) 9, share(fire) 21%, peak 4"),
        &[
            "its cells(ash, 2) is 8",
            "its share(fire) is 20%",
            "a model's claims look like",
        ],
    );
}

#[test]
fn a_fact_without_a_meaning_names_the_cause() {
    let luck = block("define", &format!("id: luck\n{BURN}\nset: spread = 50%"));
    let open = block("define", "id: open\nrule: forest\n\nFT");
    for (fact, cause) in [
        (
            "luck.class",
            "`luck` has no class: the model `forest` has chance",
        ),
        ("luck.lifespan", "ask about this throw"),
        ("burn.lambda", "`forest` is a model"),
        ("burn.census", "`forest` is a model"),
        ("burn.cells(ahs)", "did you mean `ash`?"),
        ("burn.cells(200)", "needs the name of a state"),
        ("burn.number(wind)", "unknown number `wind`"),
        ("glider.cells(ash)", "`cells` is a fact of a model"),
        ("open.cells(ground)", "`ground` is the background"),
        ("open.share(ash)", "nothing is a share of it"),
    ] {
        assert_holds(&said(&format!("{luck}{open}{{{{ {fact} }}}}")), &[cause]);
    }
}

#[test]
fn an_epidemic_ends_while_its_people_still_move() {
    let flu = block(
        "define",
        "id: flu\nrule: epidemic\ngrid: torus 6x6\nexpect: cells(sick, end) 0",
    );
    assert_eq!(said(&flu), "");
}

#[test]
fn life_as_a_model_has_its_lambda_and_its_objects() {
    let model = block(
        "model",
        &format!("id: mine\n{}", LIFE.replacen('\n', "\n\n", 1)),
    );
    let ship = block(
        "define",
        "id: ship\nrule: mine\ngrid: torus 8x8\n\n.O.\n..O\nOOO",
    );
    let prose = "{{ ship.lambda }}|{{ ship.speed }}|{{ ship.count(glider) }}|{{ ship.heat }}|{{ ship.peak(alive) }}|";
    assert_holds(
        &Made::page(&(model + &ship + prose)).body("a.html"),
        &["0.27|c/4|1|4|5|"],
    );
}

#[test]
fn a_plot_has_a_column_for_each_state_until_the_end() {
    let all = csv("plot", "pattern: burn");
    assert!(
        all.starts_with("generation,tree,fire,ash\n0,16,4,0\n1,12,4,4\n"),
        "{all}"
    );
    assert!(all.ends_with(",0,0,20\n"));
    let chosen = csv("plot", "pattern: burn\nof: trees, ash\ngenerations: 1");
    assert_eq!(chosen, "generation,tree,ash\n0,16,0\n1,12,4\n");
    let varied = csv("plot", &format!("{BURN}\nvary: spread 0%, 100%"));
    assert!(
        varied.starts_with("generation,spread 0%,spread 100%\n") && varied.ends_with(",4,20\n")
    );
}

#[test]
fn a_plot_says_what_it_cannot_count() {
    for (body, cause) in [
        ("pattern: burn\nof: tree, ahs", "did you mean `ash`?"),
        ("pattern: burn\nof: births", "more than two states"),
        ("pattern: glider\nof: birth", "unknown measure `birth`"),
        (
            "rule: forest\nof: ground\n\nFT",
            "`ground` is the background",
        ),
    ] {
        assert_holds(&said(&block("plot", body)), &[cause]);
    }
}

#[test]
fn a_table_counts_each_value_and_a_chart_follows_it() {
    let table = block("table", &format!("id: t\n{BURN}\nvary: spread 0%, 100%"));
    let chart = block(
        "chart",
        "id: c\nfrom: t\ny: share(ash, end), share(tree, end)",
    );
    let made = Made::page(&lesson(
        &(table + &chart + "{{ t.mean(share(ash, end)) }}|"),
    ));
    let expected = "pattern,\"cells(tree, end)\",peak(fire),\"cells(ash, end)\",steady_at\n\
                    Spread 0%,16,4,4,1\nSpread 100%,0,4,20,5\n";
    assert_eq!(made.text("figures/a/t.csv"), expected);
    assert_holds(
        &made.body("a.html"),
        &["60%|", "Ash at the end", "The pictures show the end."],
    );
    assert_holds(&made.text("figures/a/c.csv"), &["spread,", "0%,20%,80%"]);
    let faulty = block(
        "table",
        &format!("{BURN}\nvary: spread 10%, 50%\ncolumns: period"),
    );
    assert_holds(&said(&faulty), &["no row has `period`", "has chance"]);
}

#[test]
fn a_sweep_finds_where_a_fire_starts_to_cross_the_forest() {
    let body =
        "rule: forest\ngrid: box 30x30\nfill: fire at left\nvary: tree 40%..80% by 20%\nsamples: 4";
    let csv = csv("sweep", body);
    assert!(
        csv.starts_with("tree,mean,lowest,highest,deviation\n0.40000,"),
        "{csv}"
    );
    let numbers = |row: &str| row.split(',').map(|it| it.parse().unwrap()).collect();
    let rows: Vec<Vec<f64>> = csv.lines().skip(1).map(numbers).collect();
    assert!(rows[0][1] < 0.15 && rows[2][1] > 0.7, "{csv}");
    assert!(
        rows.iter()
            .all(|row| row[2] < row[1] && row[1] < row[3] && row[4] > 0.0)
    );
}

#[test]
fn a_sweep_is_the_same_on_any_number_of_cores() {
    let body = "id: t\npattern: burn\nvary: spread 20%, 60%\nof: tree, ash\ngeneration: 3";
    let text = lesson(&block("sweep", body));
    let on = |threads: usize| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads);
        let make = || Made::page(&text);
        pool.build().unwrap().install(make).text("figures/a/t.csv")
    };
    assert!(on(1).starts_with("spread,tree: mean,"));
    assert_eq!(on(1), on(3));
}

#[test]
fn a_sweep_says_what_it_lacks() {
    assert_holds(
        &said(&block("sweep", BURN)),
        &["needs `vary`", "`vary: spread 0%..100% by 10%`"],
    );
    let unknown = block("sweep", &format!("{BURN}\nvary: tree 10%, 20%\nof: smoke"));
    assert_holds(&said(&unknown), &["unknown state `smoke`"]);
}
