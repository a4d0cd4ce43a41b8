//! Grades your attempt at this kata, once there is one.

fn main() {
    harness::suite!(string_compression::StringCompression).attempt()
}
