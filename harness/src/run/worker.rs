//! A kata's binary as the process in which its own solutions run.

use super::shim::serve;
use crate::describe::rules::{Input, Rules, Solution};

/// The argument that makes a kata's binary a worker.
pub const FLAG: &str = "--worker";

/// The line that asks a worker for one answer.
pub fn request(solution: Solution, input: &Input) -> String {
    let solution = serde_json::to_string(&solution).expect("a solution is plain data");
    format!("{solution}\t{}\n", input.json)
}

pub fn main(rules: &'static dyn Rules) {
    serve::requests(None, move |request, clock| {
        let (solution, json) = request.split_once('\t').expect("a request has two parts");
        let solution = serde_json::from_str(solution).expect("a request names a solution");
        rules.solve(solution, json, &mut |solve| clock.time(solve))
    });
}
