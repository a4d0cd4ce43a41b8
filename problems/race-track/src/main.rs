fn main() -> std::process::ExitCode {
    harness::main::<race_track::RaceTrack>()
}
