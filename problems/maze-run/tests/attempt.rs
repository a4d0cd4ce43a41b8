//! Grades your attempt at this kata, once there is one.

fn main() {
    harness::suite!(maze_run::MazeRun).attempt()
}
