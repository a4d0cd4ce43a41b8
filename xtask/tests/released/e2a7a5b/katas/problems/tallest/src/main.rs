fn main() -> std::process::ExitCode {
    harness::main::<tallest::Tallest>()
}
