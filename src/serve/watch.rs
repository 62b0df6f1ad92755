//! Notices when something that a build reads has changed, by looking many times a second.
//!
//! Looking works on every disk and with every way of saving. Only lessons, settings, templates and the
//! files that lessons name are watched, and by their content, so neither the output nor an editor's
//! scratch files can start a build.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};
use std::{fs, thread};

use crate::build::{
    MAX_ENTRIES, MAX_FILE_BYTES, MAX_LESSON_BYTES, Options, is_lesson, settings_file, spellings,
};
use crate::diagnostic::Source;
use crate::figure::{Key, key};
use crate::lesson::{Lesson, Settings};
use crate::life::text::decode;

const INTERVAL: Duration = Duration::from_millis(30);
/// A save is over when nothing has changed for this long.
const SETTLING: Duration = Duration::from_millis(8);
/// Many editors first remove or empty a file. It is given this long to come back.
const GRACE: Duration = Duration::from_millis(300);
/// Some disks keep times to two seconds, so a younger file may change and keep its time.
const COARSEST_CLOCK: Duration = Duration::from_secs(3);

/// A file as it was last seen.
struct Sighting {
    stamp: Stamp,
    /// The stamp alone cannot yet show that it is unchanged.
    young: bool,
    content: Key,
    /// What a lesson names.
    named: Vec<PathBuf>,
}

#[derive(PartialEq)]
struct Stamp {
    length: u64,
    modified: Option<SystemTime>,
    created: Option<SystemTime>,
    permissions: fs::Permissions,
}

pub struct Watcher {
    folder: PathBuf,
    /// The one lesson that is served, if it is not the whole course.
    only: Option<PathBuf>,
    /// The folder that lessons may read from.
    bounds: PathBuf,
    output: PathBuf,
    has_output: bool,
    files: BTreeMap<PathBuf, Sighting>,
}

impl Watcher {
    /// `folder` is the course's, in canonical form.
    pub fn new(options: &Options, folder: &Path) -> Self {
        let mut watcher = Self {
            folder: folder.into(),
            only: (!options.path.is_dir()).then(|| options.path.clone()),
            bounds: options
                .root
                .as_ref()
                .and_then(|root| fs::canonicalize(root).ok())
                .unwrap_or(folder.into()),
            output: options.output.clone().unwrap_or_default(),
            has_output: false,
            files: BTreeMap::new(),
        };
        watcher.look();
        watcher
    }

    /// Returns when something has changed and the saving seems to be over, or the output has been deleted.
    pub fn wait(&mut self) {
        let filled: Vec<PathBuf> = self
            .files
            .keys()
            .filter(|path| self.is_filled(path))
            .cloned()
            .collect();
        loop {
            let start = Instant::now();
            let had_output = std::mem::replace(&mut self.has_output, self.output.exists());
            if self.look() || (had_output && !self.has_output) {
                break;
            }
            // A very large folder is looked at less often, to spare the battery.
            thread::sleep(INTERVAL.max(start.elapsed() * 10));
        }
        let start = Instant::now();
        while start.elapsed() < GRACE {
            thread::sleep(SETTLING);
            if !self.look() && filled.iter().all(|path| self.is_filled(path)) {
                break;
            }
        }
    }

    fn is_filled(&self, path: &Path) -> bool {
        self.files
            .get(path)
            .is_some_and(|file| file.stamp.length > 0)
    }

    /// Whether anything differs from the last look.
    fn look(&mut self) -> bool {
        let mut before = std::mem::take(&mut self.files);
        let (mut waiting, mut changed) = (self.sources(), false);
        while let Some(path) = waiting.pop() {
            if self.files.contains_key(&path) {
                continue;
            }
            let earlier = before.remove(&path);
            let content = earlier.as_ref().map(|earlier| earlier.content);
            let sighting = self.sight(&path, earlier);
            changed |= content != sighting.as_ref().map(|sighting| sighting.content);
            if let Some(sighting) = sighting {
                waiting.extend(sighting.named.iter().cloned());
                self.files.insert(path, sighting);
            }
        }
        changed || !before.is_empty()
    }

    /// Settings, templates and lessons. One lesson may lie among any number of other things, so only its siblings count.
    fn sources(&self) -> Vec<PathBuf> {
        let mut found: Vec<PathBuf> = settings_file(&self.folder)
            .map(|(_, path)| path)
            .into_iter()
            .collect();
        let templates = self.folder.join("templates");
        let output = fs::canonicalize(&self.output).ok();
        let mut folders = vec![self.folder.clone(), templates.clone()];
        found.extend(self.only.clone());
        let mut allowance = MAX_ENTRIES;
        while let Some(folder) = folders.pop() {
            let in_templates = folder.starts_with(&templates);
            for entry in fs::read_dir(&folder)
                .into_iter()
                .flatten()
                .flatten()
                .take(allowance)
            {
                allowance -= 1;
                let (path, name) = (entry.path(), entry.file_name());
                let name = name.to_string_lossy();
                if name.starts_with(['.', '_']) || name.ends_with('~') || path == templates {
                    continue;
                }
                if !entry.file_type().is_ok_and(|kind| kind.is_dir()) {
                    found.extend((in_templates || is_lesson(&path)).then_some(path));
                } else if (in_templates || self.only.is_none()) && Some(&path) != output.as_ref() {
                    folders.push(path);
                }
            }
        }
        found
    }

