fn main() -> std::process::ExitCode {
    harness::main::<block_move::BlockMove>()
}
