fn main() -> std::process::ExitCode {
    harness::main::<list_sum::ListSum>()
}
