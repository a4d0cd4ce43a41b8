//! The songs by genre, as everything but the solutions needs them.

use std::cmp::Reverse;

use crate::Input;

/// All the songs of each genre, best first. The genre with the largest total comes first.
pub fn ranked(Input { genres, plays }: &Input) -> Vec<Vec<usize>> {
    let mut songs: Vec<usize> = (0..genres.len()).collect();
    songs.sort_by_key(|&song| (&genres[song], Reverse(plays[song])));
    let mut sections: Vec<Vec<usize>> =
        songs.chunk_by(|&a, &b| genres[a] == genres[b]).map(Vec::from).collect();
    sections.sort_by_cached_key(|songs| Reverse(total(songs, plays)));
    sections
}

pub fn total(songs: &[usize], plays: &[i32]) -> i32 {
    songs.iter().map(|&song| plays[song]).sum()
}

pub fn totals_differ(ranked: &[Vec<usize>], plays: &[i32]) -> bool {
    ranked.is_sorted_by(|a, b| total(a, plays) > total(b, plays))
}

pub fn top_two(songs: &[usize]) -> &[usize] {
    &songs[..songs.len().min(2)]
}
