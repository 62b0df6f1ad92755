//! Finds a course's lessons, settings and templates, and reads all that the lessons name.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use rayon::prelude::*;
use unicode_normalization::UnicodeNormalization;

use super::Options;
use super::home::{Home, settings_file};
use super::reading::{Bounds, MAX_LESSON_BYTES, files_below};
use crate::diagnostic::{Diagnostic, Fault, Source};
use crate::figure::Files;
use crate::handout::{Directory, Listing, Templates, is_remote, lesson_name};
use crate::lesson::{Lesson, Settings};
use crate::life::text::decode;

const MAX_LESSONS: usize = 2000;
/// Of all the files that one lesson names.
const MAX_NAMED_BYTES: usize = 64 << 20;

pub struct Course {
    /// In canonical form, and as the user would write it.
    pub folder: PathBuf,
    shown: PathBuf,
    /// For the course's own files, and for those that lessons name.
    own: Bounds,
    bounds: Bounds,
    /// The one lesson that was asked for, by name and path, if a file was given.
    pub only: Option<(String, PathBuf)>,
    pub settings: Settings,
    /// Whether the settings give the course a title.
    pub titled: bool,
    pub settings_text: String,
    pub templates: Templates,
    pub warnings: Vec<Diagnostic>,
}

/// A lesson with its name in the course.
pub struct Unit {
    pub name: String,
    pub lesson: Lesson,
    folder: PathBuf,
}

/// What a lesson depends on besides its own text.
pub struct Materials {
    pub patterns: Files,
    pub images: Files,
    pub directory: Directory,
}

pub fn is_lesson(path: &Path) -> bool {
    stem(&path.to_string_lossy()).is_some()
}

fn stem(file: &str) -> Option<&str> {
    let (stem, extension) = file.rsplit_once('.')?;
    ["md", "markdown"]
        .contains(&extension.to_lowercase().as_str())
        .then_some(stem)
}

impl Course {
    pub fn open(options: &Options) -> Result<Self, Vec<Diagnostic>> {
        let (path, root) = (&options.path, options.root.as_deref());
        let fail = |fault: Fault| vec![Diagnostic::error(fault)];
        let Home {
            folder,
            shown,
            readable,
        } = Home::of(options).map_err(fail)?;
        let bounds = root.map_or(Some(readable), |root| {
            fs::canonicalize(root)
                .ok()
                .filter(|root| folder.starts_with(root))
        });
        let bounds = bounds.ok_or_else(|| {
            fail(
                Fault::new("the --root folder does not hold the course")
                    .hint("name a folder above the lessons"),
            )
        })?;
        let only = (!path.is_dir()).then(|| {
            let file = super::reading::resolve(path.parent().unwrap_or(path).join(".").as_path())
                .join(path.file_name().unwrap_or_default());
            let parts: Vec<_> = file
                .strip_prefix(&folder)
                .unwrap_or(&file)
                .iter()
                .map(|part| part.to_string_lossy())
                .collect();
            let name = stem(&parts.join("/")).map(String::from);
            name.map(|name| (name, file)).ok_or_else(|| {
                Fault::new(format!("`{}` is not a lesson", path.display()))
                    .hint("lessons are Markdown files that end in .md; for a pattern, use `lifedoc render`")
            })
        });
        let only = only.transpose().map_err(fail)?;
        let (settings, settings_text, templates, warnings) = Default::default();
        let mut course = Self {
            own: Bounds(if folder.starts_with(&bounds) {
                bounds.clone()
            } else {
                folder.clone()
            }),
            folder,
            shown,
            bounds: Bounds(bounds),
            only,
            settings,
            titled: false,
            settings_text,
            templates,
            warnings,
        };
        course.read_settings().map_err(fail)?;
        if course.warnings.iter().any(Diagnostic::is_error) {
            Err(course.warnings)
        } else {
            Ok(course)
        }
    }

    fn source(&self, name: &str, path: &Path) -> Result<Arc<Source>, Fault> {
        let text = decode(&self.own.read(path, MAX_LESSON_BYTES)?);
        Ok(Source::new(
            self.shown.join(name).display().to_string(),
            text,
        ))
    }

    fn read_settings(&mut self) -> Result<(), Fault> {
        if let Some((name, path)) = settings_file(&self.folder) {
            let source = self.source(&name, &path)?;
            let found = self.settings.read(&source.text, 0..source.text.len());
            self.warnings
                .extend(found.into_iter().map(|found| found.in_file(&source)));
            self.settings_text.clone_from(&source.text);
        }
        self.titled = !self.settings.title.is_empty();
        for (name, path) in files_below(&self.folder.join("templates"), Path::new(""))? {
            if [".html", ".css", ".js", ".typ", ".yaml", ".svg"]
                .iter()
                .any(|extension| name.ends_with(extension))
            {
                let source = self.source(&format!("templates/{name}"), &path)?;
                self.templates.own.insert(name, source);
            } else if [".png", ".jpg", ".jpeg"]
                .iter()
                .any(|extension| name.to_lowercase().ends_with(extension))
            {
                self.templates
                    .pictures
                    .insert(name, self.own.read(&path, MAX_LESSON_BYTES)?);
            }
        }
        self.warnings.extend(self.templates.unknown_words());
        Ok(())
    }

