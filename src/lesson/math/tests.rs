use proptest::prelude::*;

use super::*;

fn json(source: &str) -> String {
    let tree = parse(source, true).unwrap_or_else(|fault| panic!("{source}: {fault}"));
    serde_json::to_string(&tree).unwrap()
}

#[test]
fn cases_become_a_fenced_table() {
    let source = r"\begin{cases} 1 & n \\ 0 & \text{else} \\ \end{cases}";
    let Math::Fenced { open, body, .. } = parse(source, true).unwrap() else {
        panic!("not fenced")
    };
    assert_eq!(open, Some('{'));
    assert!(matches!(*body, Math::Table { rows, .. } if rows.iter().map(Vec::len).eq([2, 2])));
}

#[test]
fn what_is_written_reaches_the_tree() {
    for (source, part) in [
        (r"\cancel{4}", r#""type":"struck","line":"up""#),
        (r"\xcancel4", r#""line":"both""#),
        (r"\color{red} x", r##""colour":"#ff0000""##),
        (r"\textcolor[RGB]{0,128,0}{x}", r##""colour":"#008000""##),
        (r"\colorbox{#ff0}{$x$}", r##""fill":"#ffff00""##),
        (r"\boxed{4}", r#""framed":true"#),
        (r"a = b \tag{1}", r#""text":"(1)""#),
        (r"\mathbf{12}", r#""text":"12","face":"bold""#),
        (r"\text{50\% \{a\}}", r#""text":"50% {a}""#),
        (r"\not=", "≠"),
        (r"\phantom{x}", r#""items":[],"look":{"type":"phantom""#),
        (r"\begin{array}{l|r} 1 \end{array}", r#"["left","right"]"#),
        (
            r"\begin{array}{c} 1 \\ \hline \end{array}",
            r#""row_rules":[{"after":1,"#,
        ),
    ] {
        assert!(json(source).contains(part), "{source}: {}", json(source));
    }
}

#[test]
fn other_spellings_give_the_same_tree() {
    for (written, plain) in [
        (r"\mbox{if } n", r"\text{if } n"),
        (r"\text{if $n$}", r"\text{if } n"),
        (r"a \\ b", r"\begin{gathered} a \\ b \end{gathered}"),
        (
            r"a &= b \\ &= c",
            r"\begin{aligned} a &= b \\ &= c \end{aligned}",
        ),
        (r"{a \over b}", r"\frac{a}{b}"),
        (r"{n \choose k}", r"\binom{n}{k}"),
        (r"x_i ^2", r"x_i^2"),
        (r"50% + 1", r"50\% + 1"),
        (r"\left( a \rightarrow b \right)", r"\left( a \to b \right)"),
        (r"\newcommand{\f}{x} \f", "x"),
        (r"\def\boxed#1{#1} \boxed{x}", "x"),
        (r"x \label{a} \nonumber", "x"),
        (r"\text{caf\'e}", r"\text{café}"),
    ] {
        assert_eq!(json(written), json(plain), "{written}");
        assert_eq!(warnings(written), [], "{written}");
    }
}

#[test]
fn what_is_not_supported_is_named() {
    for (source, name) in [
        (r"\frac{1}{\nosuch x}", r"`\nosuch`"),
        (r"\boxed{\ce{H2O}}", r"`\ce`"),
        (
            r"\begin{array}{c} \hline \multicolumn{1}{c}{a} \end{array}",
            r"`\multicolumn`",
        ),
        (r"\begin{tabular}{c} 1 \end{tabular}", r"`\begin{tabular}`"),
        (r"\begin{array}{cS} 1 \end{array}", "`cS`"),
        (r"\color{reddish} x", "`reddish`"),
    ] {
        let fault = parse(source, true).expect_err(source);
        assert!(fault.message.contains(name), "{source}: {fault}");
    }
    assert!(
        warnings(r"\text{a \nosuch}")[0]
            .message
            .contains(r"`\nosuch`")
    );
    assert!(warnings("n % 2")[0].message.contains("not shown"));
}

#[test]
fn a_long_sum_breaks_before_its_operators_and_outside_its_brackets() {
    let source = "N = c(x-1,y) + c(x+1,y) + c(x,y-1)";
    let Math::Row { items, fit, .. } = parse(source, true).unwrap() else {
        panic!("no row")
    };
    let breaks = fit.unwrap().breaks;
    let classes: Vec<_> = breaks.iter().filter_map(|&at| items[at].class()).collect();
    assert_eq!(classes, [Class::Binary, Class::Binary]);
    assert_eq!(breaks.len(), 2);
    assert!(!json("a + b = c").contains("fit"));
}

#[test]
fn a_phantom_is_not_read_aloud() {
    assert_eq!(alt_text(r" 3 + \phantom{12} = 15"), r"3 + \phantom{} = 15");
}

#[test]
fn faults_and_runaways_are_refused() {
    let deep = |open: &str| format!("{}x{}", open.repeat(500), "}".repeat(500));
    for source in [r"\frac{1", r"\def\a{\a\a}\a", &deep("{"), &deep(r"\boxed{")] {
        assert!(parse(source, false).is_err(), "{source}");
    }
}

#[rustfmt::skip]
const PIECES: &[&str] = &[
    "{", "}", "{x}", "{é}", "1", "+", "=", "^", "_", "&", "%", "$", " ", "\n", "[", "]", r"\\",
    r"\text", r"\boxed", r"\tag", r"\over", r"\color{red}", r"\large", r"\frac", r"\left(",
    r"\right)", r"\begin{array}{|c}", r"\end{array}", r"\hline", r"\phantom", r"\colorbox{red}",
];

proptest! {
    #![proptest_config(crate::life::testing::seeded(2000))]

    #[test]
    fn no_mark_of_the_rewriting_is_shown(
        pieces in prop::collection::vec(prop::sample::select(PIECES), 0..7)
    ) {
        let source = pieces.concat();
        if parse(&source, true).is_ok() {
            prop_assert!(!json(&source).contains(marks::PREFIX), "{}", source);
        }
    }
}
