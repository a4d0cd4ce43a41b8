def solution(n, times):
    left, right = 1, max(times) * n
    while left <= right:
        mid = (left + right) // 2
        count = sum(mid // t for t in times)
        if count == n:
            return mid
        if count < n:
            left = mid + 1
        else:
            right = mid - 1
    return left
