//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, GymClothes, Input};

pub const ALL: &[Pitfall<GymClothes>] = &[
    Pitfall::with_variants(
        "unsorted-input",
        "You hand out kits in the order of the list. The examples are sorted, but do the limits \
         promise that?",
        2,
        |input, variant| solve(input, Mistake::UnsortedInput, variant),
    ),
    Pitfall::with_variants(
        "own-spare-lent",
        "A student who is in both lists lends or borrows in your answer. How many kits does that \
         student have before any lending begins?",
        6,
        |input, variant| {
            let steps: [&[isize]; 3] = [&[-1, 1], &[0, -1, 1], &[-1, 0, 1]];
            solve(input, Mistake::OwnSpareLent { steps: steps[variant / 2] }, variant)
        },
    ),
    Pitfall::with_variants(
        "higher-first",
        "You go upwards and try the higher neighbour first. Which of the two neighbours may a \
         later student still need?",
        2,
        |input, variant| solve(input, Mistake::HigherFirst, variant),
    ),
    Pitfall::with_variants(
        "removes-while-iterating",
        "You miss some students who are in both lists. What happens to the next entry when you \
         remove one from the list that you are looping over?",
        4,
        |input, variant| {
            solve(input, Mistake::RemovesWhileIterating { over_lost: variant < 2 }, variant)
        },
    ),
    Pitfall::with_variants(
        "sorted-as-text",
        "You deal with student 10 before student 8. How does your sort compare two numbers?",
        2,
        |input, variant| solve(input, Mistake::SortedAsText, variant),
    ),
];

#[derive(Clone, Copy)]
enum Mistake {
    UnsortedInput,
    /// `steps` lead from a student to those who are tried, in order.
    OwnSpareLent {
        steps: &'static [isize],
    },
    HigherFirst,
    RemovesWhileIterating {
        over_lost: bool,
    },
    SortedAsText,
}

/// An even variant goes through the robbed students, and an odd one through the lenders.
fn solve(input: &Input, mistake: Mistake, variant: usize) -> Answer {
    let (mut lost, mut reserve) = (input.lost.clone(), input.reserve.clone());
    for list in [&mut lost, &mut reserve] {
        match mistake {
            Mistake::UnsortedInput => {}
            Mistake::SortedAsText => list.sort_by_key(usize::to_string),
            _ => list.sort_unstable(),
        }
    }
    match mistake {
        Mistake::OwnSpareLent { .. } => {}
        Mistake::RemovesWhileIterating { over_lost: true } => skip(&mut lost, &mut reserve),
        Mistake::RemovesWhileIterating { over_lost: false } => skip(&mut reserve, &mut lost),
        _ => {
            lost.retain(|student| !input.reserve.contains(student));
            reserve.retain(|student| !input.lost.contains(student));
        }
    }
    let steps: &[isize] = match mistake {
        Mistake::OwnSpareLent { steps } => steps,
        Mistake::HigherFirst => &[1, -1],
        _ => &[-1, 1],
    };
    let mut dressed = input.n - lost.len();
    let (askers, mut others) = if variant & 1 == 0 { (lost, reserve) } else { (reserve, lost) };
    for asker in askers {
        let mut tried = steps.iter().map(|&step| asker.wrapping_add_signed(step));
        if let Some(found) = tried.find(|student| others.contains(student)) {
            others.retain(|&student| student != found);
            dressed += 1;
        }
    }
    dressed
}

/// Removes the students in both lists, but steps over the entry after each.
fn skip(looped: &mut Vec<usize>, other: &mut Vec<usize>) {
    let mut index = 0;
    while let Some(student) = looped.get(index) {
        if let Some(place) = other.iter().position(|it| it == student) {
            other.remove(place);
            looped.remove(index);
        }
        index += 1;
    }
}
