unknown-locale =
    KATA_LANG에 쓸 수 없는 값입니다: `{ $value }`. ko나 en으로 바꾸세요. 지우면 시스템 언어를
    따릅니다.
broken-translation =
    { $path }:{ $line }: 이 메시지를 읽을 수 없습니다. `이름 = 내용` 꼴로 쓰고, 이어지는 줄은 들여
    쓰세요.
