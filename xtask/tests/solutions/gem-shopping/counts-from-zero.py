def solution(gems):
    kinds = len(set(gems))
    bag, found, left = {}, [], 0
    for right, gem in enumerate(gems):
        bag[gem] = bag.get(gem, 0) + 1
        while len(bag) == kinds:
            found.append((right - left, [left, right]))
            bag[gems[left]] -= 1
            if bag[gems[left]] == 0:
                del bag[gems[left]]
            left += 1
    return min(found)[1]
