def rob(houses):
    totals = []
    for amount in houses:
        totals.append(amount + max(totals[:-1], default=0))
    return max(totals)


def solution(money):
    return max(rob(money[1:]), rob(money[:-1]))
