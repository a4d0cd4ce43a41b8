from bisect import bisect_left, bisect_right


def solution(words, queries):
    ahead = sorted((len(word), word) for word in words)
    behind = sorted((len(word), word[::-1]) for word in words)
    answer = []
    for query in queries:
        table, pattern = (behind, query[::-1]) if query[0] == "?" else (ahead, query)
        first = bisect_left(table, (len(query), pattern.replace("?", "a")))
        answer.append(bisect_right(table, (len(query), pattern.replace("?", "z"))) - first)
    return answer
