def solution(money):
    dp = [money[0], max(money[0], money[1])]
    for amount in money[2:]:
        dp.append(max(dp[-1], dp[-2] + amount))
    return dp[-1]
