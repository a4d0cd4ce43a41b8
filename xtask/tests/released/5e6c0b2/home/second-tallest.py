def solution(heights):
    return sorted(heights[:3])[-2]
