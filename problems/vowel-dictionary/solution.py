"""Count the words that come first, a whole block at a time.

Insight: the words that begin with one prefix stand together, and their number depends only on the
prefix's length. Each smaller vowel that could stand at a place skips one such block.
Cost: one step for each letter.
"""

VOWELS = "AEIOU"
# How many words begin with a prefix of 1 to 5 letters: itself, and five of the next block.
BLOCKS = [781, 156, 31, 6, 1]


def solution(word: str) -> int:
    position = 0
    for letter, block in zip(word, BLOCKS):
        # The 1 is for the prefix that ends at this letter, which is a word too.
        position += VOWELS.index(letter) * block + 1
    return position
