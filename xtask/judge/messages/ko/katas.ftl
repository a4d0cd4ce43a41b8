## A kata's own code

kata-function-or-stdio =
    { $slug } 문제에는 kata.toml의 [function]과 lib.rs의 STDIO 중 하나만 있어야 합니다.
kata-lacks-field = { $slug } 문제의 kata.toml에 적힌 `{ $name }` 필드가 `Input`에 없습니다.
kata-generator-breaks-limits =
    { $slug } 문제의 생성기가 크기 { $size }에서 제한사항을 어깁니다. { $violation }. src/inputs.rs
    파일이나 src/lib.rs의 `validate` 함수를 고치세요.
kata-trait-fails =
    { $slug } 문제의 특성(trait) 하나를 입력 { $input }에서 계산하지 못했습니다: { $cause }
kata-has-no-picture = { $slug } 문제에는 그림이 없습니다.
kata-picture-fails = { $slug } 문제의 그림을 그리지 못했습니다: { $cause }
kata-picture-too-large =
    { $rows } × { $columns } 격자는 너무 큽니다. { $most } × { $most }까지만 그릴 수 있습니다.

## The guard over generators and validators

guard-generator =
    { $slug } 문제의 `{ $shape }` 생성기나 뒤이은 검증기가 크기 { $size }, 시드 { $seed }의
    { $number }번째 입력에서 { $mishap ->
        [time] { $seconds }초 넘게 실행되었습니다.
        [memory] 메모리를 { $gib } GiB 넘게 썼습니다.
       *[panic] 위와 같이 패닉을 일으켰습니다.
    }
guard-validator =
    { $slug } 문제의 검증기가 입력 { $input }에서 { $mishap ->
        [time] { $seconds }초 넘게 실행되었습니다.
        [memory] 메모리를 { $gib } GiB 넘게 썼습니다.
       *[panic] 위와 같이 패닉을 일으켰습니다.
    }
guard-simpler =
    { $slug } 문제의 `SIMPLER` 함수가 입력 { $input }에서 { $mishap ->
        [time] { $seconds }초 넘게 실행되었습니다.
        [memory] 메모리를 { $gib } GiB 넘게 썼습니다.
       *[panic] 위와 같이 패닉을 일으켰습니다.
    }
guard-elsewhere =
    { $slug } 문제의 코드가 { $mishap ->
        [time] { $seconds }초 넘게 실행되었습니다.
        [memory] 메모리를 { $gib } GiB 넘게 썼습니다.
       *[panic] 위와 같이 패닉을 일으켰습니다.
    }
guard-mend = problems/{ $slug }/src에서 고치세요.

## Tests that are ignored

test-ignored = (건너뜀: { $reason })
test-unwritten = 아직 작성하지 않았습니다
test-during-exam = 모의고사 중입니다
test-no-attempt = 아직 풀이가 없습니다. `cargo xtask start { $slug }` 명령으로 시작하세요
test-still-starter = 풀이가 아직 시작 파일 그대로입니다
test-no-tool = 채점할 수 없습니다. { $error }

## Tests that fail

test-needs-cargo = 테스트는 cargo로 실행하세요.
test-case-has-no-answer =
    { $case } 케이스에 정답도 스냅샷도 없습니다. `answer`를 적거나 `cargo xtask bless { $slug }`
    명령을 실행하세요.
test-signature-misfit =
    `{ $part }` 선언이 { $file } 파일과 맞지 않아 시작 파일이 잘못 만들어집니다.
    kata.toml의 [function]을 고치세요.
test-naive-unlike-declared =
    kata.toml에 적힌 { $case } 케이스의 단순 풀이 결과는 { $declared }입니다. 그런데 실제로는
    { $verdict }입니다. 케이스를 다시 어렵게 만들거나 [naive_fails] 항목을 고치세요.
test-naive-undeclared =
    단순 풀이가 { $case } 케이스를 끝내지 못합니다. 의도한 것이라면 kata.toml의 [naive_fails] 아래에
    추가하세요: { $entry }
test-few-inputs = 입력을 { $count }개만 비교했습니다.
test-pitfall-uncaught =
    `{ $name }` 실수({ $variant }번 변형)를 잡아내는 입출력 예나 정확성 케이스가 없습니다. 하나
    추가하세요.
test-pitfall-not-told-apart =
    `{ $name }` 실수({ $variant }번 변형)를 다른 실수와 구별하는 케이스가 없습니다. 하나 추가하세요.
test-trait-one-sided =
    `{ $name }` 특성(trait)을 만족하는 무작위 입력이 { $of }개 중 { $count }개입니다. { $low }개
    이상 { $high }개 이하가 되도록 특성이나 생성기를 바꾸세요.
test-see-judge = 자세한 내용은 `cargo xtask judge { $slug }` 명령으로 보세요.

## A failed case. The values of its rows line up.

