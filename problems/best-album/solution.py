"""Group the song numbers by genre, then sort the groups and the songs in each.

Insight: each rule of the album is a sort key. Sort the song numbers and not the plays, so that a
song stays known when another has the same count.
Cost: O(n log n) for sorting the n songs within their genres.
"""

from __future__ import annotations

from collections import defaultdict


def solution(genres: list[str], plays: list[int]) -> list[int]:
    songs_of = defaultdict(list)
    for song, genre in enumerate(genres):
        songs_of[genre].append(song)
    # The genres are ranked before any song is cut, because all songs count towards a total.
    sections = sorted(songs_of.values(), key=lambda songs: -sum(plays[song] for song in songs))

    album = []
    for songs in sections:
        # Only the plays are negated. Reversing the whole sort would give a tie to the later song.
        songs.sort(key=lambda song: (-plays[song], song))
        # A slice is safe where the genre has only one song.
        album += songs[:2]
    return album
