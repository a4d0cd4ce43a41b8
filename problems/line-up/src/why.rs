//! Whom each student has to stand behind, and one line in which they all do.

use harness::{listed, text};

use crate::{Answer, Input};

pub fn explain(input @ Input { pairs, .. }: &Input, lines: &mut Vec<String>) -> Answer {
    let line = line(input);
    for &student in &line {
        let mut ahead: Vec<_> =
            pairs.iter().filter(|it| it[1] == student).map(|it| it[0]).collect();
        ahead.sort_unstable();
        ahead.dedup();
        if !ahead.is_empty() {
            lines.push(text!(
                "why-behind",
                "Student {student} must stand somewhere behind {ahead}.",
                student,
                ahead = listed(ahead, ", ")
            ));
        }
    }
    let mut repeats = pairs.iter().enumerate().filter(|&(at, pair)| pairs[..at].contains(pair));
    if let Some((_, [front, back])) = repeats.next() {
        lines.push(text!(
            "why-repeated",
            "The pair {front} {back} is repeated, which asks nothing more.",
            front,
            back
        ));
    }
    let unpaired = listed(line.iter().filter(|it| !pairs.as_flattened().contains(it)), ", ");
    if !unpaired.is_empty() {
        lines.push(text!(
            "why-unpaired",
            "In no pair, but still in the line: {unpaired}.",
            unpaired
        ));
    }
    lines.push(text!(
        "why-line",
        "Any line that keeps every pair is right, such as {line}.",
        line = listed(&line, " ")
    ));
    line
}

/// Students join it in the order in which their last pair is kept, as in the reference's line.
fn line(Input { students, pairs }: &Input) -> Vec<usize> {
    let is_free = |student, open: &[[usize; 2]]| open.iter().all(|&[_, back]| back != student);
    let mut open = pairs.clone();
    let mut line: Vec<usize> = (1..=*students).filter(|&it| is_free(it, &open)).collect();
    for place in 0..*students {
        while let Some(at) = open.iter().position(|&[front, _]| front == line[place]) {
            let [_, back] = open.remove(at);
            if is_free(back, &open) {
                line.push(back);
            }
        }
    }
    line
}
