import re


def solution(words, queries):
    counts = {}
    for query in queries:
        if query not in counts:
            pattern = re.compile(query.replace("?", "."))
            counts[query] = len([word for word in words if pattern.fullmatch(word)])
    return list(counts.values())
