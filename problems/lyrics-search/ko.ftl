## Hints

hint-1 = 단어와 검색어의 쌍은 100억 개까지 나옵니다. 단어를 미리 한 번 정리해 두어서, 일치하는
    단어를 하나씩 보지 않아도 되게 할 수 있을까요?
hint-2 = 다섯 글자 단어만 실린 사전에서 `fro??`와 일치하는 단어는 어디에 있을까요? 또 `????o`를 그런
    꼴의 검색어로 바꾸려면 어떻게 해야 할까요?
hint-3 = 길이별로 단어를 정렬해 두고, 뒤집은 단어도 따로 정렬해 두세요. `?`로 시작하는 검색어는
    뒤집습니다. 그러면 이분 탐색 두 번으로 검색어의 알파벳으로 시작하는 단어의 구간을 찾을 수
    있습니다. 길이별로 트라이를 만들고 노드마다 개수를 적어 두어도 됩니다.

## Pitfalls

pitfall-all-wildcards = 알파벳이 하나도 없는 검색어에 0을 답하고 있습니다. 이런 검색어는 어떤 단어와
    일치하나요? 그 개수는 어디에 저장하고 있나요?
pitfall-drops-repeats = 답이 검색어 목록보다 짧습니다. 두 번 나온 검색어는 개수도 두 번 답해야
    합니다.
pitfall-ignores-length = 검색어의 알파벳으로 시작하거나 끝나는 단어를 모두 세고 있습니다. ? 하나는
    몇 글자를 대신하나요?
pitfall-suffix-not-reversed = ?로 시작하는 검색어에서, 알파벳 부분을 거꾸로 쓴 문자열로 끝나는
    단어를 찾고 있습니다. 단어를 뒤집었다면 또 무엇을 뒤집어야 할까요?
pitfall-misses-last-match = ? 자리가 모두 z인 단어를 빠뜨리고 있습니다. 이 단어는 구간의
    마지막입니다. 구간의 끝을 찾는 탐색이 이 단어 앞에서 멈추나요, 뒤에서 멈추나요?

## Traits and size

trait-lopsided-ending = 검색어 끝의 알파벳 부분이 거꾸로 읽으면 달라질 때
trait-other-length = 검색어와 알파벳은 맞지만 길이가 다른 단어가 있을 때
trait-all-a = ? 자리가 모두 a인 단어가 검색어와 일치할 때
trait-all-z = ? 자리가 모두 z인 단어가 검색어와 일치할 때
trait-unknown-length = 어느 단어와도 길이가 다른 검색어가 있을 때
trait-no-letters = ?로만 된 검색어와 일치하는 단어가 있을 때
size-means = 단어와 검색어 각각의 수

## Solutions

explanation-1 = 단어를 정렬해서 검색어와 일치하는 단어가 나란히 모이게 합니다.
explanation-2 = 핵심: 길이가 같은 단어를 정렬하면 `fro??`와 일치하는 단어는 `froaa`부터 `frozz`까지
    한 구간에 모입니다. 이분 탐색을 두 번 하면 그 사이를 보지 않고도 양 끝을 찾을 수 있습니다.
    `????o` 같은 검색어는 뒤집은 단어를 놓고 보면 같은 문제입니다.
explanation-3 = 복잡도: 정렬하고 탐색하는 동안 단어와 검색어를 각각 O(log 단어 수)번 비교합니다.
    그래서 전체는 O(입력의 총 글자 수 · log 단어 수)입니다.
comment-1 = 검색어마다 일치하는 단어의 수.
    .english = The number of words that each query matches.
comment-2 = 길이별로 정렬한 단어. 단어가 없는 길이에는 빈 리스트가 나옵니다.
    .english = The words of each length, sorted. A length that no word has gives an empty list.
comment-3 = `?`가 뒤에 있는 검색어와 일치하는 단어의 수. 검색어와 길이가 같은 정렬된 단어 중에서
    셉니다.
    .english = The matches of a query whose wildcards are at its end, among sorted words of its
        length.
comment-4 = `highest`도 일치하는 단어이므로 구간은 그 오른쪽에서 끝납니다.
    .english = `highest` is itself a match, so the block ends to the right of it.
comment-5 = 길이별로 정렬한 단어.
    .english = The words of each length, sorted.
comment-6 = `?`가 뒤에 있는 검색어와 일치하는 단어의 수.
    .english = The matches of a query whose wildcards are at its end.
comment-7 = 없는 단어를 찾으면 `binarySearch`는 -1에서 그 단어가 들어갈 위치를 뺀 값을 반환합니다.
    단어는 모두 다르므로, 찾은 단어의 위치는 하나뿐입니다.
    .english = For a missing word, `binarySearch` returns -1 minus the place where it would go. The
        words are all different, so one that is found has only one place.
comment-8 = 조건을 만족하는 단어의 수를 이분 탐색으로 구합니다. 만족하는 단어가 모두 앞쪽에 모여
    있어야 합니다.
    .english = A binary search for how many words pass the test. Those that pass must all come
        first.
comment-9 = `?`로만 된 검색어는 접두사가 빈 문자열이고, 모든 단어는 빈 문자열로 시작합니다.
    .english = A query of wildcards alone has the empty stem, with which every word begins.

## Limits

misplaced-wildcards = ?는 검색어의 맨 앞이나 맨 뒤 한쪽에 모여 있어야 하는데, { $query } 검색어는
    그렇지 않습니다
too-many-characters = 모두 { $total }글자인데, 제한은 1000000글자입니다

## Why

why-no-match = { $query }에 일치하는 단어는 없습니다.
why-matches = { $query }에 일치하는 단어는 { $words }입니다.
why-length = 길이만 맞지 않는 단어: { $words }
why-counts = 일치하는 단어 수는 검색어 순서대로 { $all }입니다.
