## Hints

hint-1 = 새로 생각해 낼 것은 없습니다. 문제 설명이 곧 알고리즘입니다. 어느 단계를 함수로 따로 빼면
    좋을까요?
hint-2 = `(`에서 늘고 `)`에서 줄어드는 카운터를 두세요. u가 끝날 때 이 값은 얼마인가요? 올바른
    문자열에서는 이 값에 어떤 일이 절대 생기지 않을까요?
hint-3 = 카운터가 처음으로 다시 0이 되는 곳에서 자르세요. 그러면 u는 `(`로 시작하면 올바르고, 아니면
    올바르지 않습니다. 올바르면 u + repair(v)를 반환하고, 아니면 '(' + repair(v) + ')' 뒤에 u의
    안쪽을 붙여 반환하세요. 안쪽은 순서를 그대로 두고 글자만 반대쪽 괄호로 바꿉니다.

## Pitfalls

pitfall-parts-swapped = 답이 올바른 문자열이기는 하지만 각 부분의 자리가 틀렸습니다. 4단계에서 새
    괄호 쌍 안에 들어가는 것은 어느 부분인가요?
pitfall-reverses-order = u의 안쪽을 거꾸로 읽고 있습니다. 4단계는 괄호를 각각 제자리에서 반대쪽
    괄호로 바꿉니다. 짧은 문자열에서는 결과가 같지만, `))(()(`에 두 방법을 모두 적용해 보세요.
pitfall-never-flips = u의 안쪽이 바뀌지 않은 채 답에 들어갑니다. 4단계는 각 글자를 어떻게 바꾸나요?
    바꾼 결과는 저장했나요?
pitfall-chained-replace = u의 안쪽이 전부 한 종류의 괄호가 됩니다. 한 종류를 치환하고 나서 다른
    종류를 치환하면, 먼저 바꿔 둔 글자는 어떻게 될까요?
pitfall-longest-prefix = 문자열 전체를 u로 잡고 있습니다. 균형은 잡혀 있지만, 균형 잡힌 앞부분
    중에서 가장 짧은가요?

## Traits and size

trait-step-four-again = 4단계를 두 번 이상 거칠 때
trait-long-u = 4단계의 u가 두 글자보다 길 때
trait-lopsided-u = 4단계의 u가 좌우 대칭인 모양이 아닐 때
trait-several-pieces = p가 올바르지 않고 첫 v가 비어 있지 않을 때
size-means = 괄호 쌍의 수

## Solutions

explanation-1 = 깊이가 0으로 돌아오는 곳마다 자르면서 절차를 그대로 따릅니다.
explanation-2 = 핵심: 가장 짧은 균형 잡힌 앞부분에서는 도중에 깊이가 0이 되지 않으므로 부호도 바뀌지 않습니다. 그래서 `u`는 `(`로 시작하면 올바르고, 아니면
    올바르지 않습니다. 4단계의 뒷부분은 `v`를 변환한 다음에야 붙이므로, 그동안 재귀 호출이나 스택에 남겨 둡니다.
explanation-3 = 복잡도: 많아야 n/2 = 500번 자릅니다. 호출마다 남은 문자열을 복사하면 O(n²)이고, 뒷부분을 스택에 쌓으면 O(n)입니다.
comment-1 = `p`를 절차대로 변환한 올바른 문자열.
    .english = The well-formed string that the recipe makes of `p`.
comment-2 = 괄호를 각각 제자리에서 바꿉니다. 거꾸로 읽는 것과는 다릅니다.
    .english = Each bracket is turned where it stands, which is not the same as reading them
        backwards.
comment-3 = 비어 있지 않고 균형 잡힌 가장 짧은 앞부분과 그 나머지.
    .english = The shortest balanced beginning that is not empty, and the rest.
comment-4 = 비어 있지 않고 균형 잡힌 가장 짧은 앞부분의 길이.
    .english = The length of the shortest balanced beginning that is not empty.
comment-5 = 4단계에서는 `(`만 지금 쓰고, 나머지는 `v`를 변환한 다음에 씁니다.
    .english = Step 4 writes `(` now, and all the rest only after the repair of `v`.
comment-6 = 절차에 따라 문자열을 자른 조각들.
    .english = The parts that the recipe cuts a string into.
comment-7 = 절차에 나오는 `u`를 왼쪽부터 차례로 모은 것.
    .english = Each `u` of the recipe, from left to right.
comment-8 = 조각에서 첫 글자와 마지막 글자를 뺀 나머지.
    .english = A piece without its first and last characters.

## Limits

unbalanced = 여는 괄호와 닫는 괄호의 개수가 같아야 합니다

## Why

why-pieces = 균형 잡힌 가장 짧은 앞부분 u를 차례로 자르면: { $cut }
why-unchanged = 모든 u가 올바르므로 p는 그대로 { $p }입니다.
why-backwards = 마지막 u부터 거꾸로 봅니다. 각 결과는 그 앞 u에서 v의 변환 결과가 됩니다.
why-step-3 = { $u }: 올바르므로 { $sum }입니다.
why-altered = { $u }: 올바르지 않습니다. 양 끝을 버리고 괄호를 바꾸면 { $inside } → { $altered }입니다.
why-step-4 = 4단계에 따라 { $sum }입니다.
why-repair = p의 변환 결과는 { $repaired }입니다.
