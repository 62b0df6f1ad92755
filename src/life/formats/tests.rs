//! The ways in which people write patterns down, and the ways in which that goes wrong.

use std::io::Write;

use super::*;
use crate::life::testing::pattern;
use crate::life::{Cell, Rect, Rule, World};

const GLIDER: &str = "bo$2bo$3o!";

fn cells(text: &str) -> (String, usize) {
    let drawing = read(text).unwrap_or_else(|fault| panic!("{text:?}: {fault}"));
    (rle(&drawing.pattern), drawing.warnings.len())
}

pub(super) fn world(text: &str) -> Result<World, Fault> {
    read(text)?.world(None, None, Rule::LIFE)
}

#[test]
fn rle_survives_pasting() {
    for text in [
        "x=3,y=3,rule=b3/s23\nbo$2bo$3o!",
        "X = 3 Y = 3 RULE = Life\n\n  bob$2bo$\n  3o! and then some words",
        "x = 3, y = 3, rule = B3/S23 bo$2bo$ 3o!",
        "x = 3, y = 3 bo$2bo$3o!",
        "x = 3, y = 3,\nrule = B3/S23\nbo$2bo$3o!",
        "x = 3, y = 3, h = -1, v = -1, rule = 23/3\nbo$2bo$3o!",
        "x = 1, y = 1\nbo$2bo$3o!",
        "x\u{a0}=\u{a0}3,\u{a0}y\u{a0}=\u{a0}3\nbo$2\u{200b}bo$3o!",
        "#N Glider\n#P 10 10\n#R -1 -1\nbo$2bo$\n#C in the middle\n3o!",
        "#C [[ ZOOM 4 ]] [[PASTE]] [code]\nbo$2bo$3o!",
        "Look at this:\n[code]x = 3, y = 3\nbo$2bo$3o![/code]\nNice?",
        "[CODE]\nbo$2bo$3o\n[/CODE] said Bob",
        "Code: Select all\nx = 3, y = 3\nbo$2bo$3o!",
        "Try it: x = 3, y = 3\nbo$2bo$3o!",
        "> > x = 3, y = 3\n> > bo$2bo$\n> > 3o!\n\nThanks",
        "Here:\n```rle\nx = 3, y = 3\nbo$2bo$3o!\n```\nBye",
        "<pre>x = 3, y = 3<br>\nbo$2bo$3o!</pre>",
        "“bo$2bo$3o!”",
        "\"x = 3, y = 3\nbo$2bo$3o!\"",
        "`bo$2bo$3o!`",
        "```bo$2bo$3o!```",
        "bo\\$2bo\\$3o!",
        "Bo$2bo$3o!",
        "BO$2BO$3O!",
        "b\no\n$2bo$3o!",
        "bo$2bo$3o",
        "by$2bz$3x!",
        ".A$2.A$3A!",
        "x = 3, y = 3, rule = LifeSuper\nBI$2DpA$MOQ!",
        "x = 3, y = 3, rule = B3/S23History\nBA$2DC$3E!",
    ] {
        assert_eq!(cells(text), (GLIDER.into(), 0), "{text:?}");
    }
}

#[test]
fn pictures_are_read_in_the_usual_symbols() {
    for text in [
        ".o\n..o\nooo",
        ".o.\n..o\nOoo",
        ".*.\n..O\nO*O\n\n",
        "!Name: Glider\n!\n\n.O.\n..O\n! a note\nOOO",
        "# A glider\n.#.\n..#\n###",
        "#C A glider\n#\n.O.\n..O\nOOO",
        ".O.\n..O\nOOO\n```",
        "010\n001\n111",
        "0 1 0\n0 0 1\n1 1 1",
        "-x-\n--x\nxxx",
        "_X_\n__X\nXXX",
        "-O-\n—O\nOOO",
        "-O-\n–O\nOOO",
        "– O –\n– – O\nO O O",
        "·●·\n··●\n●●●",
        "□■□\n□□■\n■■■",
        "░█░\n░░█\n███",
        "⬜🟩⬜\n⬜⬜🟩\n🟩🟩🟩",
        "bob\nbbo\nooo",
        " O\n  O\nOOO",
        "\t.O.\n\t..O\n\tOOO\t",
        ".O.\n    ..O\n    OOO",
        ".\u{a0}O\u{a0}.\n.\u{a0}.\u{a0}O\nO\u{a0}O\u{a0}O",
        ".O.\u{2028}..O\u{b}OOO",
        "> .O.\n> ..O\n> OOO",
        "+---+\n|.O.|\n|..O|\n|OOO|\n+---+",
        "\".O.\",\n\"..O\",\n\"OOO\"",
        "glider = [\n  '.O.',\n  '..O',\n  'OOO'\n];",
    ] {
        assert_eq!(cells(text), (GLIDER.into(), 0), "{text:?}");
    }
    assert_eq!(cells("O O\nO O").0, "2o$2o!");
    assert_eq!(cells("OOO\nO O").0, "3o$obo!");
    assert_eq!(cells("Oo\nOo").0, "2o$2o!");
    assert_eq!(cells("#").0, "o!");
}

