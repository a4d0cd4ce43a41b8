//! The first idea: search for the best genre that is left, and then twice for its best song.
//!
//! Cost: a few passes over all n songs for each of g genres. O(g·n) is enough to pass.

use crate::{Answer, Input};

pub fn solve(Input { genres, plays }: &Input) -> Answer {
    let songs = |genre| (0..genres.len()).filter(move |&song| &genres[song] == genre);
    let mut totals: Vec<(i32, &String)> = Vec::new();
    for genre in genres {
        if totals.iter().all(|&(_, seen)| seen != genre) {
            totals.push((songs(genre).map(|song| plays[song]).sum(), genre));
        }
    }
    let mut album = Vec::new();
    while let Some(&(_, genre)) = totals.iter().max() {
        totals.retain(|&(_, other)| other != genre);
        for _ in 0..2 {
            let left = songs(genre).filter(|song| !album.contains(song));
            let best =
                left.reduce(|best, song| if plays[song] > plays[best] { song } else { best });
            album.extend(best);
        }
    }
    album
}
