//! Grades your attempt at this kata, once there is one.

fn main() {
    harness::suite!(light_cycle::LightCycle).attempt()
}
