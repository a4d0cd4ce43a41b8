size-means = 신고의 수
not-two-users = 각 원소는 `id_list`에 있는 서로 다른 두 아이디를 공백 하나로 이은 것이어야 합니다

## Hints

hint-1 = 같은 신고는 되풀이되어도 결과가 같습니다. 세기 전에 중복을 어떻게 해 두면 좋을까요?
hint-2 = 누가 정지되는지 알아야 메일 수를 알 수 있으므로, 두 단계로 나누어야 합니다.
hint-3 =
    신고당한 사용자마다 신고한 사람의 집합을 맵에 담으세요. 크기가 k 이상인 집합마다, 그 안의
    사람이 메일을 한 통씩 받습니다.

## Pitfalls

pitfall-repeats-counted =
    되풀이된 신고를 또 셉니다. 같은 신고가 한 번 더 들어오면 신고한 사람 수와 메일 수는 얼마나
    늘어야 할까요?
pitfall-exactly-k = 신고한 사람이 정확히 k명일 때만 정지합니다. 한 명 더 많으면 어떻게 되나요?
pitfall-substring-match =
    신고 문자열 안에서 아이디를 찾습니다. ann이라는 사용자도 있다면 "anna bob"은 누가 한 신고인가요?
pitfall-strings-by-identity =
    신고에 적힌 아이디가 id_list의 어느 것과도 맞지 않는 것처럼, 아무도 메일을 받지 못합니다.
    Java에서 두 문자열에 ==를 쓰면 무엇을 비교하나요?

## Traits

trait-repeated-report = 같은 신고가 되풀이될 때
trait-over-k = k명보다 많은 사람에게 신고당한 사용자가 있을 때
trait-nested-ids = 한 아이디가 다른 아이디의 일부일 때
trait-suspension = 정지되는 사용자가 있을 때

## The solution

explanation-1 = 사용자마다 신고한 사람을 집합에 모은 뒤, 충분히 큰 집합의 사람들에게 메일을 보냅니다.
explanation-2 =
    핵심: 집합 하나로 두 가지를 다 알 수 있습니다. 크기는 정지 여부를 알려 주고, 원소는 메일을 받을
    사람입니다. 되풀이된 신고는 집합을 바꾸지 않습니다.
explanation-3 = 복잡도: 신고 하나, 사용자 한 명마다 해시 조회를 몇 번 합니다.
comment-1 = 이제야 집합이 완성되었으므로 메일도 지금부터 셀 수 있습니다.
    .english = Only now are the sets complete, so only now can mails be counted.
comment-2 = 각 사용자가 받는 메일의 수. 주어진 아이디의 순서를 따릅니다.
    .english = How many mails each user gets, in the order of the ids.
comment-3 = 각 사용자가 받는 메일의 수. `id_list`의 순서를 따릅니다.
    .english = How many mails each user gets, in the order of `id_list`.

## Why

why-repeated = 여러 번 나오지만 한 번만 세는 신고: { $reports }
why-suspended = { $user }: 정지됩니다({ $count }명 ≥ { $k }명). 메일을 받는 신고자: { $names }
why-too-few = { $user }: 정지되지 않습니다({ $count }명 < { $k }명). 신고자: { $names }
why-still-mailed = 정지되었지만 메일은 똑같이 받는 사용자: { $users }
why-mails = id_list 순서대로 적은 메일 수: { $counts }
