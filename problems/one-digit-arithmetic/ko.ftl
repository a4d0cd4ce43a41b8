size-means = number를 만드는 식에 쓴 숫자의 개수

## Hints

hint-1 =
    답은 많아야 8입니다. 질문을 뒤집어 보세요. 숫자를 정확히 한 번 써서 만들 수 있는 값은
    무엇인가요? 정확히 두 번이라면요?
hint-2 =
    마지막에 계산하는 연산자를 보세요. 그 양쪽은 각각 숫자를 더 적게 쓴 식이고, 중요한 것은 그
    값뿐입니다.
hint-3 =
    1부터 8까지 횟수마다 값의 집합을 만드세요. 숫자를 그 횟수만큼 이어 쓴 수를 넣고, 모든 i에 대해
    i번 써서 만든 a와 나머지 횟수로 만든 b의 a + b, a - b, a × b, a ÷ b를 넣습니다. number가 처음
    나오는 집합의 횟수를 반환합니다.

## Pitfalls

pitfall-one-at-a-time =
    지금까지의 값에 피연산자를 하나씩만 붙여 계산합니다. 11 ÷ (1 + 1) 같은 식은 어떻게 만들까요?
pitfall-single-digit-missed = 두 번 쓴 경우부터 number를 찾기 시작합니다. 가장 짧은 식은 무엇인가요?
pitfall-limit-off-by-one =
    탐색이 한 번 일찍 끝나거나 한 번 늦게 끝납니다. 정확히 8번 써야 할 때와 9번 써야 할 때 각각
    무엇을 반환해야 하나요?
pitfall-exact-division-only =
    나누어떨어지지 않는 나눗셈을 건너뛰거나 소수 부분을 그대로 둡니다. 이 문제에서 11 ÷ 2는
    얼마인가요?
pitfall-half-the-splits =
    횟수를 둘로 나눌 때 한쪽 순서만 시도합니다. 양쪽을 맞바꾸면 결과가 달라지는 연산자는 무엇인가요?
pitfall-large-values-dropped =
    32,000보다 큰 값을 버립니다. 그 제한은 입력에만 해당합니다. 더 큰 값도 이후의 연산으로 작아질 수
    있지 않을까요?

## Traits

trait-digit-itself = number가 N과 같을 때
trait-eight-or-more = N을 8번 이상 써야 할 때
trait-compound-part = 피연산자를 하나씩 붙여서는 가장 짧은 식을 만들 수 없을 때
trait-remainder = 가장 짧은 식이 모두 나머지를 버릴 때

## The solution

explanation-1 =
    숫자를 한 번 써서 만드는 값의 집합부터 여덟 번 써서 만드는 값의 집합까지 차례로 구합니다.
explanation-2 =
    핵심: 식은 숫자를 이어 쓴 수이거나, 더 짧은 두 식을 마지막 연산자로 이은 것입니다. 그 두
    식에서는 값만 중요하고, 식이 수백만 개여도 값은 수천 가지뿐입니다.
explanation-3 =
    복잡도: 집합마다 더 작은 집합의 값끼리 짝을 짓는데, 모두 합해도 20,000쌍보다 적습니다.
comment-1 = 정확히 그 횟수만큼 써서 만들 수 있는 값들입니다.
    .english = The values for each exact number of uses.
comment-2 =
    뺄셈과 나눗셈은 순서에 따라 결과가 다르므로, 횟수를 나누는 모든 방법을 양쪽 순서로 시도합니다.
    .english = Every split, in both orders, because - and ÷ are not symmetric.
comment-3 =
    0은 도움이 되지 않고, 음의 부호는 가장 가까운 덧셈이나 뺄셈으로 빼낼 수 있습니다. 그래서 양수만
    남기며, 그러면 0으로 나눌 일도 없습니다.
    .english = A 0 never helps, and a minus sign can be moved out to the nearest + or -. So keep
        only what is positive, which also rules out dividing by 0.
comment-4 = number를 만드는 데 숫자를 써야 하는 최소 횟수. 만들 수 없으면 -1입니다.
    .english = The fewest uses of the digit that make the number, or -1.
comment-5 = 정확히 그 횟수만큼 써서 만들 수 있는 값들입니다. 0번 써서 만들 수 있는 값은 없습니다.
    .english = The values for each exact number of uses. No uses make no value.

## The validator

depends-on-rounding = 음수인 몫을 어느 쪽으로 버리는지에 따라 답이 달라집니다

## Why

why-expression = 가장 짧은 식: { $written } = { $number }
why-remainder = 나머지는 버리므로 { $left } ÷ { $right } = { $value }입니다.
why-large = 계산 도중의 값은 { $value }처럼 32,000보다 커도 됩니다.
why-uses = 숫자 { $digit }의 사용 횟수는 { $uses }번입니다.
why-too-many = 숫자 { $digit }만으로 값이 { $number }인 식을 만들려면 8번 넘게 써야 하므로 답은 -1입니다.
