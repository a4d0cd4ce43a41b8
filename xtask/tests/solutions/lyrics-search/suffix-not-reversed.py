def solution(words, queries):
    flipped = [word[::-1] for word in words]
    answer = []
    for query in queries:
        key = query.replace("?", "")
        pool = flipped if query.startswith("?") else words
        answer.append(sum(1 for word in pool if len(word) == len(query) and word.startswith(key)))
    return answer
