fn main() -> std::process::ExitCode {
    harness::main::<sturdy_buildings::SturdyBuildings>()
}
