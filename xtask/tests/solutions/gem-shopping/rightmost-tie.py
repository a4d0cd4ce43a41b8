from collections import OrderedDict


def solution(gems):
    kinds, shortest = len(set(gems)), len(gems)
    latest = OrderedDict()
    for end, gem in enumerate(gems, 1):
        latest[gem] = end
        latest.move_to_end(gem)
        start = next(iter(latest.values()))
        if len(latest) == kinds and end - start <= shortest:
            shortest, answer = end - start, [start, end]
    return answer
