fn main() -> std::process::ExitCode {
    harness::main::<maze_run::MazeRun>()
}
