size-means = 노래의 수

## Hints

hint-1 =
    정해야 할 순서가 둘입니다. 장르의 순서와 장르 안에서 노래의 순서입니다. 각각 어떤 정보가
    필요한가요?
hint-2 =
    노래를 장르별로 묶으세요. 재생 횟수만 담지 말고 번호를 담아야 합니다. 번호로는 횟수를 알 수
    있지만 그 반대는 안 됩니다.
hint-3 = 장르마다 노래 번호의 리스트를 만드세요. 이 리스트들을 재생 횟수의 합이 큰 순서로 정렬합니다. 각 리스트는 재생 횟수가 많은 순서로, 같으면 번호가 작은 순서로
    정렬하고 앞에서 최대 두 곡을 가져옵니다.

## Pitfalls

pitfall-tie-to-later =
    재생 횟수가 같은 두 노래 중 번호가 큰 쪽을 앞세웁니다. 정렬을 뒤집으면 키의 두 번째 값은 어떤
    순서가 되나요?
pitfall-lookup-by-plays =
    재생 횟수로 검색해서 노래 번호를 찾고 있습니다. 횟수가 같은 다른 노래가 있을 수 있지 않을까요?
pitfall-two-genres-only = 장르 두 개만 싣고 끝냅니다. 문제에서 두 개까지로 제한한 것은 무엇인가요?
pitfall-text-sort =
    재생 횟수를 문자열처럼 비교해서 9회인 노래가 100회인 노래보다 앞섭니다. JavaScript의 sort는 비교
    함수가 없으면 무엇을 비교하나요?
pitfall-total-of-top-two =
    앨범에 실리는 노래만으로 장르의 순서를 정합니다. 장르의 합에는 어떤 노래가 들어가나요?

## Traits

trait-tie-in-genre = 앨범에 실린 노래와 장르도 재생 횟수도 같은 노래가 있을 때
trait-earlier-equal-count = 앨범에 실린 노래와 재생 횟수가 같은 노래가 앞 번호에 있을 때
trait-three-genres = 장르가 셋 이상일 때
trait-unequal-digits = 한 장르 안에 자릿수가 다른 재생 횟수가 있을 때
trait-lone-song = 노래가 하나뿐인 장르가 있을 때
trait-left-out-songs-decide = 앨범에 실리지 않는 노래 때문에 두 장르의 순서가 정해질 때

## The solution

explanation-1 = 노래 번호를 장르별로 묶은 뒤, 묶음의 순서와 묶음 안의 순서를 정렬합니다.
explanation-2 =
    핵심: 앨범의 규칙 하나하나가 정렬 키입니다. 재생 횟수가 아니라 노래 번호를 정렬해야, 횟수가 같은
    노래가 있어도 어느 노래인지 알 수 있습니다.
explanation-3 = 복잡도: 노래 n개를 장르 안에서 정렬하는 데 O(n log n)이 듭니다.
comment-1 = 합에는 모든 노래가 들어가므로, 노래를 추리기 전에 장르의 순서부터 정합니다.
    .english = The genres are ranked before any song is cut, because all songs count towards a
        total.
comment-2 = 재생 횟수에만 음수를 취합니다. 정렬 전체를 뒤집으면 동점일 때 뒤의 노래가 앞섭니다.
    .english = Only the plays are negated. Reversing the whole sort would give a tie to the later
        song.
comment-3 = 슬라이스는 장르에 노래가 하나뿐이어도 안전합니다.
    .english = A slice is safe where the genre has only one song.
comment-4 = 앨범에 실리는 순서대로 나열한 노래 번호.
    .english = The song numbers of the album, in order.
comment-5 = 일반 객체를 쓰면 "constructor"라는 장르가 이미 들어 있는 것처럼 보입니다.
    .english = A plain object would seem to hold a genre named "constructor" already.
comment-6 = 재생 횟수의 순서만 뒤집습니다. 키 전체를 뒤집으면 동점일 때 뒤의 노래가 앞섭니다.
    .english = Only the plays are reversed. Reversing the whole key would give a tie to the later
        song.

## Limits

too-many-genres = 장르가 99가지보다 많습니다
equal-totals = 재생 횟수의 합이 같은 두 장르가 있습니다

## Why

why-song = { $song }번({ $plays }회)
why-genre = { $genre } 장르, 합 { $total }회: { $songs }
why-left-out = 이 합에는 들어가지만 앨범에는 실리지 않는 노래: { $songs }
why-tie = { $first }번과 { $second }번은 재생 횟수가 같으므로 번호가 작은 쪽이 앞섭니다.
why-album = 합이 큰 장르부터 실으면 [{ $songs }]입니다.