#[test]
fn sheets_are_read_with_or_without_labels() {
    for text in [
        ",x,\n,,x\nx,x,x",
        "\tX\n\t\tX\nX\tX\tX",
        ",#,\n,,#\n#,#,#",
        "0;1;0\n0;0;1\n1;1;1",
        "0,0;1,0;0,0\n0,0;0,0;1,0\n1,0;1,0;1,0",
        "sep=;\n0;1\n0;0;1\n1;1;1",
        "\"0\",\"1\",\"0\"\n\"0\",\"0\",\"1\"\n\"1\",\"1\",\"1\"",
        "0, 1, 0,\n0, 0, 1,\n1, 1, 1,",
        "FALSE,TRUE,FALSE\nFALSE,FALSE,TRUE\nTRUE,TRUE,TRUE",
        "FALSCH;WAHR;FALSCH\nFALSCH;FALSCH;WAHR\nWAHR;WAHR;WAHR",
        "False True False\nFalse False True\nTrue True True",
        "A,B,C\n0,1,0\n0,0,1\n1,1,1",
        ",A,B,C\n1,,x,\n2,,,x\n3,x,x,x",
        "\tA\tB\tC\n1\t0\t1\t0\n2\t0\t0\t1\n3\t1\t1\t1",
        ",0,1,2\n0,0,1,0\n1,0,0,1\n2,1,1,1",
        "\"\",\"V1\",\"V2\",\"V3\"\n\"1\",0,1,0\n\"2\",0,0,1\n\"3\",1,1,1",
        "Column 1,Column 2,Column 3\n0,1,0\n0,0,1\n1,1,1",
        "  1 2 3\n1 . O .\n2 . . O\n3 O O O",
        "|   | x |   |\n|---|---|---|\n|   |   | x |\n| x | x | x |",
        "| A | B | C |\n|:-:|:-:|:-:|\n| - | O | - |\n| - | - | O |\n| O | O | O |",
        "| | | |\n|-|-|-|\n|0|1|0|\n|0|0|1|\n|1|1|1|",
        "0 | 1 | 0\n--|---|--\n0 | 0 | 1\n1 | 1 | 1",
        "┌─┬─┬─┐\n│ │■│ │\n├─┼─┼─┤\n│ │ │■│\n├─┼─┼─┤\n│■│■│■│\n└─┴─┴─┘",
        "[[0, 1, 0], [0, 0, 1], [1, 1, 1]]",
        "glider = [\n  [0, 1, 0],\n  [0, 0, 1],\n  [1, 1, 1],\n]",
        "[[0. 1. 0.]\n [0. 0. 1.]\n [1. 1. 1.]]",
        "0.0e+00 1.0e+00 0.0e+00\n0.0e+00 0.0e+00 1.0e+00\n1.0e+00 1.0e+00 1.0e+00",
    ] {
        assert_eq!(cells(text), (GLIDER.into(), 0), "{text:?}");
    }
    assert_eq!(cells("x\tx\n\nx\tx").0, "2o2$2o!");
    assert_eq!(cells("\tx\nx\t").0, "bo$o!");
    assert_eq!(cells("x\t\n\t\tx\t").0, "o$2bo!");
}

