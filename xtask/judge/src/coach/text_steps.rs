//! The ways to make the text of a stdin input simpler, knowing nothing of its format.
//!
//! A number may be the count of some lines, words or letters that follow it. So a cut is also tried
//! with each such number lowered to match, and the kata's validator says which guess was right.

use std::collections::BTreeSet;
use std::ops::Range;

use super::steps::pieces;

const MOST_PIECES: usize = 32;
/// How many numbers are tried as counts, how many words are changed, and how many lines are cut inside.
const COUNTS: usize = 12;
const WORDS: usize = 120;
const LINES: usize = 12;
/// A count stands on a line of at most this many words.
const HEADER_WORDS: usize = 5;
/// The longest of several tests in one input that is removed whole.
const TEST_LINES: usize = 24;

#[derive(Clone, Default)]
pub struct TextStep {
    /// Each is a line, a word of it, and that word's new text.
    words: Vec<(usize, usize, String)>,
    columns: Option<Columns>,
    lines: Range<usize>,
}

/// Removes `range` from each of these lines that has `width` words, and from each of their words that
/// has `width` letters.
#[derive(Clone)]
struct Columns {
    lines: Range<usize>,
    width: usize,
    range: Range<usize>,
}

/// A word that may be a count.
#[derive(Clone, Copy)]
struct Count {
    line: usize,
    word: usize,
    value: usize,
}

type Words<'t> = [Vec<&'t str>];
/// A step, after the number of pieces that it takes one of.
type Ranked = (usize, TextStep);

/// The boldest first.
pub fn all(text: &str) -> Vec<TextStep> {
    let lines: Vec<Vec<&str>> = text.lines().map(|line| line.split(' ').collect()).collect();
    let mut cuts: Vec<Ranked> = counts(&lines).flat_map(|count| count.cuts(&lines)).collect();
    let whole_lines =
        parts(lines.len()).map(|(of, lines)| (of, TextStep { lines, ..TextStep::default() }));
    cuts.extend(whole_lines);
    for (at, words) in lines.iter().enumerate().take(LINES) {
        let width = if let [word] = words[..] { word.chars().count() } else { words.len() };
        cuts.extend(parts(width).map(|(of, range)| {
            let columns = Some(Columns { lines: at..at + 1, width, range });
            (of, TextStep { columns, ..TextStep::default() })
        }));
    }
    cuts.sort_by_key(|&(of, _)| of);
    cuts.into_iter().map(|(_, step)| step).chain(smaller_numbers(&lines)).collect()
}

/// Pieces of a length that leave some of it.
fn parts(length: usize) -> impl Iterator<Item = (usize, Range<usize>)> {
    pieces(length).filter(move |(of, range)| *of <= MOST_PIECES && range.len() < length)
}

fn numbers(lines: &Words) -> impl Iterator<Item = (usize, usize, i64)> {
    lines.iter().enumerate().flat_map(|(line, words)| {
        words.iter().enumerate().filter_map(move |(at, word)| Some((line, at, word.parse().ok()?)))
    })
}

/// Numbers on short lines at the top, or on one that is unlike the line above it.
fn counts(lines: &Words) -> impl Iterator<Item = Count> {
    let is_header = |line: usize| {
        lines[line].len() <= HEADER_WORDS
            && (line < 3 || lines[line].len() != lines[line - 1].len())
    };
    let numbers = numbers(lines).filter(move |&(line, _, value)| value > 0 && is_header(line));
    numbers.take(COUNTS).map(|(line, word, value)| Count { line, word, value: value as usize })
}

impl Count {
    fn lowered(self, by: usize) -> TextStep {
        let words = vec![(self.line, self.word, (self.value - by).to_string())];
        TextStep { words, ..TextStep::default() }
    }

    fn cuts(self, lines: &Words) -> Vec<Ranked> {
        let (next, end, width) = (self.line + 1, lines.len(), self.value);
        let is_as_wide = |&at: &usize| {
            lines[at].len() == width || lines[at].iter().any(|word| word.chars().count() == width)
        };
        let first_wide = (next..end).find(is_as_wide);
        let last_wide = (next..end).rfind(is_as_wide);
        // A tree has one line less than its count.
        let starts = [next, next + 1, end.saturating_sub(width), (end + 1).saturating_sub(width)];
        let starts = starts.into_iter().filter(|&start| start >= next && start + width <= end + 1);
        let starts: BTreeSet<usize> = starts.collect();

        let mut cuts = Vec::new();
        for (of, range) in parts(width).chain((width == 1).then_some((2, 0..1))) {
            let step = self.lowered(range.len());
            let columns = |lines| Some(Columns { lines, width, range: range.clone() });
            if let Some(first) = first_wide {
                let ends: BTreeSet<usize> = [first].into_iter().chain(last_wide).collect();
                let each = ends.into_iter().map(|last| columns(first..last + 1));
                cuts.extend(each.map(|columns| (of, TextStep { columns, ..step.clone() })));
            }
            for start in starts.iter().filter(|&start| start + range.end <= end) {
                let rows =
                    TextStep { lines: start + range.start..start + range.end, ..step.clone() };
                cuts.extend(
                    first_wide
                        .map(|_| (of, TextStep { columns: columns(next..end), ..rows.clone() })),
                );
                cuts.push((of, rows));
            }
        }
        if (self.line, lines[0].len()) == (0, 1) && width > 1 {
            cuts.extend(self.fewer_tests(end).map(|step| (2, step)));
        }
        cuts
    }

