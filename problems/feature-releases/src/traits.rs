//! What may set a failing list of features apart.

use harness::Trait;

use crate::why::finishing_days;
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new(
        "passes-100",
        "a feature passes 100 without landing on it",
        |Input { progresses, speeds }, _| {
            progresses.iter().zip(speeds).any(|(progress, speed)| (100 - progress) % speed != 0)
        },
    ),
    Trait::new(
        "slower-but-waiting",
        "a feature takes longer than the one before it, yet goes out with it",
        |input, releases| finishing_days(input).chunk_by(|a, b| a >= b).count() > releases.len(),
    ),
    Trait::new("same-day", "two features are finished on the same day", |input, _| {
        let days = finishing_days(input);
        (1..days.len()).any(|feature| days[..feature].contains(&days[feature]))
    }),
    Trait::new("several-releases", "there are several releases", |_, releases| releases.len() > 1),
    Trait::new(
        "just-after-an-exact-one",
        "a feature passes 100 on the day that another lands on it, or on the next",
        |input, _| {
            let days = finishing_days(input);
            let is_exact = |at: &usize| (100 - input.progresses[*at]) % input.speeds[*at] == 0;
            let (exact, past): (Vec<_>, Vec<_>) = (0..days.len()).partition(is_exact);
            exact.iter().any(|&one| {
                past.iter().any(|&other| (days[one]..=days[one] + 1).contains(&days[other]))
            })
        },
    ),
];
