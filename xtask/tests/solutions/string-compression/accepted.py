def solution(s):
    best = len(s)
    for size in range(1, len(s) + 1):
        text, previous, count = "", s[:size], 1
        for start in range(size, len(s) + size, size):
            chunk = s[start : start + size]
            if chunk == previous:
                count += 1
            else:
                text += (str(count) if count > 1 else "") + previous
                previous, count = chunk, 1
        best = min(best, len(text))
    return best
