def solution(n, weak, dist):
    remaining = {frozenset(weak)}
    answer = 1
    for walk in sorted(dist, reverse=True):
        remaining = {
            frozenset(spot for spot in left if (spot - start) % n > walk)
            for left in remaining
            for start in left
        }
        if frozenset() in remaining:
            break
        answer += 1
    return answer
