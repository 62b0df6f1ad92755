//! Courses' scripts, from their text to a page's script or an error.

use super::syntax::{has_import_or_export, parse};
use super::tokens::{tokenize, without_comments};
use super::{model_script, page_script, unused_modules};
use crate::diagnostic::SourceFile;
use crate::export::templates::Templates;

const MAIN: &str = "modules/main.js";
const CUSTOM: &str = "modules/custom.js";
const FORMAT_1_NAMES: [&str; 6] = [
    "1-life.js",
    "2-board.js",
    "3-stage.js",
    "4-player.js",
    "5-marking.js",
    "6-exercises.js",
];

fn course(files: &[(&str, &str)]) -> Templates {
    let mut templates = Templates::default();
    for &(name, text) in files {
        templates
            .own
            .insert(name.into(), SourceFile::new(name, text));
    }
    templates
}

fn script(files: &[(&str, &str)]) -> String {
    page_script(&course(files)).unwrap()
}

fn built_in(name: &str) -> String {
    Templates::default().get(name).unwrap().into()
}

fn frozen() -> [String; 6] {
    FORMAT_1_NAMES.map(|name| built_in(&format!("format-1/{name}")))
}

/// The modules of a linked script, in the order that they run.
fn order(script: &str) -> Vec<&str> {
    script
        .lines()
        .filter_map(|line| line.strip_prefix("// \"")?.strip_suffix('"'))
        .collect()
}

#[track_caller]
fn assert_error(files: &[(&str, &str)], parts: &[&str]) {
    let text = page_script(&course(files)).unwrap_err().render(false);
    for part in parts.iter().chain(&["hint: "]) {
        assert!(text.contains(part), "no {part} in {text}");
    }
}

#[test]
fn every_built_in_module_is_linked_once_and_custom_is_last() {
    let script = model_script(&course(&[])).unwrap();
    let mut linked = order(&script);
    assert!(linked.ends_with(&["main.js", "custom.js"]));
    linked.sort_unstable();
    let templates = Templates::default();
    let names = templates.names(".js");
    let modules = names
        .iter()
        .filter_map(|name| name.strip_prefix("modules/"));
    assert_eq!(linked, modules.collect::<Vec<_>>());
    assert!(!has_import_or_export(&script));
}

#[test]
fn models_have_no_player_among_scripts_from_before_it() {
    let earlier =
        built_in("modules/player.js").replace("export function registerPlayer", "function r");
    for file in [
        ("modules/player.js", &*earlier),
        ("4-player.js", "// Changed"),
    ] {
        assert_eq!(model_script(&course(&[file])), None);
        assert!(!script(&[file]).contains("data-model"));
    }
    let later = built_in("modules/player.js") + "// Changed";
    assert!(model_script(&course(&[("modules/player.js", &later)])).is_some());
}

#[test]
fn each_module_has_its_own_scope_and_follows_its_imports() {
    let main = "import {\n  one, // why\n  two as second,\n} from \"./lib/a.js\";\nimport './b.js'\nrun();";
    let script = script(&[
        (MAIN, main),
        (
            "modules/lib/a.js",
            "import \"../b.js\";\nexport const one = [1, 2];\nexport function two() {}",
        ),
        ("modules/b.js", "export class B {} // end"),
    ]);
    assert_eq!(order(&script), ["b.js", "lib/a.js", "main.js", "custom.js"]);
    for part in [
        "const $module0 = (() => {\nclass B {} // end\n;return { B };\n})();",
        "\nconst one = [1, 2];\nfunction two() {}\n;return { one, two };",
        "const { one, two: second } = $module1;\n",
    ] {
        assert!(script.contains(part), "no {part} in {script}");
    }
}

#[test]
fn generators_and_async_functions_can_be_exported() {
    let text = "export async function a() {}\nexport function* b() {}\nexport async function* c() {}\nexport const d = 1\nlet e, f";
    let exports = parse(&tokenize(text)).unwrap().exports;
    assert_eq!(exports, ["a", "b", "c", "d"]);
}

