//! Grades your attempt at this kata, once there is one.

fn main() {
    harness::suite!(target_number::TargetNumber).attempt()
}
