//! The tags of raw HTML, and attributes as HTML and Pandoc write them.

use std::collections::BTreeMap;

use super::labels::{is_among, words};
use crate::diagnostic::Span;

/// In lower case, with its value. A `.class`, an `#id` or a bare word has an empty one.
pub type Attribute = (String, String);

pub struct HtmlTag {
    /// In lower case.
    pub name: String,
    pub span: Span,
    pub is_closing: bool,
    /// The index of the tag that closes it.
    pub partner: Option<usize>,
    attributes: Vec<Attribute>,
}

impl HtmlTag {
    /// The tags of `text` that start at any of `starts`, which are in order.
    pub fn read_all(text: &str, starts: impl Iterator<Item = usize>) -> Vec<Self> {
        let mut tags: Vec<Self> = Vec::new();
        let mut open: BTreeMap<String, Vec<usize>> = BTreeMap::new();
        for start in starts {
            let is_free = tags.last().is_none_or(|last| last.span.end <= start);
            let Some(tag) = is_free.then(|| Self::read(text, start)).flatten() else {
                continue;
            };
            let same_name = open.entry(tag.name.clone()).or_default();
            if !tag.is_closing {
                same_name.push(tags.len());
            } else if let Some(opening) = same_name.pop() {
                tags[opening].partner = Some(tags.len());
            }
            tags.push(tag);
        }
        tags
    }

    fn read(text: &str, start: usize) -> Option<Self> {
        let rest = &text[start + 1..];
        let mut quote = None;
        let length = rest.find(|sign| {
            match quote {
                None if "\"'".contains(sign) => quote = Some(sign),
                Some(open) if open == sign => quote = None,
                _ => {}
            }
            sign == '<' || (sign == '>' && quote.is_none())
        })?;
        let inner = rest[..=length].strip_suffix('>')?.trim_end_matches('/');
        let named = inner.trim_start_matches('/');
        let (name, rest) = named.split_once(char::is_whitespace).unwrap_or((named, ""));
        name.starts_with(char::is_alphabetic).then(|| Self {
            name: name.to_lowercase(),
            span: start..start + length + 2,
            is_closing: inner.starts_with('/'),
            partner: None,
            attributes: attributes(rest),
        })
    }

    pub fn attribute(&self, name: &str) -> Option<&str> {
        value(&self.attributes, name)
    }

    pub fn is_void(&self) -> bool {
        is_among(&self.name, "img br hr input source")
    }

    pub fn is_hidden(&self) -> bool {
        is_among(&self.name, "template spoiler answer solution") || hides(&self.attributes)
    }
}

/// Whether a browser, or the style sheet that a class suggests, keeps their element out of sight.
pub fn hides(attributes: &[Attribute]) -> bool {
    let style = value(attributes, "style")
        .unwrap_or_default()
        .to_lowercase();
    let style = style.replace("!important", "").replace([' ', '\n'], "");
    let hiding = "display:none visibility:hidden opacity:0 font-size:0 font-size:0px \
         color:transparent";
    let is_white = |colour: &str| is_among(&colour.to_lowercase(), "white #fff #ffffff");
    let mut colours = style.split(';').filter_map(|it| it.strip_prefix("color:"));
    let is_white = colours.any(is_white) || value(attributes, "color").is_some_and(is_white);
    let classes = value(attributes, "class").unwrap_or_default();
    value(attributes, "hidden").is_some()
        || style.split(';').any(|rule| is_among(rule, hiding))
        || (is_white && !style.contains("background"))
        || words(classes).any(|class| is_among(&class, "spoiler hidden"))
        || (classes.split(' ')).any(|class| is_among(class, "d-none answer solution"))
}

pub fn attributes(mut text: &str) -> Vec<Attribute> {
    let mut found = Vec::new();
    loop {
        text = text.trim_start_matches(|sign: char| sign.is_whitespace() || sign == ',');
        if text.is_empty() {
            return found;
        }
        let end = text.find(|sign: char| sign.is_whitespace() || sign == '=');
        let (name, rest) = text.split_at(end.unwrap_or(text.len()));
        let mut value = "";
        text = rest;
        if let Some(rest) = rest.trim_start().strip_prefix('=').map(str::trim_start) {
            (value, text) = if let Some(quoted) = rest.strip_prefix(['"', '“', '”']) {
                quoted.split_once(['"', '”']).unwrap_or((quoted, ""))
            } else if let Some(quoted) = rest.strip_prefix('\'') {
                quoted.split_once('\'').unwrap_or((quoted, ""))
            } else {
                rest.split_once(char::is_whitespace).unwrap_or((rest, ""))
            };
        }
        found.push((name.to_lowercase(), value.into()));
    }
}

pub fn value<'a>(attributes: &'a [Attribute], name: &str) -> Option<&'a str> {
    let found = attributes.iter().find(|(known, _)| known == name);
    found.map(|(_, value)| value.as_str())
}
