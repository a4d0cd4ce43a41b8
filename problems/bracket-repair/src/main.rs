fn main() -> std::process::ExitCode {
    harness::main::<bracket_repair::BracketRepair>()
}
