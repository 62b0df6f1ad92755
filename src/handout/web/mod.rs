//! Web pages. Each is one file that needs nothing else.

mod figures;
mod mathml;
mod prose;

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::json;
use tera::Tera;

use super::{Document, Edition, Listing, Templates, relative};
use crate::diagnostic::{Diagnostic, Fault};
use crate::figure::Key;
use crate::lesson::{NORMAL_TEXT_SIZE, Settings};
use crate::scene::{Ink, Palette};
use crate::spool::Spool;
use crate::words::Words;

/// Encoded animations, by the key of their figure.
pub type Gifs = BTreeMap<Key, Spool>;

/// What a lesson's page links to.
#[derive(Clone, Debug, Hash)]
pub struct Surroundings {
    pub previous: Option<Listing>,
    pub next: Option<Listing>,
    pub has_pdf: bool,
}

/// A lesson on the contents page.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub title: String,
    pub summary: String,
    pub particulars: Vec<String>,
    /// An inline SVG.
    pub picture: String,
    pub has_pdf: bool,
}

/// Part of a file.
pub enum Piece {
    Plain(Spool),
    /// To be written in base64.
    Base64(Spool),
}

pub struct Site<'a> {
    templates: &'a Templates,
    tera: Tera,
}

impl<'a> Site<'a> {
    pub fn new(templates: &'a Templates) -> Result<Self, Diagnostic> {
        let mut tera = Tera::new();
        let pages = templates
            .names(".html")
            .into_iter()
            .filter_map(|name| Some((name, templates.get(name)?)));
        tera.add_raw_templates(pages).map_err(broken)?;
        Ok(Self { templates, tera })
    }

    pub fn lesson(
        &self,
        document: &Document,
        gifs: &Gifs,
        around: &Surroundings,
    ) -> Result<Vec<Piece>, Diagnostic> {
        let name = document.setting.name;
        let link = |listing: &Option<Listing>| {
            listing
                .as_ref()
                .map(|to| json!({ "title": to.title, "href": relative(name, &to.name) + ".html" }))
        };
        let mut writer = prose::Writer::new(document, gifs);
        writer.lesson();
        let scripts = self
            .templates
            .names(".js")
            .into_iter()
            .filter_map(|name| self.templates.get(name));
        let page = json!({
            "title": document.title,
            "course": document.setting.course,
            "rank": document.rank(),
            "name_line": document.has_name_line(),
            "body": writer.html,
            "script": if writer.interactive { scripts.collect::<Vec<_>>().join("\n") } else { String::new() },
            "script_words": serde_json::to_string(&document.words.group("player.")).unwrap_or_default(),
            "contents": relative(name, "index.html"),
            "pdf": around.has_pdf.then(|| relative(name, name) + ".pdf"),
            "previous": link(&around.previous),
            "next": link(&around.next),
        });
        let html = self.render(
            "lesson.html",
            page,
            document.settings,
            document.words,
            document.edition,
        )?;
        let piece = |part: &str| match part
            .parse()
            .ok()
            .and_then(|index: usize| writer.embedded.get(index))
        {
            Some(bytes) => Piece::Base64(bytes.clone()),
            None => Piece::Plain(Vec::from(part).into()),
        };
        Ok(html.split('\0').map(piece).collect())
    }

    pub fn contents(
        &self,
        settings: &Settings,
        words: &Words,
        edition: Edition,
        entries: &[Entry],
        has_book: bool,
    ) -> Result<String, Diagnostic> {
        let lesson = |entry: &Entry| {
            let mut lesson = json!(entry);
            lesson["href"] = relative("", &entry.name).into();
            lesson["number"] = Document::number(&entry.name)
                .map(|number| number.to_string())
                .into();
            lesson
        };
        let page = json!({ "title": settings.title, "lessons": entries.iter().map(lesson).collect::<Vec<_>>(), "has_book": has_book });
        self.render("index.html", page, settings, words, edition)
    }

    fn render(
        &self,
        template: &str,
        mut page: serde_json::Value,
        settings: &Settings,
        words: &Words,
        edition: Edition,
    ) -> Result<String, Diagnostic> {
        let inks = |palette: Palette| {
            Ink::all()
                .map(|ink| format!("--{}:{};", ink.name(), palette.hex(ink)))
                .collect::<String>()
        };
        let sheets = ["style.css", "player.css", "custom.css"]
            .into_iter()
            .filter_map(|name| self.templates.get(name));
        page["style"] = format!(
            ":root{{--zoom:{:.3};{}}}@media screen and (prefers-color-scheme:dark){{:root{{{}}}}}@page{{size:{}}}\n{}",
            settings.text_size / NORMAL_TEXT_SIZE,
            inks(settings.theme),
            inks(settings.theme.dark()),
            settings.paper.trim_start_matches("us-"),
            sheets.collect::<String>(),
        )
        .into();
        page["lang"] = settings.lang.as_str().into();
        page["direction"] = if ["ar", "fa", "he", "ur", "yi"]
            .contains(&settings.lang.split('-').next().unwrap_or_default())
        {
            "rtl"
        } else {
            "ltr"
        }
        .into();
        page["summary"] = settings.summary.as_str().into();
        page["particulars"] = Document::particulars(settings, words).into();
        page["teacher"] = (edition == Edition::Teacher).into();
        page["words"] = json!(words.group("page."));
        self.tera
            .render(
                template,
                &tera::Context::from_serialize(&page).map_err(broken)?,
            )
            .map_err(broken)
    }
}

impl Entry {
    pub fn new(document: &Document, has_pdf: bool) -> Self {
        Self {
            name: document.setting.name.into(),
            title: document.title.clone(),
            summary: document.settings.summary.clone(),
            particulars: Document::particulars(
                &Settings {
                    author: String::new(),
                    ..document.settings.clone()
                },
                document.words,
            ),
            picture: document
                .emblem
                .as_ref()
                .map(crate::scene::svg::inline)
                .unwrap_or_default(),
            has_pdf,
        }
    }
}

fn broken(error: tera::Error) -> Diagnostic {
    let cause = error.to_string();
    Fault::new(format!(
        "a web template is broken: {}",
        cause.trim_start_matches("error: ")
    ))
    .hint("correct it, or remove it from the course's templates folder to use the built-in one")
    .into()
}
