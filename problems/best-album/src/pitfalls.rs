//! Mistakes that people really make.

use std::cmp::Reverse;

use harness::Pitfall;

use crate::sections::{ranked, top_two, total};
use crate::{Answer, BestAlbum, Input, reference};

pub const ALL: &[Pitfall<BestAlbum>] = &[
    Pitfall::new(
        "tie-to-later",
        "Between two songs with equal plays, you prefer the higher number. What does reversing a \
         sort do to the second part of its key?",
        |input: &Input| by_largest(input, |song| (input.plays[song], song)),
    ),
    Pitfall::new(
        "lookup-by-plays",
        "You find a song's number by searching for its play count. Can another song have the same \
         count?",
        |input: &Input| {
            let first_alike =
                |song| input.plays.iter().position(|&count| count == input.plays[song]);
            reference::solve(input).into_iter().filter_map(first_alike).collect()
        },
    ),
    Pitfall::new(
        "two-genres-only",
        "Your album ends after two genres. What is it that the statement limits to two?",
        |input| album(ranked(input).iter().take(2)),
    ),
    Pitfall::new(
        "text-sort",
        "You rank a song with 9 plays above one with 100, as if the counts were text. What does \
         JavaScript's sort compare when it is given no function?",
        |input: &Input| by_largest(input, |song| input.plays[song].to_string()),
    ),
    Pitfall::new(
        "total-of-top-two",
        "You rank the genres by the songs that get on the album. Which songs count towards a \
         genre's total?",
        |input: &Input| {
            let mut sections = ranked(input);
            let key = |songs: &Vec<usize>| {
                (Reverse(total(top_two(songs), &input.plays)), songs.iter().min().copied())
            };
            sections.sort_by_key(key);
            album(&sections)
        },
    ),
];

/// The album, if the songs of a genre were ranked by this key.
fn by_largest<Key: Ord>(input: &Input, key: impl Fn(usize) -> Key) -> Answer {
    let mut sections = ranked(input);
    for songs in &mut sections {
        songs.sort_by_key(|&song| Reverse(key(song)));
    }
    album(&sections)
}

fn album<'a>(sections: impl IntoIterator<Item = &'a Vec<usize>>) -> Answer {
    sections.into_iter().flat_map(|songs| top_two(songs)).copied().collect()
}
