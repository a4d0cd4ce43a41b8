//! Grades your attempt at this kata, once there is one.

fn main() {
    harness::suite!(line_up::LineUp).attempt()
}
