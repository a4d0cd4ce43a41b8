//! Grades your attempt at this kata, once there is one.

fn main() {
    harness::suite!(lock_and_key::LockAndKey).attempt()
}
