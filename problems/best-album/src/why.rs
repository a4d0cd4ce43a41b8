//! Each genre's total, and its songs in order of rank.

use harness::{listed, text};

use crate::sections::{ranked, top_two, total};
use crate::{Answer, Input};

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let Input { genres, plays } = input;
    let mut album = Vec::new();
    for songs in ranked(input) {
        let with_plays =
            |&song: &usize| text!("why-song", "song {song} ({plays})", song, plays = plays[song]);
        let kept = top_two(&songs);
        lines.push(text!(
            "why-genre",
            "{genre}, with a total of {total}: {songs}.",
            genre = genres[songs[0]],
            total = total(&songs, plays),
            songs = listed(kept.iter().map(with_plays), ", ")
        ));
        if songs.len() > kept.len() {
            let songs = listed(songs[kept.len()..].iter().map(with_plays), ", ");
            lines.push(text!(
                "why-left-out",
                "In that total, but not on the album: {songs}.",
                songs
            ));
        }
        // A tie further down changes nothing on the album.
        if let Some(pair) = songs.windows(2).take(2).find(|it| plays[it[0]] == plays[it[1]]) {
            lines.push(text!(
                "why-tie",
                "Songs {first} and {second} tie, so the lower number ranks higher.",
                first = pair[0],
                second = pair[1]
            ));
        }
        album.extend(kept);
    }
    let songs = listed(&album, ", ");
    lines.push(text!("why-album", "From the largest total down, the album is [{songs}].", songs));
    album
}
