size-means = 리스트의 길이

## Hints

hint-1 = 3은 30보다 앞에, 34보다는 뒤에 와야 합니다. 수가 둘뿐이라면 어느 쪽이 앞인지 어떻게 확인할까요?
hint-2 = 이웃한 두 수를 맞바꾸면 그 자리의 숫자만 달라집니다. 그러니 두 수의 규칙으로 전체를 정렬할 수 있습니다.
hint-3 =
    수를 문자열로 바꾸고, a + b가 b + a보다 크면 a가 앞에 오도록 정렬해 이어 붙이세요. 결과가 0으로
    시작하면 "0"을 반환합니다.

## Pitfalls

pitfall-all-zeros = 0을 여러 개 이어서 반환합니다. 그 수는 어떻게 써야 하나요?
pitfall-plain-text-order = 그냥 사전순으로 정렬해서 30이 3보다 앞에 옵니다. 303과 330 중 어느 것이 큰가요?
pitfall-pads-with-zeros =
    짧은 수 뒤에 0을 채워 비교합니다. 실제 답에서는 짧은 수 뒤에 무엇이 오나요? 3과 31로 해 보세요.
pitfall-pads-with-first-digit =
    짧은 수 뒤에 첫 숫자를 채워 비교합니다. 그러면 12와 121이 같아 보입니다. 어느 쪽을 앞에 두어도
    결과가 같나요?
pitfall-parses-result =
    결과 전체를 기본 숫자 자료형으로 바꿉니다. 그 자료형은 몇 자리까지 담고, 답은 몇 자리까지 될 수
    있나요?

## Traits

trait-only-zeros = 모든 수가 0일 때
trait-shared-beginning = 한 수가 더 긴 수의 앞부분일 때
trait-beyond-int = 답이 32비트 int에 담기지 않을 때
trait-thousand = 1,000이 들어 있을 때

## The solution

explanation-1 = 두 수 중 앞에 두었을 때 더 커지는 쪽이 먼저 오도록 정렬합니다.
explanation-2 =
    핵심: ab가 ba보다 작으면 이웃한 두 수를 맞바꾸어 전체를 키울 수 있습니다. 이 비교는 aaa…와 bbb…를
    비교하는 것과 같아서 순서에 모순이 없고, 그대로 정렬한 것이 가장 큽니다.
explanation-3 = 복잡도: O(n log n)번 비교하고, 한 번 비교할 때는 몇 자리만 봅니다.
comment-1 = 0이 맨 앞에 오는 것은 0밖에 없을 때뿐입니다.
    .english = A zero comes first only if there is nothing else.
comment-2 = 1, 2, 3, 4자리 수는 모두 12자리마다 처음부터 되풀이되므로, 그 뒤는 볼 필요가 없습니다.
    .english = Pieces of 1, 2, 3 and 4 digits all start over after 12, so no later digit can differ
        first.
comment-3 = 어느 순서로 이어도 길이가 같으므로, 문자열로 비교해도 수로 비교한 것과 결과가 같습니다.
    .english = Both ways round are equally long, so they compare as text just as they do as numbers.
comment-4 = `>=`를 쓰면 안 됩니다. 같은 두 수가 서로 자기가 앞이라고 하면 `sort`가 리스트의 끝을
    넘어갈 수 있습니다.
    .english = Not `>=`: if equal pieces each went first, `sort` could run past the end of the list.
comment-5 = 두 수를 이으면 길어야 여덟 자리라서 숫자 자료형에 담깁니다. 답 전체는 담기지 않습니다.
    .english = Two pieces have at most eight digits, so they fit in a number. The whole answer does
        not.
comment-6 = 가장 큰 수를 적은 문자열.
    .english = The digits of the largest number.

## Why

why-zero = 원소가 모두 0이고, 값이 0이면 한 자리로 쓰므로 답은 0입니다.
why-order = 가장 좋은 순서: { $order }
why-swap = { $first }, { $second }의 자리를 바꾸면 더 작아집니다: { $less }
why-largest = 가장 좋은 순서로 이어 쓰면 { $largest }입니다.
