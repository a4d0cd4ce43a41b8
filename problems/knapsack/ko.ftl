## Hints

hint-1 = 어떤 물건부터 담을지 정하는 규칙 중에 항상 맞는 것은 없고, 부분집합 2¹⁰⁰개는 너무 많습니다.
    물건 몇 개를 담을지 말지 정하고 나면, 그중 어떤 정보가 남은 물건에 영향을 줄까요?
hint-2 = 지금까지 본 물건으로 용량이 room인 배낭에 담을 수 있는 최대 가치를 best[room]이라고 해
    보세요. 새 물건은 담거나 담지 않거나 둘 중 하나입니다. 각각 가치가 얼마일까요?
hint-3 = K + 1칸을 0으로 채우고 시작하세요. 물건마다 room을 K부터 W까지 줄여 가며 best[room] =
    max(best[room], best[room - W] + V)로 갱신합니다. 큰 쪽부터 내려와야 같은 물건을 두 번 담지
    않습니다.

## Pitfalls

pitfall-greedy-ratio = 무게당 가치가 높은 물건부터 담고 있습니다. 물건을 쪼갤 수 있다면 맞는
    방법입니다. 통째로 담고 나서 남는 공간은 어떻게 될까요?
pitfall-greedy-value = 가치가 높은 물건부터 담고 있습니다. 그 물건 하나가 차지한 공간에 대신 무엇을
    담을 수 있었을까요?
pitfall-reuses-items = 한 물건을 여러 번 담고 있습니다. 더 작은 배낭의 값을 읽을 때, 같은 물건으로
    그 값을 이미 바꾸지 않았나요?
pitfall-never-full = 배낭의 용량을 항상 1만큼 남기고 있습니다. 무게의 합이 딱 K여도 되지 않나요?
pitfall-value-first = 물건의 무게와 가치를 서로 바꿔 읽고 있습니다. 한 줄에서 어느 값이 먼저
    나오나요?

## Traits and size

trait-full-bag = 모든 최적해의 무게가 딱 K일 때
trait-skips-valuable = 가치가 높은 순으로만 담아서는 최적해가 안 될 때
trait-skips-dense = 무게당 가치가 높은 순으로만 담아서는 최적해가 안 될 때
trait-light-item = 가치가 0보다 크고 무게가 K의 절반 이하인 물건이 있을 때
trait-heavy-item = 너무 무거워 배낭에 담지 못하는 물건이 있을 때
trait-exact-item = 무게가 딱 K인 물건이 있을 때
size-means = 물건의 수

## Solutions

explanation-1 = 물건을 하나씩 추가하면서 모든 용량의 배낭에 대한 답을 한꺼번에 구합니다.
explanation-2 = 핵심: 담을지 말지 이미 정한 물건은 차지한 공간으로만 남은 물건에 영향을 줍니다.
    그래서 용량마다 담을 수 있는 최대 가치 하나만 기억하면 부분집합 2ᴺ개를 모두 대신할 수 있습니다.
explanation-3 = 복잡도: N·K번, 최대 천만 번 계산합니다. 길이가 K + 1인 배열 하나만 씁니다.
comment-1 = 용량을 꽉 채울 필요는 없으므로 모두 0으로 시작합니다.
    .english = Zeros everywhere, because a load need not fill its room exactly.
comment-2 = 큰 쪽부터 내려와야 best[room - weight]가 이 물건을 보기 전의 값으로 남아 있습니다. 작은
    쪽부터 올라가면 이 물건이 이미 들어 있을 수 있어서 또 담게 됩니다.
    .english = Downwards, so that best[room - weight] is still from before this item. Upwards it
        might hold the item already, which would then be packed again.
comment-3 = 배낭에 담을 수 있는 가치 합의 최댓값.
    .english = The greatest total value that fits in the bag.
comment-4 = 큰 쪽부터 내려와야 `best[room - weight]`가 이 물건을 보기 전의 값으로 남아 있습니다.
    작은 쪽부터 올라가면 이 물건이 이미 들어 있을 수 있어서 또 담게 됩니다.
    .english = Downwards, so that `best[room - weight]` is still from before this item. Upwards it
        might hold the item already, which would then be packed again.

## Why

why-nothing = 배낭에 들어가는 물건 중 가치가 있는 것이 없으므로 답은 0입니다.
why-one-item = { $number }번째 물건만 넣습니다.
why-one-weight = 무게는 { $weight }, 한도 { $capacity } 이하입니다.
why-one-value = 가치는 { $value }입니다. 한도 안에서 이보다 나은 조합은 없습니다.
why-load = { $numbers }번째 물건을 한 번씩 넣습니다.
why-weight = 무게의 합은 { $weights }, 한도 { $capacity } 이하입니다.
why-value = 가치는 { $value }({ $values })입니다. 한도 안에서 이보다 나은 조합은 없습니다.
