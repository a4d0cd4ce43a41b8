//! Lists the katas that Cargo.toml names, and the files to embed.

#[path = "../gym/src/contents.rs"]
mod contents;

use std::error::Error;
use std::path::{Path, PathBuf};
use std::{env, fs};

const KATA_FOLDERS: [&str; 2] = ["problems", "testdata"];

fn main() -> Result<(), Box<dyn Error>> {
    let manifest: toml::Table = fs::read_to_string("Cargo.toml")?.parse()?;
    let dependencies = manifest["dependencies"].as_table().ok_or("there are no dependencies")?;
    let slugs: Vec<&String> = dependencies.keys().filter(|name| *name != "harness").collect();

    let is_release = env::var("PROFILE")? == "release";
    let parts: &[&str] = if is_release { &contents::PARTS } else { &KATA_FOLDERS };
    for part in parts.iter().chain(&["xtask/built-in"]) {
        println!("cargo::rerun-if-changed=../../{part}");
    }
    let root = Path::new("../..").canonicalize()?;
    let is_kata_file = |file: &PathBuf| {
        let is_in =
            |folder| slugs.iter().any(|slug| file.starts_with(Path::new(folder).join(slug)));
        KATA_FOLDERS.into_iter().any(is_in)
    };
    let (kata_files, mut other_files): (Vec<_>, Vec<_>) =
        contents::files(&root, parts)?.into_iter().partition(is_kata_file);
    other_files.retain(|_| is_release);

    let embed = |file: PathBuf| format!("({file:?}, include_bytes!({:?}))", root.join(&file));
    write_list("katas.rs", slugs.iter().map(|slug| format!("{}::KATA", slug.replace('-', "_"))))?;
    write_list("kata_files.rs", kata_files.into_iter().map(embed))?;
    write_list("other_files.rs", other_files.into_iter().map(embed))
}

fn write_list(name: &str, items: impl Iterator<Item = String>) -> Result<(), Box<dyn Error>> {
    let list = format!("&[{}]", items.collect::<Vec<_>>().join(",\n"));
    Ok(fs::write(Path::new(&env::var("OUT_DIR")?).join(name), list)?)
}
