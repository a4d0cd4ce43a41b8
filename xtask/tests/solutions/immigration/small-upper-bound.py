def solution(n, times):
    left, right = 1, 1000000000
    answer = 0
    while left <= right:
        mid = (left + right) // 2
        if sum(mid // t for t in times) < n:
            left = mid + 1
        else:
            answer = mid
            right = mid - 1
    return answer
