import re


def solution(s):
    def shorten(match):
        count = len(match.group(0)) // len(match.group(1))
        return (str(count) if count > 1 else "") + match.group(1)

    sizes = [k for k in range(1, len(s) + 1) if len(s) % k == 0]
    return min(len(re.sub("(" + "." * k + r")\1*", shorten, s)) for k in sizes)
