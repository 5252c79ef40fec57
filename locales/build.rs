//! Lists each language's folder and embeds its files, so that adding a language takes no Rust.
//! Cargo runs this again whenever a file of the crate changes.

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn sorted_entries(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let entries = fs::read_dir(folder)?.map(|entry| Ok(entry?.path()));
    let mut paths = entries.collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}

fn main() -> io::Result<()> {
    let mut folders = sorted_entries(&env::current_dir()?)?;
    folders.retain(|folder| folder.join("language.ftl").exists());
    // English comes first, because it is the default.
    folders.sort_by_key(|folder| !folder.ends_with("en"));
    let codes = Vec::from_iter(folders.iter().filter_map(|folder| folder.file_name()));
    let mut code =
        format!("pub const CODES: &[&str] = &{codes:?}; const FILES: &[&[(&str, &str)]] = &[");
    for folder in &folders {
        code += "&[";
        for file in sorted_entries(folder)? {
            if file.extension().is_some_and(|extension| extension == "ftl" || extension == "toml") {
                let name = file.file_stem().unwrap_or_default();
                code += &format!("({name:?}, include_str!({file:?})),");
            }
        }
        code += "],";
    }
    fs::write(Path::new(&env::var_os("OUT_DIR").unwrap_or_default()).join("files.rs"), code + "];")
}
