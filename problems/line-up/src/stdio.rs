//! The text of the input and of the answer.

use harness::{Scanner, Stdio, Violation, spaced};

use crate::{Input, LineUp};

pub const FORMAT: Stdio<LineUp> = Stdio::new(read, write, |line| spaced(line));

fn read(scanner: &mut Scanner) -> Result<Input, Violation> {
    let (students, count) = (scanner.value("N")?, scanner.value("M")?);
    let pairs = scanner.list(count, |pair| Ok([pair.value("pairs")?, pair.value("pairs")?]))?;
    Ok(Input { students, pairs })
}

fn write(Input { students, pairs }: &Input) -> String {
    spaced([*students, pairs.len()]) + &pairs.iter().map(spaced).collect::<String>()
}
