//! `course.pdf`. Each lesson's pages are kept as a piece, so an edit typesets only its own lesson.
//!
//! A lesson that was not made this time, being up to date or faulty, appears as it was last saved.

use std::collections::BTreeMap;
use std::sync::Arc;

use rayon::prelude::*;

use super::compilation::Compilation;
use super::outputs::{Bundle, BundleName, Output, Recipe};
use super::request::Exporter;
use super::saved::{chapter_path, frame_path, piece_path, seal, unseal};
use crate::diagnostic::{Diagnostic, SourceFile};
use crate::document::Edition;
use crate::export::Content;
use crate::export::pdf::{self, BookLesson, Chapter, Cover, Origins, Piece, Printed};
use crate::hash::{Digest, digest};

const FILE: &str = "course.pdf";

/// What a lesson that was made this time brings to the book.
pub(super) struct MadeChapter {
    pub sealed: Arc<Vec<u8>>,
    pub piece: Option<KeptPiece>,
}

/// By edition and lesson.
pub(super) type MadeChapters = BTreeMap<(Edition, String), MadeChapter>;

#[derive(Clone)]
pub(super) struct KeptPiece {
    piece: Arc<Piece>,
    sealed: Content,
    digest: Digest,
}

impl KeptPiece {
    fn output(&self, path: String) -> Output {
        let recipe = Recipe {
            digest: self.digest,
            cost: 0,
        };
        Output {
            recipe: Some(recipe),
            ..Output::new(path, self.sealed.clone())
        }
    }
}

pub(super) struct Book<'a> {
    compilation: &'a Compilation<'a>,
    edition: Edition,
    cover: Cover,
}

struct Lesson<'a> {
    name: &'a str,
    chapter: Chapter,
    made: Option<&'a MadeChapter>,
}

impl<'a> Book<'a> {
    /// `None` unless the request is for one.
    pub fn new(compilation: &'a Compilation<'a>, edition: Edition) -> Option<Self> {
        let request = compilation.course.request;
        if !request.wants(Exporter::Book) || request.lesson.is_some() {
            return None;
        }
        let (settings, words) = compilation.course_settings();
        Some(Self {
            compilation,
            edition,
            cover: Cover::new(&settings, words, edition),
        })
    }

    /// It costs little just after the lesson's handout, whose layout Typst still knows.
    pub fn piece(&self, chapter: &Chapter) -> Option<KeptPiece> {
        let typesetter = self.compilation.typesetter();
        self.saved_or(digest(&(chapter, chapter.has_barrier)), || {
            typesetter.book_chapter(chapter, &self.cover)
        })
    }

    /// `None` if the host has it already.
    pub fn bundle(&self, made: &MadeChapters, found: &mut Vec<Diagnostic>) -> Option<Bundle> {
        let (compilation, edition) = (self.compilation, self.edition);
        let (mut names, mut sealed) = (Vec::new(), Vec::new());
        for name in compilation.course.lesson_names() {
            let made = made.get(&(edition, name.to_owned()));
            let saved = || compilation.saved.state(edition, &chapter_path(name));
            let fresh = made.map(|made| made.sealed.clone());
            if let Some(bytes) = fresh.or_else(|| saved().map(Arc::new)) {
                names.push((name, made));
                sealed.push(bytes);
            }
        }
        let digest = digest(&(compilation.course.digest, &self.cover, &sealed));
        if (compilation.reusable()).is_fresh(edition, &BundleName::Book, digest) {
            return None;
        }
        let mut lessons = Vec::new();
        for ((name, made), bytes) in names.into_iter().zip(sealed) {
            lessons.extend(unseal(&bytes).map(|chapter| Lesson {
                name,
                chapter,
                made,
            }));
        }

        let mut bundle = Bundle::new(edition, BundleName::Book, Vec::new());
        if lessons.is_empty() {
            return Some(bundle);
        }
        bundle.outputs = match self.assemble(&lessons) {
            Some(outputs) => outputs,
            None => vec![Output::new(FILE, self.typeset_whole(&lessons, found)?)],
        };
        bundle.digest = found.is_empty().then_some(digest);
        Some(bundle)
    }

    /// The book, and the pieces for the next build.
    fn assemble(&self, lessons: &[Lesson]) -> Option<Vec<Output>> {
        let piece = |lesson: &Lesson| match lesson.made {
            Some(made) => made.piece.clone(),
            None => self.piece(&lesson.chapter),
        };
        let pieces: Vec<KeptPiece> = lessons.par_iter().map(piece).collect::<Option<_>>()?;
        let (mut set, mut outputs) = (Vec::new(), Vec::new());
        for (lesson, kept) in lessons.iter().zip(&pieces) {
            set.push(BookLesson {
                chapter: &lesson.chapter,
                piece: &kept.piece,
            });
            outputs.push(kept.output(piece_path(lesson.name)));
        }
        let typesetter = self.compilation.typesetter();
        let frame = self.saved_or(pdf::frame_digest(&set), || {
            typesetter.book_frame(&set, &self.cover)
        })?;
        outputs.push(frame.output(frame_path()));
        outputs.push(Output::new(FILE, pdf::assemble_book(&frame.piece, &set)?));
        Some(outputs)
    }

    /// `content` stands for what the piece shows.
    fn saved_or(&self, content: Digest, make: impl Fn() -> Option<Piece>) -> Option<KeptPiece> {
        let compilation = self.compilation;
        let digest = digest(&(compilation.course.digest, &self.cover, content));
        let saved = || {
            let (bytes, _) =
                (compilation.reusable()).reuse(self.edition, &BundleName::Book, digest)?;
            let sealed = Content::from(bytes);
            Some((unseal(&sealed.to_bytes().ok()?)?, sealed))
        };
        let made = || {
            let piece = make()?;
            let sealed = seal(&piece).into();
            Some((piece, sealed))
        };
        let (piece, sealed) = saved().or_else(made)?;
        Some(KeptPiece {
            piece: Arc::new(piece),
            sealed,
            digest,
        })
    }

    fn typeset_whole(&self, lessons: &[Lesson], found: &mut Vec<Diagnostic>) -> Option<Vec<u8>> {
        let chapters = Vec::from_iter(lessons.iter().map(|lesson| &lesson.chapter));
        let typesetter = self.compilation.typesetter();
        match typesetter.pdf(&chapters, Some(&self.cover)) {
            Ok(mut printed) => {
                found.append(&mut printed.warnings);
                if !chapters.iter().any(|chapter| chapter.has_barrier) {
                    found.extend(self.losses(&printed));
                }
                Some(printed.pdf)
            }
            Err(errors) => {
                found.extend(errors);
                None
            }
        }
    }

    /// What only the book lacks. Its cover comes from the course's settings.
    fn losses(&self, book: &Printed) -> Vec<Diagnostic> {
        let course = self.compilation.course;
        let mut found = book.losses(&Origins::default(), &course.settings_text);
        for warning in &mut found {
            warning.source = Some(match (&course.settings_file, &warning.fault.span) {
                (Some(name), Some(_)) => SourceFile::new(name, &course.settings_text),
                _ => SourceFile::new(FILE, ""),
            });
        }
        found
    }
}
