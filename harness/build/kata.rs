//! The build script that katas written by version 0.1 name in their `Cargo.toml`. It lists the case
//! files for rstest, and sets the flags by which their `tests/cases.rs` ignores unwritten parts.
//! A newer kata has no build script.

#[path = "../macros/src/cases.rs"]
mod cases;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    let slug = env::var("CARGO_PKG_NAME").expect("cargo names the package");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo names the output folder"));
    let testdata = Path::new("../../testdata").join(slug);
    println!("cargo::rerun-if-changed={}", testdata.display());
    fs::write(out.join("with_every_case.rs"), with_every_case(&testdata))?;

    flag("naive_is_stub", code("src/naive.rs").contains("todo!("));
    flag("reference_is_stub", code("src/reference.rs").contains("todo!("));
    flag("generator_is_stub", !code("src/inputs.rs").contains("fn random"));
    flag("pitfalls_are_stub", !code("src/pitfalls.rs").contains("Pitfall::"));
    Ok(())
}

/// A macro that gives each `#[rstest]` function inside it one `#[case]` a file.
fn with_every_case(testdata: &Path) -> String {
    let cases: String = cases::find(testdata).iter().map(cases::CaseName::attribute).collect();
    format!(
        "macro_rules! with_every_case {{
            ($(#[$rstest:ident] $(#[$($attribute:tt)*])* fn $name:ident $case:tt $body:block)*) => {{
                $(#[$rstest] {cases} $(#[$($attribute)*])* fn $name $case $body)*
            }};
        }}"
    )
}

/// A source file without its comments.
fn code(file: &str) -> String {
    let Ok(text) = fs::read_to_string(file) else { return String::new() };
    println!("cargo::rerun-if-changed={file}");
    text.lines().filter_map(|line| line.split("//").next()).collect()
}

fn flag(name: &str, set: bool) {
    println!("cargo::rustc-check-cfg=cfg({name})");
    if set {
        println!("cargo::rustc-cfg={name}");
    }
}
