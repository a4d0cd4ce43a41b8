//! `cargo test` runs this as the kata's tests, and `cargo xtask` as its judge.

harness::main!(second_tallest::KATA);
