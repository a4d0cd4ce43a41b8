n, k = map(int, input().split())
dp = [0] * (k + 1)
for _ in range(n):
    w, v = map(int, input().split())
    for j in range(w, k + 1):
        dp[j] = max(dp[j], dp[j - w] + v)
print(dp[k])
