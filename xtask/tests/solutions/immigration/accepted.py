def solution(n, times):
    low, high, answer = 1, max(times) * n, 0
    while low <= high:
        middle = (low + high) // 2
        people = 0
        for time in times:
            people += middle // time
        if people >= n:
            answer, high = middle, middle - 1
        else:
            low = middle + 1
    return answer
