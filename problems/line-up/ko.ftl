## Hints

hint-1 = 맨 앞에는 누가 설 수 있을까요? 그 학생을 세우고 나면 다음에는 누가 설 수 있을까요?
hint-2 = 학생마다 아직 몇 명을 기다려야 하는지 세어 보세요. 한 학생을 세우면, 그 뒤에 서기로 한
    학생만 기다리는 수가 바뀝니다.
hint-3 = 기다리는 수가 0인 학생을 모두 큐에 넣으세요. 한 명을 꺼내 출력하고, 그 뒤에 서기로 한
    학생마다 기다리는 수를 줄입니다. 0이 된 학생은 큐에 넣습니다. 이 방법이 칸(Kahn)의 위상
    정렬입니다.

## Pitfalls

pitfall-drops-unmentioned = 쌍에 나온 번호만 학생으로 치고 있습니다. 어느 쌍에도 나오지 않는 학생은
    어디에 서나요?
pitfall-plain-bfs = 앞에 서야 할 학생 중 한 명만 서도 바로 그 학생을 세우고 있습니다. 그중 몇 명을
    기다려야 할까요?
pitfall-back-to-front = 줄을 반대쪽 끝에서부터 읽으면 맞습니다. 쌍 `A B`에서는 누가 앞인가요?
pitfall-sorts-by-count = 자기 앞에 누군가를 세우는 쌍이 몇 개인지로 학생을 정렬하고 있습니다. 하지만
    한 명만 기다리는 학생도, 그 한 명이 긴 사슬의 맨 끝일 수 있습니다.
pitfall-swaps-once = 쌍을 한 번 훑으면서 순서가 틀린 두 학생을 맞바꾸고 있습니다. 맞바꾸고 나면 이미
    처리한 쌍은 어떻게 될 수 있을까요?

## Traits and size

trait-unmentioned = 어느 쌍에도 없는 학생이 있을 때
trait-chain = 한 학생이 어떤 쌍에서는 앞에, 다른 쌍에서는 뒤에 나올 때
trait-higher-in-front = 큰 번호를 앞에 세우는 쌍이 있을 때
trait-one-line = 모든 쌍을 지키는 줄이 하나뿐일 때
trait-unequal-chains = 한 학생 앞으로 길이가 서로 다른 두 비교 사슬이 이어질 때
trait-waits-for-fewer = 기다릴 학생 수가 자기 앞에 서야 할 학생보다 많지 않은 학생이 있을 때
size-means = 학생 수

## Solutions

explanation-1 = 칸(Kahn)의 위상 정렬입니다. 아무도 기다리지 않는 학생을 계속 세웁니다.
explanation-2 = 핵심: 한 학생을 세워서 새로 설 수 있게 되는 학생은, 그 학생과 직접 쌍을 이뤄 뒤에
    서기로 한 학생뿐입니다. 그러니 학생마다 아직 몇 명을 기다리는지 세어 두고, 그 수가 0이 되는 순간
    큐에 넣습니다. 다음 학생을 찾아다닐 필요가 없습니다.
explanation-3 = 복잡도: 학생마다 큐에 한 번 들어가고 쌍마다 한 번 지워지므로 O(N + M)입니다.
comment-1 = 100,000줄을 읽을 때는 readline이 input()보다 빠릅니다.
    .english = On 100,000 lines, readline is faster than input().
comment-2 = 모든 쌍을 지키는 줄 하나. 맨 앞부터 나열합니다.
    .english = One line that keeps every pair, front first.
comment-3 = 학생 번호는 1부터이므로 두 리스트 모두 0번 자리는 쓰지 않습니다.
    .english = Students count from 1, so place 0 of both lists is unused.
comment-4 = 쌍이 아니라 번호를 훑어야 어느 쌍에도 없는 학생까지 들어갑니다.
    .english = Going through the numbers, and not the pairs, takes in those whom no pair mentions.
comment-5 = 100,000줄을 읽을 때는 BufferedReader가 Scanner보다 빠릅니다.
    .english = On 100,000 lines, BufferedReader is faster than Scanner.
comment-6 = 100,000줄을 읽을 때는 `scanf`와의 동기화를 꺼야 `cin`이 더 빠릅니다.
    .english = On 100,000 lines, `cin` is faster when it need not keep in step with `scanf`.
comment-7 = 줄 자체를 큐로 씁니다. 반복 도중에 넣은 학생도 차례로 방문합니다.
    .english = The line is its own queue: the loop also visits what is pushed while it runs.
comment-8 = 각 쌍의 첫 번째 학생은 두 번째 학생보다 앞 어딘가에 서야 합니다.
    .english = The first of each pair must stand somewhere before the second.

## Limits

cycle = { $student }번 학생이 자기 자신보다 앞에 서야 합니다

## Checker

not-a-student = 학생 번호가 아닙니다: { $word }. 번호는 1부터 { $students }까지입니다.
twice = { $student }번 학생이 줄에 두 번 나옵니다.
missing = { $missing }번 학생이 줄에 없습니다.
wrong-order = { $front }번 학생은 { $back }번 학생보다 앞에 서야 하는데 뒤에 있습니다.

## Why

why-behind = { $student }번 학생보다 앞에 서야 하는 학생: { $ahead }번
why-repeated = 쌍 { $front } { $back }의 조건은 여러 번 나와도 한 번 나온 것과 같습니다.
why-unpaired = 어느 쌍에도 없지만 줄에는 서야 하는 학생: { $unpaired }번
why-line = 모든 쌍을 지키는 줄은 어느 것이든 정답입니다. 예: { $line }
