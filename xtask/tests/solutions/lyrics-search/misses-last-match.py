from bisect import bisect_left
from collections import defaultdict


def solution(words, queries):
    front, back = defaultdict(list), defaultdict(list)
    for word in words:
        front[len(word)].append(word)
        back[len(word)].append(word[::-1])
    for group in [*front.values(), *back.values()]:
        group.sort()

    def count(group, query):
        low, high = query.replace("?", "a"), query.replace("?", "z")
        return bisect_left(group, high) - bisect_left(group, low)

    return [
        count(back[len(q)], q[::-1]) if q[0] == "?" else count(front[len(q)], q) for q in queries
    ]
