//! Mistakes that people really make.

use harness::Pitfall;

use crate::model::{Counts, SCALE, count_pairs};
use crate::{Answer, Input, NewsClustering, reference};

/// `A-z`, `\w`, and a test that allows digits but no underscore.
const LOOSE_TESTS: [fn(&u8) -> bool; 3] = [
    |byte| (b'A'..=b'z').contains(byte),
    |byte| byte.is_ascii_alphanumeric() || *byte == b'_',
    u8::is_ascii_alphanumeric,
];

pub const ALL: &[Pitfall<NewsClustering>] = &[
    Pitfall::new(
        "sets-not-multisets",
        "You count each different pair once. How many pairs does aaa give?",
        |input| {
            compare(input, |headline| {
                let counts = count_pairs(headline, u8::is_ascii_alphabetic);
                counts.into_keys().map(|pair| (pair, 1)).collect()
            })
        },
    ),
    Pitfall::new(
        "strips-before-pairing",
        "You pair letters that have something else between them. Which pairs does a+b give?",
        |input| {
            compare(input, |headline| {
                count_pairs(&headline.replace(|c: char| !c.is_ascii_alphabetic(), ""), |_| true)
            })
        },
    ),
    Pitfall::new(
        "nothing-shared-is-one",
        "You call two headlines the same when they share no pair. When exactly is the similarity \
         set to 1?",
        |input| match reference::solve(input) {
            0 => SCALE,
            similarity => similarity,
        },
    ),
    Pitfall::with_variants(
        "loose-letter-test",
        "Your test for a letter lets other characters in. Try it on _, on ^ and on a digit.",
        LOOSE_TESTS.len(),
        |input, variant| compare(input, |headline| count_pairs(headline, LOOSE_TESTS[variant])),
    ),
    Pitfall::new(
        "divides-first",
        "Your answer is always 0 or 65536. What does dividing one integer by a larger one give?",
        |input| reference::solve(input) / SCALE * SCALE,
    ),
];

fn compare(Input { str1, str2 }: &Input, count: impl Fn(&str) -> Counts) -> Answer {
    let mut union = count(str1);
    let mut shared = 0;
    for (pair, times) in count(str2) {
        let most = union.entry(pair).or_default();
        shared += times.min(*most);
        *most = times.max(*most);
    }
    (SCALE * shared).checked_div(union.values().sum()).unwrap_or(SCALE)
}
