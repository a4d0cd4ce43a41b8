size-means = 전화번호의 개수

## Hints

hint-1 = 모든 쌍을 비교하기에는 쌍이 너무 많습니다. 번호 하나의 앞부분은 몇 가지나 될까요?
hint-2 =
    번호 하나에서 자신보다 짧은 앞부분은 많아야 19가지입니다. 그것이 목록에 있는지 바로 알려면
    어떻게 해야 할까요?
hint-3 =
    번호를 모두 집합에 담고, 번호마다 자신보다 짧은 앞부분을 전부 찾아보세요. 문자열로 정렬해도
    됩니다. 다른 번호의 앞부분인 번호는 정렬하면 바로 다음 번호의 앞부분이기도 합니다.

## Pitfalls

pitfall-substring-not-prefix =
    한 번호가 다른 번호의 어디에든 들어 있으면 충돌로 봅니다. 어느 위치에 있어야 충돌인가요?
pitfall-sorted-by-value =
    수의 크기로 정렬한 뒤 이웃끼리 비교합니다. 그 순서에서 12와 123 사이에는 번호가 몇 개나 올 수
    있나요?
pitfall-earlier-only = 짧은 번호가 목록에서 먼저 나올 때만 충돌을 찾습니다. 꼭 그 순서로 나올까요?
pitfall-shortest-only =
    가장 짧은 번호만 앞부분인지 확인합니다. 더 긴 번호끼리도 충돌할 수 있지 않을까요?

## Traits

trait-number-inside = 한 번호가 다른 번호의 둘째 자리 이후에 들어 있을 때
trait-value-between = 충돌하는 두 번호 사이의 크기를 가진 번호가 있을 때
trait-longer-first = 충돌하는 두 번호 중 긴 쪽이 먼저 나올 때
trait-clash-without-shortest = 가장 짧은 번호 중 첫 번째가 아닌 두 번호가 충돌할 때
trait-inside-without-a-clash = 충돌하는 번호는 없지만 한 번호가 다른 번호 안에 들어 있을 때

## The solution

explanation-1 = 모든 번호를 집합에 담고, 각 번호의 앞부분이 거기에 있는지 찾아봅니다.
explanation-2 =
    핵심: 번호 하나와 비교할 상대는 백만 개나 되지만, 자신보다 짧은 앞부분은 많아야 19가지입니다.
    그러니 앞부분마다 목록에 있는지 확인합니다. 해시 집합은 이를 바로 알려 줍니다.
explanation-3 = 복잡도: 길이가 L 이하인 번호 n개마다 L번보다 적게 조회하므로 평균 O(n·L²)입니다.
comment-1 = 짧은 번호가 목록의 뒤쪽에 있을 수도 있으므로, 조회하기 전에 집합을 다 채웁니다.
    .english = Filled before the first look-up, since the shorter number may come later in the book.
comment-2 = 번호 전체를 조회하면 자기 자신이 나오므로 그 직전까지만 봅니다.
    .english = The whole number is left out, or it would find itself.
comment-3 = 다른 번호로 시작하는 번호가 하나도 없는지 여부.
    .english = Whether no number begins with another.
comment-4 = 번호가 모두 들어갈 자리를 미리 잡아 두면, 집합이 커질 때 해시를 다시 하지 않아도 됩니다.
    .english = With room for every number from the start, the set never has to rehash as it grows.
comment-5 = 번호 전체보다 짧은 앞부분의 최대 길이. 이 자릿수까지는 키가 64비트에 들어갑니다.
    .english = The longest beginning that is shorter than its number. The key of so many digits fits
        in 64 bits.
comment-6 = 지금까지의 숫자 뒤에 한 자리를 더 붙인 키. 집합에는 문자열보다 정수를 넣는 편이 훨씬
    빠릅니다. 각 자리를 1부터 10까지로 세지 않으면 "012"와 "12"의 키가 같아집니다.
    .english = The key of the digits so far and one more. Integers are much quicker in a set than
        strings are. The digits count from 1 to 10, or else "012" and "12" would have the same key.

## Why

why-clash = "{ $long }" 번호가 "{ $short }" 번호로 시작하므로 답은 false입니다.
why-inside = "{ $short }" 번호는 "{ $long }" 안에 있지만 앞부분은 아닙니다.
why-zero = 맨 앞의 0도 번호의 일부이므로 두 번호 "{ $one }", "{ $other }" 사이에는 충돌이 없습니다.
why-alone = 번호가 하나뿐입니다.
why-first-digits = 번호마다 첫 숫자가 다릅니다.
why-differ = 두 번호 "{ $one }", "{ $other }"의 앞부분은 "{ $start }"까지만 같고, 그다음 숫자가 다릅니다.
why-no-clash = 다른 번호의 앞부분인 번호가 없으므로 답은 true입니다.
