def solution(money):
    if len(money) % 2 == 0:
        return max(sum(money[0::2]), sum(money[1::2]))
    return max(sum(money[0:-1:2]), sum(money[1::2]), sum(money[2::2]))
