//! Finds what a path stands for.
//!
//! A module and a function may share a name. As in Rust, a name with more after it is taken as the
//! module.

use super::parse::{Library, Mention, Module, Path, Place};

/// The most imports in a chain. Globs may import each other for ever.
const MAX_DEPTH: usize = 8;

impl Library {
    /// A mention in `module` as paths from `crate` or from another crate's name. There may be
    /// several, as functions may import different things under one name. A local variable or a name
    /// from the prelude has none.
    pub fn full_paths(&self, module: &[String], mention: &Mention) -> Vec<Path> {
        let paths = self.look_up(module, &mention.path, MAX_DEPTH);
        let is_lone_name = matches!(&mention.path[..], [name] if !name.ends_with('!'));
        if mention.place == Place::Code && is_lone_name {
            // `self` is a value here, and so is a name that could be a module's or a crate's.
            let is_value = |path: &Path| path.len() > 1 && !self.modules.contains_key(path);
            paths.into_iter().filter(is_value).collect()
        } else {
            paths
        }
    }

    /// The modules that define what a full path names, behind any re-exports. A glob counts as
    /// defined by its module.
    /// A module's own name, or a name from another crate, has none.
    pub fn definers(&self, path: &[String]) -> Vec<&Module> {
        self.follow(path, MAX_DEPTH)
    }

    fn follow(&self, path: &[String], depth: usize) -> Vec<&Module> {
        let lengths = 1..path.len();
        let Some(length) = lengths
            .rev()
            .find(|&length| self.modules.contains_key(&path[..length]))
        else {
            return Vec::new();
        };
        let (module, rest) = path.split_at(length);
        let imported = self.through_imports(module, rest, depth);
        if self.modules[module].items.contains(&rest[0]) {
            vec![&self.modules[module]]
        } else if !imported.is_empty() {
            imported
                .iter()
                .flat_map(|path| self.follow(path, depth - 1))
                .collect()
        } else if self.modules.contains_key(path) {
            Vec::new()
        } else {
            // A glob, or an item that a macro defines.
            vec![&self.modules[module]]
        }
    }

    fn look_up(&self, module: &[String], path: &[String], depth: usize) -> Vec<Path> {
        match path[0].as_str() {
            "" => vec![path[1..].to_vec()],
            "crate" => vec![path.to_vec()],
            "self" | "super" => {
                let path = path.strip_prefix(&["self".to_owned()]).unwrap_or(path);
                let steps_up = path.iter().take_while(|name| *name == "super").count();
                let ancestor = &module[..module.len().saturating_sub(steps_up)];
                vec![[ancestor, &path[steps_up..]].concat()]
            }
            _ => {
                let found = self.in_scope(module, path, depth);
                if found.is_empty() {
                    vec![path.to_vec()]
                } else {
                    found
                }
            }
        }
    }

    /// The full paths of a path that starts with a name that `module` defines or imports.
    fn in_scope(&self, module: &[String], path: &[String], depth: usize) -> Vec<Path> {
        let is_child = self.modules.contains_key(&[module, &path[..1]].concat());
        let is_item = self.modules[module].items.contains(&path[0]);
        // A function called `notify` does not hide the crate.
        let can_be_item = path.len() == 1 || path[0].starts_with(char::is_uppercase);
        if is_child || is_item && can_be_item {
            vec![[module, path].concat()]
        } else {
            self.through_imports(module, path, depth)
        }
    }

    fn through_imports(&self, module: &[String], path: &[String], depth: usize) -> Vec<Path> {
        if depth == 0 || path[0] == "*" {
            return Vec::new();
        }
        let imported_as = |wanted: &str| -> Vec<Path> {
            let imports = self.modules[module].imports.iter();
            imports
                .filter(|(name, _)| name == wanted)
                // In `use tempfile::tempfile`, the first name does not stand for the second.
                .filter(|(_, source)| source[0] != path[0] || path.len() == 1 && source.len() > 1)
                .flat_map(|(_, source)| self.look_up(module, source, depth - 1))
                .collect()
        };
        let named = imported_as(&path[0]);
        if !named.is_empty() {
            let with_rest = |source: Path| [&source[..], &path[1..]].concat();
            return named.into_iter().map(with_rest).collect();
        }
        let mut found = Vec::new();
        for glob in imported_as("*") {
            let source = &glob[..glob.len() - 1];
            if self.modules.contains_key(source) {
                found.extend(self.in_scope(source, path, depth - 1));
            }
        }
        found
    }
}
