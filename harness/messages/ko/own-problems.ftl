## Limits in kata.toml

constraint-ends-early =
    `{ $line }` 조건이 중간에 끝납니다. 조건을 쓰는 법은 docs/own-problems.ko.md 문서에 있습니다.
constraint-unreadable =
    `{ $line }` 조건을 `{ $rest }`부터 읽을 수 없습니다. 조건을 쓰는 법은 docs/own-problems.ko.md
    문서에 있습니다.
constraint-unknown-name = `{ $line }` 조건의 `{ $name }` 매개변수는 없습니다. 매개변수: { $names }
constraint-mistyped =
    `{ $line }` 조건이 `{ $place }`의 자료형과 맞지 않습니다. 배열의 각 원소는 `xs[i]`, 문자열의 각
    글자는 `s[i]`, 길이는 `len(xs)` 꼴로 씁니다.
manifest-input-needs-function =
    `[input]` 표는 함수형 문제에만 쓸 수 있습니다. 이 표를 지우고, 표준 입력 문제에는 `[programs]`의
    `validator`, `generators` 항목을 쓰세요.
