size-means = 문항의 수

## Hints

hint-1 = 앞의 999개를 적어 보지 않고도 1,000번째 문항에서 각 응시자가 무엇을 고를지 알 수 있나요?
hint-2 = 패턴마다 길이가 다릅니다. 문항의 인덱스를 그 길이로 나눈 나머지가 패턴 안의 위치입니다.
hint-3 = 응시자마다, i를 패턴의 길이로 나눈 나머지 위치의 값이 answers[i]와 같은 i의 개수를 세세요.
    최고 점수를 먼저 구한 다음, 그 점수를 받은 사람을 모두 담습니다.

## Pitfalls

pitfall-same-period =
    세 패턴이 모두 같은 문항 수마다 처음으로 돌아갑니다. 각 패턴의 길이는 얼마인가요?
pitfall-pattern-runs-out =
    시험이 끝나기 전에 응시자의 패턴이 바닥납니다. 그다음에는 무엇을 고르나요? 문항은 몇 개까지 나올
    수 있나요?
pitfall-stale-leaders =
    살펴본 시점에 선두였던 사람을 모두 담습니다. 뒤의 응시자가 더 높은 점수를 받으면 앞사람은 어떻게
    해야 할까요?
pitfall-boxed-scores =
    점수가 127을 넘으면 같은 점수를 다르다고 판단합니다. Java에서 양쪽이 모두 Integer 객체일 때 ==
    연산자는 무엇을 비교하나요?
pitfall-scores-sorted-as-text =
    점수를 문자열로 정렬해서 9점이 10점을 이깁니다. JavaScript의 sort()는 비교 함수가 없으면 무엇을
    기준으로 비교하나요?

## Traits

trait-past-first-cycle = 문항이 5개보다 많을 때
trait-first-beaten = 1번 응시자가 최고 점수가 아닐 때
trait-shared-top = 최고 점수를 받은 사람이 여럿일 때
trait-high-score = 127점을 넘는 점수가 있을 때
trait-unequal-digits = 점수의 자릿수가 서로 다를 때

## The solution

explanation-1 = 세 응시자를 모두 채점한 뒤 최고 점수를 받은 사람만 남깁니다.
explanation-2 =
    핵심: 문항의 인덱스를 각 패턴의 길이로 나눈 나머지가 패턴 안의 위치입니다. 그래서 답안지를
    끝까지 적어 둘 필요가 없습니다.
explanation-3 = 복잡도: 문항을 세 번 훑습니다.
comment-1 = 점수가 모두 나오기 전에는 누가 선두인지 알 수 없습니다.
    .english = Nobody is known to lead until all the scores are in.
comment-2 = 최고 점수를 받은 응시자를 번호가 작은 순서로 반환합니다.
    .english = The candidates with the top score, smallest number first.
comment-3 = 응시자들이 답을 고르는 패턴.
    .english = What the candidates choose.

## Why

why-marks = [ ] 안의 답이 맞힌 답입니다.
why-score = { $candidate }번 응시자는 { $score }점입니다: { $choices }
why-top = 최고 점수인 { $top }점을 받은 응시자: { $leaders }번
