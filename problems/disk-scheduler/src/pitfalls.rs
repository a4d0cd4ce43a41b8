//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, DiskScheduler, Input, timeline};

pub const ALL: &[Pitfall<DiskScheduler>] = &[
    Pitfall::new(
        "assumes-sorted",
        "You take in the jobs as they are listed, and stop at the first that is not requested \
         yet. Is the list in order of time?",
        |input| solve(input, Mistake::AssumesSorted),
    ),
    Pitfall::new(
        "first-come-first-served",
        "You run the jobs in the order of their requests. When several are waiting, which one \
         does the disk choose?",
        |input| solve(input, Mistake::FirstComeFirstServed),
    ),
    Pitfall::new(
        "misses-exact-arrival",
        "You overlook a job that is requested just as another ends. From which moment is a job \
         waiting?",
        |input| solve(input, Mistake::MissesExactArrival),
    ),
    Pitfall::new(
        "rounds-mean",
        "Your schedule is right, but you round the mean to the nearest whole number. Which way \
         should it go?",
        |input: &Input| {
            let count = input.jobs.len();
            (timeline::total(&timeline::runs(input)) + count / 2) / count
        },
    ),
    Pitfall::new(
        "text-sort",
        "You put a request at 10 before one at 9, as if the rows were text. What does \
         JavaScript's sort compare when it is given no function?",
        |input| solve(input, Mistake::TextSort),
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    AssumesSorted,
    FirstComeFirstServed,
    MissesExactArrival,
    TextSort,
}

fn solve(Input { jobs }: &Input, mistake: Mistake) -> Answer {
    let mut coming: Vec<&Vec<usize>> = jobs.iter().collect();
    match mistake {
        Mistake::AssumesSorted => {}
        Mistake::TextSort => coming.sort_by_key(|job| format!("{},{}", job[0], job[1])),
        _ => coming.sort(),
    }
    let mut waiting = Vec::new();
    let mut now = 0;
    let mut total = 0;
    for _ in jobs {
        let lateness = usize::from(mistake == Mistake::MissesExactArrival);
        let mut arrived = coming.iter().take_while(|job| job[0] + lateness <= now).count();
        if arrived == 0 && waiting.is_empty() {
            now = coming[0][0];
            arrived = coming.iter().take_while(|job| job[0] <= now).count();
        }
        waiting.extend(coming.drain(..arrived));
        if mistake != Mistake::FirstComeFirstServed {
            waiting.sort_by_key(|job| job[1]);
        }
        let job = waiting.remove(0);
        now += job[1];
        total += now - job[0];
    }
    total / jobs.len()
}
