verdict-accepted = 통과
verdict-wrong-answer = 실패
verdict-time-limit = 시간 초과
verdict-memory-limit = 메모리 초과
verdict-output-limit = 출력 초과
verdict-stack-overflow = 스택 오버플로
verdict-runtime-error = 런타임 에러
verdict-compile-error = 컴파일 에러
verdict-not-implemented = 미구현
verdict-skipped = 건너뜀

tier-saved = 지난 반례
tier-examples = 입출력 예
tier-accuracy = 정확성
tier-random = 무작위
tier-efficiency = 효율성
