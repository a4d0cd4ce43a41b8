//! Group the song numbers by genre, then sort the groups and the songs in each.
//!
//! Insight: each rule of the album is a sort key. Sort the song numbers and not the plays, so that
//! a song stays known when another has the same count.
//! Cost: O(n log n) for sorting the n songs within their genres.

use std::cmp::Reverse;
use std::collections::HashMap;

use crate::{Answer, Input};

/// The song numbers of the album, in order.
pub fn solve(Input { genres, plays }: &Input) -> Answer {
    let mut songs_of: HashMap<&str, Vec<usize>> = HashMap::new();
    for (song, genre) in genres.iter().enumerate() {
        songs_of.entry(genre).or_default().push(song);
    }
    let mut sections: Vec<Vec<usize>> = songs_of.into_values().collect();
    // The genres are ranked before any song is cut, because all songs count towards a total.
    sections
        .sort_by_cached_key(|songs| Reverse(songs.iter().map(|&song| plays[song]).sum::<i32>()));

    let mut album = Vec::new();
    for mut songs in sections {
        // Only the plays are reversed. Reversing the whole key would give a tie to the later song.
        songs.sort_unstable_by_key(|&song| (Reverse(plays[song]), song));
        album.extend(songs.into_iter().take(2));
    }
    album
}
