def solution(n, times):
    busy_until = [0] * len(times)
    for _ in range(n):
        desk = busy_until.index(min(busy_until))
        busy_until[desk] += times[desk]
    return max(busy_until)
