//! Grades your attempt at this kata, once there is one.

fn main() {
    harness::suite!(wall_inspection::WallInspection).attempt()
}
