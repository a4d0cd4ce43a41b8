fn main() -> std::process::ExitCode {
    harness::main::<visited_paths::VisitedPaths>()
}
