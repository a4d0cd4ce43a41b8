//! What may set a failing input apart.

use harness::Trait;

use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("mixed-digits", "a part has values with different numbers of digits", |input, _| {
        parts(input).any(|part| part.iter().any(|value| value.ilog10() != part[0].ilog10()))
    }),
    Trait::new("repeated-value", "a part holds a value twice", |input, _| {
        parts(input).any(|part| (1..part.len()).any(|end| part[..end].contains(&part[end])))
    }),
    Trait::new("overlap", "the parts of two commands overlap", |Input { commands, .. }, _| {
        commands.iter().enumerate().any(|(number, later)| {
            commands[..number].iter().any(|other| other[0] <= later[1] && later[0] <= other[1])
        })
    }),
    Trait::new("last-place", "a command asks for the last place of its part", |input, _| {
        parts(input).zip(&input.commands).any(|(part, command)| command[2] == part.len())
    }),
    Trait::new(
        "unsorted-across-an-end",
        "an unsorted part reaches across an end of a later command's part",
        |input, _| {
            let commands = input.commands.iter().enumerate();
            parts(input).zip(commands).any(|(part, (number, command))| {
                let mut ends =
                    input.commands[number + 1..].iter().flat_map(|later| [later[0] - 1, later[1]]);
                !part.is_sorted() && ends.any(|end| (command[0]..command[1]).contains(&end))
            })
        },
    ),
];

fn parts(Input { array, commands }: &Input) -> impl Iterator<Item = &[i32]> {
    commands.iter().map(move |command| &array[command[0] - 1..command[1]])
}
