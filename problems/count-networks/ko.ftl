size-means = 컴퓨터의 수

## Hints

hint-1 = 이 표는 지도가 아닙니다. i번째 행은 i번 컴퓨터와 연결된 컴퓨터의 목록입니다.
hint-2 = 한 컴퓨터에서 출발해 모든 연결을 따라가면 네트워크를 정확히 하나 찾게 됩니다.
hint-3 =
    컴퓨터를 차례로 보세요. 아직 표시하지 않은 컴퓨터를 만날 때마다 개수를 1 늘리고, 거기서 DFS나
    BFS로 닿는 컴퓨터를 모두 표시합니다.

## Pitfalls

pitfall-higher-numbers-only =
    번호가 커지는 쪽으로만 연결을 따라갑니다. 0번과 1번이 각각 2번에 연결되어 있다면, 0번에서 출발한
    탐색은 어떻게 1번에 닿을까요?
pitfall-stale-parents =
    부모 배열에 있는 서로 다른 값의 개수를 셉니다. 마지막으로 합친 뒤에도 모든 컴퓨터의 부모가 그
    네트워크의 루트일까요?
pitfall-grid-flood-fill =
    표를 지도처럼 보고 1이 붙어 있는 덩어리를 셉니다. i행 j열의 값은 무엇을 뜻하나요?
pitfall-counts-links =
    연결 하나마다 네트워크를 하나씩 뺍니다. 이미 한 네트워크에 있는 두 컴퓨터를 연결하면 무엇이
    달라질까요?

## Traits

trait-cycle = 연결이 사이클을 이룰 때
trait-through-a-higher-number =
    네트워크에서 가장 작은 번호가 아닌데도 더 큰 번호에만 연결된 컴퓨터가 있을 때
trait-indirect = 한 네트워크에 있지만 직접 연결되지 않은 두 컴퓨터가 있을 때
trait-distant-numbers = 번호가 이웃하지 않는 두 컴퓨터가 연결되어 있을 때

## The solution

explanation-1 = 앞선 탐색이 닿지 않은 컴퓨터마다 탐색을 시작하고, 시작한 횟수를 셉니다.
explanation-2 =
    핵심: 모든 연결을 따라가는 탐색은 네트워크 하나를 빠짐없이, 그리고 그것만 표시합니다. 그래서
    자기 차례까지 표시되지 않은 컴퓨터는 새 네트워크의 첫 컴퓨터입니다.
explanation-3 = 복잡도: 컴퓨터마다 자기 행을 한 번 읽으므로 n²입니다.
comment-1 = 호출은 많아야 200단계 깊이라서 Python의 한도인 1,000에 한참 못 미칩니다.
    .english = At most 200 calls are open at once, which is well within Python's limit of 1,000.
comment-2 = 행 전체를 봅니다. 번호가 더 큰 컴퓨터를 거쳐야만 닿는 컴퓨터도 있습니다.
    .english = The whole row, because the only way to a computer may be from one with a higher
        number.
comment-3 = 네트워크의 수.
    .english = The number of networks.

## Why

why-network = { $computers }번 컴퓨터는 한 네트워크입니다. 연결: { $links }
why-loop = 사이클이 있습니다. 사이클을 완성하는 연결은 이미 이어진 컴퓨터끼리 이을 뿐입니다.
why-alone = { $computers }번 컴퓨터는 연결이 없어 혼자서 네트워크 하나가 됩니다.
why-each-alone = { $computers }번 컴퓨터는 연결이 없어 각각 네트워크 하나가 됩니다.
total = 네트워크는 { $count }개입니다.

## Limits and picture

zero-on-diagonal = 대각선에 0이 있습니다
one-way-link = 대칭이 아닙니다
legend = #은 두 컴퓨터의 연결, 글자는 그 네트워크에 속한 연결입니다.
heading-computer = { $number }번 컴퓨터
search =
    { $first }번 컴퓨터는 아직 표시되지 않았습니다. 여기서 탐색해 { $name } 네트워크를 표시합니다.
