"""Sort the words, so that the matches of a query stand side by side.

Insight: among sorted words of one length, the matches of `fro??` form one block, from `froaa` to
`frozz`, and two binary searches find its ends without visiting what lies between. A query such as
`????o` is the same question about the words spelt backwards.
Cost: sorting and searching compare each word and each query O(log words) times, so
O(letters · log words) for all the letters of the input.
"""

from __future__ import annotations

from bisect import bisect_left, bisect_right
from collections import defaultdict


def solution(words: list[str], queries: list[str]) -> list[int]:
    """The number of words that each query matches."""
    forwards = group_by_length(words)
    backwards = group_by_length([word[::-1] for word in words])
    counts = []
    for query in queries:
        if query.endswith("?"):
            counts.append(count_matches(forwards[len(query)], query))
        else:
            counts.append(count_matches(backwards[len(query)], query[::-1]))
    return counts


def group_by_length(words: list[str]) -> defaultdict[int, list[str]]:
    """The words of each length, sorted. A length that no word has gives an empty list."""
    by_length = defaultdict(list)
    for word in sorted(words):
        by_length[len(word)].append(word)
    return by_length


def count_matches(words: list[str], query: str) -> int:
    """The matches of a query whose wildcards are at its end, among sorted words of its length."""
    lowest, highest = query.replace("?", "a"), query.replace("?", "z")
    # `highest` is itself a match, so the block ends to the right of it.
    return bisect_right(words, highest) - bisect_left(words, lowest)
