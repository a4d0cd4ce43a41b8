fn main() -> std::process::ExitCode {
    harness::main::<snake::Snake>()
}
