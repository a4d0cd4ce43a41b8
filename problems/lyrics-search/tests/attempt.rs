//! Grades your attempt at this kata, once there is one.

fn main() {
    harness::suite!(lyrics_search::LyricsSearch).attempt()
}
