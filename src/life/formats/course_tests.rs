//! Patterns as programming courses hand them out: with size lines, or as arrays.

use proptest::prelude::*;

use super::*;
use crate::life::testing::seeded;

const GLIDER: &str = "bo$2bo$3o!";

/// The cells, and the warnings' messages.
fn reading(text: &str) -> (String, String) {
    let drawing = read(text).unwrap_or_else(|fault| panic!("{text:?}: {fault}"));
    let warnings = drawing.warnings.iter().map(Fault::to_string).collect();
    (rle(&drawing.pattern), warnings)
}

fn assert_all_gliders(texts: &[&str]) {
    for text in texts {
        assert_eq!(reading(text), (GLIDER.into(), String::new()), "{text:?}");
    }
}

#[test]
fn sizes_that_fit_are_skipped() {
    assert_all_gliders(&[
        "3\n4\n-X--\n--X-\nXXX-\n\n# a glider",
        "4\n3\n-X--\n--X-\nXXX-",
        "# A colony\n#\n# rows\n3\n# columns\n4\n-X--\n--X-\nXXX-\n\n# 5\n# -----\n#\n# more",
        "Generation 7:\n3 4\n.*..\n..*.\n***.",
        "Generation 1:\n.*.\n..*\n***",
        "3 3\nGeneration 0\n.*.\n..*\n***",
        "3\n3\n.#.\n..#\n###\n\n#\n# ---",
        "3 9\n.*\n..*\n***",
        "3,3\n0,1,0\n0,0,1\n1,1,1",
        "3x3\n\n.#.\n..#\n###",
        "3\n0 1 0\n0 0 1\n1 1 1",
        "3 3 100\n010\n001\n111",
        "3\n3\n50\n010\n001\n111",
        "// glider\n3 // rows\n3 // columns\n010\n001\n111\n// end",
        "rows 3\ncols 3\n.O.\n..O\nOOO",
        "width=3 height=3\n.O.\n..O\nOOO",
        "5 5\n *\n  *\n***\n\n",
        "3 3\n[0, 1, 0]\n[0, 0, 1]\n[1, 1, 1]",
    ]);
    assert_eq!(reading("1\n5\n-XXX-"), ("3o!".into(), String::new()));
}

#[test]
fn a_grid_of_zeros_and_ones_keeps_its_rows() {
    for text in ["1\n1\n1", "10\n11\n01", "1 1\n1 1", "1\n11\n111", "11\n11"] {
        let drawing = read(text).unwrap();
        assert_eq!(drawing.drawn.height, text.lines().count() as i64, "{text}");
        assert_eq!(drawing.warnings, [], "{text}");
    }
    assert_eq!(read(&"10\n".repeat(12)).unwrap().drawn.height, 12);
    assert_eq!(reading("#Life 1.06\n2 2\n0 1\n1 1").0, "2o$2bo!");
    let doubtful = read(&format!("10\n10\n{}", "00100\n".repeat(7))).unwrap();
    assert_eq!(doubtful.drawn.height, 9);
    assert!(doubtful.warnings[0].message.contains("may be a size"));
}

