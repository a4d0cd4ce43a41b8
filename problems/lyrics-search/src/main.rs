fn main() -> std::process::ExitCode {
    harness::main::<lyrics_search::LyricsSearch>()
}
