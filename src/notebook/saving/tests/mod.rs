//! Saving, as a page does it.

mod bytes;
mod elsewhere;

use serde_json::{Value, json};

use crate::notebook::testing::TestCourse;

/// A page that has `a.md` open.
struct Page<'a> {
    course: &'a TestCourse,
    text: String,
    memo: Value,
}

impl<'a> Page<'a> {
    fn open(course: &'a TestCourse) -> Self {
        let opened = course.ask(json!({ "type": "read", "path": "a.md" }));
        Self {
            course,
            text: opened["text"].as_str().unwrap().into(),
            memo: opened["memo"].clone(),
        }
    }

    fn message(&self, text: &str, has_waited: bool) -> Value {
        json!({
            "type": "save", "path": "a.md", "base": self.text, "text": text, "memo": self.memo,
            "hasWaited": has_waited, "otherLabel": "other version",
        })
    }

    fn save(&mut self, text: &str) -> Value {
        let reply = self.course.ask(self.message(text, true));
        assert_eq!(reply["outcome"], "saved");
        self.text = reply["text"].as_str().unwrap_or(text).into();
        self.memo = reply["memo"].clone();
        reply
    }
}

fn course_with(bytes: impl AsRef<[u8]>) -> TestCourse {
    let course = TestCourse::default();
    course.put("a.md", bytes);
    course
}

fn config() -> proptest::test_runner::Config {
    proptest::test_runner::Config {
        cases: 500,
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..Default::default()
    }
}