#[test]
fn arrays_are_read_in_any_language() {
    assert_all_gliders(&[
        "int[][] start = {\n  {0, 1, 0},\n  {0, 0, 1},\n  {1, 1, 1}\n};",
        "int[][] a = new int[][] { new int[] {0,1,0}, new int[3] {0,0,1}, new int[] {1,1,1} };",
        "#define N 10\nstatic int grid[10][10] = {{0,1,0}, /* it's [1] */ {0,0,1}, {1,1,1}};",
        "bool[,] b = new bool[3, 3]\n{\n{false,true,false}, // top\n{false,false,true},\n\
         {true,true,true}\n};",
        "class A {\n  static final int N = 3;\n  int[][] g = {{0,1,0},{0,0,1},{1,1,1}};\n}",
        "const grid: number[][] = [[0,1,0],[0,0,1],[1,1,1],];",
        "import numpy as np\nx = np.array([[0,1,0],  # 1\n [0,0,1],\n [1,1,1]], dtype=np.uint8)",
        "array([[0., 1.,\n  0.],\n [0., 0.,\n  1.],\n [1., 1.,\n  1.]])",
        "[[False  True False]\n [False False  True]\n [ True  True  True]]",
        "g = ((0, 1, 0), (0, 0, 1), (1, 1, 1))\nprint(g)",
        "let g: [[u8; 3]; 3] = [[0u8, 1, 0], [0, 0, 1], [1, 1, 1]];",
        "vec![vec![Cell::Dead, Cell::Alive], vec![Dead, Dead, Alive], vec![Alive, Alive, Alive]]",
        "g := [3][3]int{{0, 1, 0}, {0, 0, 1}, {1, 1, 1}}",
        "G = [0 1 0; 0 0 1; 1 1 1]; % glider",
        "int g[9] = {\n 0, 1, 0,\n 0, 0, 1,\n 1, 1, 1\n};",
        "char g[3][3] = {{' ','#',' '}, {' ',' ','#'}, {'#','#','#'}};",
        "String[] rows = {\".#.\", \"..#\", \"###\"};",
        "rows = [\n  \" X \",\n  \"  X\", # two\n  \"XXX\"]",
        "['010', '001', '111']",
        "[list('.O.'), list('..O'), list('OOO')]",
        "String g = \".O.\\n\" +\n  \"..O\\n\" +\n  \"OOO\\n\";",
        "const g = `\n.O.\n..O\nOOO\n`;",
        "{\"width\": 3, \"cells\": [[0,1,0],[0,0,1],[1,1,1]]}",
        "g = \"\"\"\n.O.\n..O\nOOO\n\"\"\".strip()",
        "g = '''\n.O.\n..O\nOOO\n'''",
        "[0, 1, 0]\n[0, 0, 1]\n[1, 1, 1]",
        "> [[0, 1, 0],\n>  [0, 0, 1],\n>  [1, 1, 1]]",
        "[ ][X][ ]\n[ ][ ][X]\n[X][X][X]",
        "[] [#] []\n[] [] [#]\n[#] [#] [#]",
        "(0)(1)(0)\n(0)(0)(1)\n(1)(1)(1)",
        "#Life 1.06\n[(1, 0), (2, 1), (0, 2),\n (1, 2), (2, 2)]",
    ]);
}

#[test]
fn a_flat_array_takes_the_shape_that_its_program_gives() {
    let flat = "0,1,0,0, 0,0,1,0, 1,1,1,0";
    assert_all_gliders(&[
        &format!("int g[3][4] = {{{flat}}};"),
        &format!("int g[4][4] = {{{flat},\n 0,0,0,0,\n}};"),
        "int g[4][4] = {0,1,0,0, 0,0,1,0, // top\n 1,1,1,0, 0,0,0,0};",
        &format!("int g[][4] =\n{{\n{flat}\n}};"),
        &format!("#define H 3\n#define W 4\nint g[H][W] = {{{flat}}};"),
        &format!("const int H = 3, W = 4;\nstatic bool g [H] [W] {{{flat}}};"),
        "char g[3][3] = {' ','#',' ', ' ',' ','#', '#','#','#'};",
        "char g[3][4] = {\".#.\", \"..#\", \"###\"};",
        "#Life 1.06\nint g[5][2] = {{1,0}, {2,1}, {0,2}, {1,2}, {2,2}};",
        &format!("np.array([{flat}]).reshape(3,4)"),
        &format!("g = np.array([{flat}], dtype=int).reshape((3, 4))"),
        &format!("g = np.array([{flat}])\ng = g.reshape(-1, 4)"),
        &format!("g = np.array([{flat}]).reshape([3, -1])"),
    ]);
    for (text, warning) in [
        (format!("int g[4][4] = {{{flat}}};"), "read as 1 by 12"),
        (format!("int g[H][W] = {{{flat}}};"), "read as 1 by 12"),
        (format!("np.array([{flat}]).reshape(5, 5)"), "1 by 12"),
        ("int g[9][9] = {0,1,0,\n0,0,1,\n1,1,1};".into(), "3 by 3"),
        ("np.array([[0,1,0],[0,0,1]]).reshape(3,2)".into(), "2 by 3"),
    ] {
        let (_, warnings) = reading(&text);
        assert!(warnings.contains(warning), "{text:?}: {warnings}");
    }
    for text in [
        format!("np.array([{flat}]).reshape(3, 4, order='F')"),
        format!("np.array([{flat}] * 2).reshape(-1, 4)"),
        format!("g = reshape([{flat}], 3, 4)"),
        format!("g <- matrix(c({flat}), nrow = 3)"),
    ] {
        let said = read(&text).map_or_else(|fault| vec![fault], |drawing| drawing.warnings);
        let is_told = |fault: &Fault| fault.message.contains("not run");
        assert!(said.iter().any(is_told), "{text:?}: {said:?}");
    }
}

