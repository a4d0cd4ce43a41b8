size-means = 노드의 수

## Hints

hint-1 = 모든 간선의 길이가 1입니다. 가까운 노드부터 차례로 만나는 탐색은 무엇일까요?
hint-2 =
    노드가 20,000개이면 노드마다 간선 전체나 행렬의 한 행을 훑을 시간이 없습니다. 무엇을 미리 만들어
    두면 될까요?
hint-3 =
    간선을 양쪽 끝에 모두 넣어 인접 리스트를 만드세요. 1번 노드에서 BFS를 하되 큐에 넣을 때 방문
    표시를 하고, 마지막 층의 노드를 셉니다.

## Pitfalls

pitfall-one-way-edges =
    간선을 한쪽 방향으로만 따라갑니다. 2번 노드의 유일한 간선이 [3, 2]로 적혀 있든 [2, 3]으로 적혀
    있든 3번 노드에서 갈 수 있나요?
pitfall-depth-first-distance =
    DFS가 노드를 처음 만난 깊이를 거리로 씁니다. 처음 찾은 경로가 항상 가장 짧을까요?
pitfall-start-revisited =
    이웃에서 1번 노드로 되돌아와 그 거리가 2가 됩니다. 거리가 0인 것과 아직 방문하지 않은 것을
    어떻게 구별하나요?
pitfall-marked-too-late =
    큐에서 기다리는 노드의 거리를, 거리가 같은 이웃이 덮어쓸 수 있습니다. 방문 표시를 언제 하나요?

## Traits

trait-cycle = 그래프에 사이클이 있을 때
trait-edge-in-a-layer = 거리가 같은 두 노드를 잇는 간선이 있을 때
trait-shallow = 모든 노드의 거리가 2 이하일 때
trait-downhill = 최단 경로로 가려면 번호가 작아지는 이동이 꼭 필요한 노드가 있을 때

## The solution

explanation-1 = 1번 노드에서 한 층씩 퍼져 나가고, 마지막 층의 노드를 셉니다.
explanation-2 =
    핵심: 거리가 d + 1인 노드는 거리가 d인 노드의 이웃 중 아직 방문하지 않은 것들입니다. 그래서
    BFS에서 거리를 따로 적을 필요가 없습니다. 마지막 층이 곧 가장 먼 노드들입니다.
explanation-3 = 복잡도: 노드마다 인접 리스트를 한 번 읽으므로 n + 간선 수입니다.
comment-1 = 인접 행렬은 원소가 4억 개나 되므로 인접 리스트를 씁니다.
    .english = Lists of neighbours, since a matrix would have 400 million entries.
comment-2 = 바로 표시하지 않으면 같은 층의 다른 노드가 이 노드를 또 넣습니다.
    .english = Marked at once, or another node of this layer would add it again.
comment-3 = 1번 노드에서 가장 멀리 떨어진 노드의 개수.
    .english = How many nodes have the greatest distance from node 1.

## Why

why-start = 거리 0: 1번 노드입니다. 아래의 괄호 안은 최단 경로입니다.
why-layer = 거리 { $distance }: { $nodes }
why-both-ways = [{ $to }, { $from }] 간선으로 { $from }번에서 { $to }번으로도 갈 수 있습니다.

## Limits and picture

cut-off = 1번 노드에서 갈 수 없는 노드가 있습니다
legend = 각 행은 1번 노드에서 그 거리에 있는 노드들입니다.
heading-distance = 거리 { $number }
heading-nodes = 노드
layer = 윗줄 노드의 이웃 중 아직 방문하지 않은 노드의 거리는 { $distance }입니다.
farthest = 가장 큰 거리는 { $distance }이고, 그 거리의 노드는 { $count }개입니다.