    /// Where it counts tests of unknown lengths: keeps only the first or the last, or drops one.
    fn fewer_tests(self, end: usize) -> impl Iterator<Item = TextStep> {
        let lengths = 1..=TEST_LINES.min(end.saturating_sub(self.value));
        lengths.flat_map(move |length| {
            let (only_one, one_less) = (self.lowered(self.value - 1), self.lowered(1));
            [
                TextStep { lines: 1 + length..end, ..only_one.clone() },
                TextStep { lines: 1..end - length, ..only_one },
                TextStep { lines: 1..1 + length, ..one_less.clone() },
                TextStep { lines: end - length..end, ..one_less },
            ]
        })
    }
}

/// Each number alone, and then each value wherever it stands below the first line.
fn smaller_numbers(lines: &Words) -> Vec<TextStep> {
    let smaller = |number: i64| {
        let near = [0, 1, 2, number / 1_000, number / 10, number / 2, number - number / 8];
        let all: BTreeSet<i64> = near.into_iter().chain([number - number.signum()]).collect();
        all.into_iter().filter(move |to| to.unsigned_abs() < number.unsigned_abs())
    };
    let step = |words| TextStep { words, ..TextStep::default() };
    let first: Vec<_> = numbers(lines).take(WORDS).collect();
    let mut steps = Vec::new();
    for &(line, word, number) in &first {
        steps.extend(smaller(number).map(|to| step(vec![(line, word, to.to_string())])));
    }
    for value in first.iter().map(|&(.., number)| number).collect::<BTreeSet<_>>() {
        let places = || first.iter().filter(|&&(line, _, number)| line > 0 && number == value);
        let all = |to: i64| places().map(|&(line, word, _)| (line, word, to.to_string())).collect();
        steps.extend(smaller(value).filter(|_| places().count() > 1).map(|to| step(all(to))));
    }
    steps
}

impl TextStep {
    pub fn apply(&self, text: &str) -> String {
        let kept = text.lines().enumerate().filter(|(at, _)| !self.lines.contains(at));
        kept.map(|(at, line)| self.change(at, line) + "\n").collect()
    }

    fn change(&self, at: usize, line: &str) -> String {
        let mut words: Vec<String> = line.split(' ').map(String::from).collect();
        for (_, word, text) in self.words.iter().filter(|&&(line, ..)| line == at) {
            words[*word].clone_from(text);
        }
        match self.columns.as_ref().filter(|columns| columns.lines.contains(&at)) {
            Some(Columns { width, range, .. }) if words.len() == *width => {
                words.drain(range.clone());
            }
            Some(Columns { width, range, .. }) => {
                for word in words.iter_mut().filter(|word| word.chars().count() == *width) {
                    let kept = word.chars().enumerate().filter(|(at, _)| !range.contains(at));
                    *word = kept.map(|(_, letter)| letter).collect();
                }
            }
            None => {}
        }
        words.join(" ")
    }
}

#[cfg(test)]
mod tests {
    use rstest::rstest;

    use super::*;

    #[rstest]
    #[case::words("3\n5 6 7\n", "2\n5 7\n")]
    #[case::two_lists("3\n5 6 7\n8 9 4\n", "2\n6 7\n9 4\n")]
    #[case::lines("3 9\n5\n6\n7\n", "2 9\n5\n7\n")]
    #[case::rows("2 3\nabc\ndef\n", "1 3\ndef\n")]
    #[case::columns("2 3\nabc\ndef\n", "2 2\nac\ndf\n")]
    #[case::square("3\n1 2 3\n4 5 6\n7 8 9\n", "2\n1 3\n7 9\n")]
    #[case::tree("4\n1 2\n1 3\n1 4\n", "3\n1 2\n1 3\n")]
    #[case::queries("3\n5 6 7\n2\n1 1\n2 3\n", "3\n5 6 7\n1\n2 3\n")]
    #[case::one_of_three_tests("3\n1\n5\n2\n6 7\n1\n8\n", "1\n1\n8\n")]
    #[case::no_count("hello\n", "helo\n")]
    #[case::number("7 1000\n", "7 100\n")]
    #[case::equal_numbers("2\n9 9\n", "2\n1 1\n")]
    fn a_step_keeps_the_counts_right(#[case] text: &str, #[case] wanted: &str) {
        assert!(all(text).iter().any(|step| step.apply(text) == wanted));
    }
}
