size-means = 미로 한 변의 길이

## Hints

hint-1 =
    벽이 백만 개일 수도 있어서 벽마다 한 번씩 탐색할 수는 없습니다. 한 번만 탐색하면서 어느 벽을
    부술지 정할 수 없을까요?
hint-2 =
    두 사람이 같은 칸에 서 있습니다. 한 사람은 먼저 왔지만 이미 벽을 부쉈습니다. 둘 중 하나를 버려도
    될까요?
hint-3 =
    (칸, 벽을 부쉈는지)를 상태로 두고 너비 우선 탐색을 하세요. 방문 표시도 두 경우에 따로 합니다.
    벽에 들어서면 첫째 층에서 둘째 층으로 넘어가고, 되돌아올 수는 없습니다.

## Pitfalls

pitfall-shared-visited =
    이미 벽을 부순 쪽이 방문 표시를 해서, 늦게 왔지만 아직 부술 수 있는 쪽을 막습니다. 이 둘은 같은
    상태인가요?
pitfall-single-cell = 칸에 들어설 때만 도착했는지 확인합니다. 처음부터 도착 칸에 있다면 어떨까요?
pitfall-must-break =
    벽을 부수는 경로만 따집니다. 문제 설명은 한 번 부숴도 된다고 했을 뿐, 꼭 부수라고 하지는
    않았습니다.
pitfall-breaks-as-last-resort =
    다른 길이 없을 때만 벽을 부숩니다. 벽을 부숴서 지름길이 생기기도 합니다.

## Traits

trait-only-by-breaking = 벽을 부숴야만 도착할 수 있을 때
trait-break-is-best = 최단 경로로 가려면 벽을 부숴야 할 때
trait-break-is-no-help = 최단 경로로 가려면 벽을 부수지 말아야 할 때

## The solution

explanation-1 = 벽을 부수기 전과 부순 뒤, 미로 두 장에서 너비 우선 탐색을 합니다.
explanation-2 =
    핵심: 경로에서 중요한 것은 어디서 끝나는지와 벽을 부쉈는지뿐입니다. 부순 경우와 부수지 않은
    경우는 따로 관리합니다. 늦게 왔어도 망치가 남아 있으면, 먼저 온 쪽이 막히는 벽을 지날 수 있기
    때문입니다. 최단 경로는 부순 벽으로 되돌아가지 않으므로 어느 벽을 부쉈는지는 상관없습니다.
explanation-3 = 복잡도: 상태 2·N·M개가 각각 많아야 한 번 큐에 들어갑니다.
comment-1 = 부순 횟수마다 미로를 한 장씩 둡니다. 리스트는 집합보다 메모리를 훨씬 적게 씁니다.
    .english = One copy of the maze for each number of breaks. Lists take far less memory than a
        set.
comment-2 = 출발 칸이 곧 도착 칸일 수 있으므로 큐에서 꺼낼 때 확인합니다.
    .english = Asked on leaving the queue, because the start may be the goal.
comment-3 = 벽을 부수는 경우와 부수지 않는 경우를 통틀어 최단 경로의 칸 수.
    .english = The number of cells on a shortest walk, with a break or without.
comment-4 = 부순 횟수마다 미로를 한 장씩 둡니다.
    .english = One copy of the maze for each number of breaks.
comment-5 = 경로의 길이마다 배열 하나를 큐로 쓰므로, `shift()`가 필요 없고 지나간 상태도 쌓이지
    않습니다.
    .english = The queue is one array for each length, so it needs no `shift()` and keeps no old
        walkers.
comment-6 = N과 M은 행만 읽어도 알 수 있습니다.
    .english = The rows themselves say what N and M are.
comment-7 = 위, 오른쪽, 아래, 왼쪽으로 갈 때 행과 열에 더하는 값.
    .english = What a step up, right, down or left adds to the row and to the column.
comment-8 = 망치를 썼을 때와 안 썼을 때를 나누어 칸마다 방문 표시를 두 개 둡니다.
    .english = Each cell has two marks, one for each state of the hammer.
comment-9 = 벽 하나를 부술 수 있는 망치를 들고 미로를 걷는 사람.
    .english = A walker in the maze, with a hammer that breaks one wall.
comment-10 = 도착 칸에 갈 수 없을 때의 답.
    .english = The answer when the goal cannot be reached.
comment-11 = 미로를 벗어나거나 두 번째 벽을 만나면 `None`입니다.
    .english = `None` at the edge of the maze, and at a second wall.

## Limits

wrong-width = 값이 { $columns }인데 숫자가 { $digits }개인 행이 있습니다
wall-on-end = 출발 칸이나 도착 칸에 벽이 있습니다

## Why

why-one-cell = 출발 칸이 곧 도착 칸이므로 움직이지 않아도 됩니다.
why-walk = 최단 경로의 양 끝과 꺾이는 칸은 다음과 같습니다. (행, 열)은 1부터 셉니다.
why-no-break = 벽을 부수지 않으며, 부숴도 더 짧아지지 않습니다.
why-short-cut = { $wall }의 벽을 부숩니다. 부수지 않으면 { $cells }칸을 지나야 합니다.
why-only-way = { $wall }의 벽을 부숩니다. 부수지 않으면 도착할 수 없습니다.
why-saved =
    다른 벽을 먼저 부수면 { $cell }까지의 거리는 같거나 더 짧지만, { $wall }의 벽은 못 부숩니다.
why-length = 출발 칸과 도착 칸을 포함해 { $length }칸을 지납니다.
why-reach = 벽을 부수지 않고 가는 칸(행, 열은 1부터): { $before }
why-no-more = 벽을 하나 부숴도 더 갈 수 있는 바닥은 없습니다.
why-more = 벽을 하나 부수면 더 갈 수 있는 바닥: { $after }
no-walk = 어느 벽 하나를 부숴도 도착할 수 없으므로 답은 -1입니다.

## The picture

reach-legend = # 벽, G 도착 칸, o 벽을 부수지 않고 가는 칸, + 하나 부수면 가는 칸.
walk-legend = # 벽, G 도착 칸, [ ] 부순 벽. 숫자는 경로에서 몇 번째 칸인지 나타냅니다.
can-break = { $length }번째 칸은 { $row }행 { $column }열입니다. 아직 벽을 부술 수 있습니다.
breaks = { $length }번째 칸은 { $row }행 { $column }열입니다. 이 벽을 부숩니다.
cannot-break = { $length }번째 칸은 { $row }행 { $column }열입니다. 더는 벽을 부술 수 없습니다.
one-wall-broken = 이 최단 경로는 길이가 { $length }이고, 벽을 하나 부숩니다.
no-wall-broken = 이 최단 경로는 길이가 { $length }이고, 벽을 부수지 않습니다.
