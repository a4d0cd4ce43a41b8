def solution(s):
    answer = len(s)
    for k in range(1, len(s) // 2 + 1):
        length, repeating = len(s), False
        for i in range(k, len(s), k):
            if s[i : i + k] == s[i - k : i]:
                length -= k if repeating else k - 1
                repeating = True
            else:
                repeating = False
        answer = min(answer, length)
    return answer
