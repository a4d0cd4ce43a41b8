//! Mistakes that people really make.

use harness::Pitfall;

use crate::why::finishing_days;
use crate::{Answer, FeatureReleases, Input, reference};

pub const ALL: &[Pitfall<FeatureReleases>] = &[
    Pitfall::new(
        "floor-days",
        "You leave out a last day that is only partly needed. With 5 percent left at 2 a day, on \
         which day is the feature finished? Look for a division of two integers too.",
        |Input { progresses, speeds }| {
            let days = progresses.iter().zip(speeds).map(|(done, speed)| (100 - done) / speed);
            group(&days.collect::<Vec<_>>(), |release, day| day <= release)
        },
    ),
    Pitfall::new(
        "compares-neighbour",
        "You compare each feature only with the one just before it. If that one is waiting too, \
         which feature sets the day of the release?",
        |input| finishing_days(input).chunk_by(|a, b| a >= b).map(<[i32]>::len).collect(),
    ),
    Pitfall::new(
        "equal-day-splits",
        "A feature that is finished on the very day of a release gets a release of its own. How \
         many releases can one day have?",
        |input| group(&finishing_days(input), |release, day| day < release),
    ),
    Pitfall::new(
        "last-release-lost",
        "The last release is missing. When do you add a release to the answer, and does that \
         happen at the end of the list?",
        |input| {
            let mut releases = reference::solve(input);
            releases.pop();
            releases
        },
    ),
];

/// The sizes of the releases, if `joins` takes the day of a release and that of a feature.
fn group(mut days: &[i32], joins: fn(i32, i32) -> bool) -> Answer {
    let mut releases = Vec::new();
    while !days.is_empty() {
        let size = (1..days.len()).find(|&next| !joins(days[0], days[next]));
        let size = size.unwrap_or(days.len());
        releases.push(size);
        days = &days[size..];
    }
    releases
}
