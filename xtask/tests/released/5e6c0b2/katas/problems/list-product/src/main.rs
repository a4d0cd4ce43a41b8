//! `cargo test` runs this as the kata's tests, and `cargo xtask` as its judge.

harness::main!(list_product::KATA);
