//! Grades your attempt at this kata, once there is one.

fn main() {
    harness::suite!(list_sum::ListSum).attempt()
}
