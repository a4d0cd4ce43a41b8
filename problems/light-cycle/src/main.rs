//! `cargo test` runs this as the kata's tests, and the judge as its worker.
//!
//! Every other kata says all of this as `harness::main!(KATA)`.

use std::process::ExitCode;

use light_cycle::KATA;

#[cfg(not(test))]
fn main() -> ExitCode {
    harness::serve(KATA)
}

#[cfg(test)]
fn main() -> ExitCode {
    harness::test(KATA, &[cases::case_1_reference, cases::case_2_naive])
}

/// rstest makes a group of tests for each version. walkdir gives that a test for each case file in
/// `testdata/light-cycle`, and the insta snapshot beside the file holds the answer.
#[cfg(test)]
#[rstest::rstest]
#[case::reference(harness::Version::Reference)]
#[case::naive(harness::Version::Naive)]
#[test_attr(harness::test_group)]
fn cases(#[case] version: harness::Version) -> harness::TestGroup {
    harness::each_case(KATA, move |case| case.compare_with_snapshot(version))
}
