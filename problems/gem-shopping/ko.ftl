## Hints

hint-1 = 어떤 시작점에서 모든 종류를 담는 가장 짧은 구간을 안다고 해 보세요. 다음 시작점의 구간이
    그보다 먼저 끝날 수 있을까요?
hint-2 = 양 끝 모두 오른쪽으로만 움직이면 됩니다. 왼쪽에서 보석이 하나 빠질 때, 그 종류가 구간에
    아직 남아 있는지 어떻게 알 수 있을까요?
hint-3 = 윈도우 안의 보석을 종류별로 세어 두세요. 오른쪽에 보석을 하나 넣고, 맨 왼쪽 보석과 같은
    종류의 개수가 1보다 큰 동안 왼쪽에서 뺍니다. 모든 종류가 들어 있으면, 지금까지의 최선보다 더
    짧을 때만 답을 바꿉니다.

## Pitfalls

pitfall-first-window = 모든 종류를 담은 첫 구간을 반환하고 있습니다. 그 구간은 더 줄일 수 없지만,
    오른쪽에 더 짧은 구간이 있지 않을까요?
pitfall-trims-from-outside = 줄 전체를 왼쪽에서 줄인 다음 오른쪽에서 줄이고 있습니다. 그러면 모든
    종류를 담은 마지막 구간이 나옵니다. 그 구간이 꼭 최선일까요?
pitfall-rightmost-tie = 가장 짧은 구간을 찾았지만, 그런 구간이 하나가 아닙니다. 길이가 같을 때도
    지금까지의 답을 바꿔야 할까요?
pitfall-counts-from-zero = 구간은 맞지만 인덱스로 답하고 있습니다. 맨 앞 보석의 자리는 몇 번인가요?

## Traits and size

trait-tie = 모든 종류를 담은 가장 짧은 구간이 여럿일 때
trait-complete-earlier = 사는 마지막 보석보다 앞에 모든 종류가 나올 때
trait-complete-later = 사는 첫 보석보다 뒤에 모든 종류가 나올 때
trait-buys-twice = 정답 구간에 같은 종류가 두 번 나올 때
trait-buys-last = 정답 구간이 줄의 맨 끝에서 끝날 때
trait-one-kind = 보석이 모두 같은 종류일 때
size-means = 보석의 수

## Solutions

explanation-1 = 줄을 따라 윈도우를 밀면서 그 안의 보석을 종류별로 셉니다.
explanation-2 = 핵심: 같은 종류가 윈도우에 하나 더 있으면 맨 앞 보석은 없어도 됩니다. 오른쪽 끝이
    아무리 나아가도 그 보석이 다시 필요해지지는 않습니다. 그래서 왼쪽 끝은 되돌아갈 일이 없습니다.
explanation-3 = 복잡도: 보석마다 한 번 들어오고 많아야 한 번 나가므로 해시 맵을 O(n)번 조회합니다.
comment-1 = 모든 종류를 담은 가장 짧은 구간 중 가장 왼쪽 구간의 양 끝. 1부터 셉니다.
    .english = The ends of the leftmost of the shortest stretches that hold every kind, counted from
        1.
comment-2 = 없어도 되는 보석만 빠지므로 개수가 다시 0이 되지 않습니다. 그래서 키가 곧 윈도우에 있는
    종류입니다.
    .english = Only spare gems leave, so no count returns to 0 and the keys are the kinds in the
        window.
comment-3 = 더 짧을 때만 바꿔야 길이가 같은 구간 중 가장 왼쪽 구간이 남습니다.
    .english = Only a shorter window wins, so that the leftmost of equal ones stays.

## Why

why-kinds = 보석의 종류: { $kinds }
why-one-gem = 1부터 세어 { $first }번 자리의 보석: { $gems }
why-stretch = 1부터 세어 { $first }번부터 { $last }번 자리까지의 보석: { $gems }
why-ties = 모든 종류가 있고 길이도 같지만 더 오른쪽인 구간: { $ties }
why-best = 모든 종류가 있는 더 짧은 구간은 없으므로 답은 [{ $first }, { $last }]입니다.

## Picture

legend = 한 행이 한 종류입니다. #은 구간 안의 보석, o는 구간 밖의 보석입니다.
stretch =
    구간 [{ $first }, { $last }]에는 모든 종류가 있고, 어느 쪽 끝도 뺄 수 없습니다. 길이는
    { $length }입니다.
