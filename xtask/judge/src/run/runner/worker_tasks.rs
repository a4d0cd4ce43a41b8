//! What only a kata's own worker can be asked.

use std::time::Duration;

use anyhow::{Result, anyhow, ensure};

use super::{Runner, Target};
use crate::kata::problem::Problem;
use crate::kata::rules::{Input, Solver};
use crate::model::picture::Picture;
use crate::model::text;
use crate::run::worker::{self, Task};
use crate::run::{Program, Run};
use crate::{message, words};

impl<'p> Runner<'p> {
    /// Has a worker run another of the kata's own solutions from now on.
    pub fn switch_to(&mut self, solver: Solver) {
        assert!(matches!(self.target, Target::Worker(_)));
        self.target = Target::Worker(solver);
    }

    /// Puts each input to the kata's own solution beside it.
    pub fn ask_each(&mut self, asks: &[(Solver, &Input)], time: Duration) -> Result<Vec<Run>> {
        assert!(matches!(self.target, Target::Worker(_)));
        let request =
            |&(solver, input): &(Solver, &Input)| worker::request(Task::Solve(solver), input);
        self.launch_all(&asks.iter().map(request).collect::<Vec<_>>(), time)
    }

    /// Whether each of the kata's traits holds, for each input.
    pub fn traits_of(&mut self, inputs: &[Input]) -> Result<Vec<Vec<bool>>> {
        let requests: Vec<_> = inputs.iter().map(|it| worker::request(Task::Traits, it)).collect();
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

    /// The kata's picture of an input. An error says why there is none.
    pub fn draw(problem: &'p Problem, input: &Input, with_steps: bool) -> Result<Picture> {
        ensure!(problem.rules.has_picture(), message!("kata-has-no-picture", slug = problem.slug));
        let mut worker = Self::start(problem, &Program::Own(Solver::Reference))?;
        let request = worker::request(Task::Draw { with_steps }, input);
        let drawn =
            worker.launch(&request, 1, Duration::MAX)?.remove(0).outcome.map_err(|fault| {
                let cause = words::cause(&fault.cause);
                anyhow!(message!("kata-picture-fails", slug = problem.slug, cause))
            })?;
        serde_json::from_value::<Result<Picture, String>>(drawn)?.map_err(|why| anyhow!(why))
    }
}
