size-means = 리스트에 들어갈 수 있는 학생 수

## Hints

hint-1 = 아직 아무도 빌려주지 않았을 때, 각 학생의 체육복은 0벌, 1벌, 2벌 중 몇 벌인가요?
hint-2 =
    체육복이 없는 학생 중 번호가 가장 작은 학생을 보세요. 양옆에 모두 여벌이 있다면, 다른 학생은
    어차피 못 쓰는 여벌은 어느 쪽인가요?
hint-3 =
    학생별 체육복 수를 리스트에 세어 두세요. 1번부터 n번까지 보면서, 체육복이 없는 학생은 앞 번호
    학생에게 2벌이 있으면 거기서 빌리고 아니면 뒤 번호에서 빌립니다. 끝으로 체육복이 있는 학생을
    세세요.

## Pitfalls

pitfall-unsorted-input =
    리스트에 적힌 순서대로 체육복을 나눠 줍니다. 입출력 예는 정렬되어 있지만, 제한사항도 그렇게
    보장하나요?
pitfall-own-spare-lent =
    두 리스트에 모두 있는 학생이 체육복을 빌려주거나 빌립니다. 빌려주기 전에 그 학생에게는 몇 벌이
    있나요?
pitfall-higher-first =
    번호가 작은 학생부터 보면서 뒤 번호를 먼저 확인합니다. 다음 학생에게도 필요할 수 있는 쪽은 앞과
    뒤 중 어디인가요?
pitfall-removes-while-iterating =
    두 리스트에 모두 있는 학생을 일부 놓칩니다. 순회 중인 리스트에서 원소를 지우면 그다음 원소는
    어떻게 되나요?
pitfall-sorted-as-text =
    10번 학생을 8번 학생보다 먼저 처리합니다. 지금 쓰는 정렬은 두 수를 어떻게 비교하나요?

## Traits

trait-out-of-order = 오름차순이 아닌 리스트가 있을 때
trait-in-both = 두 리스트에 모두 있는 학생이 있을 때
trait-several-in-both = 두 리스트에 모두 있는 학생이 여러 명일 때
trait-two-lenders = 도둑맞은 학생의 양옆에 모두 여벌이 있을 때
trait-two-digits = 리스트에 10 이상인 번호가 있을 때
trait-in-both-beside-needy = 두 리스트에 모두 있는 학생 옆에 체육복이 없는 학생이 있을 때

## The solution

explanation-1 = 학생별 체육복 수를 센 뒤, 번호가 작은 학생부터 빌립니다.
explanation-2 =
    핵심: 번호순으로 보면 앞 번호의 여벌은 이후의 누구도 쓸 수 없지만, 뒤 번호의 여벌은 필요한
    학생이 있을 수 있습니다. 그래서 앞 번호에 먼저 물어보면 손해가 없습니다.
explanation-3 = 복잡도: O(n)입니다.
comment-1 = 0번과 n + 1번 자리에는 여벌이 없으므로 양 끝을 따로 처리하지 않아도 됩니다.
    .english = Places 0 and n + 1 never have a spare, so the ends need no special case.
comment-2 =
    개수로 세면 두 리스트에 모두 있는 학생이 저절로 처리되고, 리스트의 순서도 상관없어집니다.
    .english = Counting settles a student in both lists, and makes the order of the lists
        irrelevant.
comment-3 = 체육복을 입을 수 있는 학생의 수.
    .english = How many students end up with a kit.

## Why

why-own-spare = 두 리스트에 모두 있어 자기 여벌을 입고, 빌려주지 못하는 학생: { $students }번
borrows = { $student }번 학생이 { $lender }번 학생에게 빌립니다.
goes-without = { $student }번 학생의 양옆에는 남은 여벌이 없습니다.
why-total = 체육복이 있는 학생은 { $n } - { $without } = { $dressed }명입니다.

## Picture

legend = 학생 아래의 수는 도둑맞고 남은 체육복 수입니다. 화살표는 빌려주는 방향입니다.
heading-student = 학생
heading-kits = 체육복
dressed = 체육복이 있는 학생은 { $dressed }명입니다.
