//! A kata whose answer is one of its arguments, as the call leaves it.

use crate::Gym;
use crate::support::{cannot_run, edit};

const CASE: &str = "[input]\nk = 9\nroom_number = [1, 1]";
/// Each changes the second request to room 2.
const ATTEMPTS: [(&str, &str); 6] = [
    ("a.py", "def solution(k, rooms):\n    rooms[1] = 2\n    return 0"),
    ("a.js", "var assign = function(k, rooms) { rooms[1] = 2; };"),
    ("a.java", "class Solution { void solution(long k, long[] rooms) { rooms[1] = 2; } }"),
    (
        "a.cpp",
        "class Solution { public: void assign(int k, vector<int>& rooms) { rooms[1] = 2; } };",
    ),
    ("a.rs", "impl Solution { pub fn assign(k: i32, rooms: &mut Vec<i32>) { rooms[1] = 2; } }"),
    ("b.rs", "fn solution(k: i32, rooms: &mut [u8]) { rooms[1] = 2; }"),
];

#[test]
fn the_changed_argument_is_the_answer_in_every_language() {
    let mut gym = Gym::enter();
    gym.edit(
        "problems/hotel-rooms/kata.toml",
        "[function]",
        "[function]\nin_place = 'room_number'",
    );
    let case = gym.learner.write("case.toml", CASE);
    let judge = |name: &str, code: &str| {
        gym.learner.run(&["judge", "hotel-rooms", &gym.learner.write(name, code), "--cases", &case])
    };
    for (name, code) in ATTEMPTS.into_iter().filter(|(name, _)| !cannot_run(name)) {
        judge(name, code).shows(0, &[]);
    }
    let (name, code) = ATTEMPTS[3];
    if !cannot_run(name) {
        judge(name, &edit(code, "&", "")).shows(1, &["got [1, 1]"]);
    }
}
