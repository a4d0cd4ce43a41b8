size-means = 노드의 수

## Limits

wolf-at-root = 첫 원소는 0이어야 합니다
not-a-tree = 0번을 루트로 하는 하나의 트리를 이루어야 합니다
not-binary = 자식이 셋 이상인 노드가 있습니다

## Hints

hint-1 = 이미 들른 노드는 다시 지나도 아무 일이 없습니다. 지금 어디에 서 있는지가 중요할까요?
hint-2 = 중요한 것은 지금까지 들른 노드의 집합뿐입니다. 이 집합에 다음으로 넣을 수 있는 노드는 무엇인가요?
hint-3 =
    루트만 있는 집합에서 시작해 노드의 집합을 탐색하세요. 부모는 집합에 있고 자식은 없는 간선마다,
    그 자식을 넣어도 양이 늑대보다 많으면 넣습니다. 집합은 비트마스크로 나타내고 한 번씩만 방문하세요.

## Pitfalls

pitfall-equal-is-safe = 늑대가 양과 같은 수가 되어도 계속 갑니다. 그래도 되나요?
pitfall-only-goes-down =
    루트에서 내려가는 경로 하나에서만 양을 모읍니다. 한 노드에서 그 자식 말고 또 어디로 갈 수 있나요?
pitfall-greedy-nearest-sheep =
    가는 길에 늑대가 가장 적은 양부터 데려옵니다. 그 늑대는 계속 따라옵니다. 그 때문에 못 가게 되는
    곳은 없을까요?
pitfall-lower-number-is-parent =
    간선에서 번호가 작은 쪽을 부모로 봅니다. 어느 쪽이 부모인지는 무엇으로 알 수 있나요?
pitfall-shared-candidates =
    탐색의 모든 갈래가 다음에 갈 노드의 리스트 하나를 함께 고칩니다. 호출이 끝났을 때 그 리스트에는
    무엇이 들어 있고, 무엇이 들어 있어야 하나요?

## Traits

trait-sheep-left-behind = 모을 수 없는 양이 있을 때
trait-several-branches = 루트에서 내려가는 경로 하나로는 양이 모자랄 때
trait-two-guards = 위쪽에 늑대가 두 마리 이상 있는 양이 있을 때
trait-lower-child = 부모보다 번호가 작은 자식이 있을 때
trait-turns-back = 양을 가장 많이 모으려면 트리를 거슬러 올라가야 할 때

## The solution

explanation-1 = 걷는 경로가 아니라, 들를 수 있는 노드의 집합을 탐색합니다.
explanation-2 =
    핵심: 들른 노드는 마음대로 되돌아갈 수 있으므로, 현재 위치도 지금까지의 순서도 중요하지 않습니다.
    집합만 알면 양과 늑대의 수, 다음에 갈 수 있는 노드가 모두 정해집니다.
explanation-3 = 복잡도: 집합마다 한 번씩 모든 간선을 봅니다. 집합은 많아야 2ⁿ⁻¹가지입니다.
comment-1 = 여기서부터 모을 수 있는 양의 최댓값. `taken`의 i번째 비트가 i번 노드입니다.
    .english = The most sheep from here on. Bit i of `taken` stands for node i.
comment-2 = 다른 순서로 이미 도달한 집합이라면, 그쪽에서 양을 세었습니다.
    .english = A set that was reached in another order has had its sheep counted there.
comment-3 = 처음에는 루트만 들른 상태이고, 루트에는 양이 있습니다.
    .english = At first only the root is taken, and it has a sheep.
comment-4 = `i`번째 비트가 `i`번 노드입니다.
    .english = Bit `i` stands for node `i`.
comment-5 = 안전하게 도달할 수 있는 집합에서 모은 양의 최댓값.
    .english = The most sheep in any set that can be reached safely.
comment-6 = 자식에 이미 들렀다면 같은 집합이 되고, 그 집합은 이미 방문했습니다.
    .english = If the child is taken already, this is the same set, which has been seen.

## Why

why-order = 처음 들르는 순서대로 적은 노드: { $nodes }
why-herds = 그때마다 양과 늑대의 수: { $herds }
why-back-up = { $from }번 노드에서는 위로 되돌아갔다가 { $to }번 노드로 내려갑니다.
why-higher-parent = { $parent }번 노드는 번호가 더 크지만 { $child }번 노드의 부모입니다.
why-guarded =
    이어서 { $node }번 노드의 양에게 가려고 하면 도중에 양과 늑대가 { $sheep }:{ $sheep } 동수가 되어
    갈 수 없습니다.
why-total = 어떤 순서로도 양을 { $sheep }마리보다 많이 모을 수 없습니다.

## Picture

legend = S는 양, W는 늑대이고 숫자는 노드 번호입니다. 대괄호 안의 동물은 따라오고 있습니다.
takes = { $node }번 노드에 들릅니다. 양은 { $sheep }마리, 늑대는 { $wolves }마리입니다.
best-order = 가장 좋은 순서 하나: { $nodes }. 양을 { $sheep }마리 모읍니다.
