## Files

learner-no-home = 홈 폴더가 없습니다. KATA_HOME을 설정하세요.
learner-cannot-save = { $path } 폴더에 저장할 수 없습니다

## Workspaces

workspace-bad-root =
    KATA_ROOT가 가리키는 { $path } 폴더는 Kata Gym 워크스페이스가 아닙니다. `problems`와 `harness`가
    들어 있는 폴더를 지정하거나, `kata init DIR` 명령으로 새로 만드세요.
workspace-unlistable = { $path } 폴더의 목록을 읽을 수 없습니다
