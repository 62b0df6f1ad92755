//! Chooses between linked modules and old-style scripts.
//!
//! The first release joined every `.js` template into one scope. A course with a script that was
//! written for that still gets it, from the frozen files in `templates/format-1`.

use super::link::{CUSTOM, Scripts, link};
use super::syntax::has_import_or_export;
use crate::diagnostic::{Diagnostic, Fault, SourceFile};
use crate::export::templates::Templates;

const MODULES: &str = "modules/";
const MODEL_MAIN: &str = "model-main.js";
const FORMAT_1: &str = "format-1/";

/// The text for a page's `<script type="module">`.
pub fn page_script(templates: &Templates) -> Result<String, Diagnostic> {
    let own = own_scripts(templates);
    if own.old_style.is_empty() {
        return link(&built_in_scripts(MODULES), &own.modules, &[]);
    }
    let mut scripts = built_in_scripts(FORMAT_1);
    scripts.extend(own.old_style);
    let texts: Vec<&str> = scripts
        .values()
        .map(|script| script.text.as_str())
        .collect();
    Ok(texts.join("\n"))
}

/// The same with the player of models. There is none if a course's scripts are from before that
/// player, and so lack what it imports: its models then keep their GIFs.
pub fn model_script(templates: &Templates) -> Option<String> {
    let own = own_scripts(templates);
    if !own.old_style.is_empty() {
        return None;
    }
    // Faults in a course's own modules are left for `page_script` to report.
    link(&built_in_scripts(MODULES), &own.modules, &[MODEL_MAIN]).ok()
}

pub fn is_old_style(templates: &Templates) -> bool {
    !own_scripts(templates).old_style.is_empty()
}

/// A warning for each of a course's modules that [`page_script`] has to leave out.
pub fn unused_modules(templates: &Templates) -> Vec<Diagnostic> {
    let own = own_scripts(templates);
    let Some(cause) = own.old_style.values().next() else {
        return Vec::new();
    };
    let warn = |module| {
        let fault = Fault::new(format!(
            "this module is not used, because {} is an old-style script",
            cause.name
        ))
        .hint("old-style scripts share their names, and cannot be combined with modules")
        .hint(
            "move that script's changes into templates/modules, import the names \
             that they use, and delete it",
        );
        Diagnostic::warning(fault).in_file(module)
    };
    own.modules.values().map(warn).collect()
}

/// A course's scripts, without unchanged copies of the built-in modules.
#[derive(Default)]
struct OwnScripts {
    /// By their paths within `templates/modules`.
    modules: Scripts,
    /// By their paths within `templates`.
    old_style: Scripts,
}

fn own_scripts(templates: &Templates) -> OwnScripts {
    let changed: Vec<_> = templates
        .own
        .iter()
        .filter(|(path, source)| path.ends_with(".js") && !is_built_in_module(path, &source.text))
        .collect();
    // The first release also ran the files in a folder called `modules`, so place is not enough.
    let uses_modules = changed
        .iter()
        .any(|(path, source)| path.starts_with(MODULES) && has_import_or_export(&source.text));
    let mut own = OwnScripts::default();
    for (path, source) in changed {
        match path.strip_prefix(MODULES) {
            Some(name) if uses_modules || name == CUSTOM => {
                own.modules.insert(name.into(), source.clone())
            }
            _ => own.old_style.insert(path.clone(), source.clone()),
        };
    }
    own
}

/// Compares by line, since Git or an editor may have changed the line endings.
fn is_built_in_module(path: &str, text: &str) -> bool {
    path.starts_with(MODULES)
        && Templates::default()
            .get(path)
            .is_some_and(|original| original.lines().eq(text.lines()))
}

fn built_in_scripts(folder: &str) -> Scripts {
    let templates = Templates::default();
    let script = |path: &str| {
        let name = path.strip_prefix(folder)?.to_owned();
        let source = SourceFile::new(format!("built-in templates/{path}"), templates.get(path)?);
        Some((name, source))
    };
    templates
        .names(".js")
        .into_iter()
        .filter_map(script)
        .collect()
}

/// Whether a built-in template is one of the first release's scripts, which no course can replace
/// by that name.
pub fn is_frozen(name: &str) -> bool {
    name.starts_with(FORMAT_1)
}
