def solution(words, queries):
    answer = []
    for query in queries:
        letters = query.strip("?")
        fits = str.endswith if query[0] == "?" else str.startswith
        answer.append(sum(len(word) == len(query) and fits(word, letters) for word in words))
    return answer
