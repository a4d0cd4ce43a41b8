size-means = 연산자의 수
even-length = 길이가 짝수입니다
no-operator = 홀수 인덱스에 +나 -가 아닌 값이 있습니다
no-number = 짝수 인덱스에 수가 아닌 값이 있습니다

## Hints

hint-1 = 어떤 연산자 하나는 맨 마지막에 계산됩니다. 그 연산자의 양쪽에는 무엇이 남나요?
hint-2 = A - B를 최대한 크게 하려면 A와 B는 각각 어때야 하나요?
hint-3 =
    짧은 구간부터 긴 구간까지, 구간마다 최댓값과 최솟값을 모두 저장하세요. 구간 안의 각 연산자를
    마지막 연산으로 삼아 봅니다. 더하기는 최댓값끼리와 최솟값끼리, 빼기는 최댓값과 최솟값을 짝지어
    계산합니다.

## Pitfalls

pitfall-max-only = 구간마다 최댓값만 저장합니다. 빼기 뒤에서도 최댓값이 필요할까요?
pitfall-zero-start =
    어떻게 괄호를 쳐도 나올 수 없는 0이 표에 들어갑니다. 비교를 시작하기 전에 표에는 어떤 값이 들어
    있나요?
pitfall-operator-identity =
    모든 연산자를 같은 것으로 처리합니다. 두 문자열의 내용을 비교하고 있나요, 같은 객체인지를
    비교하고 있나요?
pitfall-tokens-not-parsed =
    더하기가 두 수를 더하지 않고 이어 붙입니다. arr의 원소는 어떤 자료형인가요?

## Traits

trait-has-plus = 수식에 더하기가 있을 때
trait-several-minuses = 수식에 빼기가 여러 개 있을 때
trait-plus-between-minuses = 두 빼기 사이에 더하기가 있을 때
trait-negative-answer = 답이 음수일 때

## The solution

explanation-1 = 짧은 구간부터 긴 구간까지, 모든 구간의 최솟값과 최댓값을 구합니다.
explanation-2 =
    핵심: 마지막에 계산하는 연산자는 구간을 서로 독립인 두 구간으로 나눕니다. 빼기 뒤의 값은
    작을수록 좋으므로, 구간마다 최솟값과 최댓값이 모두 필요합니다.
explanation-3 = 복잡도: 구간 n²개마다 연산자를 최대 n개 보므로 O(n³)입니다.
comment-1 = 구간의 첫 수와 마지막 수의 위치가 인덱스입니다. 아직은 수 하나짜리 구간만 맞는 값입니다.
    .english = Indexed by a stretch's first and last number. So far only the single numbers are
        right.
comment-2 = 빼기에서는 오른쪽의 최댓값이 결과를 가장 작게 만듭니다.
    .english = A minus turns the right side's greatest value into the least that it can add.
comment-3 = 수식 전체의 최댓값.
    .english = The greatest value of the whole expression.
comment-4 = 구간의 첫 수와 마지막 수의 위치가 인덱스입니다.
    .english = Indexed by a stretch's first and last number.
comment-5 = 이 초깃값은 실제 값이 나오면 반드시 바뀝니다. 0으로 시작하면 그렇지 않습니다.
    .english = Any real value beats these starting ones, which is not true of 0.
comment-6 = 구간의 첫 수와 마지막 수의 위치가 인덱스입니다. 이 초깃값은 실제 값이 나오면 반드시 바뀝니다.
    .english = Indexed by a stretch's first and last number. Any real value beats these starting
        ones.

## Why

why-plain = 왼쪽부터 계산하면 { $expression } = { $value }입니다.
why-without = 괄호 없이 계산한 값은 { $plain }입니다.
why-better = 이렇게 괄호를 치면 더 커집니다: { $expression }
why-sum = 괄호를 풀면 { $sum } = { $value }입니다.
why-greatest = 괄호를 어떻게 쳐도 { $value }보다 커지지 않습니다.

## Picture

legend = 수 아래의 값은 괄호를 풀었을 때 그 수가 더하는 값입니다.
heading-expression = 식
heading-adds = 더하는 값
best = 이렇게 계산하면 최댓값이 나옵니다. 그 값은 { $value }입니다.
