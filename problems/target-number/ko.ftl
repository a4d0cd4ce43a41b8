size-means = 리스트의 길이

## Hints

hint-1 = 수가 20개이면 부호를 고르는 방법은 몇 가지인가요? 전부 시도하기에 너무 많을까요?
hint-2 = 첫 부호를 고르고 나면, 수가 하나 줄어든 똑같은 문제가 남습니다.
hint-3 =
    ways(index, total) 함수를 만드세요. 마지막 수를 지났다면 total이 target과 같을 때 1, 다를 때
    0입니다. 그 전에는 numbers[index]를 더하는 호출과 빼는 호출의 합입니다.

## Pitfalls

pitfall-first-always-plus =
    빼기로 시작하는 식을 모두 놓칩니다. 첫 번째 수에는 어떤 부호를 붙일 수 있나요?
pitfall-prune-overshoot =
    합이 target을 훌쩍 넘으면 포기합니다. 남은 수로 합을 얼마나 다시 낮출 수 있을까요?
pitfall-counts-too-early = 수가 아직 남았는데도 합이 target과 같아지면 셉니다. 수를 빠뜨려도 되나요?
pitfall-merges-equal-totals =
    target을 만들 수 있는지만 알아내고, 몇 가지인지는 세지 못합니다. 합을 집합에 담으면, 두 방법의
    합이 같을 때 어떤 정보가 사라지나요?
pitfall-ignores-parity =
    더해서 (전체 합 + target)의 절반이 되는 수들을 찾습니다. 전체 합 + target이 홀수라면 어떨까요?

## Traits

trait-minus-first = target을 만드는 방법 중 빼기로 시작하는 것이 있을 때
trait-overshoot = target을 넘었다가 내려와서 만드는 방법이 있을 때
trait-met-early = 끝까지 가기 전에 합이 target과 같아질 수 있을 때
trait-several-ways = target을 만드는 방법이 여러 가지일 때
trait-odd-total = 모든 수와 target의 합이 홀수일 때
trait-out-of-reach = target이 모든 수의 합보다 클 때

## The solution

explanation-1 = 수를 하나씩 보며, 각 합을 만드는 방법의 수를 셉니다.
explanation-2 =
    핵심: 부호를 고른 뒤에 이어질 일은 지금까지의 합에만 달려 있습니다. 재귀는 방법을 하나하나
    따라가지만, 합이 같은 방법은 개수 하나로 묶어 함께 처리할 수 있습니다.
explanation-3 =
    복잡도: n단계를 거칩니다. 한 단계의 합은 홀짝이 모두 같으므로 많아야 전체 합 + 1가지입니다.
comment-1 = 첫 수를 보기 전에는 합이 0인 방법 하나만 있습니다.
    .english = Before the first number there is one way to have nothing.
comment-2 = 수를 빠뜨릴 수 없으므로 이전 단계의 합은 그대로 넘기지 않습니다.
    .english = The old totals are not carried over, because no number may be left out.
comment-3 = 합이 target이 되도록 부호를 고르는 방법의 수.
    .english = How many choices of signs add up to the target.
comment-4 = 각 합이 나오도록 부호를 고르는 방법의 수.
    .english = How many choices of signs give each total.

## Why

why-more = … 이 밖에 { $more }가지가 더 있습니다.
why-below = target보다 작으면서 가장 가까운 합: { $below }
why-above = target보다 크면서 가장 가까운 합: { $above }
why-largest = 가장 큰 합도 target보다 작습니다: { $below }
why-count = 모든 원소에 부호를 붙였을 때 합이 { $target }인 경우는 { $count }가지입니다.