#[test]
fn positioned_formats_start_at_their_corner() {
    for text in [
        "#Life 1.05\n#D Two blocks\n#R 23/3\n#P 5 -7\n.*\n\n..*\n#P 5 -5\n***",
        "#P -1 -1\n.*\n..*\n***",
        "# life  1.06\n#D note\n1 1\n−1 1\n0\t1\n0 -1\n1,0\n1 1",
        "x,y\n1,0\n2,1\n0,2\n1,2\n2,2",
        "[M2] (golly 3.3)\n#G 5\n.......*$$......**$\n$*$*$\n4 0 0 1 2",
        "[M2]\n.*$..*$***$",
        "[M2]\n#R LifeHistory\n1 2 1 0 4\n1 0 0 3 0\n1 5 1 0 0\n1 1 0 0 0\n2 1 2 3 4",
        "XQ4_456",
    ] {
        let drawing = read(text).unwrap_or_else(|fault| panic!("{text:?}: {fault}"));
        assert_eq!(
            (drawing.pattern, drawing.drawn),
            (pattern(GLIDER), Rect::new(0, 0, 3, 3)),
            "{text:?}"
        );
    }
    assert_eq!(cells("[M2]\n#R /2/3\n1 1 2 0 2\n2 0 0 0 1").0, "AB$.B!");
}

#[test]
fn whatever_is_lost_earns_a_warning() {
    for (text, warning) in [
        ("My glider\n.O.\n..O\nOOO", "skipped"),
        ("Glider,,\n,,\n0,1,0\n0,0,1\n1,1,1", "skipped"),
        (
            "On Monday, Ann wrote:\n> x = 3, y = 3\n> bo$2bo$3o!",
            "skipped",
        ),
        ("2024-03-01\nx = 3, y = 3\nbo$2bo$3o!", "skipped"),
        ("0,1,0\n\n0,0,1\n1,1,1", "empty line"),
        ("x = 3, y = 3, rule = LifeHistory\nFA$2.A$3A!", "state 6"),
        ("bo$2bo$3o!\n#C [[ ZOOM 2\n#C PASTE 2o$2o! 9 9 ]]", "PASTE"),
        (
            "x = 3, y = 3\nbo$2bo$3o!\nx = 1, y = 1\no!",
            "only the first",
        ),
        ("x = 3, y = 3, rule = B0/S8:T9,9\nbo$2bo$3o!", "Golly swaps"),
    ] {
        let drawing = read(text).unwrap_or_else(|fault| panic!("{text:?}: {fault}"));
        assert_eq!(rle(&drawing.pattern), GLIDER, "{text:?}");
        assert!(
            matches!(&drawing.warnings[..], [only] if only.message.contains(warning)),
            "{text:?}: {:?}",
            drawing.warnings
        );
    }
    assert_eq!(cells("O\n\nO\n\nO"), ("o2$o2$o!".into(), 1));
}

