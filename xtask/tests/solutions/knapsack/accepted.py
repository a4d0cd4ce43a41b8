def main():
    n, k = map(int, input().split())
    dp = [0] * (k + 1)
    for _ in range(n):
        w, v = map(int, input().split())
        before = dp[:]
        for j in range(w, k + 1):
            if before[j - w] + v > before[j]:
                dp[j] = before[j - w] + v
    print(dp[k])


main()
