dist-cannot-write = { $path } 파일을 쓸 수 없습니다
dist-wrote = { $path } 파일을 만들었습니다.
bundle-done = { $path } 파일에 문제 { $count }개를 적었습니다.
