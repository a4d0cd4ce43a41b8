fn main() -> std::process::ExitCode {
    harness::main::<park_walk::ParkWalk>()
}
