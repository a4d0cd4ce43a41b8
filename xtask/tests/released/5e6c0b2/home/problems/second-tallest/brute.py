def solution(heights):
    return sorted(heights)[-2]
