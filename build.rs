//! Compiles in the templates, the bundled course and the notebook's page, and fingerprints the
//! source for the caches.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::path::{Path, PathBuf};
use std::{env, fs, io};

/// The files below a folder that are not hidden, in order.
fn files(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        if entry.file_name().to_string_lossy().starts_with('.') {
            continue;
        }
        found.extend(if entry.path().is_dir() {
            files(&entry.path())?
        } else {
            vec![entry.path()]
        });
    }
    found.sort();
    Ok(found)
}

/// Whether it is for Linux, by the system's own linker, and with glibc as a shared library.
fn links_with_plain_glibc() -> bool {
    let setting = |name| env::var(name).unwrap_or_default();
    setting("TARGET").ends_with("-linux-gnu")
        && setting("RUSTC_LINKER").is_empty()
        && !setting("CARGO_CFG_TARGET_FEATURE").contains("crt-static")
}

fn main() -> io::Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").unwrap_or_default());
    for folder in ["templates", "lessons", "notebook"] {
        let mut list = String::from("&[");
        for file in files(Path::new(folder))? {
            let name = file
                .iter()
                .skip(1)
                .map(|part| part.to_string_lossy())
                .collect::<Vec<_>>()
                .join("/");
            list += &format!(
                "({name:?}, include_str!(concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/{folder}/\", {name:?}))),"
            );
        }
        fs::write(out.join(format!("{folder}.rs")), list + "]")?;
    }
    let mut hasher = DefaultHasher::new();
    for file in [
        files(Path::new("src"))?,
        files(Path::new("templates"))?,
        vec!["Cargo.toml".into(), "Cargo.lock".into()],
    ]
    .concat()
    {
        fs::read(file).ok().hash(&mut hasher);
    }
    println!("cargo::rustc-env=LIFEDOC_BUILD={:016x}", hasher.finish());
    if env::var("CARGO_CFG_TARGET_ARCH").is_ok_and(|arch| arch == "wasm32") {
        // As much stack as a program has on Linux.
        println!("cargo::rustc-link-arg=-zstack-size={}", 8 << 20);
    }
    if links_with_plain_glibc() {
        // Relocating Typst's tables would take most of the time that the program needs to start.
        println!("cargo::rustc-link-arg-bins=-no-pie");
    }
    for watched in ["src", "templates", "lessons", "notebook", "Cargo.lock"] {
        println!("cargo::rerun-if-changed={watched}");
    }
    Ok(())
}
