size-means = 항공권의 수

## Hints

hint-1 = 공항은 몇 번이든 다시 갈 수 있습니다. 그러면 한 번 쓰면 없어지는 것은 무엇인가요?
hint-2 = 가장 앞선 도착지로 갔다가 항공권이 남은 채 막힐 수도 있습니다. 그때는 어떻게 해야 할까요?
hint-3 =
    항공권을 정렬하고, 사용 여부를 인덱스로 표시하며 DFS를 하세요. 막히면 항공권과 공항을 둘 다
    되돌립니다. 처음 완성한 경로가 답입니다. 되돌리지 않으려면, 남은 항공권이 없어진 공항부터 기록한
    뒤 그 리스트를 뒤집으세요.

## Pitfalls

pitfall-no-backtracking =
    항상 가장 앞선 도착지로 가고 되돌아보지 않습니다. 항공권이 남았는데 거기서 막히면 어떻게 하나요?
pitfall-duplicate-tickets = 같은 항공권 두 장을 한 장으로 취급합니다. 그 구간은 몇 번 타야 하나요?
pitfall-first-trip-found =
    항공권은 다 쓰지만, 사전순으로 더 앞선 경로가 있습니다. 한 공항에서 떠나는 항공권을 어떤 순서로
    시도하나요?
pitfall-path-not-restored =
    막힌 길에서 지난 공항이 경로에 남아 있습니다. 항공권을 되돌릴 때 또 무엇을 되돌려야 할까요?
pitfall-string-identity =
    ICN에서 출발하는 항공권을 하나도 찾지 못합니다. 공항을 ==로 비교하고 있다면, 양쪽이 문자열일 때
    ==는 무엇을 비교할까요?

## Traits

trait-dead-end = 항상 가장 앞선 도착지로 가면 항공권이 남을 때
trait-copies = 같은 항공권이 여러 장 있을 때
trait-choice = 도착지가 여러 곳인 공항이 있을 때
trait-ends-for-good = 경로의 마지막 공항에서 떠나는 항공권이 없을 때

## The solution

explanation-1 =
    남은 항공권 중 항상 가장 앞선 것을 쓰고, 경로는 끝에서부터 기록합니다(히어홀저 알고리즘).
explanation-2 =
    핵심: 처음으로 막히는 곳은 여행의 끝일 수밖에 없습니다. 그래서 막혀도 취소할 필요가 없습니다. 그
    공항을 마지막으로 기록하고 한 걸음 물러나 거기 남은 항공권을 쓰면, 그것들은 그 앞에 들어갈 왕복
    경로가 됩니다. 이렇게 뒤로 밀리는 것은 타면 돌아올 수 없는 항공권뿐이므로 사전순으로 가장 앞선
    경로가 나옵니다.
explanation-3 = 복잡도: 항공권 n장을 정렬하는 데 n log n이 들고, 그 뒤에는 한 장을 한 번씩만 씁니다.
comment-1 = 같은 항공권도 장수만큼 써야 하므로 집합이 아니라 리스트에 담습니다.
    .english = Lists and not sets, since each copy of a ticket is flown.
comment-2 = 가장 앞선 도착지를 꺼내기 쉬운 맨 뒤에 둡니다.
    .english = The smallest goes last, where it is cheap to take.
comment-3 = 같은 항공권도 장수만큼 써야 하므로 집합이 아니라 큐에 담습니다. 가장 앞선 도착지부터
    나옵니다.
    .english = Queues and not sets, since each copy of a ticket is flown. The smallest comes out
        first.
comment-4 = 항공권을 모두 쓰는 경로 중 사전순으로 가장 앞선 경로의 공항들.
    .english = The airports of the alphabetically first trip that uses every ticket.

## Limits

airport-count = 서로 다른 공항이 3개 이상 10,000개 이하여야 합니다
no-trip = 항공권을 모두 쓰는 경로가 없습니다

## Why

why-copies = { $ticket } 항공권은 { $count }장이고, 모두 써야 합니다.
why-dead-end = { $number }번째로 { $ticket } 항공권을 쓰면 { $lost } 항공권을 쓸 수 없게 됩니다.
why-choice =
    { $number }번째에는 { $here }에서 { $airports } 중 어디로 가도 됩니다. 사전순으로는 { $to }
    공항이 먼저입니다.
why-trip = 모든 항공권을 한 번씩 쓰는 경로: { $trip }
