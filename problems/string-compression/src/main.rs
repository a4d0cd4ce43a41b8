fn main() -> std::process::ExitCode {
    harness::main::<string_compression::StringCompression>()
}
