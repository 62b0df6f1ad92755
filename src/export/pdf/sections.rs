//! Writes a chapter's JSON in sections: its head, its text and its figures.
//!
//! Typst makes again whatever has read a file that has changed. So the built-in templates get the
//! sections as files of their own, and a figure's file is named by its content.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::{Value, json};

use super::annotate::each_object;
use crate::hash::digest;

const TEXT_KEYS: [&str; 3] = ["body", "footnotes", "formulas"];

/// Where they lie in the JSON. A chapter that an earlier release saved has none.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Sections {
    head_end: Option<usize>,
    text_end: Option<usize>,
    /// By the name of the file.
    figures: BTreeMap<String, Range<usize>>,
}

pub struct FigureFile {
    name: String,
    json: String,
}

impl FigureFile {
    pub fn new(figure: &Value) -> Self {
        let json = printable(figure);
        let name = format!("figure-{:032x}.json", digest(&json));
        Self { name, json }
    }
}

impl Sections {
    /// `figures` are by their blocks.
    pub fn write(mut chapter: Value, figures: &BTreeMap<usize, FigureFile>) -> (String, Self) {
        each_object(&mut chapter, &mut |node| {
            let block = node.get("block").and_then(Value::as_u64);
            if let Some(file) = block.and_then(|block| figures.get(&(block as usize))) {
                node.insert("file".into(), json!(file.name));
            }
        });
        let mut text = String::new();
        for key in TEXT_KEYS {
            let value = chapter.as_object_mut().and_then(|it| it.remove(key));
            text += &format!(",\"{key}\":{}", printable(&value.unwrap_or_default()));
        }
        let mut json = printable(&chapter);
        let has_accents = figures
            .values()
            .map(|it| &it.json)
            .chain([&json, &text])
            .any(|json| json.contains(is_lone_accent));

        json.pop();
        json += &format!(",\"has_accents\":{has_accents}");
        let mut sections = Self {
            head_end: Some(json.len()),
            text_end: Some(json.len() + text.len()),
            figures: BTreeMap::new(),
        };
        json += &text;
        json += ",\"figures\":{";
        for (index, (block, file)) in figures.iter().enumerate() {
            let comma = if index > 0 { "," } else { "" };
            json += &format!("{comma}\"{block}\":");
            let range = json.len()..json.len() + file.json.len();
            sections.figures.insert(file.name.clone(), range);
            json += &file.json;
        }
        (json + "}}", sections)
    }

    /// All but the text and the figures.
    pub fn head(&self, json: &str) -> String {
        object_up_to(json, self.head_end)
    }

    pub fn head_and_text(&self, json: &str) -> String {
        object_up_to(json, self.text_end)
    }

    /// The name and the content of each figure's file.
    pub fn figures<'a>(&'a self, json: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
        let figures = self.figures.iter();
        figures.filter_map(|(name, range)| Some((name.as_str(), json.get(range.clone())?)))
    }
}

fn object_up_to(json: &str, end: Option<usize>) -> String {
    match end.and_then(|end| json.get(..end)) {
        Some(start) => format!("{start}}}"),
        None => json.into(),
    }
}

/// PDF/UA forbids the old form of the word joiner, which pasted text may hold.
fn printable(value: &Value) -> String {
    value.to_string().replace('\u{feff}', "\u{2060}")
}

/// These are the `accents` of `handout.typ`.
fn is_lone_accent(letter: char) -> bool {
    matches!(letter, '`' | '´' | '¨' | '¸' | '\u{2c6}'..='\u{2dd}')
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parsed(json: &str) -> Value {
        serde_json::from_str(json).unwrap()
    }

    #[test]
    fn each_section_is_json_and_together_they_are_the_chapter() {
        let shown = [json!({"caption": "Gleiter ´"}), json!({"caption": "\"}"})];
        let figures = BTreeMap::from([2, 11].map(|it| (it, FigureFile::new(&shown[it % 2]))));
        let chapter = json!({"title": "Ü", "body": [{"block": 11}], "footnotes": []});
        let (json, sections) = Sections::write(chapter, &figures);

        let mut whole = parsed(&json);
        let filed = BTreeMap::from_iter(sections.figures(&json));
        let file = whole["body"][0]["file"].as_str().unwrap();
        assert_eq!(parsed(filed[file]), shown[1]);
        let figures = whole.as_object_mut().unwrap().remove("figures");
        assert_eq!(figures, Some(json!({"2": shown[0], "11": shown[1]})));
        assert_eq!(parsed(&sections.head_and_text(&json)), whole);
        let head = json!({"title": "Ü", "has_accents": true});
        assert_eq!(parsed(&sections.head(&json)), head);
        assert_eq!(Sections::default().head(&json), json);
    }
}
