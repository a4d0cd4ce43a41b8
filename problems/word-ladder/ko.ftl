size-means = 단어의 수

## Hints

hint-1 = 단어를 장소라고 생각해 보세요. 어떤 두 단어가 한 단계 거리에 있나요?
hint-2 = 모든 단계의 비용이 같습니다. `begin`에서 가까운 단어부터 차례로 만나는 탐색은 무엇일까요?
hint-3 =
    `begin`에서 BFS를 하세요. 한 단어의 이웃은 그 단어와 딱 한 자리만 다른 단어입니다. 각 단어는
    단계 수와 함께 큐에 한 번만 넣고, 큐가 비면 0을 반환합니다.

## Pitfalls

pitfall-stack-not-queue =
    DFS가 어쩌다 찾은 경로의 길이를 반환합니다. 처음 찾은 경로가 가장 짧으려면 단어를 어떤 순서로
    방문해야 할까요?
pitfall-listed-means-reachable =
    target이 목록에 없을 때만 0을 반환합니다. 목록에는 있는데 탐색이 찾지 못하고 끝나면 무엇을
    반환하나요?
pitfall-letters-as-set =
    두 단어에 어떤 글자가 들어 있는지를 비교합니다. abc와 bcd는 몇 자리가 다른가요? aab와 abb는
    어떤가요?
pitfall-unlisted-target =
    목록에 없는 target으로도 바꿉니다. 각 단계의 단어는 어디에 있는 것이어야 하나요?
pitfall-string-identity =
    target에 한 번도 도착하지 못합니다. ==로 비교하고 있다면, 양쪽이 문자열일 때 ==는 무엇을
    비교할까요?

## Traits

trait-cut-off = target이 목록에 있지만 닿을 수 없을 때
trait-unlisted = target이 목록에 없을 때
trait-begin-listed = `begin`이 목록에 있을 때
trait-several-chains = 같은 단어에 이르는 경로가 여러 개일 때

## The solution

explanation-1 = `begin`에서 출발해 단어들을 너비 우선으로 탐색합니다.
explanation-2 =
    핵심: 단어를 노드로 보고, 한 자리만 다른 두 단어를 이으면 그래프가 됩니다. 큐에서는 가까운
    단어부터 나오므로 어떤 단어에 처음 닿은 경로가 가장 짧고, 같은 단어를 다시 방문할 필요가
    없습니다.
explanation-3 = 복잡도: n개의 단어를 각각 다른 단어와 많아야 한 번 비교하므로 n² × 단어 길이입니다.
comment-1 = 이것이 없으면 target에 닿을 수 없을 때 탐색이 끝없이 왔다 갔다 합니다.
    .english = Without this, the search would go back and forth for ever when the target is out of
        reach.
comment-2 = `begin`에서 `target`까지의 최소 단계 수. 갈 수 없으면 0입니다.
    .english = The fewest steps from `begin` to `target`, or 0 if there is no way.
comment-3 = 단계 수가 적힌 단어는 큐에 다시 넣지 않으므로, 탐색이 왔다 갔다 하지 않습니다.
    .english = A word that has its count is never queued again, so the search cannot go back and
        forth.
comment-4 = 맵이 큐의 역할도 합니다. 반복문은 도중에 넣은 항목까지 넣은 순서대로 방문합니다.
    .english = The map is also the queue: the loop visits its entries in order, even those added
        meanwhile.

## Limits

same-ends = `begin`과 같습니다

## Why

why-unlisted = 단계마다 words의 단어로만 바꿀 수 있는데, { $target } 단어는 words에 없습니다.
why-zero = target에 닿을 수 없으므로 답은 0입니다.
why-stuck = { $begin } 단어와 딱 한 자리만 다른 단어가 words에 없습니다.
why-reached = 닿을 수 있는 단어: { $reached }
why-apart = words의 나머지 단어는 이 중 어느 단어와도 두 자리 이상 다릅니다.
why-out-of-reach = { $target } 단어는 words에 있지만 닿지 못하므로 답은 0입니다.
why-chain = 가장 짧은 경로: { $chain }
why-sooner = 더 적은 단계로 닿는 단어는 { $sooner }뿐입니다.
why-steps = 한 자리씩 바꾸어 { $steps }단계가 걸립니다.

## Picture

legend = 각 행은 그만큼의 단계로 닿는 단어입니다. * 표시는 가장 짧은 경로입니다.
heading-step = { $number }단계
heading-words = 단어
layer = { $steps }번째 단계에서는 윗줄의 단어와 한 자리만 다른 새 단어에 닿습니다.
found = { $steps }번째 단계에서 처음으로 target에 닿습니다.
not-found = 더 닿을 수 있는 단어가 없으므로 답은 0입니다.
