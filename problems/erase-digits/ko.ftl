size-means = 자릿수
leading-zero = 0으로 시작합니다

## Hints

hint-1 = 어떻게 지워도 결과의 길이는 같습니다. 그렇다면 어느 자리가 가장 중요한가요?
hint-2 =
    k가 1이라고 해 보세요. 숫자를 지우면 다음 숫자가 그 자리로 옵니다. 처음으로 이득이 되는 곳은
    어디인가요?
hint-3 =
    숫자를 스택에 쌓으세요. 새 숫자를 넣기 전에, 지울 횟수가 남아 있는 동안 맨 위의 더 작은 숫자를
    꺼냅니다. 끝까지 가고도 횟수가 남으면 맨 위부터 지웁니다.

## Pitfalls

pitfall-leftover-removals = 답이 너무 깁니다. k개를 다 지우기 전에 끝에 닿으면 어떻게 되나요?
pitfall-trims-from-full-length =
    훑는 동안 일부만 지웠을 때 답이 너무 깁니다. 남은 횟수를 어느 길이에서 빼고 있나요?
pitfall-pops-equal = 같은 숫자를 넣으려고 앞의 숫자를 지웁니다. 그러면 무엇을 얻고 무엇을 잃나요?
pitfall-pops-once = 새 숫자가 앞의 숫자를 하나까지만 밀어냅니다. 그 앞의 숫자도 더 작다면 어떨까요?
pitfall-drops-smallest =
    위치와 상관없이 가장 작은 숫자부터 지웁니다. 맨 뒤의 작은 숫자와 맨 앞의 어중간한 숫자 중 어느
    쪽이 더 중요한가요?
pitfall-parsed-as-number =
    문자열을 수로 바꿉니다. 그 자료형은 몇 자리까지 정확히 담을 수 있고, 입력은 몇 자리까지
    들어오나요?

## Traits

trait-erases-at-the-end = 뒤쪽에 더 큰 숫자가 있는 자리가 k개보다 적을 때
trait-repeat-in-answer = 답에 같은 숫자가 두 번 나올 때
trait-several-erasures = k가 1보다 클 때
trait-long-answer = 답이 10자리 이상일 때
trait-beyond-long = 답이 64비트 long에 담기지 않을 때

## The solution

explanation-1 = 숫자를 스택에 쌓으면서, 새 숫자가 앞의 더 작은 숫자를 밀어내게 합니다.
explanation-2 =
    핵심: 앞자리 하나가 그 뒤의 모든 자리보다 중요하므로, 바로 뒤에 더 큰 숫자가 오는 첫 숫자를
    지우는 것이 가장 좋습니다. 그 앞에서는 숫자가 커지는 곳이 없으니 다시 훑을 필요가 없습니다.
explanation-3 = 복잡도: 각 숫자를 한 번 넣고 많아야 한 번 꺼내므로 O(n)입니다.
comment-1 = 같은 숫자는 지워도 얻는 것이 없으므로 그대로 둡니다.
    .english = An equal digit stays: erasing it would gain nothing.
comment-2 =
    지울 횟수가 남았다면 남은 숫자는 커지는 곳이 없으므로, 맨 뒤부터 지우는 것이 가장 좋습니다.
    .english = If erasures are still owed, the kept digits never rise, so the last ones are worth
        least.
comment-3 = 숫자 `k`개를 지워서 만들 수 있는 가장 큰 수.
    .english = The greatest number that is `k` digits shorter.

## Why

why-length = 남는 숫자는 { $length } - { $k } = { $count }개입니다.
why-erase = 괄호 안의 숫자를 지우고 순서는 그대로 둡니다: { $marked }
why-left = 어떻게 지워도 { $left }보다 큰 수는 남지 않습니다.
