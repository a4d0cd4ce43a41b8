//! What may set a failing list of jobs apart.

use harness::Trait;

use crate::timeline::{runs, total};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("out-of-order", "the jobs are not listed in order of request", |input, _| {
        !input.jobs.is_sorted_by_key(|job| job[0])
    }),
    Trait::new("overtaking", "a job runs before one that was requested earlier", |input, _| {
        !runs(input).is_sorted_by_key(|run| run.request)
    }),
    Trait::new(
        "exact-arrival",
        "a job is requested just as another ends, and runs next",
        |input, _| runs(input).windows(2).any(|pair| pair[0].finish == pair[1].request),
    ),
    Trait::new("half-or-more", "the mean has a fraction of a half or more", |input, _| {
        2 * (total(&runs(input)) % input.jobs.len()) >= input.jobs.len()
    }),
    Trait::new(
        "unequal-digits",
        "request times differ in their number of digits",
        |Input { jobs }, _| {
            let digits = |time: usize| time.max(1).ilog10();
            jobs.iter().any(|job| digits(job[0]) != digits(jobs[0][0]))
        },
    ),
];
