fn main() -> std::process::ExitCode {
    harness::main::<ring_robber::RingRobber>()
}
