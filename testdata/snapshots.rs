//! Empty on purpose. `cargo insta` looks for snapshots only in the folders of cargo's targets, and
//! this file makes `testdata` one. `harness/macros/Cargo.toml` names it.
