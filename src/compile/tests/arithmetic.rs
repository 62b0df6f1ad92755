//! Arithmetic on facts, and facts in formulas.

use super::support::{Made, assert_holds, block, web};
use crate::life::Random;

fn made(text: &str) -> Made {
    Made::new(&[("a.md", text)], &web())
}

/// Each calculation must print as the text beside it.
fn assert_prints(before: &str, cases: &[(&str, &str)]) {
    let line = |(written, _): &(&str, &str)| format!("@{{{{ {written} }}}}@\n\n");
    let text = before.to_owned() + &cases.iter().map(line).collect::<String>();
    let body = Made::page(&text).body("a.html");
    let printed: Vec<&str> = body.split('@').skip(1).step_by(2).collect();
    assert_eq!(printed.len(), cases.len());
    for ((written, wanted), printed) in cases.iter().zip(printed) {
        assert_eq!(printed, *wanted, "{written}");
    }
}

#[test]
fn facts_and_numbers_are_joined_by_signs_as_people_type_them() {
    let gun = block("define", "id: gun-00\npattern: Gosper glider gun");
    #[rustfmt::skip]
    assert_prints(&gun, &[
        ("gun-00.population(60) - gun-00.population", "10"),
        ("300 / gun-00.period", "10"),
        ("300 ÷ gun-00.period × 2 − 1 – 1", "18"),
        ("300\u{a0}:\u{a0}gun-00.period x 2", "20"),
        (r"Gosper glider gun.period \* 2", "60"),
        ("2 + glider.period * 3", "14"),
        ("(2 + glider.population(4)) * ( 3 - 1 )", "14"),
        ("3 * -glider.period", "−12"),
        ("-(1 - glider.period)", "3"),
        ("2020 - glider.year", "50"),
        ("glider.period * 2 +\nglider.period * 3", "20"),
        ("R - pentomino.population", "5"),
        ("1 / 3 * 3", "1"),
        ("0.1 + 0.2", "0.3"),
        ("1 / 16", "0.0625"),
        ("2 / 3", "0.67"),
        ("1 / 300", "0.0033"),
        ("599 / 300", "2.00"),
        ("12,000 * 50%", "6000"),
        ("100000 / 3", "33,333.33"),
        ("0 * -1", "0"),
        ("340282366920938463463374607431768211455 * 10 + 1", "3,402,823,669,209,384,634,633,746,074,317,682,114,551"),
    ]);
    let german = [("1.000 * 2,5", "2500"), ("100 000 / 1.5", "66.666,67")];
    assert_prints("---\nlang: de\n---\n", &german);
}

#[test]
fn shares_and_means_are_not_rounded_before_they_are_used() {
    let table = "id: t\npatterns: block, blinker, glider, toad, beehive, boat\ncolumns: population";
    let cases = [
        ("glider.lambda * 512", "140"),
        ("t.mean(population) * 6", "29"),
        ("t.max(population) - t.min(population)", "3"),
    ];
    assert_prints(&block("table", table), &cases);
}

/// With its value, as a numerator and a denominator.
fn random_calculation(random: &mut Random, depth: u32) -> (String, i128, i128) {
    if depth == 0 {
        let number = random.next_u64() % 20 + 1;
        return (number.to_string(), number.into(), 1);
    }
    let (left, a, b) = random_calculation(random, depth - 1);
    let (right, c, d) = random_calculation(random, depth - 1);
    let (sign, above, below) = match random.next_u64() % 4 {
        0 => ('+', a * d + c * b, b * d),
        1 => ('*', a * c, b * d),
        2 if c != 0 => ('/', a * d, b * c),
        _ => ('-', a * d - c * b, b * d),
    };
    (format!("({left} {sign} {right})"), above, below)
}

#[test]
fn random_calculations_agree_with_plain_fractions() {
    let mut random = Random::from_text("calculations");
    let cases: Vec<(String, String)> = (0..200)
        .map(|_| {
            let (written, above, below) = random_calculation(&mut random, 3);
            (format!("{written} * {below} - {above}"), "0".into())
        })
        .collect();
    let cases: Vec<(&str, &str)> = cases.iter().map(|(a, b)| (&**a, &**b)).collect();
    assert_prints("", &cases);
}

