def solution(n, times):
    start, end = 0, min(times) * n
    while start <= end:
        mid = (start + end) // 2
        if sum(mid // t for t in times) >= n:
            end = mid - 1
        else:
            start = mid + 1
    return end
