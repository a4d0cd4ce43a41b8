from itertools import permutations


def solution(n, weak, dist):
    spots = weak + [spot + n for spot in weak]
    best = len(dist) + 1
    for start in range(len(weak)):
        line = spots[start : start + len(weak)]
        for order in permutations(dist):
            sent, reach = 0, -1
            for spot in line:
                if spot > reach:
                    if sent == len(order):
                        break
                    reach = spot + order[sent]
                    sent += 1
            else:
                best = min(best, sent)
    return best if best <= len(dist) else -1