test-failure = { $case }에서 { $verdict }
test-versions-differ = 정답 코드와 비교한 무작위 입력에서 { $verdict }
test-row-input = 입력       { $text }
test-row-expected = 기댓값     { $text }
test-row-got = 실행 결과  { $text }
test-row-fault = 원인       { $text }
test-row-trace = 위치       { $text }

## Blessing

bless-refused = 다음 이유로 { $slug } 문제의 스냅샷을 하나도 저장하지 않았습니다:
bless-mend = 정답 코드, 단순 풀이, 테스트 케이스 중 틀린 것을 고치세요.
bless-reference-fails = 정답 코드가 실패합니다({ $verdict }): { $cause }
bless-naive-fails = 단순 풀이가 실패합니다({ $verdict }): { $cause }
bless-unlike-stated =
    정답 코드의 답은 { $answer }입니다. 그런데 케이스에 적힌 답은 { $other }입니다.
bless-unlike-naive = 정답 코드의 답은 { $answer }입니다. 그런데 단순 풀이의 답은 { $other }입니다.
bless-unvouched =
    정답 코드의 답이 바뀌었는데, 맞는지 확인할 방법이 없습니다. 이 케이스를 일부러 바꿨다면 .snap
    파일을 지우세요.

## The judge

judge-error = 오류: { $error }
judge-run-alone =
    Kata Gym의 명령이 내부에서 쓰는 프로그램입니다. `cargo xtask judge { $slug }` 명령을 써 보세요.
judge-lacks-kata = 이 프로그램에는 그 문제가 들어 있지 않습니다.
judge-no-request = 표준 입력에 요청이 없습니다.
judge-bad-request = 요청이 JSON 형식이 아닙니다
judge-passed-so-far = 앞선 테스트 케이스는 모두 통과했습니다.
judge-unknown-solution = { $slug } 문제에 `{ $name }` 풀이는 없습니다. { $names } 중에서 고르세요.
judge-bad-jobs = KATA_JOBS 값이 잘못되었습니다: `{ $value }`. 동시에 실행할 개수를 2처럼 숫자로 지정하세요.
judge-no-file = { $path } 파일이 없습니다. 경로를 확인하거나 `start` 명령으로 시작 파일을 만드세요.
judge-replay-cannot-run = 실행할 수 없습니다({ $cause }). 위치는 `judge` 명령으로 확인하세요.
judge-replay-unsupported = 이 언어는 실행 과정을 재생할 수 없습니다.
judge-replay-over-limit =
    실행 과정을 기록하는 중에 제한을 넘었습니다. `--input`에 더 작은 입력을 넣어 보세요.

## Right answers

oracle-no-answer =
    `{ $case }` 케이스에 정답이 없고, 정답을 구해 줄 풀이도 없습니다. `answer`를 적거나, { $slug }
    문제의 정답 코드를 작성하거나, 이 케이스를 풀 수 있는 파일을 `--against`에 지정하세요.
oracle-unlike-snapshot =
    { $slug } 문제의 정답 코드가 이제 { $case } 케이스의 스냅샷과 다른 답을 냅니다. 차이는
    `cargo test -p { $slug }` 명령으로 확인하세요.
oracle-file-fails = { $file } 파일로 정답을 구할 수 없습니다({ $verdict }): { $cause }
oracle-reference-fails = { $slug } 문제의 정답 코드가 답을 내지 못합니다({ $verdict }): { $cause }
oracle-input = 입력: { $input }
oracle-mend-file = 이 파일을 고치거나 `--against` 옵션에 다른 파일을 주세요.
oracle-mend-reference = problems/{ $slug }/src/reference.rs 파일을 고치세요.

## The supervisor

supervisor-cannot-start = { $path } 프로그램을 실행할 수 없습니다
supervisor-ended = 풀이를 감시하는 프로세스가 종료되었습니다. 다시 채점하세요
supervisor-no-scratch-folder = 임시 폴더를 만들 수 없습니다. TMPDIR에 쓸 수 있는 폴더를 지정하세요
supervisor-empty-command = 명령이 비어 있습니다.
supervisor-cannot-run =
    `{ $program }` 프로그램을 실행할 수 없습니다. 파일이 있는지, 실행 권한이 있는지 확인하세요
supervisor-runner-does-not-start =
    채점용 실행 코드가 { $program }에서 시작되지 않아 채점하지 못했습니다. 다른 버전을 쓰세요.
supervisor-runner-failed =
    채점용 실행 코드에 오류가 나서 채점하지 못했습니다. 다른 버전의 컴파일러나 인터프리터를 쓰세요.

## Mutation tests

mutate-no-edits = solution.py를 바꿔 볼 수 없습니다. 코딩 테스트에 필요한 모듈만 import하세요.
mutate-solution-fails = solution.py가 { $case } 케이스에서 실패합니다. 먼저 채점해서 고치세요.
