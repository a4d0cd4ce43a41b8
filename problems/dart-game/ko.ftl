size-means = 10을 뺀 가장 큰 수

## Hints

hint-1 = 기록마다 길이가 다릅니다. 어떤 글자를 보면 수가 끝났다는 것을 알 수 있나요?
hint-2 = 별표(*)는 이미 읽은 점수도 바꿉니다. 끝까지 읽을 때까지 점수를 따로 보관하세요.
hint-3 =
    한 글자씩 읽으세요. 숫자는 지금까지 읽은 수 뒤에 붙이고, S, D, T에서는 그 수의 거듭제곱을
    리스트에 넣습니다. 별표(*)는 마지막 두 값을 두 배로 만들고, #은 마지막 값의 부호를 바꿉니다.
    끝으로 합을 반환하세요.

## Pitfalls

pitfall-ten-as-two-digits = 수를 한 글자만 읽고 있습니다. 모든 수가 한 자리인가요?
pitfall-star-doubles-all =
    별표(*)가 지금까지의 점수를 모두 두 배로 만듭니다. 어디까지만 영향을 주어야 하나요?
pitfall-first-star-wraps =
    첫 기록의 별표(*)가 그 점수에 두 번 적용됩니다. 첫 점수에서 한 칸 앞으로 가면 어느 점수를
    가리키나요?
pitfall-digits-as-throws =
    10이 나온 뒤로는 기호가 엉뚱한 자리에 적용됩니다. 숫자 1과 0을 읽는 동안 던진 횟수를 몇 번 세고
    있나요?
pitfall-caret-for-power =
    제곱과 세제곱의 값이 틀립니다. 지금 쓰는 언어에서 ^ 기호는 어떤 연산인가요?

## Traits

trait-ten = 10을 던진 기록이 있을 때
trait-mark-after-ten = 10보다 뒤에 별표(*)나 # 기호가 있을 때
trait-first-star = 첫 기록에 별표(*)가 있을 때
trait-last-star = 세 번째 기록에 별표(*)가 있을 때

## The solution

explanation-1 = 한 글자씩 읽으면서 점수를 리스트에 모읍니다.
explanation-2 =
    핵심: 수는 영문자를 만나야 끝나므로 10을 따로 처리할 필요가 없습니다. 기호는 리스트 끝의 값을
    바꾸므로, 합은 다 읽은 뒤에 구합니다.
explanation-3 = 복잡도: 많아야 12개인 글자를 한 번씩 봅니다.
comment-1 = 첫 기록에서는 슬라이스에 값이 하나만 들어 있습니다.
    .english = On the first throw, the slice holds only one value.
comment-2 = 세 기록의 점수를 더한 값.
    .english = The sum of the throws' values.
comment-3 = 첫 기록에는 바로 앞의 기록이 없습니다.
    .english = The first throw has none before it.
comment-4 = 첫 기록에서는 `take`가 값을 하나만 가져옵니다.
    .english = On the first throw, `take` finds only one value.

## Limits

bad-throws = 1S10D*3T#처럼 정확히 세 번의 기록이어야 합니다

## Why

why-throw = { $throw }의 점수: { $product } = { $value }
why-own-star = 2(이번 기록의 *)
why-own-hash = -1(이번 기록의 #)
why-next-star = 2(다음 기록의 *)
why-first-star = 첫 번째 기록에 *가 있지만, 그 앞에는 두 배로 만들 점수가 없습니다.
why-last-star = 세 번째 기록의 *는 첫 번째 점수에는 적용되지 않습니다.
why-sum = 합은 { $terms } = { $sum }입니다.
