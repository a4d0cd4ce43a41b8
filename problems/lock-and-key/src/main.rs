fn main() -> std::process::ExitCode {
    harness::main::<lock_and_key::LockAndKey>()
}
