fn main() -> std::process::ExitCode {
    harness::main::<robot_vacuum::RobotVacuum>()
}
