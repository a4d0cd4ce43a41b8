fn main() -> std::process::ExitCode {
    harness::main::<shared_taxi::SharedTaxi>()
}
