//! The process in which a kata's own solutions run.

use serde::{Deserialize, Serialize};

use crate::kata::rules::{Input, Rules, Solver};
use crate::toolchain::rust::shim::serve;

/// The argument that makes a program the worker of the kata that is named after it.
pub const FLAG: &str = "--worker";

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    Solve(Solver),
    Traits,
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
    serve::requests(move |request, clock| {
        let (task, json) = request.split_once('\t').expect("a request has two parts");
        match serde_json::from_str(task).expect("a request names a task") {
            Task::Solve(solver) => rules.solve(solver, json, &mut |solve| clock.time(solve)),
            Task::Traits => serde_json::to_string(&clock.time(|| rules.traits_of(json)))
                .expect("it is plain data"),
            Task::Draw { with_steps } => {
                serde_json::to_string(&rules.draw(json, with_steps)).expect("it is plain data")
            }
        }
    });
}
