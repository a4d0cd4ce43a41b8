size-means = 기록의 수

## Limits

malformed = 각 원소는 HH:MM NNNN IN 또는 HH:MM NNNN OUT 꼴이어야 합니다
out-of-order = 기록은 시각 순서여야 합니다
in-at-closing = 23:59에 들어오는 차가 있습니다
not-alternating = 한 차의 기록은 서로 다른 시각에 IN과 OUT 순서로 번갈아 나와야 합니다

## Hints

hint-1 = 시각을 모두 자정부터 지난 분으로 바꾸세요. 한 차의 요금을 정하는 단 하나의 값은 무엇인가요?
hint-2 =
    차마다 머문 시간부터 더하고, 요금은 마지막 기록까지 본 뒤에 매기세요. 그때까지 남아 있는 차도
    있습니다.
hint-3 =
    차량 번호를 키로 맵 두 개를 두세요. 하나에는 안에 있는 차가 들어온 시각을, 다른 하나에는
    시간의 합계를 담습니다. 남은 차는 1439분에 내보내고, 번호순으로 요금을 매깁니다. extra / unit을
    올림한 값은 정수 나눗셈으로 (extra + unit - 1) / unit입니다.

## Pitfalls

pitfall-always-one-more-unit =
    초과 시간이 딱 나누어떨어질 때 한 단위를 더 받습니다. 단위가 10분이면 20분은 몇 단위인가요?
pitfall-rounds-down =
    시작만 하고 다 채우지 않은 단위의 요금을 받지 않습니다. ceil을 쓴다면, 그 전에 정수 나눗셈이
    소수 부분을 버리지는 않았나요?
pitfall-midnight-means-absent =
    00:00에 들어와 나가지 않는 차를 놓칩니다. 이 차를 밖에 있는 차와 어떻게 구별하나요?
pitfall-billed-per-stay = 머물 때마다 따로 요금을 매깁니다. 두 번 온 차는 기본 요금을 몇 번 내나요?
pitfall-unsorted-cars =
    요금은 맞지만 순서가 다릅니다. 딕셔너리나 객체는 키를 어떤 순서로 내주고, 문제는 어떤 순서를
    요구하나요?

## Traits

trait-whole-units = 합계가 기본 시간이나 단위 시간의 끝과 딱 맞는 차가 있을 때
trait-part-unit = 합계가 단위 시간의 중간에서 끝나는 차가 있을 때
trait-all-day = 00:00에 들어와 나가지 않는 차가 있을 때
trait-second-stay = 두 번 이상 오는 차가 있을 때
trait-several-cars = 차가 여러 대일 때

## The solution

explanation-1 = 차마다 머문 시간을 더해 두었다가, 하루가 끝나면 합계로 요금을 매깁니다.
explanation-2 =
    핵심: 요금은 시간의 합계에만 달려 있으므로, 기록 읽기와 요금 계산을 나눌 수 있습니다. 시각을
    자정부터 지난 분으로 바꾸면 머문 시간은 뺄셈 한 번입니다.
explanation-3 = 복잡도: 기록 n개를 한 번 훑고 차를 번호순으로 정렬하므로 O(n log n)입니다.
comment-1 =
    안에 있는 차만 키로 둡니다. 0도 00:00이라는 시각이므로, 시각으로 "밖에 있음"을 나타낼 수는
    없습니다.
    .english = A car is a key here only while it is inside. No time can mean "outside", as 0 is
        00:00.
comment-2 = 차량 번호는 모두 네 자리라서 문자열로 정렬해도 수로 정렬한 것과 같습니다.
    .english = Every car number has four digits, so they sort as text just as they do as numbers.
comment-3 = 단위보다 1 작은 값을 더하고 나누면 올림이 됩니다. 나누어떨어질 때는 몫이 그대로입니다.
    .english = Adding one less than a unit makes the division round up, and leaves an exact one
        alone.
comment-4 = 차량 번호가 작은 차부터 나열한 요금.
    .english = Every car's bill, lowest number first.
comment-5 = 들어온 차는 일단 마감까지 머문다고 치고, 나가면 그날의 남은 시간을 도로 뺍니다. 그러면
    끝까지 나가지 않는 차를 따로 처리하지 않아도 됩니다.
    .english = A car that comes in is counted until closing, and gets the rest of the day back if it
        leaves. So one that never leaves needs no rule of its own.
comment-6 = 입출차 기록과, 그 기록에서 얻는 주차 구간.
    .english = The log, and the stays that it describes.
comment-7 = 23:59를 자정부터 지난 분으로 나타낸 값.
    .english = 23:59, in minutes since midnight.
comment-8 = 기록이 끝날 때까지 차가 안에 있으면 `None`입니다.
    .english = `None` if the log ends with the car inside.
comment-9 = 차마다 주차한 구간들. 맵이 차를 번호순으로 유지합니다.
    .english = The stays of each car. The map keeps the cars in order of number.

## Why

why-stays = { $car }번 차: { $stays }, 모두 { $minutes }분입니다.
why-no-out = { $times }(OUT 기록 없음)
why-base = 기본 시간 { $base_time }분을 넘지 않으므로 요금은 { $bill }입니다.
why-exact = { $division }의 값은 정확히 { $units }, 요금은 { $sum }입니다.
why-rounded = { $division }의 값을 올리면 { $units }, 요금은 { $sum }입니다.
why-bills = 차량 번호가 작은 것부터 적은 요금: { $all }
