from itertools import groupby


def solution(s):
    lengths = []
    for k in range(1, len(s) // 2 + 1):
        text = ""
        for piece, group in groupby(s[i : i + k] for i in range(0, len(s), k)):
            count = len(list(group))
            text += piece if count == 1 else f"{count}{piece}"
        lengths.append(len(text))
    return min(lengths)
