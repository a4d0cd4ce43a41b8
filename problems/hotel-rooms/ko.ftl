## Hints

hint-1 = 방은 배열에 담기에 너무 많지만, 실제로 차는 방은 얼마 안 됩니다. 또 여러 손님이 같은 방을
    원하면 어떤 일을 되풀이하게 될까요?
hint-2 = 한번 찬 방은 다시 비지 않습니다. 그래서 찬 방에 "여기부터 y번 방까지 모두 찼음"이라는
    팻말을 걸어 두면, 그 내용은 계속 참입니다.
hint-3 = 찬 방마다 다음에 확인할 방을 해시 맵에 적어 두세요. 반복문으로 빈방까지 따라가서 그 방을
    배정하고, 그 방과 지나온 모든 방이 바로 다음 방을 가리키게 합니다.

## Pitfalls

pitfall-lowest-vacant = 원하는 방이 찬 손님에게 호텔 전체에서 번호가 가장 작은 빈방을 주고 있습니다.
    원한 방보다 번호가 작아도 되나요?
pitfall-above-highest = 원하는 방이 찬 손님에게, 찬 방 중 번호가 가장 큰 방의 다음 방을 주고
    있습니다. 그 앞에 빈방이 있을 수도 있지 않을까요?
pitfall-follows-one-pointer = 찬 방이 가리키는 방을 확인하지 않고 배정하고 있습니다. 적어 둔 뒤에
    누군가 그 방에 들어가지 않았을까요?
pitfall-sorted-rooms = 배정한 방은 맞지만 번호순으로 나열하고 있습니다. 어느 손님이 어느 방을
    받았나요?

## Traits and size

trait-vacancy-below = 번호가 더 작은 빈방을 두고 손님이 뒤로 밀려날 때
trait-fills-gap = 밀려난 손님이 이미 찬 어떤 방보다 앞 번호를 받을 때
trait-passes-stranger = 밀려난 손님이 다른 방을 원했던 손님을 지나칠 때
trait-lower-later = 바로 앞 손님보다 번호가 작은 방을 받는 손님이 있을 때
trait-last-room = k번 방을 받는 손님이 있을 때
trait-huge-room = 손님이 받는 방 번호가 32비트를 넘을 때
size-means = 손님 수

## Solutions

explanation-1 = 찬 방마다 더 뒤의 방을 가리키게 하고, 따라갈 때마다 경로를 줄입니다.
explanation-2 = 핵심: 방이 다시 비는 일이 없으므로 "여기부터 저기까지 모두 찼다"는 사실은 끝까지
    참입니다. 이 구조가 유니온 파인드입니다. 연달아 찬 방들이 한 집합이고, 바로 다음 빈방이
    루트입니다. 배열 대신 해시 맵을 쓰면 호텔이 아무리 커도 상관없습니다.
explanation-3 = 복잡도: 경로 압축만으로 손님 한 명에 평균 O(log n)번 조회합니다. 메모리는
    O(n)입니다.
comment-1 = 각 손님이 받는 방. 도착한 순서입니다.
    .english = The room of each guest, in their order of arrival.
comment-2 = 찬 방마다 다음에 확인할 더 큰 번호를 적습니다. 두 방 사이는 모두 차 있습니다.
    .english = For each taken room, a higher one to try. Every room between the two is taken.
comment-3 = `request`번부터 올라가며 처음 만나는 빈방을 배정하고 반환합니다.
    .english = Take the first vacant room from `request` upwards, and return it.
comment-4 = 재귀 대신 반복문을 씁니다. 한 번에 지금까지 온 손님을 모두 지나칠 수도 있기 때문입니다.
    .english = A loop and not recursion: one walk can still pass every guest so far.
comment-5 = 다음 손님이 어느 방을 원할지 모르므로 지나온 방마다 지름길을 적어 둡니다.
    .english = Every room on the way gets the shortcut, since the next guest may ask for any of
        them.

## Limits

too-few-rooms = 손님이 { $needed }번 방까지 밀려나는데, `k`는 { $k }입니다

## Why

why-vacant = { $number }번째 손님은 원하는 { $room }번 방을 받습니다.
why-all-vacant = { $number }~{ $last }번째 손님은 원하는 방을 받습니다: { $rooms }
why-taken = { $number }번째 손님은 { $request }번 방이 차 있어 { $room }번 방을 받습니다.
why-all-taken =
    { $number }번째 손님은 { $request }~{ $last }번 방이 차 있어 { $room }번 방을 받습니다.
why-rooms = 도착한 순서대로 받는 방: { $rooms }
