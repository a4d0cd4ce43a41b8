from collections import Counter


def solution(gems):
    missing, bag = len(set(gems)), Counter()
    best, start = [1, len(gems)], 0
    for end, gem in enumerate(gems):
        missing -= bag[gem] == 0
        bag[gem] += 1
        while missing == 0:
            if end - start < best[1] - best[0]:
                best = [start + 1, end + 1]
            bag[gems[start]] -= 1
            missing += bag[gems[start]] == 0
            start += 1
    return best
