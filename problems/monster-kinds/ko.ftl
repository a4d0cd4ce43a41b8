size-means = 데려갈 몬스터의 수

## Hints

hint-1 =
    절반을 고르는 방법은 전부 시도하기에 너무 많습니다. 이미 고른 종류를 한 마리 더 고르면 도움이
    될까요?
hint-2 =
    종류마다 한 마리씩, 더 고를 수 없을 때까지 골라 보세요. 멈추게 되는 이유 두 가지는 무엇인가요?
hint-3 = 종류를 집합에 담으세요. 집합의 크기와 몬스터 수의 절반 중 작은 쪽이 답입니다.

## Pitfalls

pitfall-no-half-cap = 있는 종류를 모두 세고 있습니다. 데려갈 수 있는 몬스터는 몇 마리인가요?
pitfall-neighbours-only = 이웃한 두 값이 다를 때마다 새 종류로 셉니다. 같은 종류가 꼭 붙어 있을까요?
pitfall-boxed-equality =
    127보다 큰 종류는 나올 때마다 새 종류로 셉니다. Java에서 두 Integer 객체에 ==를 쓰면 무엇을
    비교하나요?

## Traits

trait-spare-kinds = 종류의 수가 데려갈 마릿수보다 많을 때
trait-spare-places = 종류의 수가 데려갈 마릿수보다 적을 때
trait-scattered-kind = 같은 종류 사이에 다른 종류가 끼어 있을 때
trait-high-kind-repeats = 127보다 큰 종류가 두 번 이상 나올 때

## The solution

explanation-1 = 종류의 수를 세되, 데려갈 수 있는 마릿수를 넘지 않게 합니다.
explanation-2 =
    핵심: 같은 종류를 또 골라도 얻는 것이 없으므로, 종류나 자리가 다 떨어질 때까지 종류마다 한
    마리씩 고릅니다. 남는 자리는 아무 몬스터로나 채우면 됩니다.
explanation-3 = 복잡도: 한 번 훑으며 해시 집합을 만들므로 평균 O(n)입니다.
comment-1 = 집합에는 같은 종류가 리스트의 어디에 있든 하나만 남습니다.
    .english = A set keeps one of each kind, wherever in the list the others stand.
comment-2 = 몬스터의 절반을 골라 얻을 수 있는 종류 수의 최댓값.
    .english = The most kinds among half of the monsters.

## Limits

odd-length = 길이가 홀수입니다

## Why

why-half = { $monsters }마리 중 { $places }마리를 데려갑니다. 예: { $half }
why-every-kind = 남은 몬스터는 모두 이미 고른 종류이고, 다른 종류는 없습니다.
why-no-room = { $kinds }번 종류까지 데려갈 자리는 없습니다.
why-kinds = 데려가는 몬스터의 종류는 { $count }가지입니다.
