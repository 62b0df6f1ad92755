//! What each address gives: a file of the output folder, or news of a page.
//!
//! Nothing hidden and nothing outside the folder is served, wherever links lead. Every page gets the
//! script in `reload.js`, which asks for its news, shows its problems and reloads it when it changes.

use std::fs::{self, File};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use percent_encoding::percent_decode_str;
use serde::Serialize;

use super::bulletin::Bulletin;
use super::http::Response;
use crate::build::is_lesson;
use crate::diagnostic::Diagnostic;
use crate::figure::key;
use crate::handout::relative;
use crate::scene::svg::escape;

const SCRIPT: &str = include_str!("reload.js");
/// Stands in for a page that is not there, until it is.
const VACANCY: &str = include_str!("vacancy.html");
const HTML: &str = "text/html; charset=utf-8";
/// How long a request for news is held when there is none, and one for a PDF that is being made.
const NEWS_PATIENCE: Duration = Duration::from_secs(20);
const PDF_PATIENCE: Duration = Duration::from_secs(120);
const MOST_PROBLEMS: usize = 20;

pub struct Site {
    pub output: PathBuf,
    /// The course's folder, as diagnostics name it.
    pub course: PathBuf,
    pub bulletin: Arc<Bulletin>,
}

#[derive(Serialize)]
struct News {
    /// Stands for the page's bytes.
    page: String,
    problems: Vec<Problem>,
    /// Stands for both.
    stamp: String,
}

#[derive(Hash, Serialize)]
struct Problem {
    error: bool,
    text: String,
}

/// Whether a path leads only downwards, and through nothing hidden.
fn is_public(path: &Path) -> bool {
    path.components()
        .all(|part| matches!(part, Component::Normal(name) if !name.as_encoded_bytes().starts_with(b".")))
}

fn content_type(extension: &str) -> &'static str {
    match extension {
        "pdf" => "application/pdf",
        "svg" => "image/svg+xml",
        "gif" => "image/gif",
        "png" => "image/png",
        "jpg" | "jpeg" => "image/jpeg",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "csv" => "text/csv; charset=utf-8",
        _ => "application/octet-stream",
    }
}

impl Site {
    pub fn respond(&self, target: &str) -> Response {
        let (path, query) = target.split_once('?').unwrap_or((target, ""));
        let decoded = percent_decode_str(path).decode_utf8_lossy();
        let Some(name) = decoded
            .strip_prefix('/')
            .filter(|name| is_public(Path::new(name)))
        else {
            return Response::refusal("404 Not Found");
        };
        let is_folder = name.is_empty() || name.ends_with('/');
        let name = if is_folder {
            format!("{name}index.html")
        } else {
            name.into()
        };
        let extension = name.rsplit_once('.').map_or("", |(_, extension)| extension);
        if extension == "html" {
            return match (
                query.strip_prefix("news-since="),
                self.entrance().filter(|_| path == "/"),
            ) {
                (Some(stamp), _) => self.await_news(&name, stamp),
                (None, Some(lesson)) => {
                    Response::redirection(&format!("/{}", relative("", &lesson)))
                }
                (None, None) => self.page(&name),
            };
        }
        if extension == "pdf" {
            self.bulletin.await_handouts(PDF_PATIENCE);
        }
        let opened = self.locate(&name).and_then(|path| File::open(path).ok());
        match opened.and_then(|file| Some((file.metadata().ok()?.len(), file))) {
            Some((length, file)) => Response {
                length,
                body: Box::new(file),
                ..Response::new("200 OK", content_type(extension), "")
            },
            None if self.locate(&format!("{name}/index.html")).is_some() => {
                Response::redirection(&format!("/{}/", relative("", &name)))
            }
            // Browsers ask for this beside a PDF or a picture.
            None if name == "favicon.ico" => Response::new("204 No Content", "image/x-icon", ""),
            None => Response::refusal("404 Not Found"),
        }
    }

    /// The page of the one lesson that is being served, if it is not a whole course.
    fn entrance(&self) -> Option<String> {
        let entrance = self.bulletin.entrance()?;
        let name = entrance
            .strip_prefix(&self.output)
            .ok()?
            .to_str()?
            .replace('\\', "/");
        (name != "index.html").then_some(name)
    }

    /// An ordinary file that is really inside the output folder.
    fn locate(&self, name: &str) -> Option<PathBuf> {
        let root = fs::canonicalize(&self.output).ok()?;
        let real = fs::canonicalize(root.join(name)).ok()?;
        (real.strip_prefix(&root).is_ok_and(is_public) && real.is_file()).then_some(real)
    }

    fn read(&self, name: &str) -> Option<Vec<u8>> {
        fs::read(self.locate(name)?).ok()
    }

    fn page(&self, name: &str) -> Response {
        let bytes = self.read(name);
        let news = self.news(name, bytes.as_deref());
        let is_awaited = news.problems.iter().any(|problem| problem.error);
        let status = if bytes.is_some() || is_awaited {
            "200 OK"
        } else {
            "404 Not Found"
        };
        let mut page = bytes.unwrap_or_else(|| VACANCY.into());
        let news = escape(&serde_json::to_string(&news).unwrap_or_default());
        let script = format!("<script type=\"module\" data-news=\"{news}\">\n{SCRIPT}</script>\n");
        let end = page
            .windows(7)
            .rposition(|tag| tag == b"</body>")
            .unwrap_or(page.len());
        page.splice(end..end, script.bytes());
        Response::new(status, HTML, page)
    }

    fn await_news(&self, name: &str, stamp: &str) -> Response {
        let deadline = Instant::now() + NEWS_PATIENCE;
        loop {
            let version = self.bulletin.version();
            let news = self.news(name, self.read(name).as_deref());
            let left = deadline.saturating_duration_since(Instant::now());
            if news.stamp != stamp || !self.bulletin.await_change(version, left) {
                return Response::new(
                    "200 OK",
                    "application/json",
                    serde_json::to_vec(&news).unwrap_or_default(),
                );
            }
        }
    }

    fn news(&self, name: &str, bytes: Option<&[u8]>) -> News {
        let lesson = name
            .strip_prefix("teacher/")
            .unwrap_or(name)
            .strip_suffix(".html")
            .unwrap_or(name);
        let mut found = self.bulletin.diagnostics();
        found.retain(|found| lesson == "index" || self.concerns(found, lesson));
        found.sort_by_key(|found| !found.is_error());
        let problem = |found: &Diagnostic| Problem {
            error: found.is_error(),
            text: found.render(false),
        };
        let problems: Vec<Problem> = found.iter().take(MOST_PROBLEMS).map(problem).collect();
        let page = format!("{:x}", key(&bytes));
        News {
            stamp: format!("{:x}", key(&(&page, &problems))),
            page,
            problems,
        }
    }

    /// Everything concerns a lesson but what is in the text of another.
    fn concerns(&self, found: &Diagnostic, lesson: &str) -> bool {
        let file = found.source.as_ref().map(|source| Path::new(&source.name));
        file.filter(|file| is_lesson(file))
            .is_none_or(|file| file.with_extension("") == self.course.join(lesson))
    }
}
