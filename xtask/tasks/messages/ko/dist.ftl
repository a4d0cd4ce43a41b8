dist-cannot-write = { $path } 파일을 쓸 수 없습니다
dist-wrote = { $path } 파일을 만들었습니다.
