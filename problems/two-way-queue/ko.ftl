size-means = 연산의 수

## Hints

hint-1 = 최소 힙은 가장 작은 값을 바로 줍니다. 가장 큰 값이 어디 있는지도 알려 줄까요?
hint-2 =
    중복을 허용하는 정렬된 자료구조를 쓰거나, 양 끝마다 힙을 하나씩 두세요. 힙이 둘이라면, 한쪽에서
    꺼낸 값을 다른 쪽은 어떻게 알 수 있을까요?
hint-3 =
    값을 연산의 인덱스와 함께 최소 힙과 최대 힙에 모두 넣고, 아직 큐에 있는 인덱스를 집합으로
    관리하세요. 힙의 맨 위를 쓰기 전에 집합에 없는 것은 모두 꺼내 버립니다. 값마다 개수를 담은
    정렬된 맵을 써도 됩니다.

## Pitfalls

pitfall-stale-twin =
    한쪽 힙에서 꺼낸 값이 다른 쪽 힙에는 남아 있습니다. 큐가 비기 전에 그 값이 맨 위로 올라올 수
    있지 않을까요?
pitfall-heap-last-is-max =
    최소 힙의 마지막 칸을 최댓값으로 여깁니다. 힙은 첫 칸 말고 나머지의 순서에 대해 무엇을
    보장하나요?
pitfall-text-compare =
    값을 문자열로 비교해서 9가 10보다 큽니다. 비교하기 전에 수로 바꾸었나요? 정렬도 수의 크기로 하고
    있나요?
pitfall-merges-duplicates =
    한 번 꺼내면 같은 값이 모두 사라집니다. 집합에 이미 있는 값을 또 넣으면 어떻게 되나요?

## Traits

trait-insertion-after-removal = 값을 꺼내고도 큐에 값이 남은 상태에서 새 값을 넣을 때
trait-three-values = 큐에 값이 한꺼번에 셋 이상 들어 있을 때
trait-text-order-differs = 큐에 있는 두 값의 순서가 문자열로 비교하면 달라질 때
trait-removes-a-copy = 같은 값이 여러 개일 때 그중 하나를 꺼낼 때
trait-removes-from-empty = 빈 큐에서 값을 꺼내려고 할 때

## The solution

explanation-1 = 탐색 트리 하나를 쓰거나 양 끝마다 힙을 하나씩 두어, 어느 쪽 끝이든 바로 꺼낼 수 있게
    합니다.
explanation-2 = 핵심: 균형 탐색 트리에서는 양 끝을 모두 쉽게 찾습니다. 다만 같은 값을 모두 담거나 그
    개수를 세어야 합니다. 그런 트리가 없다면 힙 두 개를 씁니다. 한쪽 힙에서 꺼낸 값을 다른 쪽 힙에서
    찾으려면 오래 걸립니다. 하지만 그 값은 맨 위에 올라오기 전까지는 문제가 되지 않으므로, 꺼냈다는
    사실만 기록해 두었다가 그때 건너뛰면 됩니다.
explanation-3 = 복잡도: 값마다 트리나 각 힙에 많아야 한 번 들어가고 한 번 나오므로 전체 O(n log
    n)입니다.
comment-1 = 힙에는 값과 함께 연산의 인덱스를 넣어서, 같은 값끼리도 구별합니다.
    .english = The heaps hold a value with its operation's index, which tells equal values apart.
comment-2 = heapq는 가장 작은 것부터 꺼내므로, 부호를 뒤집으면 가장 큰 것부터 나옵니다.
    .english = heapq gives the smallest first, so negating makes it give the largest.
comment-3 = 다른 쪽 힙에서 이미 꺼낸 값들입니다.
    .english = These left through the other heap.
comment-4 = 남은 값 중 최댓값과 최솟값. 남은 값이 없으면 둘 다 0입니다.
    .english = The largest and the smallest value that are left, or two zeros.
comment-5 = 문자열로 비교하면 "9"가 "10"보다 큽니다.
    .english = As text, "9" would be larger than "10".
comment-6 = `null`을 반환하면 키가 지워집니다. 키는 같은 값 중 마지막 하나를 꺼낼 때만 지워야
    합니다.
    .english = A result of `null` removes the key, which must leave only with its last copy.
comment-7 = 위치로 지우면 하나만 지워집니다. 값으로 지우면 같은 값이 모두 지워집니다.
    .english = Erasing by position takes one copy. Erasing by value would take them all.
comment-8 = 힙에는 연산의 인덱스를 넣어서, 같은 값끼리도 구별합니다.
    .english = The heaps hold the indices of operations, which tell equal values apart.
comment-9 = i번 원소는 자식인 2i + 1번, 2i + 2번 원소보다 순서가 뒤일 수 없습니다.
    .english = The item at i never comes after its children, which are at 2i + 1 and 2i + 2.
comment-10 = 맨 위에 생긴 빈자리를 마지막 원소가 들어갈 수 있는 곳까지 내립니다.
    .english = The top leaves a hole, which sinks until the last item fits in it.

## Limits

unknown-operation = `D 1`도, `D -1`도, `I` 뒤에 정수를 쓴 것도 아닌 연산이 있습니다

## Why

why-one-copy = 같은 값 중 하나만 꺼냅니다.
why-queue = 큐: [{ $queue }]
inserts = 값을 넣습니다: { $value }.
removes-nothing = 큐가 비어 있어서 아무 일도 일어나지 않습니다.
removes-largest = 가장 큰 값을 꺼냅니다: { $value }.
removes-smallest = 가장 작은 값을 꺼냅니다: { $value }.
ends = 남은 값 중 최댓값은 { $largest }, 최솟값은 { $smallest }입니다.
ends-empty = 남은 값이 없으므로 답은 [0, 0]입니다.

## Picture

legend = 각 행은 연산과 그 직후의 큐입니다. 값은 작은 것부터 나열합니다.
heading-queue = 큐
