//! Grades your attempt at this kata, once there is one.

fn main() {
    harness::suite!(visited_paths::VisitedPaths).attempt()
}
