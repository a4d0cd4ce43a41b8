fn main() -> std::process::ExitCode {
    harness::main::<pillars_and_beams::PillarsAndBeams>()
}
