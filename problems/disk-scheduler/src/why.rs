//! The order in which the disk runs the jobs, and what else is waiting each time.

use harness::{listed, text};

use crate::timeline::{self, Run};
use crate::{Answer, Input};

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let runs = timeline::runs(input);
    let name = |run: &Run| format!("{:?}", input.jobs[run.job]);
    let mut free = 0;
    for (at, run @ &Run { request, start, finish, .. }) in runs.iter().enumerate() {
        if free < start {
            lines.push(text!(
                "why-idle",
                "From {free} to {start}, no job is waiting.",
                free,
                start
            ));
        }
        free = finish;
        let job = name(run);
        let others: Vec<&Run> = runs[at + 1..].iter().filter(|it| it.request <= start).collect();
        if request == start && others.iter().any(|it| it.request < start) {
            lines.push(text!(
                "why-just-in-time",
                "{job} is requested just as the disk gets free, so it can be chosen.",
                job
            ));
        }
        lines.push(if others.is_empty() {
            text!(
                "why-alone",
                "At {start}, only {job} is waiting. It runs until {finish}.",
                start,
                job,
                finish
            )
        } else {
            let others = listed(others.into_iter().map(name), ", ");
            text!(
                "why-chosen",
                "At {start}, {job} goes ahead of {others}. It runs until {finish}.",
                start,
                job,
                others,
                finish
            )
        });
    }
    let turnarounds = runs
        .iter()
        .map(|run| format!("{} - {} = {}", run.finish, run.request, run.finish - run.request));
    let turnarounds = listed(turnarounds, ", ");
    lines.push(text!("why-turnarounds", "From request to finish: {turnarounds}.", turnarounds));
    let (mean, told) = mean(&runs);
    lines.push(told);
    mean
}

/// The mean turnaround, and the sentence that gives it.
pub fn mean(runs: &[Run]) -> (Answer, String) {
    let (total, count) = (timeline::total(runs), runs.len());
    let mean = total / count;
    let told = text!(
        "mean",
        "The turnarounds add up to {total}, and {total} / {count} rounds down to {mean}.",
        total,
        count,
        mean
    );
    (mean, told)
}
