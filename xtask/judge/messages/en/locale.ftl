unknown-locale = KATA_LANG is `{ $value }`; set it to ko or en, or unset it to follow the system
broken-translation =
    { $path }:{ $line }: this message cannot be read. Write it as `name = text`, and indent its
    further lines
