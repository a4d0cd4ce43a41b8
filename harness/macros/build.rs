//! A macro cannot watch a folder, so this does: a new case file rebuilds the katas' tests.

fn main() {
    println!("cargo::rerun-if-changed=../../testdata");
}
