def solution(gems):
    kinds = len(set(gems))
    last_seen = {}
    for position, gem in enumerate(gems, 1):
        last_seen[gem] = position
        if len(last_seen) == kinds:
            return [min(last_seen.values()), position]
