//! The commands that only `cargo xtask` has.

use rstest::rstest;

use super::*;
use crate::support::korean::assert_korean;
use crate::support::lacks_python;

#[rstest]
fn cargo_xtask_offers_a_command_that_kata_sends_there(
    #[values("bench", "bundle", "dist")] command: &str,
) {
    let (learner, completion) = (Learner::new(), format!("kata,{command})"));
    learner.xtask("--help").shows(0, &["Usage: cargo xtask", "judge", &format!(" {command} ")]);
    learner.xtask("completions bash").shows(0, &[&completion]);
    learner.run(&["--help"]).shows(0, &["Usage: kata"]).hides(&[&format!(" {command} ")]);
    learner.run(&["completions", "bash"]).shows(0, &[]).hides(&[&completion]);
    learner.run(&[command]).shows(2, &[&format!("Run `cargo xtask {command}`")]);
}

#[rstest]
fn its_help_is_korean(#[values("bench", "bundle", "dist")] command: &str) {
    let learner = Learner::new().reading("ko");
    let mut help = learner.xtask(&format!("{command} --help")).shows(0, &["사용법:"]);
    help.stdout = help.stdout.replace("cargo xtask", "kata");
    assert_korean(&help.hides(&["Options", "Usage", "default", "Print"]));
}

#[rstest]
fn bench_keeps_its_json(#[values(support::V0_1, support::V0_2)] release: &str) {
    if !lacks_python() {
        let old = fs::read_to_string(support::released(release, "bench.json")).unwrap();
        let new = Learner::new().xtask("bench history --rounds=1 --json").stdout;
        support::assert_keeps_fields("bench", &old.parse().unwrap(), &new.parse().unwrap());
    }
}