#[test]
fn only_code_is_taken_for_an_import_or_export() {
    let text = r#"
// import a from "a";
/*
export default 1;
*/
const text = `
import b from "b"; \` ${{ a: `
export let c` }.a} ${/`/.source}
export let d`;
const quotes = ['import "\'', /[/`'{]\//, (1) / 2, "/", text.length++ / 2, "/`"];
const object = { import: 1, export: 2, import(x) {} };
object.import(object.export);
export const last = 1;"#;
    let module = parse(&tokenize(text)).unwrap();
    assert!(module.imports.is_empty());
    assert_eq!(module.exports, ["last"]);
}

#[test]
fn comments_go_and_literals_that_look_like_them_stay() {
    for (text, expected) in [
        ("a; // b\n\n  /**\n   * c\n   */\n  d; // e", "a;\n  d;"),
        ("a/* b */in/**/c", "a in c"),
        ("return /* a\n*/ b", "return\nb"),
        ("a / b /* c */ / d // it's `e\nf", "a / b / d\nf"),
        ("`${a /* b */} // c`", "`${a } // c`"),
    ] {
        assert_eq!(without_comments(text), expected);
    }
    for text in [
        r#"a = ["http://b", '/* c */', "\" // d"];"#,
        "a = `\n\n  // b\n/* ${`// c`} */ \\` // d`;",
        r"a = [/\/*b/, /[/*]/, /[//]/g, /c:\/\//];",
    ] {
        assert_eq!(without_comments(text), text);
    }
}

#[test]
fn only_a_courses_own_modules_keep_their_comments() {
    assert!(!script(&[]).contains("/**"));
    let misread = "/** Ours. */\nif (a) /[//]/.test(b);";
    assert!(script(&[(CUSTOM, misread)]).contains(misread));
}

