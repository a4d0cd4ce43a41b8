from collections import Counter


def solution(gems):
    count = Counter(gems)
    left, right = 0, len(gems) - 1
    while count[gems[left]] > 1:
        count[gems[left]] -= 1
        left += 1
    while count[gems[right]] > 1:
        count[gems[right]] -= 1
        right -= 1
    return [left + 1, right + 1]
