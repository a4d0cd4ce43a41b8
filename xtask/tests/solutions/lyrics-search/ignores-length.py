from bisect import bisect_left


def solution(words, queries):
    front, back = sorted(words), sorted(word[::-1] for word in words)
    answer = []
    for query in queries:
        table, key = (front, query) if query[-1] == "?" else (back, query[::-1])
        key = key.replace("?", "")
        answer.append(bisect_left(table, key + "{") - bisect_left(table, key))
    return answer
