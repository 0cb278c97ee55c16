//! Checks the tile sets, and embeds `assets/` and `scenes/` so that the binary needs no files.

use std::{
    env,
    error::Error,
    fmt::Write,
    fs, io,
    path::{Path, PathBuf},
    process::ExitCode,
};

#[path = "src/rules/tiles/schema.rs"]
#[allow(dead_code, reason = "the build only checks; the crate uses the rest")]
mod schema;

/// A table in `src/embedded.rs`: its name, its folder, and the ending of the text files in it.
const TABLES: [(&str, &str, &str); 6] = [
    ("TILE_SETS", "assets/tiles", "ron"),
    ("LOCALES", "assets/locales", "ftl"),
    ("SCENES", "scenes", "ron"),
    ("PAGES", "assets/web", "html"),
    ("SCRIPTS", "assets/web", "js"),
    ("STYLES", "assets/web", "css"),
];

fn main() -> ExitCode {
    match check_tiles().and_then(|()| embed()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            println!("cargo::error={error}");
            ExitCode::FAILURE
        }
    }
}

fn check_tiles() -> Result<(), Box<dyn Error>> {
    let mut sets = Vec::new();
    for (name, path) in files(Path::new("assets/tiles"), "ron")? {
        let text = fs::read_to_string(&path).map_err(|e| format!("{}: {e}", path.display()))?;
        sets.push((name, text));
    }
    let tiles = schema::read_sets(sets.iter().map(|(name, text)| (name.as_str(), text.as_str())))?;
    for set in ["base", "river"] {
        if tiles.iter().filter(|(own, tile)| *own == set && tile.start).count() != 1 {
            return Err(format!("assets/tiles/{set}.ron needs exactly one start tile").into());
        }
    }
    if tiles.iter().filter(|(_, tile)| tile.marks.contains(&schema::Mark::Abbey)).count() != 1 {
        return Err("assets/tiles needs exactly one abbey".into());
    }
    Ok(())
}

fn embed() -> Result<(), Box<dyn Error>> {
    let mut code = String::new();
    for (table, folder, extension) in TABLES {
        println!("cargo::rerun-if-changed={folder}");
        writeln!(code, "pub static {table}: &[(&str, &str)] = &[")?;
        for (name, path) in files(Path::new(folder), extension)? {
            let path = format!("concat!(env!(\"CARGO_MANIFEST_DIR\"), \"/\", {path:?})");
            writeln!(code, "    ({name:?}, include_str!({path})),")?;
        }
        writeln!(code, "];")?;
    }
    fs::write(PathBuf::from(env::var("OUT_DIR")?).join("embedded.rs"), code)?;
    Ok(())
}

/// The files below `folder`, sorted by their names: the path inside it, less the extension.
fn files(folder: &Path, extension: &str) -> io::Result<Vec<(String, PathBuf)>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let stem = path.file_stem().unwrap_or_default().to_string_lossy().into_owned();
        if path.is_dir() {
            let inner = files(&path, extension)?.into_iter();
            found.extend(inner.map(|(name, path)| (format!("{stem}/{name}"), path)));
        } else if path.extension().is_some_and(|ending| ending == extension) {
            found.push((stem, path));
        }
    }
    found.sort();
    Ok(found)
}
