fn main() -> std::process::ExitCode {
    harness::main::<light_cycle::LightCycle>()
}
