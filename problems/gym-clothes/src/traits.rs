//! What may set a failing class apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("out-of-order", "a list is not in rising order", |input, _| {
        !input.lost.is_sorted() || !input.reserve.is_sorted()
    }),
    Trait::new("in-both", "a student is in both lists", |input, _| in_both(input) > 0),
    Trait::new("several-in-both", "several students are in both lists", |input, _| {
        in_both(input) > 1
    }),
    Trait::new("two-lenders", "a robbed student stands between two with a spare", |input, _| {
        let has_spare =
            |student| input.reserve.contains(&student) && !input.lost.contains(&student);
        input.lost.iter().any(|student| has_spare(student - 1) && has_spare(student + 1))
    }),
    Trait::new("two-digits", "a listed student's number is 10 or more", |input, _| {
        input.lost.iter().chain(&input.reserve).any(|&student| student >= 10)
    }),
    Trait::new(
        "in-both-beside-needy",
        "a student in both lists stands next to one with no clothes",
        |Input { lost, reserve, .. }, _| {
            let (both, needy): (Vec<usize>, Vec<usize>) =
                lost.iter().partition(|student| reserve.contains(student));
            both.iter().any(|&student| needy.iter().any(|other| other.abs_diff(student) == 1))
        },
    ),
];

fn in_both(Input { lost, reserve, .. }: &Input) -> usize {
    lost.iter().filter(|student| reserve.contains(student)).count()
}
