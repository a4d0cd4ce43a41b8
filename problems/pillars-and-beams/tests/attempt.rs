//! Grades your attempt at this kata, once there is one.

fn main() {
    harness::suite!(pillars_and_beams::PillarsAndBeams).attempt()
}
