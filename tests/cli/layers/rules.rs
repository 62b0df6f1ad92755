//! The three rules. Each returns its faults as lines to print.

use std::collections::{BTreeMap, BTreeSet, VecDeque};

use super::parse::{Library, Mention, Module, Path, Place};

/// What only the hosts may name.
const SYSTEM: &[&str] = &[
    "std::env",
    "std::fs",
    "std::net",
    "std::path",
    "std::process",
    "std::time",
    "std::io::stdin",
    "std::io::stdout",
    "std::io::stderr",
    "std::io::Stdin",
    "std::io::Stdout",
    "std::io::Stderr",
    "anstream::stdout",
    "anstream::stderr",
    "fontdb",
    "notify",
    "tempfile",
    "tokio",
    "walkdir",
];
const PRINT_MACROS: &[&str] = &["print", "println", "eprint", "eprintln", "dbg"];

/// A full path that is named somewhere below the crate's root.
struct Use<'a> {
    /// The top-level module that it is in.
    layer: &'a str,
    module: &'a Module,
    mention: &'a Mention,
    path: Path,
}

fn uses(library: &Library) -> Vec<Use<'_>> {
    let mut uses = Vec::new();
    for (name, module) in &library.modules {
        let Some(layer) = name.get(1) else { continue };
        for mention in &module.mentions {
            uses.extend(
                library
                    .full_paths(name, mention)
                    .into_iter()
                    .map(|path| Use {
                        layer,
                        module,
                        mention,
                        path,
                    }),
            );
        }
    }
    uses
}

fn top_level(library: &Library) -> BTreeMap<&str, &Module> {
    let modules = library.modules.iter();
    modules
        .filter(|(name, module)| name.len() == 2 && !module.is_test)
        .map(|(name, module)| (name[1].as_str(), module))
        .collect()
}

/// The modules in the tables of the manual's "Layers" section, from the top.
pub fn layers(manual: &str) -> Vec<&str> {
    let section = manual
        .split("\n## ")
        .find(|section| section.starts_with("Layers"))
        .expect("the manual has a section called Layers");
    section
        .lines()
        .filter_map(|row| row.strip_prefix("| `")?.split('`').next())
        .collect()
}

/// Where `layers` are not the library's modules, or one imports from a later one or from the root.
/// Tests count too.
pub fn layer_faults(library: &Library, layers: &[&str]) -> Vec<String> {
    let declared = top_level(library);
    let mut faults = BTreeSet::new();
    for name in declared.keys().chain(layers) {
        let rows = layers.iter().filter(|layer| *layer == name).count();
        if !declared.contains_key(name) {
            faults.insert(format!("the manual lists {name}, but lib.rs does not"));
        } else if rows != 1 {
            faults.insert(format!("the manual lists {name} {rows} times"));
        }
    }
    let rank = |name: &str| layers.iter().position(|layer| *layer == name);
    for found in uses(library) {
        let (Some(own_rank), [root, target, rest @ ..]) = (rank(found.layer), &found.path[..])
        else {
            continue;
        };
        if root != "crate" {
            continue;
        }
        let file = &found.module.file;
        // `crate::build(..)` calls a function, though there is a module of that name.
        let is_value = rest.is_empty() && found.mention.place == Place::Code;
        if is_value || !library.modules.contains_key(&found.path[..2]) {
            faults.insert(format!("{file} uses {target} of the crate's root"));
        } else if rank(target).is_some_and(|rank| rank > own_rank) {
            faults.insert(format!("{file} imports from {target}, which is below it"));
        }
    }
    faults.into_iter().collect()
}

/// For each file, the files that it imports from, each with one of the names.
type Imports<'a> = BTreeMap<&'a str, BTreeMap<&'a str, String>>;

fn imports(library: &Library) -> Imports<'_> {
    let mut imports = Imports::new();
    for found in uses(library) {
        if found.mention.is_test || found.mention.place == Place::ReExport {
            continue;
        }
        for definer in library.definers(&found.path) {
            let sources = imports.entry(&found.module.file).or_default();
            sources
                .entry(&definer.file)
                .or_insert_with(|| found.mention.path.join("::"));
        }
    }
    imports
}

/// The shortest circle through each import that leaves a folder and leads back.
pub fn circles(library: &Library) -> Vec<String> {
    fn folder(file: &str) -> &str {
        file.rsplit_once('/').map_or("", |(folder, _)| folder)
    }
    let imports = imports(library);
    let mut circles = BTreeSet::new();
    for (file, sources) in &imports {
        for source in sources
            .keys()
            .filter(|source| folder(source) != folder(file))
        {
            if let Some(mut circle) = shortest_chain(&imports, source, file) {
                // The same circle is met from each of its folders.
                let first = (0..circle.len()).min_by_key(|&index| circle[index]);
                circle.rotate_left(first.unwrap());
                circle.push(circle[0]);
                circles.insert(circle);
            }
        }
    }
    let describe = |circle: Vec<&str>| {
        let steps = circle
            .windows(2)
            .map(|pair| format!(" -> {} ({})", pair[1], imports[pair[0]][pair[1]]));
        circle[0].to_owned() + &steps.collect::<String>()
    };
    circles.into_iter().map(describe).collect()
}

/// Files that each import from the next, with both ends.
fn shortest_chain<'a>(imports: &Imports<'a>, from: &'a str, to: &str) -> Option<Vec<&'a str>> {
    let mut seen = BTreeSet::from([from]);
    let mut chains = VecDeque::from([vec![from]]);
    while let Some(chain) = chains.pop_front() {
        let last = chain[chain.len() - 1];
        if last == to {
            return Some(chain);
        }
        for &next in imports.get(last).into_iter().flat_map(BTreeMap::keys) {
            if seen.insert(next) {
                chains.push_back([&chain[..], &[next]].concat());
            }
        }
    }
    None
}

/// Where a module that is built for every target names files, sockets, clocks or the terminal,
/// outside its tests.
pub fn uses_of_the_system(library: &Library) -> Vec<String> {
    let declared = top_level(library);
    let mut faults = BTreeSet::new();
    for found in uses(library) {
        let in_compiler = declared
            .get(found.layer)
            .is_some_and(|layer| !layer.is_host);
        if in_compiler && !found.mention.is_test && is_system(&found.path) {
            faults.insert(format!(
                "{} names {}",
                found.module.file,
                found.path.join("::")
            ));
        }
    }
    faults.into_iter().collect()
}

fn is_system(path: &[String]) -> bool {
    let last = &path[path.len() - 1];
    let may_be_macro = last.ends_with('!') || path[0] == "std";
    if may_be_macro && PRINT_MACROS.contains(&last.trim_end_matches('!')) {
        return true;
    }
    let text = path.join("::");
    SYSTEM.iter().any(|name| {
        let is_inside = text == *name || text.starts_with(&format!("{name}::"));
        let is_glob_over_it = text
            .strip_suffix('*')
            .is_some_and(|start| name.starts_with(start));
        is_inside || is_glob_over_it
    })
}
