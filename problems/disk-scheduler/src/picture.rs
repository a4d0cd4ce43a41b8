//! A timeline with a row for each job, filled in as the disk runs them.

use harness::{Cell, Film, Frame, Ink, TooLarge, text};

use crate::timeline::{self, Run};
use crate::{Input, why};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let runs = timeline::runs(input);
    let end = runs.last().map_or(0, |run| run.finish);
    let legend = text!("legend", "The jobs are in the order given: - is waiting, # is running.");
    film.begin(runs.len() + 1, end, &legend)?;
    let jobs = (0..runs.len()).map(|number| text!("heading-job", "job {number}", number));
    film.row_headings([text!("heading-time", "time")].into_iter().chain(jobs));

    for (done, &Run { job, request, start, finish }) in runs.iter().enumerate() {
        let turnaround = finish - request;
        let caption = text!(
            "starts",
            "At time {start}, job {job} is the shortest that is waiting. Its turnaround is \
             {finish} - {request} = {turnaround}.",
            start,
            job,
            finish,
            request,
            turnaround
        );
        film.step(caption, |frame| paint(frame, &runs[..=done], end));
    }
    let (_, caption) = why::mean(&runs);
    film.finish(caption, |frame| paint(frame, &runs, end));
    Ok(())
}

fn paint(frame: &mut Frame, runs: &[Run], end: usize) {
    for time in 0..end {
        frame.tile(Cell::new(0, time), time, Ink::Faint);
    }
    for run in runs {
        for time in run.request..run.finish {
            let mark = if time < run.start { '-' } else { '#' };
            frame.tile(Cell::new(run.job + 1, time), mark, Ink::Series(run.job));
        }
    }
}
