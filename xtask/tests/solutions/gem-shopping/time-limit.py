def solution(gems):
    kinds = len(set(gems))
    answer = [1, len(gems)]
    for i in range(len(gems)):
        seen = set()
        for j in range(i, len(gems)):
            seen.add(gems[j])
            if len(seen) == kinds:
                if j - i < answer[1] - answer[0]:
                    answer = [i + 1, j + 1]
                break
    return answer
