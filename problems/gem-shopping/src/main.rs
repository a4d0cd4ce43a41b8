fn main() -> std::process::ExitCode {
    harness::main::<gem_shopping::GemShopping>()
}
