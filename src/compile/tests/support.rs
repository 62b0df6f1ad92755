//! Compiling a few texts, and ways to look at what comes out.

use std::collections::BTreeMap;
use std::io::Cursor;

use image::AnimationDecoder;

use crate::compile::{Exporter, MemoryFiles, Report, Request, compile};
use crate::runner::Cache;

pub struct Made {
    pub outputs: BTreeMap<String, Vec<u8>>,
    pub report: Report,
}

pub fn block(kind: &str, body: &str) -> String {
    format!("\n```life {kind}\n{body}\n```\n\n")
}

pub fn web() -> Request {
    Request {
        exporters: Exporter::WEB.into(),
        ..Request::default()
    }
}

pub fn files(files: &[(&str, &str)]) -> MemoryFiles<'static> {
    let files = files.iter().map(|&(path, text)| (path.into(), text.into()));
    MemoryFiles {
        files: files.collect(),
        beneath: None,
    }
}

impl Made {
    pub fn with_cache(course: &[(&str, &str)], request: &Request, cache: &Cache) -> Self {
        let compiled = compile(&files(course), request, cache);
        let outputs = compiled
            .outputs
            .into_iter()
            .map(|(path, content)| (path, content.to_bytes().unwrap()));
        Self {
            outputs: outputs.collect(),
            report: compiled.report,
        }
    }

    pub fn new(course: &[(&str, &str)], request: &Request) -> Self {
        Self::with_cache(course, request, &Cache::default())
    }

    /// It must give no diagnostic.
    #[track_caller]
    pub fn clean(course: &[(&str, &str)], request: &Request) -> Self {
        let made = Self::new(course, request);
        assert_eq!(made.said(), "");
        made
    }

    /// One lesson, `a.md`, for the web and without a diagnostic.
    #[track_caller]
    pub fn page(text: &str) -> Self {
        Self::clean(&[("a.md", text)], &web())
    }

    /// Its diagnostics, as a terminal shows them.
    pub fn said(&self) -> String {
        self.report
            .diagnostics
            .iter()
            .map(|found| found.render(false) + "\n")
            .collect()
    }

    #[track_caller]
    pub fn bytes(&self, path: &str) -> &[u8] {
        self.outputs
            .get(path)
            .unwrap_or_else(|| panic!("no {path}: {}", self.said()))
    }

    #[track_caller]
    pub fn text(&self, path: &str) -> String {
        String::from_utf8_lossy(self.bytes(path)).into_owned()
    }

    /// A page without its style and script.
    pub fn body(&self, path: &str) -> String {
        let page = self.text(path);
        let end = page.find("<script type").unwrap_or(page.len());
        page[page.find("<body").unwrap()..end].into()
    }

    pub fn has(&self, path: &str) -> bool {
        self.outputs.contains_key(path)
    }

    /// The texts in an SVG, after its title.
    pub fn labels(&self, path: &str) -> Vec<String> {
        let svg = self.text(path);
        let parsed = roxmltree::Document::parse(&svg).unwrap();
        let texts = parsed
            .descendants()
            .filter(|node| node.has_tag_name("text"));
        texts.filter_map(|node| Some(node.text()?.into())).collect()
    }

    pub fn frames(&self, path: &str) -> Vec<image::RgbaImage> {
        let decoder = image::codecs::gif::GifDecoder::new(Cursor::new(self.bytes(path))).unwrap();
        decoder
            .into_frames()
            .map(|frame| frame.unwrap().into_buffer())
            .collect()
    }

    pub fn frame_count(&self, path: &str) -> usize {
        let mut options = gif::DecodeOptions::new();
        options.skip_frame_decoding(true);
        options
            .read_info(self.bytes(path))
            .unwrap()
            .into_iter()
            .count()
    }
}

#[track_caller]
pub fn assert_holds(text: &str, parts: &[&str]) {
    for part in parts {
        let start: String = text.chars().take(6000).collect();
        assert!(text.contains(part), "no `{part}` in:\n{start}");
    }
}
