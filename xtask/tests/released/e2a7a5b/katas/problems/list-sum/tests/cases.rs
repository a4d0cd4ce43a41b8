//! One test for each version and each case in `testdata/list-sum`.

use rstest::rstest;

include!(concat!(env!("OUT_DIR"), "/with_every_case.rs"));

const SUITE: harness::Suite = harness::suite!(list_sum::ListSum);

with_every_case! {
    #[rstest]
    #[cfg_attr(reference_is_stub, ignore = "not written yet")]
    fn reference(#[case] file: &str) {
        SUITE.reference(file);
    }

    #[rstest]
    #[cfg_attr(naive_is_stub, ignore = "not written yet")]
    fn naive(#[case] file: &str) {
        SUITE.naive(file);
    }
}

harness::whole_kata_tests!(SUITE);
