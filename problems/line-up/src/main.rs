fn main() -> std::process::ExitCode {
    harness::main::<line_up::LineUp>()
}
