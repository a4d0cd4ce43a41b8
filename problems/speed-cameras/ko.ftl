size-means = 차의 수
backwards = 진출 지점이 진입 지점보다 앞선 차가 있습니다

## Hints

hint-1 = 도로에서 가장 먼저 나가는 차를 보세요. 그 차도 어느 카메라에는 찍혀야 합니다.
hint-2 = 그 차의 구간 중 어느 지점에서 다른 차를 가장 많이 찍을 수 있나요?
hint-3 =
    구간을 진출 지점 순으로 정렬하고 마지막 카메라의 위치를 기억하세요. 그 카메라보다 뒤에서
    진입하는 차가 나오면, 그 차의 진출 지점에 새 카메라를 설치합니다.

## Pitfalls

pitfall-entry-order =
    먼저 진입한 차의 진출 지점에 카메라를 고정합니다. 나중에 들어온 차가 더 일찍 나가면 어떻게
    되나요?
pitfall-endpoint-excluded =
    한 차가 나가는 지점에서 다른 차가 들어오면 카메라를 두 대 씁니다. 구간의 맨 끝에 있는 카메라도
    그 차를 찍을까요?
pitfall-merges-overlaps =
    줄줄이 겹친 구간 전체에 카메라를 한 대만 둡니다. 그중 첫 차와 마지막 차가 함께 지나는 지점이
    있나요?
pitfall-camera-before-the-first =
    마지막 카메라 위치의 초깃값 이하에서 진입하는 차를 놓칩니다. 그 초깃값은 도로 밖에 있나요?
pitfall-sorted-as-text =
    구간이 문자열 순서로 정렬되어 -1이 -2보다, 10이 9보다 앞에 옵니다. 지금 쓰는 정렬은 두 구간을
    어떻게 비교하나요?

## Traits

trait-nested = 다른 차와 같거나 늦게 들어와서 먼저 나가는 차가 있을 때
trait-touching = 한 차가 나가는 바로 그 지점에서 다른 차가 들어올 때
trait-chained = 서로 만나지 않는 두 구간과 모두 만나는 구간이 있을 때
trait-negative-entry = 진입 지점이 음수인 차가 있을 때
trait-start-of-the-road = -30,000에서 진입하는 차가 있을 때

## The solution

explanation-1 = 먼저 나가는 차부터 보면서 카메라를 최대한 뒤에 설치합니다.
explanation-2 =
    핵심: 아직 찍히지 않은 차 중 가장 먼저 나가는 차는 진출 지점까지는 카메라를 만나야 합니다. 그
    전에 나가는 다른 차는 없으므로, 카메라를 진출 지점까지 밀어도 놓치는 차가 생기지 않습니다.
explanation-3 = 복잡도: O(n log n)에 정렬한 뒤 한 번 훑습니다.
comment-1 = 이 진출 지점보다 뒤에는 카메라가 없으므로, 마지막 카메라만 확인하면 됩니다.
    .english = No camera is past this exit, so if any sees this car, the last one does.
comment-2 = 도로 전체보다 앞에 두어서, 첫 차가 어디서 진입하든 카메라를 설치하게 합니다.
    .english = Before the whole road, so that the first car gets a camera wherever it enters.
comment-3 = 카메라의 최소 대수.
    .english = The fewest cameras.

## Why

why-camera = { $camera } 지점의 카메라가 찍는 차: { $cars }
why-ends-count = { $point } 지점에서 한 차가 나가고 다른 차가 들어옵니다. 양 끝도 구간에 포함됩니다.
why-apart = { $cars } 구간은 서로 겹치지 않아 카메라가 하나씩 필요합니다.
total = 필요한 카메라는 { $count }대입니다.

## Picture

legend =
    한 행이 차 한 대이고 진출 순서입니다. 간격은 실제와 다릅니다. C는 그 차를 찍는 카메라입니다.
heading-position = 위치
heading-car = 차 { $number }
unseen = { $entry }에서 { $exit }까지 가는 차의 진출 지점에 카메라를 설치합니다.
seen = { $entry }에서 { $exit }까지 가는 차는 마지막 카메라에 찍힙니다.
