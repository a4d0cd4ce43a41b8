size-means = 행의 수
not-a-triangle = 행의 길이가 차례로 1, 2, 3, …이어야 합니다

## Hints

hint-1 =
    경로의 수는 행마다 두 배가 되지만, 많은 경로가 같은 칸을 지납니다. 그 칸부터의 최선이 어떻게
    왔는지에 따라 달라질까요?
hint-2 =
    어떤 행의 모든 칸에서 바닥까지 가는 최대 합을 안다고 해 보세요. 그 윗행의 칸에서는 얼마일까요?
hint-3 =
    맨 아래 행에서 시작해 위로 올라가세요. 한 칸의 최대 합은 그 칸의 수에 아래 두 칸의 최대 합 중 큰
    쪽을 더한 값입니다. 꼭대기 칸의 값이 답입니다.

## Pitfalls

pitfall-greedy-descent =
    항상 바로 아래의 더 큰 수로 내려가고 있습니다. 작은 수 아래에 훨씬 큰 수가 있다면 어떨까요?
pitfall-wraps-left-edge =
    경로가 한 행의 오른쪽 끝에서 다음 행의 왼쪽 끝으로 건너뜁니다. 행의 첫 칸에서는 윗행의 어느
    인덱스를 읽고 있나요?
pitfall-single-row =
    행이 하나뿐이면 0을 반환합니다. 그때 답을 갱신하는 코드가 한 번이라도 실행되나요?
pitfall-row-maxima = 행마다 가장 큰 수를 더하고 있습니다. 그 수들을 한 경로로 모두 지날 수 있나요?

## Traits

trait-larger-step-loses = 항상 더 큰 수로 내려가면 최대 합이 나오지 않을 때
trait-maxima-apart = 각 행의 최댓값을 모두 지나는 경로가 없을 때
trait-one-row = 행이 하나뿐일 때
trait-has-zero = 삼각형에 0이 있을 때

## The solution

explanation-1 = 맨 아래 행부터 올라가며, 칸마다 바닥까지 가는 최대 합을 구합니다.
explanation-2 =
    핵심: 한 칸에서 내려가는 최선의 길은 그 칸까지 어떻게 왔는지와 상관없습니다. 또 모든 칸은 아래에
    두 칸이 있으므로, 올라가며 계산하면 가장자리를 따로 처리할 필요가 없습니다.
explanation-3 =
    복잡도: 행이 n개일 때 n(n + 1) / 2개의 칸을 한 번씩 보고, 한 행만큼의 합만 저장합니다.
comment-1 = 맨 아래 행에서 시작하는 경로는 그 칸에서 끝납니다.
    .english = A path that starts in the bottom row ends there.
comment-2 = 꼭대기에서 바닥까지 가는 경로의 최대 합.
    .english = The largest sum on a path from the top to the bottom.
comment-3 = 맨 아래 행 밑에는 더 얻을 것이 없습니다.
    .english = Below the bottom row there is nothing left to gain.
comment-4 = 왼쪽부터 채우므로, 읽는 두 합은 아직 아래 행의 값입니다.
    .english = From left to right, so both sums that are read still belong to the row below.

## Why

why-one-row = 꼭대기가 곧 맨 아래 행이므로 합은 { $top }입니다.
why-path = 최선의 경로가 각 행에서 지나는 인덱스(0부터): { $indices }
why-passed =
    이 경로를 따라 내려오다가 { $number }번째 행에서 { $other }번 인덱스의 { $entry } 쪽으로 빠지면
    합은 최대 { $at_most }입니다.
why-maxima = 각 행의 가장 큰 수를 모두 지나는 경로는 없습니다.
why-sum = 가장 큰 합은 { $entries } = { $sum }입니다.

## Picture

legend = 꺾쇠괄호 안의 수는 그 칸에서 바닥까지 가는 최대 합입니다. 대괄호는 최선의 경로입니다.
row-summed = { $number }행: 칸마다 아래 두 합 중 큰 쪽을 더합니다.
best-path = 표시한 경로의 합은 { $sum }입니다. 이보다 큰 경로는 없습니다.
