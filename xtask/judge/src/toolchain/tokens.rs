//! Splits source that is written as C is, well enough to find its declarations.

/// Words, literals, single marks and whole directives, without comments.
pub fn pieces(mut code: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        loop {
            code = code.trim_start();
            let first = code.chars().next()?;
            let through =
                |end: &str| code[1..].find(end).map_or(code.len(), |at| 1 + at + end.len());
            let is_in_word = |letter: char| letter.is_alphanumeric() || letter == '_';
            let length = match first {
                '/' if code.starts_with("/*") => through("*/"),
                '/' if code.starts_with("//") => through("\n"),
                '#' => through("\n"),
                '"' | '\'' => literal_length(code, first),
                _ if is_in_word(first) => code.find(|it| !is_in_word(it)).unwrap_or(code.len()),
                _ => first.len_utf8(),
            };
            let piece;
            (piece, code) = code.split_at(length);
            if !piece.starts_with("/*") && !piece.starts_with("//") {
                return Some(piece);
            }
        }
    })
}

/// The mark in `1'000` closes nothing, and so stands alone.
fn literal_length(code: &str, quote: char) -> usize {
    let mut is_escaped = false;
    let line = code[1..].lines().next().unwrap_or_default();
    let end = line.find(|letter| {
        let is_end = letter == quote && !is_escaped;
        is_escaped = letter == '\\' && !is_escaped;
        is_end
    });
    end.map_or(1, |end| end + 2)
}
