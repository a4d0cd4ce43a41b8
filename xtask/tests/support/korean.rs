//! Whether output is all in Korean.

use console::measure_text_width;

use super::Output;

/// The lines that have three words in a row, other than a command or the learner's own code.
pub fn english(text: &str) -> Vec<&str> {
    let has_sentence = |line: &&str| {
        let prose: String = line.split('`').step_by(2).collect();
        let is_word = |word: &str| {
            let word = word.trim_end_matches([',', '.', ':', ';']);
            !word.is_empty() && word.chars().all(|it| it.is_ascii_alphabetic())
        };
        let words: Vec<&str> = prose.split(' ').collect();
        let is_other = |word: &&str| word.ends_with(',') || *word == "kata" || word.len() < 2;
        words
            .windows(3)
            .any(|three| three.iter().all(|it| is_word(it)) && !three[..2].iter().any(is_other))
    };
    text.lines()
        .filter(|line| !line.contains(['│', '=']) && !line.contains("kata "))
        .filter(has_sentence)
        .collect()
}

#[track_caller]
pub fn assert_korean(output: &Output) {
    let all = format!("{}{}", output.stdout, output.stderr);
    assert!(all.contains(|letter| ('가'..='힣').contains(&letter)), "{all}");
    assert_eq!(english(&all), [""; 0], "{all}");
    assert!(output.stdout.lines().all(|line| measure_text_width(line) <= 80), "{all}");
}