#[test]
fn faults_name_their_line_and_cause() {
    for (text, line, cause) in [
        ("#N Nothing\n#C here", 1, "only comments"),
        ("glider", 1, "not a pattern"),
        ("https://conwaylife.com/wiki/Glider", 1, "not a pattern"),
        ("{\\rtf1\\ansi bo$2bo$3o!}", 1, "RTF"),
        ("#MCell 4.20\n#L 3A", 1, "MCell"),
        ("-- a script\nlocal g = golly()", 2, "Golly script"),
        ("x = 3, y = 3", 1, "cut off"),
        ("x = 3, y = 3\nbo$2bo", 2, "cut off"),
        ("x = 3, y = 3\nbo$2bo$3!", 2, "count 3"),
        ("x = 3, y = 3\nbo$2b…", 2, "cut off"),
        ("x = 3, y = 3\n.o.\n..o\nooo!", 4, "no `$`"),
        (
            "x = 1, y = 1, rule = MAPARYXfhZofugWaH7oaIDogA==\no!",
            1,
            "MAP",
        ),
        ("x = 3, y = three\nbo$2bo$3o!", 1, "not a size"),
        (
            "x = 3, y = 3, rul = B36/S23\nbo$2bo$3o!",
            1,
            "unknown header field",
        ),
        ("x = 3, y = 3\nbo$\n2bq$3o!", 3, "`q` is not part of RLE"),
        ("bo$2b%$3o!", 1, "`%` is not part of RLE"),
        ("bo$2bo$0o!", 1, "start with 0"),
        ("o$99999999999999999999o!", 1, "too large"),
        ("o$999999999o!", 1, "too many cells"),
        ("o$yP!", 1, "above 255"),
        ("x = 3, y = 1\n\nABA!", 3, "state 2"),
        ("x = 1, y = 1, rule = /2/3\nC!", 2, "state 3"),
        ("x = 1, y = 1, rule = LifeHistory\nG!", 2, "no state 7"),
        ("x = 1, y = 1, rule = B0/S2\no!", 1, "B0"),
        (
            "x = 1, y = 1, rule = Langtons-Loops\nA!",
            1,
            "unknown rule `Langtons-Loops`",
        ),
        ("x = 1, y = 1, rule = B3/S23:S9\no!", 1, "sphere"),
        (
            "#CXRLE Pos=4,0\nx = 3, y = 1, rule = B3/S23:T9,9\n3o!",
            2,
            "does not fit",
        ),
        (".O.\n.?O\nOOO", 2, "only the solver"),
        (".Q.\n..O\nOOO", 1, "`Q` is not a cell"),
        ("#Q.\n..#\n###", 1, "`Q` is not a cell"),
        (".O.\n..O\nOOO\nThanks", 4, "`T` is not a cell"),
        (".O.\n..O\nOOO!", 3, "`!` is not a cell"),
        ("OXO\nOOX\nXXX", 1, "both `O` and `X`"),
        ("oOo\nooO\nOOO", 1, "both `o` and `O`"),
        (".O.\n..0\nOOO", 2, "digit `0`"),
        (".0.\n..0\n000", 1, "digit `0`"),
        (".O.\n  O\nOOO", 2, "indented"),
        (".O.\n. O\nOOO", 2, "spaces"),
        ("  O\n    O\nO O O", 1, "spaces"),
        ("—O\nO—", 1, "autocorrect"),
        ("░░██░░\n░░░░██\n██████", 1, "doubled"),
        ("#REF!,1,0\n0,0,1", 1, "row 1, column 1: `#REF!`"),
        ("0,1,0\n#N/A,0,1", 2, "row 2, column 1"),
        ("0,1,0\n0,2,1", 2, "`2` is not a cell value"),
        ("oops,1,0\n0,0,1", 1, "`oops` is not a cell value"),
        ("1 0\n2 1\n0 2", 1, "coordinates"),
        ("#Life 1.06\n0 0\n1", 3, "x and y"),
        ("#Life 1.05\n#P 1\n**", 2, "two whole numbers"),
        ("[M2]\n*$\n4 1 0 0 2", 3, "not defined"),
        ("[M2]\n*$\n5 1 0 0 0", 3, "level"),
        ("[M2]\n*$\n**$", 3, "cut off"),
        ("[M2]\n*********$", 2, "at most 8"),
        ("xs5_33", 1, "promises 5"),
        ("xq4_15y", 1, "cut off"),
        (
            "yl144_1_16_afb5f3db909e60548f086e22ee3353ac",
            1,
            "does not spell out",
        ),
    ] {
        let fault = world(text).expect_err(text);
        assert!(fault.message.contains(cause), "{text:?}: {fault}");
        assert_eq!(
            text[..fault.span.expect(text).start].matches('\n').count() + 1,
            line,
            "{text:?}"
        );
    }
}

#[test]
fn a_small_file_cannot_unfold_without_limit() {
    let levels: String = (4..=40)
        .map(|level| format!("{level} {0} {0} {0} {0}\n", level - 3))
        .collect();
    assert!(
        read(&format!("[M2]\n*$\n{levels}"))
            .unwrap_err()
            .message
            .contains("too many cells")
    );
}

#[test]
fn text_that_starts_like_another_format_is_read() {
    for title in [
        "BMX rider",
        "MZ's glider",
        "#!/usr/bin/env lifedoc",
        "GIF of a glider",
        "ID3 found this",
        "#C from a %PDF file",
    ] {
        let text = format!("{title}\n{GLIDER}");
        assert!(infer::get(text.as_bytes()).is_some(), "{title}");
        let read = pattern(&unpack(text.as_bytes()).unwrap());
        assert_eq!(read, pattern(GLIDER), "{title}");
    }
}

