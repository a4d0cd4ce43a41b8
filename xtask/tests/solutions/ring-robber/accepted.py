def solution(money):
    n = len(money)
    with_first, without_first = [0] * n, [0] * n
    with_first[0] = with_first[1] = money[0]
    without_first[1] = money[1]
    for i in range(2, n):
        with_first[i] = max(with_first[i - 1], with_first[i - 2] + money[i])
        without_first[i] = max(without_first[i - 1], without_first[i - 2] + money[i])
    return max(with_first[-2], without_first[-1])
