## Hints

hint-1 = 명령은 끝까지 따르거나 아예 따르지 않거나 둘 중 하나입니다. 강아지의 위치를 바꾸기 전에
    무엇을 알아야 할까요?
hint-2 = 방향 글자마다 한 걸음에 행과 열이 얼마씩 바뀌는지 적어 두세요. 그러면 네 방향을 반복문
    하나로 처리할 수 있습니다.
hint-3 = 위치를 복사해서 한 칸씩 움직여 보세요. 칸마다 네 가장자리를 넘었는지 먼저 확인하고,
    그다음에 `X`인지 확인합니다. 모든 걸음에 문제가 없을 때만 복사본을 새 위치로 삼으세요.

## Pitfalls

pitfall-negative-index = 강아지가 위나 왼쪽으로 공원을 벗어날 수 있습니다. 공원의 가장자리는
    넷입니다. Python에서 인덱스 -1은 에러가 아니라 마지막 원소를 뜻합니다.
pitfall-start-blocks = 강아지가 출발 칸을 한번 떠나면 다시 밟지 못합니다. 지나갈 수 있는 글자는
    무엇무엇인가요?
pitfall-jumps-obstacles = 명령이 끝나는 칸만 확인하고 있습니다. 도중에 지나는 칸은 어떨까요?
pitfall-walks-part-way = 강아지가 갈 수 있는 데까지 가서 멈춥니다. 끝까지 갈 수 없는 명령을 받으면
    어디에 있어야 하나요?
pitfall-column-first = 강아지가 도착한 칸은 맞지만, 열을 행보다 먼저 반환하고 있습니다.

## Traits and size

trait-off-top-or-left = 위나 왼쪽으로 공원을 벗어나는 명령이 있을 때
trait-just-off-bottom-or-right = 아래나 오른쪽으로 딱 한 칸 벗어나는 명령이 있을 때
trait-back-to-start = 강아지가 출발 칸을 다시 밟을 때
trait-blocked-midway = 마지막 칸이 길인데도 건너뛰는 명령이 있을 때
trait-blocked-later = 첫 칸이 길인데도 건너뛰는 명령이 있을 때
trait-ends-on-obstacle = 장애물에서 끝나는 명령이 있을 때
size-means = 공원 한 변의 길이이자 명령의 수

## Solutions

explanation-1 = 위치의 복사본으로 명령을 미리 따라가 보고, 끝까지 갔을 때만 반영합니다.
explanation-2 = 핵심: 명령은 끝까지 따르거나 아예 따르지 않으므로, 마지막 칸을 확인하기 전에는
    아무것도 바꾸면 안 됩니다. 방향을 데이터로 두면 반복문 하나로 네 방향을 모두 처리합니다.
explanation-3 = 복잡도: 출발 칸을 찾으려고 공원을 한 번 훑고, 그다음에는 명령마다 최대 9걸음을
    갑니다.
comment-1 = 강아지가 마지막에 있는 행과 열.
    .english = The dog's last row and column.
comment-2 = 명령이 끝나는 위치. 한 걸음이라도 막히면 강아지의 원래 위치입니다.
    .english = The end of the route, or the dog's old position if any step fails.
comment-3 = 네 가장자리를 모두 확인해야 합니다. park[-1]은 에러가 아니라 마지막 행입니다.
    .english = All four edges need a check: park[-1] is no error, but the last row.
comment-4 = 한 칸 갈 때 행과 열에 더하는 값.
    .english = What one step adds to the row and to the column.
comment-5 = 어느 가장자리를 넘든 글자는 `undefined`가 됩니다. 이 값도 장애물과는 다르므로 따로
    확인합니다.
    .english = Over any of the four edges the letter is `undefined`, which differs from an obstacle
        too.
comment-6 = 명령이 끝나는 위치. 도중에 공원을 벗어나거나 장애물을 만나면 값이 없습니다.
    .english = Where the route ends, unless one of its steps leaves the park or meets an obstacle.
comment-7 = 공원의 칸과 강아지가 받는 명령.
    .english = The park's cells and the dog's routes.
comment-8 = 행과 열. 명령이 위나 왼쪽으로 공원을 벗어날 수 있으므로 부호 있는 정수를 씁니다.
    .english = A row and a column. They are signed, since a route may lead over the top or the left.
comment-9 = 그 위치의 글자. 네 가장자리 중 하나를 넘으면 값이 없습니다. 위나 왼쪽으로 넘으면
    `try_from`이 음수 인덱스를 거부하고, 아래나 오른쪽으로 넘으면 `get`이 아무것도 찾지 못합니다.
    .english = The letter at a position, unless that is over one of the four edges. Over the top or
        the left one, `try_from` refuses the negative index; over the other two, `get` finds
        nothing.

## Limits

not-one-start = S가 정확히 하나 있어야 합니다
bad-route = 명령은 N, S, W, E 중 하나, 공백, 1부터 9까지의 숫자 순이어야 하는데, { $route } 명령은
    그렇지 않습니다

## Why

start = 강아지가 { $position }에서 출발합니다.
walks = { $number }번 명령({ $route }): { $position }까지 걸어갑니다.
skips-at-obstacle = { $number }번 명령({ $route }): { $position }의 X에 막히므로 건너뜁니다.
skips-at-edge = { $number }번 명령({ $route }): 공원을 벗어나므로 건너뜁니다.
why-start-is-path = 출발 칸도 길입니다.
why-end = { $row }행 { $column }열에서 산책을 마치므로 답은 [{ $row }, { $column }]입니다.

## Picture

legend = S 출발 칸, X 장애물, @ 강아지, 선은 지나온 길, ? 살펴보기만 한 칸.
skipped-none = 강아지는 { $position }에서 산책을 마칩니다. 건너뛴 명령은 없습니다.
skipped-some = 강아지는 { $position }에서 산책을 마칩니다. 건너뛴 명령은 { $count }개입니다.
meets-obstacle = { $number }번 명령({ $route }): { $position }의 X에 막힙니다.
leaves-park = { $number }번 명령({ $route }): 공원을 벗어납니다.
