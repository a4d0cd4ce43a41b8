//! What only a kata's own worker can be asked.

use std::time::Duration;

use anyhow::{Result, anyhow, ensure};
use harness::rules::{Input, Solver};
use harness::worker::solve::{self, Task};
use serde_json::Value;

use super::{Runner, Target};
use crate::kata::compare;
use crate::kata::problem::Problem;
use crate::model::picture::Picture;
use crate::model::text;
use crate::model::why::Why;
use crate::run::{Program, Run};
use crate::{message, words};

/// A kata may search by brute force for what it says.
const WHY_TIME: Duration = Duration::from_millis(300);

impl<'p> Runner<'p> {
    /// Puts each input to the kata's own solution beside it.
    pub fn ask_each(&mut self, asks: &[(Solver, &Input)], time: Duration) -> Result<Vec<Run>> {
        assert!(matches!(self.target, Target::Worker(_)));
        let request =
            |&(solver, input): &(Solver, &Input)| solve::request(Task::Solve(solver), input);
        self.launch_all(&asks.iter().map(request).collect::<Vec<_>>(), time)
    }

    /// Whether each of the kata's traits holds, for each input.
    pub fn traits_of(&mut self, inputs: &[Input]) -> Result<Vec<Vec<bool>>> {
        let requests: Vec<_> = inputs.iter().map(|it| solve::request(Task::Traits, it)).collect();
        let runs = self.launch_all(&requests, Duration::MAX)?;
        let read = |(run, input): (Run, &Input)| match run.outcome {
            Ok(holds) => Ok(serde_json::from_value(holds)?),
            Err(fault) => Err(anyhow!(message!(
                "kata-trait-fails",
                slug = self.problem.slug,
                input = text::clip(&input.json, 200),
                cause = words::cause(&fault.cause)
            ))),
        };
        runs.into_iter().zip(inputs).map(read).collect()
    }

    /// The kata's lines on why `expected` is right. There are none unless they are few, are found
    /// quickly, and lead to that answer or to one as right.
    pub fn why(problem: &'p Problem, input: &Input, expected: &Value) -> Result<Vec<String>> {
        if !problem.outline.has_why || !input.is_tiny() {
            return Ok(Vec::new());
        }
        let mut worker = Self::start(problem, &Program::Own(Solver::Reference))?;
        let run = worker.launch(&solve::request(Task::Explain, input), 1, WHY_TIME)?.remove(0);
        let Ok(said) = run.outcome else { return Ok(Vec::new()) };
        let Why { lines, answer } = serde_json::from_value(said)?;
        let is_fit = lines.len() <= Why::MOST_LINES
            && compare::judge(problem, input, expected, &answer).is_none();
        Ok(lines.iter().filter(|_| is_fit).map(|it| problem.translation.fill_in(it)).collect())
    }

    /// The kata's picture of an input. An error says why there is none.
    pub fn draw(problem: &'p Problem, input: &Input, with_steps: bool) -> Result<Picture> {
        ensure!(problem.outline.has_picture, message!("kata-has-no-picture", slug = problem.slug));
        let mut worker = Self::start(problem, &Program::Own(Solver::Reference))?;
        let request = solve::request(Task::Draw { with_steps }, input);
        let drawn =
            worker.launch(&request, 1, Duration::MAX)?.remove(0).outcome.map_err(|fault| {
                let cause = words::cause(&fault.cause);
                anyhow!(message!("kata-picture-fails", slug = problem.slug, cause))
            })?;
        let drawn = serde_json::from_value::<Result<Picture, String>>(drawn)?;
        let mut picture = drawn.map_err(|why| anyhow!(problem.translation.fill_in(&why)))?;
        let fill_in = |text: &mut String| *text = problem.translation.fill_in(text);
        fill_in(&mut picture.legend);
        picture.row_headings.iter_mut().chain(&mut picture.column_headings).for_each(fill_in);
        for frame in &mut picture.frames {
            fill_in(&mut frame.caption);
            frame.tiles.iter_mut().flatten().for_each(|tile| fill_in(&mut tile.0));
        }
        Ok(picture)
    }
}
