fn main() -> std::process::ExitCode {
    harness::main::<immigration::Immigration>()
}
