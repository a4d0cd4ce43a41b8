size-means = 기능의 수

## Hints

hint-1 = 순서는 잠시 잊어 보세요. 각 기능은 며칠째에 완성되나요?
hint-2 =
    배포는 아직 배포하지 않은 첫 기능이 완성되는 날에 합니다. 그 뒤의 기능 중 어느 것이 함께
    나갈까요?
hint-3 =
    기능마다 (100 - 진도) / 속도를 올림한 만큼의 날이 걸립니다. 현재 배포일을 기억하면서 목록을
    훑으세요. 그보다 오래 걸리는 기능은 새 배포를 시작하고, 나머지는 현재 배포에 들어갑니다.

## Pitfalls

pitfall-floor-days =
    하루가 다 필요하지 않은 마지막 날을 세지 않습니다. 5퍼센트가 남았고 하루에 2씩 진행하면 며칠째에
    완성되나요? 정수끼리 나눈 곳도 살펴보세요.
pitfall-compares-neighbour =
    각 기능을 바로 앞 기능하고만 비교합니다. 그 앞 기능도 기다리는 중이라면 배포일은 어느 기능이
    정하나요?
pitfall-equal-day-splits =
    배포일 당일에 완성되는 기능을 따로 배포하고 있습니다. 하루에 배포를 몇 번 할 수 있나요?
pitfall-last-release-lost =
    마지막 배포가 빠집니다. 배포를 언제 답에 넣고 있나요? 목록이 끝날 때도 그렇게 되나요?

## Traits

trait-passes-100 = 진도가 정확히 100이 되지 않고 넘어가는 기능이 있을 때
trait-slower-but-waiting = 바로 앞 기능보다 오래 걸리는데도 함께 배포되는 기능이 있을 때
trait-same-day = 같은 날 완성되는 두 기능이 있을 때
trait-several-releases = 배포를 여러 번 할 때
trait-just-after-an-exact-one = 한 기능의 진도가 정확히 100이 되는 날이나 그다음 날에 다른 기능이 100을 넘어갈 때

## The solution

explanation-1 = 기능마다 완성되는 날을 구하고, 앞에서부터 배포로 묶습니다.
explanation-2 =
    핵심: 기능은 자신과 앞의 모든 기능 중 가장 느린 것이 완성되는 날에 배포됩니다. 그래서 앞의 어느
    기능보다도 오래 걸리는 기능에서만 새 배포가 시작됩니다.
explanation-3 = 복잡도: 기능 n개를 한 번씩 봅니다.
comment-1 = 어떤 기능이든 하루는 걸리므로 첫 기능은 항상 새 배포를 시작합니다.
    .english = Every feature needs at least a day, so the first one always begins a release.
comment-2 = 일이 조금만 남아도 하루가 더 걸리므로 올림합니다.
    .english = Rounded up, because the least work that is left takes another day.
comment-3 = 배포마다 나가는 기능의 개수.
    .english = How many features each release holds.

## Why

why-finished = { $number }번째 기능은 { $day }일째에 완성됩니다: { $sum }
why-rounded-up = { $number }번째 기능은 { $day }일째에 완성됩니다: { $sum } (전날에는 { $before })
why-alone = { $day }일째: { $first }번째 기능만 배포합니다.
why-together =
    { $day }일째: { $first }번째보다 먼저 나갈 수 없으므로 { $first }~{ $last }번째 기능을 함께
    배포합니다.
why-sizes = 배포마다 들어가는 기능의 수: { $sizes }

## Picture

legend = 기능마다 완성되는 날과 배포되는 날을 적습니다.
heading-feature = 기능 { $number }
heading-progress = 진도
heading-speed = 속도
heading-finished = 완성일
heading-released = 배포일
release = { $day }일째에 { $size }개
starts-release = { $number }번째 기능은 { $finished }일째에 완성되어 새 배포를 시작합니다.
joins-release =
    { $number }번째 기능은 { $finished }일째에 완성되어 { $released }일째 배포에 들어갑니다.
all-releases = 배포일이 같은 기능은 함께 배포됩니다. { $releases }입니다.
