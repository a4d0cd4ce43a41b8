//! Grades your attempt at this kata, once there is one.

fn main() {
    harness::suite!(sturdy_buildings::SturdyBuildings).attempt()
}
