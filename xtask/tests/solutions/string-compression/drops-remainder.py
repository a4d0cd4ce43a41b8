from collections import deque


def solution(s):
    answer = len(s)
    for k in range(1, len(s) // 2 + 1):
        pieces = deque(s[i * k : (i + 1) * k] for i in range(len(s) // k))
        text = ""
        while pieces:
            piece, count = pieces.popleft(), 1
            while pieces and pieces[0] == piece:
                pieces.popleft()
                count += 1
            text += str(count) + piece if count > 1 else piece
        answer = min(answer, len(text))
    return answer
