fn main() -> std::process::ExitCode {
    harness::main::<target_number::TargetNumber>()
}
