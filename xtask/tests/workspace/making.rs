//! `init` and `new`.

use super::*;

#[test]
fn init_refuses_a_folder_that_is_not_empty() {
    let learner = Learner::new();
    learner.write("mine/notes.txt", "mine");
    learner.run(&["init", &learner.path("mine")]).shows(2, &["is not empty"]);
    assert_eq!(fs::read_dir(learner.path("mine")).unwrap().count(), 1);
}

#[test]
fn init_refuses_a_path_that_cargo_would_misread() {
    let learner = Learner::new();
    learner.run(&["init", &learner.path("[연습]/gym")]).shows(2, &["square brackets"]);
    assert!(!fs::exists(learner.path("[연습]")).unwrap());
}

#[cfg(unix)]
#[test]
fn an_interrupted_new_leaves_nothing() {
    use std::os::unix::fs::PermissionsExt;
    use std::os::unix::process::ExitStatusExt;

    let gym = Gym::enter();
    let rustfmt = gym.learner.write("bin/rustfmt", "#!/bin/sh\nkill -TERM $PPID");
    fs::set_permissions(rustfmt, fs::Permissions::from_mode(0o755)).unwrap();
    let count = || {
        ["", "problems", "testdata"]
            .map(|folder| fs::read_dir(gym.root.join(folder)).unwrap().count())
    };
    let before = count();
    let status =
        gym.learner.command(&["new", "two-sum"]).env("PATH", gym.learner.path("bin")).status();
    assert_eq!((status.unwrap().signal(), count()), (Some(15), before));
}

#[test]
fn a_new_kata_turns_green_as_it_is_written_and_breaks_no_other() {
    let mut gym = Gym::enter();
    gym.kata("new two-sum").shows(0, &["cargo test -p two-sum"]);
    gym.cargo("test -p two-sum")
        .shows(0, &["ignored, not written yet", "0 passed; 0 failed; 6 ignored"]);

    gym.kata("hint two-sum --solution").shows(2, &["two-sum has no reference yet"]);

    gym.edit(
        "problems/two-sum/src/reference.rs",
        "todo!(\"not written yet\")",
        "_input.numbers.iter().sum(",
    );
    gym.kata("judge two-sum --solution reference").shows(2, &["two-sum does not compile"]);
    gym.kata("judge light-cycle --solution reference").shows(0, &["score 100"]);
    gym.cargo("xtask list").shows(0, &["two-sum"]);

    gym.edit("problems/two-sum/src/reference.rs", "sum(", "sum()");
    gym.kata("hint two-sum --solution").shows(0, &["fn solution(numbers: Vec<i64>) -> i64"]);
    gym.cargo("test -p two-sum").shows(0, &["1 passed; 0 failed; 5 ignored"]);
    gym.edit(
        "problems/two-sum/src/naive.rs",
        "todo!(\"not written yet\")",
        "_input.numbers.iter().rev().sum()",
    );
    gym.kata("bless two-sum").shows(0, &["1 written"]);
    gym.cargo("test -p two-sum -- --nocapture").shows(0, &["3 passed; 0 failed; 3 ignored"]);

    // What is written is asked of the kata, whatever its functions are called.
    gym.edit("problems/two-sum/src/inputs.rs", "pub fn random", "pub fn any");
    gym.edit("problems/two-sum/src/lib.rs", "inputs::random", "inputs::any");
    gym.cargo("test -p two-sum random").shows(0, &["1 passed; 0 failed; 1 ignored"]);
    gym.edit(
        "problems/two-sum/src/naive.rs",
        "_input.numbers.iter()",
        "if _input.numbers.len() == 1 { todo!() } _input.numbers.iter()",
    );
    gym.cargo("test -p two-sum random").shows(101, &["not-implemented on a random input"]);

    for line in ["// Pitfall::new", "//     crate::reference", "// }),"] {
        gym.edit("problems/two-sum/src/pitfalls.rs", line, &line[3..]);
    }
    gym.cargo("test -p two-sum pitfall").shows(101, &["no example or accuracy case catches"]);

    gym.edit("problems/two-sum/kata.toml", "returns = \"i64\"", "returns = \"Vec<i64>\"");
    gym.cargo("test -p two-sum").shows(101, &["`returns = \"Vec<i64>\"` does not fit examples/1"]);
}

#[test]
fn the_name_of_a_kata_that_was_removed_is_free_again() {
    let mut gym = Gym::enter();
    gym.edit(
        "Cargo.lock",
        "[[package]]",
        "[[package]]\nname = \"gone\"\nversion = \"0.2.0\"\n\n[[package]]",
    );
    gym.kata("new gone --dry-run").shows(0, &["Nothing was written"]);
}
