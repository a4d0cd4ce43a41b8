//! The text of the input and of the answer.

use harness::{Scanner, Stdio, Violation, spaced};

use crate::{Input, StdinSum};

pub const FORMAT: Stdio<StdinSum> = Stdio::new(read, write, |answer| spaced([answer]));

fn read(scanner: &mut Scanner) -> Result<Input, Violation> {
    let count = scanner.value("N")?;
    Ok(Input { numbers: scanner.values("numbers", count)? })
}

fn write(Input { numbers }: &Input) -> String {
    spaced([numbers.len()]) + &spaced(numbers)
}