#[test]
fn other_files_are_refused_by_name() {
    let mut gzip = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    gzip.write_all(GLIDER.as_bytes()).unwrap();
    let gzip = gzip.finish().unwrap();
    assert_eq!(unpack(&gzip).unwrap(), GLIDER);
    let files: [(&[u8], &str); 11] = [
        (&gzip[..20], "gzip"),
        (b"PK\x03\x04\x14\0\0\0\x08\0", "zip"),
        (b"7z\xbc\xaf\x27\x1c\0\x04", "an archive (7Z)"),
        (
            b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\x3e\0\x03",
            "Word or Excel",
        ),
        (b"%PDF-1.7\n1 0 obj\n", "PDF"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "an image (PNG)"),
        (b"BM\x3a\0\0\0\0\0\0\0\x36", "an image (BMP)"),
        (b"RIFF\x24\x01\0\0WAVEfmt ", "a media file (WAV)"),
        (b"\x7fELF\x02\x01\x01\0\0\x03", "binary"),
        (b"\x01\x02\x03", "binary"),
        (b" \r\n", "empty"),
    ];
    for (bytes, cause) in files {
        assert!(
            unpack(bytes).unwrap_err().message.contains(cause),
            "{cause}"
        );
    }
}

#[test]
fn a_drawing_keeps_its_margins_and_unknown_cells() {
    let drawing = read("....\n.O?.\n....").unwrap();
    assert_eq!(
        (drawing.drawn, drawing.unknown),
        (Rect::new(0, 0, 4, 3), vec![Cell::new(2, 1)])
    );
    assert!(drawing.pattern.is_alive(Cell::new(1, 1)));
    assert_eq!(
        read("x = 9, y = 2\n$bo$o!").unwrap().drawn,
        Rect::new(0, 0, 9, 3)
    );
    assert_eq!(read("o2?$b?!").unwrap().unknown.len(), 3);
}

#[test]
fn grids_are_placed_as_golly_places_them() {
    let area = |text: &str, grid: Option<&str>| {
        read(text)
            .unwrap()
            .placed(grid.map(|grid| grid.parse().unwrap()))
            .area()
    };
    assert_eq!(
        area("x = 3, y = 2, rule = B3/S23:T10,7\n3o$o!", None),
        Some(Rect::new(-4, -2, 10, 7))
    );
    assert_eq!(
        area("x = 0, y = 0, rule = B3/S23:T10,7\n3o$o!", None),
        Some(Rect::new(0, 0, 10, 7))
    );
    assert_eq!(
        area("x = 11, y = 2, rule = B3/S23:T10,7\n3o$o!", None),
        Some(Rect::new(0, 0, 10, 7))
    );
    let positioned = "#CXRLE Pos=-5,1\nx = 3, y = 2, rule = B3/S23:T10,7\n3o$o!";
    assert_eq!(area(positioned, None), Some(Rect::new(0, -4, 10, 7)));
    assert_eq!(
        area(positioned, Some("box 3x2")),
        Some(Rect::new(0, 0, 3, 2))
    );
    assert_eq!(
        area("......\n....OO", Some("box 2x1")),
        Some(Rect::new(4, 1, 2, 1))
    );
    assert_eq!(
        area("[M2]\n#R B3/S23:P9,9\n*$\n4 0 0 0 1", None),
        Some(Rect::new(-4, -5, 9, 9))
    );
}

#[test]
fn the_rule_given_beats_the_drawings_which_beats_the_fallback() {
    let [given, own, fallback] = ["B1/S", "B2/S", "B4/S"].map(|rule| rule.parse::<Rule>().unwrap());
    let rule = |text: &str, given| {
        read(text)
            .unwrap()
            .world(given, None, fallback.clone())
            .unwrap()
            .rule
    };
    let text = "#r B5/S\nx = 1, y = 1, rule = B2/S\no!";
    assert_eq!(
        [
            rule(text, Some(given.clone())),
            rule(text, None),
            rule("o!", None)
        ],
        [given, own.clone(), fallback.clone()]
    );
    assert_eq!(rule("!Rule: Seeds\nO", None), own);
}

#[test]
fn apgcodes_skip_empty_columns_and_strips() {
    for (rle, code) in [
        ("2o$2o!", "33"),
        ("o2bo3bo4bo!", "1w1x1y01"),
        ("o40bo!", "1yz01"),
        ("o10$bo!", "1zz01"),
    ] {
        assert_eq!(apgcode::encode(&pattern(rle)), code);
    }
}
