//! Mistakes that people really make.

use std::collections::VecDeque;

use harness::Pitfall;

use crate::{Answer, Input, LineUp};

pub const ALL: &[Pitfall<LineUp>] = &[
    Pitfall::with_variants(
        "drops-unmentioned",
        "You learn who the students are from the pairs. Where does a student stand whom no pair \
         mentions?",
        2 * Pool::ALL.len(),
        |input, variant| {
            solve(input, Mistake::DropsUnmentioned { by_number: variant % 2 == 0 }, variant / 2)
        },
    ),
    Pitfall::with_variants(
        "plain-bfs",
        "You place a student as soon as one of those who must be in front is placed. How many of \
         them does that student have to wait for?",
        Pool::ALL.len(),
        |input, variant| solve(input, Mistake::PlainBfs, variant),
    ),
    Pitfall::with_variants(
        "back-to-front",
        "Your line is right when read from the other end. In the pair `A B`, who is in front?",
        Pool::ALL.len(),
        |Input { students, pairs }, variant| {
            let pairs = pairs.iter().map(|&[front, back]| [back, front]).collect();
            solve(&Input { students: *students, pairs }, Mistake::None, variant)
        },
    ),
    Pitfall::new(
        "sorts-by-count",
        "You sort the students by how many pairs put somebody in front of them. But a student who \
         waits for just one other may be waiting for the last of a long chain.",
        |Input { students, pairs }| {
            let mut line: Vec<usize> = (1..=*students).collect();
            let counts = waits_for(*students, pairs);
            line.sort_by_key(|&student| counts[student]);
            line
        },
    ),
    Pitfall::new(
        "swaps-once",
        "You go through the pairs once, swapping two students who stand the wrong way round. What \
         can a swap do to a pair that you have already dealt with?",
        swap_once,
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    None,
    /// The students are taken by number, or else as the pairs first mention them.
    DropsUnmentioned {
        by_number: bool,
    },
    PlainBfs,
}

/// Where free students are kept. Any will do, but each gives a different line.
#[derive(Clone, Copy)]
enum Pool {
    Queue,
    Stack,
    Heap,
}

impl Pool {
    const ALL: [Self; 3] = [Self::Queue, Self::Stack, Self::Heap];

    fn take(self, free: &mut VecDeque<usize>) -> Option<usize> {
        match self {
            Self::Queue => free.pop_front(),
            Self::Stack => free.pop_back(),
            Self::Heap => free.remove((0..free.len()).min_by_key(|&place| free[place])?),
        }
    }
}

fn solve(input @ Input { students, pairs }: &Input, mistake: Mistake, pool: usize) -> Answer {
    let mut counts = waits_for(*students, pairs);
    if mistake == Mistake::PlainBfs {
        counts.iter_mut().for_each(|count| *count = 1.min(*count));
    }
    let mut behind = vec![Vec::new(); students + 1];
    pairs.iter().for_each(|&[front, back]| behind[front].push(back));

    let mut free = VecDeque::from(roll_call(input, mistake));
    free.retain(|&student| counts[student] == 0);
    let mut line = Vec::new();
    while let Some(student) = Pool::ALL[pool].take(&mut free) {
        line.push(student);
        for &next in &behind[student] {
            counts[next] -= 1;
            free.extend((counts[next] == 0).then_some(next));
        }
    }
    line
}

/// The students that the solution knows of.
fn roll_call(Input { students, pairs }: &Input, mistake: Mistake) -> Vec<usize> {
    let Mistake::DropsUnmentioned { by_number } = mistake else { return (1..=*students).collect() };
    let mut is_known = vec![false; students + 1];
    let mut mentioned = pairs.concat();
    mentioned.retain(|&student| !std::mem::replace(&mut is_known[student], true));
    if by_number {
        mentioned.sort_unstable();
    }
    mentioned
}

fn waits_for(students: usize, pairs: &[[usize; 2]]) -> Vec<i32> {
    let mut counts = vec![0; students + 1];
    pairs.iter().for_each(|&[_, back]| counts[back] += 1);
    counts
}

fn swap_once(Input { students, pairs }: &Input) -> Answer {
    let mut places: Vec<usize> = (0..=*students).collect();
    for &[front, back] in pairs {
        if places[front] > places[back] {
            places.swap(front, back);
        }
    }
    let mut line: Vec<usize> = (1..=*students).collect();
    line.sort_by_key(|&student| places[student]);
    line
}
