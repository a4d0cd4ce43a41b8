def solution(s):
    answer = len(s)
    for k in range(1, len(s) // 2):
        stack = []
        for i in range(0, len(s), k):
            if stack and stack[-1][0] == s[i : i + k]:
                stack[-1][1] += 1
            else:
                stack.append([s[i : i + k], 1])
        answer = min(answer, sum(len(p if c == 1 else str(c) + p) for p, c in stack))
    return answer