    /// Every lesson of the course, in order.
    pub fn units(
        &self,
        output: &Path,
        variants: usize,
        warnings: &mut Vec<Diagnostic>,
    ) -> Result<Vec<Unit>, Fault> {
        let named = |(file, path): (String, PathBuf)| {
            let name = stem(&file).filter(|name| {
                !name
                    .rsplit('/')
                    .next()
                    .is_some_and(|last| last.eq_ignore_ascii_case("readme"))
            })?;
            (!file.starts_with("templates/")).then(|| (name.to_owned(), path))
        };
        let files = files_below(&self.folder, output)?;
        // Notepad adds .txt to a name, and Windows then hides that.
        let misnamed = files
            .iter()
            .filter(|(file, _)| file.to_lowercase().ends_with(".md.txt"))
            .map(|(file, _)| {
                let fault = Fault::new(format!(
                    "`{file}` is no lesson, because its name ends in .txt"
                ));
                Diagnostic::warning(fault.hint("rename it so that it ends in .md"))
            });
        warnings.extend(misnamed);
        let found: Vec<_> = files.into_iter().filter_map(named).collect();
        if found.len() > MAX_LESSONS {
            return Err(
                Fault::new(format!("there are more than {MAX_LESSONS} lessons"))
                    .hint("build their folders one at a time"),
            );
        }
        let mut units: Vec<Unit> = found
            .par_iter()
            .map(|(name, path)| self.unit(name, path))
            .collect();
        // Many disks take names that differ only in case or in how accents are composed for one name.
        let folded = |name: &str| name.to_lowercase().nfc().collect::<String>();
        let mut owners: BTreeMap<String, usize> = BTreeMap::new();
        for (index, (name, _)) in found.iter().enumerate() {
            owners.entry(folded(name)).or_insert(index);
        }
        for (index, unit) in units.iter_mut().enumerate() {
            let name = folded(&unit.name);
            let is_sheet = |suffix: &str| {
                suffix == "all" || (1..=variants).any(|sheet| sheet.to_string() == suffix)
            };
            let set = name
                .rsplit_once('-')
                .filter(|(_, suffix)| variants > 0 && is_sheet(suffix))
                .and_then(|(base, _)| owners.get(base));
            if let Some(&other) = set.or(owners.get(&name).filter(|&&owner| owner != index)) {
                unit.refuse(format!(
                    "this lesson's files would overwrite those of `{}`",
                    found[other].0
                ));
            }
        }
        Ok(units)
    }

    pub fn unit(&self, name: &str, path: &Path) -> Unit {
        let file = format!(
            "{name}.{}",
            path.extension().unwrap_or_default().to_string_lossy()
        );
        let read = self.source(&file, path).and_then(|source| {
            match source.text.contains('\0') || source.text.starts_with("{\\rtf") {
                true => Err(Fault::new("this file is not plain text")
                    .hint("save the lesson as plain text, with a name that ends in .md")),
                false => Ok(source),
            }
        });
        let source = read
            .clone()
            .unwrap_or_else(|_| Source::new(self.shown.join(&file).display().to_string(), ""));
        let last = name.rsplit('/').next().unwrap_or(name);
        let mut lesson = Lesson::parse(source, self.settings.inherited(), last);
        lesson.diagnostics.extend(read.err().map(Diagnostic::error));
        let mut unit = Unit {
            name: name.into(),
            lesson,
            folder: path.parent().unwrap_or(path).into(),
        };
        let lower = name.to_lowercase();
        let reserved = lower.split_once('/').map_or(
            ["index", "course"].contains(&lower.as_str()),
            |(first, _)| ["teacher", "figures"].contains(&first),
        );
        if reserved || last.is_empty() || last.ends_with('.') {
            unit.refuse(format!("the name `{name}` would collide with what lifedoc writes: index.html, course.pdf, figures/ and teacher/"));
        }
        unit
    }

    /// `units` are the lessons that are read already; with only one of those, others that it links to are looked for.
    pub fn materials(&self, unit: &Unit, units: &[Unit]) -> Materials {
        let mut total = 0;
        let mut read = |written: &str| {
            let too_much = || {
                Fault::new(format!(
                    "this lesson's files add up to more than {} MB",
                    MAX_NAMED_BYTES >> 20
                ))
                .hint("use fewer or smaller ones")
            };
            let bytes = if total > MAX_NAMED_BYTES {
                Err(too_much())
            } else {
                self.bounds.read_named(&unit.folder, written)
            };
            total += bytes.as_ref().map_or(0, Vec::len);
            (written.to_owned(), bytes.map(Arc::new))
        };
        let lesson = &unit.lesson;
        let patterns = lesson
            .blocks
            .iter()
            .flat_map(|block| block.all("file"))
            .map(|entry| read(&entry.value))
            .collect();
        let images = lesson
            .mentions
            .images
            .iter()
            .filter(|source| !is_remote(source))
            .map(|source| read(source))
            .collect();
        let listing = |name: String| {
            let known = units
                .iter()
                .find(|other| other.name.nfc().eq(name.chars()))
                .map(Unit::listing);
            let path = self.folder.join(format!("{name}.md"));
            let beside = || {
                (self.only.is_some() && !name.starts_with("..") && path.is_file())
                    .then(|| self.unit(&name, &path).listing())
            };
            known.or_else(beside).map(|listing| (name.clone(), listing))
        };
        let directory = lesson
            .mentions
            .links
            .iter()
            .filter_map(|url| lesson_name(&unit.name, url))
            .filter_map(listing)
            .collect();
        Materials {
            patterns,
            images,
            directory,
        }
    }
}

impl Unit {
    pub fn listing(&self) -> Listing {
        Listing {
            name: self.name.clone(),
            title: self.lesson.settings.title.clone(),
            anchors: self.lesson.mentions.anchors.clone(),
        }
    }

    fn refuse(&mut self, cause: String) {
        self.lesson.diagnostics.push(
            Fault::new(cause)
                .hint("rename the lesson or its folder")
                .into(),
        );
    }
}
