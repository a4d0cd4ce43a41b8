fn main() -> std::process::ExitCode {
    harness::main::<knapsack::Knapsack>()
}
