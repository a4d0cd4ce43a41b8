size-means = 각 문자열의 길이

## Hints

hint-1 = 한 문자열에 같은 쌍이 여러 번 나올 수 있습니다. 집합에 담으면 어떤 정보가 사라질까요?
hint-2 =
    문자열마다 각 쌍이 몇 번 나오는지 세세요. 쌍을 먼저 뽑고, 영문자가 아닌 글자가 든 쌍은 그다음에
    버립니다.
hint-3 =
    모든 쌍에 대해 두 횟수 중 작은 쪽을 더하면 교집합, 큰 쪽을 더하면 합집합의 크기입니다. 합집합의
    크기가 0이면 65536을, 아니면 교집합의 크기에 65536을 먼저 곱한 뒤 합집합의 크기로 나눈 몫을
    반환하세요.

## Pitfalls

pitfall-sets-not-multisets = 같은 쌍을 한 번만 세고 있습니다. aaa에서는 쌍이 몇 개 나오나요?
pitfall-strips-before-pairing =
    사이에 다른 글자가 낀 영문자끼리 쌍을 만들고 있습니다. a+b에서는 어떤 쌍이 나오나요?
pitfall-nothing-shared-is-one =
    겹치는 쌍이 없는 두 제목을 똑같다고 판정합니다. 유사도를 1로 정하는 경우는 정확히 언제인가요?
pitfall-loose-letter-test =
    영문자 검사를 다른 글자도 통과합니다. 밑줄(_), ^ 기호, 숫자를 넣어 보세요.
pitfall-divides-first = 답이 항상 0 아니면 65536입니다. 정수를 더 큰 정수로 나누면 무엇이 나오나요?

## Traits

trait-repeated-pair = 한 제목에 같은 쌍이 두 번 이상 나올 때
trait-other-character = 영문자가 아닌 글자가 있을 때
trait-nothing-shared = 쌍은 있지만 겹치는 쌍이 없을 때
trait-partly-alike = 유사도가 0도 1도 아닐 때
trait-between-the-cases = 문자 코드가 Z와 a 사이인 글자가 있을 때

## The solution

explanation-1 = 제목마다 쌍의 개수를 세고, 그 개수를 비교합니다.
explanation-2 =
    핵심: 다중집합은 쌍마다 개수를 적어 둔 것입니다. 두 개수 중 작은 쪽은 교집합에, 큰 쪽은
    합집합에 들어가므로 같은 쌍끼리 하나하나 짝지을 필요가 없습니다.
explanation-3 = 복잡도: 글자를 한 번씩 본 뒤, 많아야 26²가지 쌍을 비교합니다.
comment-1 = 쌍을 먼저 뽑고 나서 검사해야 떨어져 있던 영문자가 이어지지 않습니다.
    .english = Pairs are cut before they are tested, so that letters never join across a gap.
comment-2 = min(p, q) + max(p, q) = p + q이므로, 전체 쌍의 수에서 교집합의 크기를 빼면 합집합의
    크기입니다.
    .english = Since min(p, q) + max(p, q) = p + q, the union is all the pairs less the
        intersection.
comment-3 = 먼저 곱하면 버림이 한 번만 일어납니다. 합집합이 비는 것은 쌍이 하나도 없을 때입니다.
    .english = Multiplying first leaves only one rounding. An empty union is the case with no pairs
        at all.
comment-4 = 쌍을 26진수로 읽은 값을 인덱스로 삼아 셉니다. aa는 0, ab는 1, ba는 26입니다.
    .english = Each pair is counted at its value as a number in base 26: aa is 0, ab is 1 and ba is
        26.
comment-5 = 유사도에 65536을 곱하고 소수점 아래를 버린 값.
    .english = The similarity in 65536ths, rounded down.
comment-6 = 제목에 나오는 영문자 쌍.
    .english = The pairs of letters in a headline.
comment-7 = 유사도가 1일 때의 값.
    .english = A similarity of 1.
comment-8 = 소문자로 바꾼 각 쌍이 나오는 횟수.
    .english = How often each pair occurs, in lower case.

## Why

why-pairs = { $name }의 쌍(소문자로): { $pairs }
why-none = 없음
why-dropped = 영문자가 아닌 글자가 있어 버리는 쌍: { $pairs }
why-no-pairs = 두 제목 모두 쌍이 없으므로 유사도는 1이고, 답은 65536입니다.
why-intersection = 교집합(크기 { $shared }): { $pairs }
why-union = 합집합(크기 { $all }): { $pairs }
why-exact = 65536 × { $shared } ÷ { $all } = { $answer }입니다.
why-rounded = 65536 × { $shared } ÷ { $all }에서 소수점 아래를 버리면 { $answer }입니다.
