from collections import defaultdict


class Node:
    def __init__(self):
        self.count = 0
        self.children = defaultdict(Node)


def solution(words, queries):
    tries = defaultdict(Node)
    for word in words:
        for step in (1, -1):
            node = tries[len(word), step]
            for letter in word[::step]:
                node = node.children[letter]
                node.count += 1
    answer = []
    for query in queries:
        step = -1 if query[0] == "?" else 1
        node = tries[len(query), step]
        for letter in query[::step].rstrip("?"):
            node = node.children[letter]
        answer.append(node.count)
    return answer
