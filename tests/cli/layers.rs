//! The direction of imports.

use std::fs;
use std::path::Path;

use crate::support::project;

/// The text of a Rust file, or of all those below a folder.
fn source(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries
            .map(|entry| source(&entry.unwrap().path()))
            .collect(),
        Err(_) => fs::read_to_string(path.with_extension("rs")).unwrap_or_default(),
    }
}

#[test]
fn each_module_imports_only_from_those_above_it_in_the_manual() {
    let tour = fs::read_to_string(project().join("docs/architecture.md")).unwrap();
    let table = tour
        .split("\n## ")
        .find(|section| section.starts_with("Layers"))
        .unwrap();
    let layers: Vec<&str> = table
        .lines()
        .filter_map(|row| row.strip_prefix("| `")?.split('`').next())
        .collect();
    let library = source(&project().join("src/lib"));
    assert_eq!(
        layers.len(),
        library
            .lines()
            .filter(|line| line.starts_with("mod "))
            .count()
    );
    for (index, layer) in layers.iter().enumerate() {
        let text = source(&project().join("src").join(layer));
        assert!(!text.is_empty(), "there is no module {layer}");
        for later in &layers[index + 1..] {
            assert!(
                !text.contains(&format!("crate::{later}")),
                "{layer} imports from {later}"
            );
        }
    }
}
