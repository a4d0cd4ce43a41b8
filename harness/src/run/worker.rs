//! A kata's binary as the process in which its own solutions run.

use serde::{Deserialize, Serialize};

use super::shim::serve;
use crate::describe::rules::{Input, Rules, Solution};

/// The argument that makes a kata's binary a worker.
pub const FLAG: &str = "--worker";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Solve(Solution),
    /// A picture follows the reference, so it may hang or crash as a solution does.
    Draw {
        with_steps: bool,
    },
}

/// The line that asks a worker for one answer.
pub fn request(task: Task, input: &Input) -> String {
    let task = serde_json::to_string(&task).expect("a task is plain data");
    format!("{task}\t{}\n", input.json)
}

pub fn main(rules: &'static dyn Rules) {
    serve::requests(None, move |request, clock| {
        let (task, json) = request.split_once('\t').expect("a request has two parts");
        match serde_json::from_str(task).expect("a request names a task") {
            Task::Solve(solution) => rules.solve(solution, json, &mut |solve| clock.time(solve)),
            Task::Draw { with_steps } => {
                serde_json::to_string(&rules.draw(json, with_steps)).expect("it is plain data")
            }
        }
    });
}
