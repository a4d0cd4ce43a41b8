//! When each job runs, as the pitfalls, the traits, the explanation and the picture need it.

use crate::Input;

pub struct Run {
    /// The job's place in the input.
    pub job: usize,
    pub request: usize,
    pub start: usize,
    pub finish: usize,
}

/// The jobs in the order in which the disk runs them.
pub fn runs(Input { jobs }: &Input) -> Vec<Run> {
    let mut left: Vec<usize> = (0..jobs.len()).collect();
    let mut runs = Vec::new();
    let mut now = 0;
    // The job that can start first; of those the shortest, and then the one requested first.
    while let Some(&job) =
        left.iter().min_by_key(|&&job| (jobs[job][0].max(now), jobs[job][1], jobs[job][0]))
    {
        left.retain(|&other| other != job);
        let request = jobs[job][0];
        let start = request.max(now);
        now = start + jobs[job][1];
        runs.push(Run { job, request, start, finish: now });
    }
    runs
}

/// The sum of the turnarounds.
pub fn total(runs: &[Run]) -> usize {
    runs.iter().map(|run| run.finish - run.request).sum()
}
