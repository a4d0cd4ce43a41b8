fn main() -> std::process::ExitCode {
    harness::main::<wall_inspection::WallInspection>()
}
