from itertools import permutations


def solution(n, weak, dist):
    answer = len(dist)
    for start in range(len(weak)):
        line = weak[start:] + [spot + n for spot in weak[:start]]
        for order in permutations(dist):
            left = line
            for count, walk in enumerate(order, 1):
                left = [spot for spot in left if spot > left[0] + walk]
                if not left:
                    answer = min(answer, count)
                    break
    return -1 if answer == len(dist) else answer