    fn sight(&self, path: &Path, earlier: Option<Sighting>) -> Option<Sighting> {
        let metadata = fs::metadata(path).ok().filter(fs::Metadata::is_file)?;
        let stamp = Stamp {
            length: metadata.len(),
            modified: metadata.modified().ok(),
            created: metadata.created().ok(),
            permissions: metadata.permissions(),
        };
        if earlier
            .as_ref()
            .is_some_and(|earlier| earlier.stamp == stamp && !earlier.young)
        {
            return earlier;
        }
        let age = stamp
            .modified
            .map(|time| time.elapsed().unwrap_or_else(|ahead| ahead.duration()));
        let young = age.is_none_or(|age| age < COARSEST_CLOCK);
        // A lesson may name a figure that the build writes, and that must not start another build.
        let real = fs::canonicalize(path).ok()?;
        let is_output = fs::canonicalize(&self.output).is_ok_and(|output| real.starts_with(output));
        let is_readable =
            real.starts_with(&self.bounds) && !is_output && stamp.length <= MAX_FILE_BYTES;
        let bytes = is_readable.then(|| fs::read(&real).ok()).flatten();
        let content = key(&bytes);
        let named = match (earlier, bytes) {
            (Some(earlier), _) if earlier.content == content => earlier.named,
            (_, Some(bytes)) if is_lesson(path) && bytes.len() as u64 <= MAX_LESSON_BYTES => {
                self.named_by(path, &bytes)
            }
            _ => Vec::new(),
        };
        Some(Sighting {
            stamp,
            young,
            content,
            named,
        })
    }

    /// Every path that a lesson's pattern files and images may be at, and the lessons that a lone one links to.
    fn named_by(&self, path: &Path, bytes: &[u8]) -> Vec<PathBuf> {
        if self.only.as_ref().is_some_and(|only| only != path) {
            return Vec::new();
        }
        let lesson = Lesson::parse(Source::new("", decode(bytes)), Settings::default(), "");
        let patterns = lesson
            .blocks
            .iter()
            .flat_map(|block| block.all("file"))
            .map(|entry| entry.value.as_str());
        let links = lesson
            .mentions
            .links
            .iter()
            .filter_map(|link| link.split('#').next());
        let links = links.filter(|link| self.only.is_some() && is_lesson(Path::new(link)));
        let mut named = Vec::new();
        for written in patterns
            .chain(lesson.mentions.images.iter().map(String::as_str))
            .chain(links)
        {
            // On Windows, merely looking at a path that starts with two slashes calls another computer.
            let local = spellings(written)
                .into_iter()
                .filter(|name| !name.starts_with("//") && !name.contains('\\'));
            named.extend(local.map(|name| path.with_file_name("").join(name)));
        }
        named.sort();
        named.dedup();
        named
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const LESSON: &str = "![](my%20picture.svg)\n\n```life\nfile: ../common/a.rle\n```\n\n![](output/figures/a/b.svg)\n";

    /// A course inside a wider root, with its output inside it.
    fn watched() -> (tempfile::TempDir, impl Fn(&str, &str), Watcher) {
        let root = tempfile::tempdir().unwrap();
        let course = fs::canonicalize(root.path()).unwrap().join("course");
        let options = Options {
            root: Some(root.path().into()),
            ..Options::new(course.clone(), Some(course.join("output")))
        };
        let write = move |name: &str, text: &str| {
            fs::create_dir_all(course.join(name).parent().unwrap()).unwrap();
            fs::write(course.join(name), text).unwrap();
        };
        write("a.md", LESSON);
        write("output/figures/a/b.svg", "");
        let watcher = Watcher::new(&options, &options.path);
        (root, write, watcher)
    }

    #[test]
    fn all_that_a_build_reads_is_watched() {
        let (_root, write, mut watcher) = watched();
        for name in [
            "more/b.md",
            "course.yaml",
            "templates/words/en.yaml",
            "my picture.svg",
            "../common/a.rle",
        ] {
            for text in ["one", "two"] {
                write(name, text);
                assert!(watcher.look(), "{name}");
                assert!(!watcher.look(), "{name}");
            }
            fs::remove_file(watcher.folder.join(name)).unwrap();
            assert!(watcher.look(), "{name}");
        }
    }

    #[test]
    fn nothing_else_is() {
        let (_root, write, mut watcher) = watched();
        for name in [
            "output/figures/a/b.svg",
            "output/x.md",
            ".a.md.swp",
            "a.md~",
            "log.txt",
            "../common/b.rle",
        ] {
            write(name, "text");
            assert!(!watcher.look(), "{name}");
        }
        write("a.md", LESSON);
        assert!(!watcher.look());
    }

    #[test]
    fn an_edit_that_keeps_the_size_and_time_is_seen() {
        let (_root, write, mut watcher) = watched();
        let path = watcher.folder.join("a.md");
        let time = fs::metadata(&path).unwrap().modified().unwrap();
        write("a.md", &LESSON.replace("a.rle", "b.rle"));
        fs::File::options()
            .write(true)
            .open(&path)
            .unwrap()
            .set_modified(time)
            .unwrap();
        assert!(watcher.look());
    }
}