#[test]
fn doubts_are_warnings() {
    let array = "a = [[0,1,0],[0,0,1],[1,1,1]]";
    for (text, cells, warning) in [
        ("4 3\n.O.\n..O\nOOO", GLIDER, "given as 4 by 3"),
        ("11\n.X.\n..X\nXXX", GLIDER, "given as 11 by 11"),
        ("10\n10\n01\n001\n111", "o$o$bo$2bo$3o!", "may be a size"),
        ("3 3\n.O.\n..O\nOOO\n\nOO\nOO", GLIDER, "skipped"),
        ("3 3\n.O.\n..O\nOOO\nBy Ann\n1999", GLIDER, "skipped"),
        (&format!("{array}\nb = [[1,1],[1,1]]"), GLIDER, "several"),
        (&format!("{array}\na[0][0] = 1"), GLIDER, "not run"),
        ("[[0,1,0],[0,0,1],[1,1,1]", GLIDER, "cut off"),
        ("[1,1,1,1,1,1,1,1,1]", "9o!", "3 rows of 3"),
        ("0 0\n0 1\n1 0\n1 1", "bo$o$2o!", "may be coordinates"),
        ("[(0,1), (1,0), (1,1)]", "bo$o$2o!", "may be coordinates"),
    ] {
        let (read, warnings) = reading(text);
        assert_eq!(read, cells, "{text:?}");
        assert!(warnings.contains(warning), "{text:?}: {warnings}");
    }
}

#[test]
fn coordinates_and_calculations_are_refused() {
    for (text, cause) in [
        ("[(4, 2), (5, 2), (6, 2)]", "list of coordinates"),
        ("cells = {\n  (4, 2),\n  (-5, 2),\n}", "list of coordinates"),
        ("(4,2) (5,2)", "list of coordinates"),
        ("[[4, 2], [5, 2]]", "list of coordinates"),
        ("10, 10\n2,3\n4,5", "list of coordinates"),
        ("10 10\n2\n2 3\n4 5", "list of coordinates"),
        ("2\n2 3\n4 5", "list of coordinates"),
        ("2 3\n0 1\n1 1", "list of coordinates"),
        ("[[0] * 5, [0, 1, 1, 1, 0], [0] * 5]", "not run"),
        ("[[False for _ in range(10)] for _ in range(10)]", "not run"),
        ("[[0, 1, 0], [0, 2, 1]]", "`2` is not a cell value"),
        ("Glider (1)\n.O.\n..Q\nOOO", "`Q` is not a cell"),
        ("3 3\n.O.\n..Q\nOOO", "`Q` is not a cell"),
    ] {
        let fault = read(text).expect_err(text);
        assert!(fault.message.contains(cause), "{text:?}: {fault}");
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn sizes_and_brackets_change_no_cell(
        (width, cells) in (3..13usize, 3..13usize).prop_flat_map(|(width, height)| {
            (Just(width), prop::collection::vec(0..2u8, width * height))
        })
    ) {
        let rows: Vec<&[u8]> = cells.chunks(width).collect();
        let digits = |row: &&[u8]| row.iter().map(u8::to_string).collect::<String>() + "\n";
        let (grid, height) = (rows.iter().map(digits).collect::<String>(), rows.len());
        let expected = read(&grid).unwrap();
        prop_assert_eq!(expected.drawn.height, height as i64);
        for text in [
            format!("{height}\n{width}\n{grid}"),
            format!("{width} {height}\n{grid}"),
            format!("grid = {rows:?}"),
            format!("let grid = {rows:#?};"),
        ] {
            prop_assert_eq!(&read(&text).unwrap(), &expected, "{}", text);
        }
    }

    #[test]
    fn any_program_is_read_or_refused_within_itself(
        text in r#"([\[\]{}()"'`“”=,;#01O.é \n]|//|/\*|\*/|10|\[2\]|\.reshape\(|3 3\n|\\n){0,24}"#
    ) {
        let faults = read(&text).map_or_else(|fault| vec![fault], |drawing| drawing.warnings);
        for span in faults.into_iter().filter_map(|fault| fault.span) {
            prop_assert!(text.get(span).is_some());
        }
    }
}
