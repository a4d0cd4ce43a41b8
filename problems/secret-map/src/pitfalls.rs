//! Mistakes that people really make.

use harness::Pitfall;

use crate::{Answer, Input, SecretMap, reference};

pub const ALL: &[Pitfall<SecretMap>] = &[
    Pitfall::with_variants(
        "no-left-padding",
        "A row that begins with open cells comes out too short. How many binary digits does a \
         small number have?",
        2,
        // Library functions write 0 with one digit, and a loop that halves it writes none.
        |input, least| redrawn(input, |row| format!("{:least$}", row.trim_start())),
    ),
    Pitfall::new(
        "rows-mirrored",
        "Your rows read from right to left. Which cell does the lowest bit stand for?",
        |input| redrawn(input, |row| row.chars().rev().collect()),
    ),
    Pitfall::with_variants(
        "xor-or-sum",
        "A cell goes wrong when it is a wall on both maps. What does your operator make of 1 and \
         1?",
        3,
        |Input { n, arr1, arr2 }: &Input, variant| {
            let combine = |(first, second): (&i32, &i32)| match variant {
                0 => first ^ second,
                1 => first + second,
                _ => (first + second) % (1 << n),
            };
            let draw = |walls: i32| format!("{walls:0n$b}").replace('1', "#").replace('0', " ");
            arr1.iter().zip(arr2).map(combine).map(draw).collect()
        },
    ),
    Pitfall::new(
        "binary-read-as-int",
        "You read a row's binary digits as a decimal number. A row may have 16 digits; how many \
         fit in an int?",
        |input: &Input| {
            for walls in input.arr1.iter().chain(&input.arr2) {
                format!("{walls:b}").parse::<i32>().expect("the digits fit in an int");
            }
            reference::solve(input)
        },
    ),
    Pitfall::with_variants(
        "replaces-first-only",
        "Digits are left in your rows. How many matches does replace change when you give it a \
         plain string?",
        2,
        |Input { n, arr1, arr2 }: &Input, variant| {
            let digits = |walls: i32| match variant {
                0 => format!("{walls:0n$b}"),
                _ => format!("{walls:n$b}"),
            };
            let rows = arr1.iter().zip(arr2).map(|(first, second)| digits(first | second));
            rows.map(|row| row.replacen('1', "#", 1).replacen('0', " ", 1)).collect()
        },
    ),
];

fn redrawn(input: &Input, redraw: impl Fn(&str) -> String) -> Answer {
    reference::solve(input).iter().map(|row| redraw(row)).collect()
}
