size-means = 사람 수

## Hints

hint-1 = 짝을 찾기 가장 어려운 사람은 누구인가요?
hint-2 =
    가장 무거운 사람이 가장 가벼운 사람과도 못 탄다면 누구와 탈 수 있을까요? 함께 탈 수 있다면,
    그러지 않을 이유가 있을까요?
hint-3 =
    몸무게를 정렬하고 양 끝에 인덱스를 하나씩 두세요. 보트마다 남은 사람 중 가장 무거운 사람을
    태우고, 무게가 허락하면 가장 가벼운 사람도 태웁니다. 리스트에서 지우지 말고 인덱스만 옮기세요.

## Pitfalls

pitfall-more-than-two = 무게가 허락하는 한 계속 태웁니다. 보트에는 몇 명까지 탈 수 있나요?
pitfall-lightest-pairs = 가장 가벼운 사람끼리 태웁니다. 가벼운 짝이 더 필요한 사람은 누구일까요?
pitfall-middle-person-lost =
    보트가 한 척 모자랍니다. 두 인덱스가 만났을 때 아직 기다리는 사람은 없나요?
pitfall-exact-fit-refused =
    몸무게 합이 제한과 똑같은 두 사람을 따로 태웁니다. 그 무게가 제한을 넘나요?
pitfall-sorted-as-text =
    몸무게 100을 40보다 가볍다고 봅니다. 지금 쓰는 정렬은 두 수를 어떻게 비교하나요?

## Traits

trait-three-fit = 몸무게 합이 제한 이하인 세 사람이 있을 때
trait-exact-fit = 몸무게 합이 제한과 똑같은 두 사람이 있을 때
trait-somebody-alone = 누군가는 혼자 타야 할 때
trait-mixed-lengths = 두 자리 몸무게와 세 자리 몸무게가 섞여 있을 때

## The solution

explanation-1 = 가장 무거운 사람을 보내면서, 함께 탈 수 있으면 가장 가벼운 사람도 보냅니다.
explanation-2 =
    핵심: 가장 가벼운 사람도 가장 무거운 사람과 못 탄다면 아무도 못 탑니다. 탈 수 있다면 둘을 묶어도
    손해가 없습니다. 가장 무거운 사람과 탈 수 있던 사람은 다른 누구와도 탈 수 있기 때문입니다.
explanation-3 = 복잡도: 정렬에 O(n log n)이 들고, 그 뒤로는 보트마다 한 단계입니다.
comment-1 = pop(0)은 매번 리스트 전체를 당기므로 인덱스 두 개를 씁니다.
    .english = Two indexes, because pop(0) would shift the whole list each time.
comment-2 = 두 인덱스가 만나면 한 명이 남은 것이고, 그 사람에게도 보트가 필요합니다.
    .english = When the two meet, one person is left, who needs a boat too.
comment-3 = 맨 앞의 몸무게를 지우면 매번 나머지를 모두 당겨야 하므로 인덱스 두 개를 씁니다.
    .english = Two indexes, because removing the first weight would shift all the others each time.
comment-4 = 비교 함수가 없으면 `sort`는 수를 문자열로 비교해서 100을 40보다 앞에 놓습니다.
    .english = Without a comparator, `sort` compares numbers as text and puts 100 before 40.
comment-5 = 필요한 보트 수의 최솟값.
    .english = The fewest boats.
comment-6 = 슬라이스를 양 끝에서 좁혀 가므로 원소를 옮길 일이 없습니다.
    .english = The slice narrows from both ends, so nobody is shifted.

## Why

why-pairs = 둘이 함께 타는 사람: { $pairs }
why-exact = 몸무게 합이 정확히 { $limit }인 두 사람도 함께 탈 수 있습니다.
why-alone = 혼자 타는 사람: { $all }
why-too-heavy = 그중 가장 가벼운 둘({ $a } + { $b })도 { $limit }보다 무거워 함께 못 탑니다.
why-two-seats = { $a } + { $b } + { $c }도 limit 이하이지만, 보트에는 두 명까지만 탑니다.
why-boats = 둘이 탄 보트 { $pairs }척과 혼자 탄 보트 { $alone }척, 모두 { $boats }척입니다.