#[test]
fn a_module_that_nothing_imports_runs_between_main_and_custom() {
    let script = script(&[
        ("modules/z.js", "import { Player } from \"./player.js\";"),
        ("modules/a.js", "await document.fonts.ready;"),
        (CUSTOM, "document.title = \"</SCRIPT></p>\";"),
    ]);
    assert!(order(&script).ends_with(&["main.js", "a.js", "z.js", "custom.js"]));
    assert!(script.contains("await (async () => {\nawait document"));
    assert!(script.contains(r#"document.title = "<\/SCRIPT></p>";"#));
}

#[test]
fn other_forms_are_refused_at_their_line() {
    for form in [
        "import all from \"./dom.js\";",
        "import * as all from \"./dom.js\";",
        "import all, { element } from \"./dom.js\";",
        "import { element textButton } from \"./dom.js\";",
        "import { element } \"./dom.js\";",
        "import \"./dom.js\" with { type: \"json\" };",
        "later(() => import(\"./dom.js\"));",
        "show(import.meta.url);",
        "import {",
        "export default 1;",
        "export let a = 1;",
        "export const a = 1, b = 2;",
        "export const { a } = b;",
        "export { a };",
        "export * from \"./dom.js\";",
        "export",
    ] {
        let text = format!("import \"./dom.js\";\n{form}");
        assert_error(&[(CUSTOM, &text)], &["custom.js:2:", "this form of"]);
    }
}

#[test]
fn a_missing_module_is_named() {
    assert_error(
        &[(CUSTOM, "\nimport \"./palyer.js\";")],
        &["custom.js:2:8", "no module", "did you mean `player.js`?"],
    );
    for path in ["player.js", "../format-1/1-life.js", "./../../x.js"] {
        let text = format!("import \"{path}\";");
        assert_error(&[(CUSTOM, &text)], &["custom.js:1:8", "not a path within"]);
    }
}

#[test]
fn a_name_that_is_not_exported_is_named() {
    assert_error(
        &[(CUSTOM, "import {\n  Playr as P,\n} from \"./player.js\";")],
        &["custom.js:2:3", "export `Playr`", "did you mean `Player`?"],
    );
    assert_error(
        &[("modules/player.js", "export class Other {}")],
        &[
            "built-in templates/modules/main.js:",
            "templates/modules/player.js does not export `Player`",
        ],
    );
}

#[test]
fn a_circle_is_shown_at_the_import_that_the_course_added() {
    let dom = format!("import \"./exercise.js\";\n{}", built_in("modules/dom.js"));
    assert_error(
        &[("modules/dom.js", &dom)],
        &["dom.js:1:8", "circle: dom.js → exercise.js → ", " → dom.js"],
    );
    assert_error(
        &[(CUSTOM, "import \"./custom.js\";")],
        &["custom.js → custom.js"],
    );
}

#[test]
fn no_text_causes_a_panic() {
    let text = "import { é as b } from './é\\é'; export const a = `\\é${/[é]\\é/}`; /* é */ (a) => import(\"./\") → }";
    for (end, _) in text.char_indices() {
        for part in [&text[..end], &text[end..]] {
            _ = page_script(&course(&[(MAIN, "export const a = 1;"), (CUSTOM, part)]));
        }
    }
}

#[test]
fn the_first_releases_scripts_never_change() {
    // FNV-1a, since the standard hasher may change between versions of Rust.
    let hash = frozen()
        .join("\n")
        .bytes()
        .fold(0xcbf2_9ce4_8422_2325_u64, |hash, byte| {
            (hash ^ u64::from(byte)).wrapping_mul(0x0100_0000_01b3)
        });
    assert_eq!(hash, 0x0df1_67b4_1341_ee5c);
}

#[test]
fn old_style_scripts_replace_and_join_the_frozen_ones_in_order_of_name() {
    let [life, board, _, player, marking, exercises] = frozen();
    let files = [
        ("0.js", "first"),
        ("3-stage.js", "changed"),
        ("format-1/1-life.js", "in a folder"),
        ("modules/x.js", "among modules"),
        ("style.css", "no script"),
    ];
    let expected = [
        "first",
        &life,
        &board,
        "changed",
        &player,
        &marking,
        &exercises,
        "in a folder",
        "among modules",
    ];
    assert_eq!(script(&files), expected.join("\n"));
    assert!(unused_modules(&course(&files)).is_empty());
}

#[test]
fn scripts_in_modules_are_old_style_until_one_imports_or_exports() {
    let plain = ("modules/x.js", "say(\"export\"); // import");
    let unchanged = built_in(MAIN);
    let expected = frozen().join("\n") + "\n" + plain.1;
    assert!(script(&[plain, (MAIN, &unchanged)]) == expected);
    for text in ["import \"./dom.js\";", "export const a = 1;"] {
        let script = script(&[plain, ("modules/y.js", text)]);
        assert!(order(&script).ends_with(&["x.js", "y.js", "custom.js"]));
    }
}

#[test]
fn custom_is_never_old_style() {
    let custom = (CUSTOM, "run();");
    assert!(order(&script(&[custom])).contains(&"main.js"));
    let mixed = course(&[custom, ("modules/x.js", "old")]);
    assert!(page_script(&mixed).unwrap() == frozen().join("\n") + "\nold");
    assert_eq!(unused_modules(&mixed).len(), 1);
}

#[test]
fn modules_beside_old_style_scripts_are_left_out_with_a_warning() {
    let unchanged = built_in("modules/player.js").replace('\n', "\r\n");
    let templates = course(&[
        ("extra.js", "old"),
        ("modules/player.js", &unchanged),
        (CUSTOM, "import { Player } from \"./player.js\";"),
    ]);
    let expected = frozen().join("\n") + "\nold";
    assert_eq!(page_script(&templates).unwrap(), expected);
    let [warning] = &unused_modules(&templates)[..] else {
        panic!("only the changed module is worth a warning");
    };
    let text = warning.render(false);
    assert!(!warning.is_error() && text.contains(CUSTOM) && text.contains("extra.js"));
}
