//! The text of the input and of the answer.

use harness::{Scanner, Stdio, Violation, spaced};

use crate::{Input, Snake, Turn};

pub const FORMAT: Stdio<Snake> = Stdio::new(read, write, |answer| spaced([answer]));

fn read(scanner: &mut Scanner) -> Result<Input, Violation> {
    let (side, count) = (scanner.value("N")?, scanner.value("K")?);
    let apples =
        scanner.list(count, |scanner| Ok([scanner.value("apples")?, scanner.value("apples")?]))?;
    let count = scanner.value("L")?;
    let turns = scanner.list(count, |scanner| {
        Ok(Turn { second: scanner.value("X")?, letter: scanner.value("C")? })
    })?;
    Ok(Input { side, apples, turns })
}

fn write(Input { side, apples, turns }: &Input) -> String {
    let mut text = spaced([side]) + &spaced([apples.len()]);
    text.extend(apples.iter().map(spaced));
    text += &spaced([turns.len()]);
    text.extend(turns.iter().map(|Turn { second, letter }| format!("{second} {letter}\n")));
    text
}
