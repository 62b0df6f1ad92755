//! A pattern that is too large to unfold.

use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::json;

use super::Page;
use crate::life::testing::{macrocell, pattern};

#[test]
fn it_is_stored_and_counted_but_not_drawn_on() {
    let page = Page::of("file: patterns/huge.mc");
    let bytes = STANDARD.encode(macrocell(&pattern("2o$2o!"), 3, 20, "B3/S23"));
    let import =
        json!({ "type": "importPattern", "lessonPath": "a.md", "name": "huge.mc", "bytes": bytes });
    assert_eq!(page.course.ask(import)["file"], "patterns/huge.mc");
    let expected = json!({ "type": "tooLarge", "population": 4u64 << 40 });
    assert_eq!(page.grid(), expected);
    let line = page.ask(json!({ "type": "describeBlock" }));
    assert_eq!(line, "A pattern of 4,398,046,511,104 cells.");
}
