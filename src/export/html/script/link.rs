//! Links ES modules into one script, since a page is one file and Safari 15 has no import maps.
//!
//! Each module becomes a function that runs once, after those that it imports. Importers get a
//! copy of each export, so circles and `export let` cannot work, and are refused.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::syntax::{Import, ImportedName, parse};
use super::tokens::{tokenize, without_comments};
use crate::diagnostic::{Diagnostic, Fault, SourceFile, Span};

const MAIN: &str = "main.js";
pub const CUSTOM: &str = "custom.js";

/// Scripts by their paths within one folder.
pub type Scripts = BTreeMap<String, Arc<SourceFile>>;

/// A course's own modules replace the built-in ones, and run even if nothing imports them.
/// The modules in `first` run before `main.js`.
pub fn link(
    built_in: &Scripts,
    own: &Scripts,
    first: &[&'static str],
) -> Result<String, Diagnostic> {
    let all = built_in.iter().chain(own);
    let mut linker = Linker {
        sources: all.map(|(name, source)| (name.as_str(), source)).collect(),
        own,
        linked: BTreeMap::new(),
        chain: Vec::new(),
        output: String::new(),
    };
    for name in first {
        linker.link(name)?;
    }
    linker.link(MAIN)?;
    for name in own.keys().filter(|name| *name != CUSTOM) {
        linker.link(name)?;
    }
    linker.link(CUSTOM)?;
    Ok(escape_end_tags(&linker.output))
}

struct Linker<'a> {
    sources: BTreeMap<&'a str, &'a Arc<SourceFile>>,
    own: &'a Scripts,
    linked: BTreeMap<&'a str, Linked<'a>>,
    /// The imports that led to the module in hand: each importer, and where it names the next.
    chain: Vec<(&'a str, Span)>,
    output: String,
}

struct Linked<'a> {
    /// Holds the module's exports in the output.
    variable: String,
    exports: Vec<&'a str>,
}

impl<'a> Linker<'a> {
    /// Writes a module after all that it imports, unless it is written already.
    fn link(&mut self, name: &'a str) -> Result<(), Diagnostic> {
        if self.linked.contains_key(name) {
            return Ok(());
        }
        let text = &self.sources[name].text;
        let tokens = tokenize(text);
        let module = parse(&tokens).map_err(|fault| self.error(name, fault))?;
        let mut bindings = String::new();
        for import in &module.imports {
            let target = self.link_import(name, import)?;
            bindings += &self
                .bind(import, target)
                .map_err(|fault| self.error(name, fault))?;
        }

        let is_own = self.own.contains_key(name);
        let mut body = without(text, &module.syntax);
        // The tokenizer can misread a regular expression, so a course's code stays as written.
        if !is_own {
            body = without_comments(&body);
        }
        // A course's module may wait at its top level, as a native one can. No built-in one does.
        let may_wait = is_own && tokens.iter().any(|token| token.text == "await");
        let start = if may_wait { "await (async " } else { "(" };
        let variable = format!("$module{}", self.linked.len());
        let exports = module.exports;
        let names = exports.join(", ");
        self.output += &format!(
            "// {name:?}\nconst {variable} = {start}() => {{\n{bindings}{body}\n;return {{ {names} }};\n}})();\n"
        );
        self.linked.insert(name, Linked { variable, exports });
        Ok(())
    }

    /// Links the module that an import refers to, and gives its name.
    fn link_import(&mut self, importer: &'a str, import: &Import) -> Result<&'a str, Diagnostic> {
        let target = self
            .resolve(importer, import.path)
            .map_err(|fault| self.error(importer, fault.at(import.path_span.clone())))?;
        self.chain.push((importer, import.path_span.clone()));
        if let Some(start) = self.chain.iter().position(|(name, _)| *name == target) {
            return Err(self.circle_error(&self.chain[start..]));
        }
        self.link(target)?;
        self.chain.pop();
        Ok(target)
    }

    fn resolve(&self, importer: &str, path: &str) -> Result<&'a str, Fault> {
        let target = join_path(importer, path).ok_or_else(|| {
            Fault::new(format!("`{path}` is not a path within templates/modules")).hint(
                "a page loads nothing else, so put the module there and import it as \"./name.js\"",
            )
        })?;
        let mut names = self.sources.keys().copied();
        names.find(|name| *name == target).ok_or_else(|| {
            Fault::new(format!("there is no module `{path}`"))
                .suggest(&target, self.sources.keys().copied())
                .hint(format!(
                    "write templates/modules/{target}, or correct the path, which ends in `.js`"
                ))
        })
    }

    /// The line that takes the place of an import.
    fn bind(&self, import: &Import, target: &str) -> Result<String, Fault> {
        let Linked { variable, exports } = &self.linked[target];
        let mut properties = Vec::new();
        for ImportedName { exported, local } in &import.names {
            let name = exported.text;
            if !exports.contains(&name) {
                let message = format!("templates/modules/{target} does not export `{name}`");
                return Err(Fault::new(message)
                    .at(exported.span())
                    .suggest(name, exports.iter().copied())
                    .hint(format!(
                        "correct the name, or declare `{name}` with `export` in that module"
                    )));
            }
            properties.push(if name == *local {
                name.to_owned()
            } else {
                format!("{name}: {local}")
            });
        }
        let properties = properties.join(", ");
        Ok(format!("const {{ {properties} }} = {variable};\n"))
    }

    /// Points into a course's own module, since the built-in ones have no circle.
    fn circle_error(&self, circle: &[(&str, Span)]) -> Diagnostic {
        let is_own = |(name, _): &(&str, Span)| self.own.contains_key(*name);
        let start = circle.iter().rposition(is_own).unwrap_or(0);
        let names: Vec<&str> = circle[start..]
            .iter()
            .chain(&circle[..=start])
            .map(|(name, _)| *name)
            .collect();
        let (importer, span) = &circle[start];
        let fault = Fault::new(format!("imports go in a circle: {}", names.join(" → ")))
            .at(span.clone())
            .hint("move what these modules share into one that imports none of them");
        self.error(importer, fault)
    }

    fn error(&self, name: &str, fault: Fault) -> Diagnostic {
        Diagnostic::error(fault).in_file(self.sources[name])
    }
}

/// Where an import leads, unless its path is not relative or leaves the folder.
fn join_path(importer: &str, path: &str) -> Option<String> {
    if !path.starts_with("./") && !path.starts_with("../") {
        return None;
    }
    let mut parts: Vec<&str> = importer.split('/').collect();
    parts.pop();
    for part in path.split('/') {
        match part {
            "." => {}
            ".." => _ = parts.pop()?,
            _ => parts.push(part),
        }
    }
    Some(parts.join("/"))
}

/// The spans must be in order.
fn without(text: &str, spans: &[Span]) -> String {
    let mut kept = String::with_capacity(text.len());
    let mut from = 0;
    for span in spans {
        kept += &text[from..span.start];
        from = span.end;
    }
    kept + &text[from..]
}

/// HTML ends a script at `</script`, even inside a string or a comment.
fn escape_end_tags(script: &str) -> String {
    let mut parts = script.split("</");
    let mut escaped = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let ends_script = part
            .get(.."script".len())
            .is_some_and(|tag| tag.eq_ignore_ascii_case("script"));
        escaped += if ends_script { "<\\/" } else { "</" };
        escaped += part;
    }
    escaped
}
