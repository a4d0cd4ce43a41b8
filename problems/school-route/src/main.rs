fn main() -> std::process::ExitCode {
    harness::main::<school_route::SchoolRoute>()
}
