size-means = 배열의 길이

## Hints

hint-1 = 명령은 1부터 셉니다. 0부터 세는 리스트에서 i번째와 j번째의 인덱스는 무엇인가요?
hint-2 = 모든 명령에 처음 그대로의 배열이 필요하므로, 구간을 복사해서 다루세요.
hint-3 =
    명령마다 인덱스 i - 1부터 j - 1까지를 복사해 수의 크기순으로 정렬하고, 인덱스 k - 1의 값을
    고르세요.

## Pitfalls

pitfall-text-sort =
    10을 2보다 앞에 놓고 있습니다. 비교 방법을 알려 주지 않으면 정렬 함수는 두 값을 어떻게
    비교하나요?
pitfall-sorts-in-place =
    명령을 하나씩 실행하면 맞지만, 이어서 실행하면 뒤의 명령이 틀립니다. 첫 명령이 끝난 뒤 배열은
    어떤 모습인가요?
pitfall-sorts-before-cutting =
    배열 전체를 정렬한 뒤에 구간을 자르고 있습니다. i와 j는 어느 배열에서의 위치인가요?
pitfall-drops-duplicates =
    같은 값들이 한 자리만 차지하고 있습니다. 4, 4, 9에서 두 번째 값은 무엇인가요?

## Traits

trait-mixed-digits = 한 구간에 자릿수가 다른 값이 있을 때
trait-repeated-value = 한 구간에 같은 값이 두 번 이상 나올 때
trait-overlap = 두 명령의 구간이 겹칠 때
trait-last-place = 구간의 마지막 순위를 묻는 명령이 있을 때
trait-unsorted-across-an-end = 정렬되지 않은 구간이 뒤에 나오는 명령의 구간 경계에 걸쳐 있을 때

## The solution

explanation-1 = 명령마다 구간의 복사본을 정렬해서 값을 고릅니다.
explanation-2 =
    핵심: 복사본을 정렬하면 다음 명령이 쓸 배열은 그대로 남습니다. 범위는 끝을 포함하지
    않으므로, i번째부터 j번째까지는 0부터 세면 i - 1에서 j까지의 범위입니다.
explanation-3 = 복잡도: 명령마다 많아야 n개의 원소를 한 번 정렬합니다.
comment-1 = 비교 함수가 없으면 `sort`는 수를 문자열로 비교해서 10을 2보다 앞에 놓습니다.
    .english = Without a comparator, `sort` compares numbers as text and puts 10 before 2.
comment-2 = 각 명령의 결과.
    .english = The result of each command.

## Why

why-original = 모든 명령은 처음의 array에 적용합니다.
why-command = { $i }~{ $j }번째: { $copy }. 정렬하면 { $sorted }. { $k }번째 값은 { $result }입니다.
why-ties = 같은 값도 각각 한 자리씩 차지합니다.
why-results = 명령의 결과는 차례로 { $all }입니다.
