size-of-input = 입력의 크기