#[test]
fn a_faulty_calculation_has_its_line_a_cause_and_a_hint() {
    let deep = format!("{}1 + 1{}", "(".repeat(9), ")".repeat(9));
    let (long, large) = ("1 + ".repeat(41) + "1", "9".repeat(200) + " * 9");
    for (written, cause) in [
        ("glider.period / 0", "divides by zero"),
        ("glider.speed * 2", "is not a number: it is `c/4`"),
        ("glider.perod * 2", "did you mean `period`"),
        ("2 * gilder.period", "no pattern called `gilder`"),
        ("glider.period*2", "`*` needs a space"),
        ("glider.period-1", "`-` needs a space"),
        ("glider.period -1", "`-` needs a space"),
        ("300-glider.period", "`-` needs a space"),
        ("300/glider.period + 1", "`/` needs a space"),
        ("glider.width(4)-glider.width(0)", "`-` needs a space"),
        ("2*(glider.period + 1)", "`*` needs a space"),
        ("glider.period +", "is missing"),
        ("2 * * glider.period", "is missing"),
        ("glider.period + two", "`two` is neither"),
        ("(glider.period + 1", "no partner"),
        ("glider.period * 1,5", "as 12000 or 2.5"),
        (&deep, "more than 8 deep"),
        (&long, "more than 40 signs"),
        (&large, "more than 200 digits"),
    ] {
        let said = made(&format!("One\n\nSo {{{{ {written} }}}}.")).said();
        assert_holds(&said, &["error", "a.md:3", cause, "hint"]);
    }
}

#[test]
fn a_changed_pattern_is_blamed_once_for_what_cannot_be_calculated() {
    let text = block("still", "id: p\nOO") + "{{ 1 + p.period }}, {{ 6 / p.population(1) }}";
    let made = made(&text);
    assert_holds(&made.said(), &["`p` does not fit the text in 2", "is 0"]);
    let shown = ["? (no period), ? (division by zero)", "class=\"notice\""];
    assert_holds(&made.body("a.html"), &shown);
}

#[test]
fn stars_in_facts_are_never_emphasis() {
    let two = "{{ glider.period * 2 }} *by* {{ glider.period * 3 }}";
    let caption = block("still", &format!("caption: {two}\nOOO"));
    let body = Made::page(&format!("{two}\n\n|a|\n|-|\n|{two}|\n{caption}")).body("a.html");
    assert_eq!(body.matches("8 <em>by</em> 12").count(), 3);

    let tight = "{{ glider.period *2 }} by {{ glider.period* 3 }}";
    let made = made(tight);
    assert_eq!(made.said().matches("warning: `*` needs a space").count(), 2);
    assert_holds(&made.body("a.html"), &[tight]);
}

#[test]
fn a_blank_is_calculated_only_if_it_names_a_fact() {
    let figures = block("still", "id: a\npattern: pentadecathlon")
        + &block("still", "id: b\npattern: pulsar");
    let blanks = "{{? a.period * b.period }}, {{? 3 / 4 }}, $x = {{? b.period / 2 }}$";
    let made = Made::page(&(figures + blanks));
    let answers = ["filled\">45<", "filled\">3 / 4<", "filled\">1.5<"];
    assert_holds(&made.body("teacher/a.html"), &answers);
    for answer in ["period 15", "period 3", ">45<"] {
        assert!(!made.body("a.html").contains(answer), "{answer}");
    }
}

#[test]
fn a_formula_takes_facts_and_keeps_other_double_braces() {
    let text = r"$p = \frac{{ glider.period * 3 }}{{1.5}} + {{x}}$ $${{ 1 / glider.period }}$$";
    let body = Made::page(text).body("a.html");
    assert_holds(&body, &[">12</mn>", ">1.5</mn>", ">x</mi>", ">0.25<"]);
    let faulty = made("${{ glider.perod }}$");
    assert_holds(&faulty.said(), &["warning", "did you mean `period`"]);
    assert!(faulty.has("a.html"));
}
