//! The text of the input and of the answer.

use harness::{Scanner, Stdio, Violation, spaced};

use crate::{Input, Item, Knapsack};

pub const FORMAT: Stdio<Knapsack> = Stdio::new(read, write, |answer| spaced([answer]));

fn read(scanner: &mut Scanner) -> Result<Input, Violation> {
    let (count, capacity) = (scanner.value("N")?, scanner.value("K")?);
    let items = scanner.list(count, |scanner| {
        Ok(Item { weight: scanner.value("W")?, value: scanner.value("V")? })
    })?;
    Ok(Input { capacity, items })
}

fn write(Input { capacity, items }: &Input) -> String {
    let lines = items.iter().map(|Item { weight, value }| format!("{weight} {value}\n"));
    spaced([items.len(), *capacity]) + &lines.collect::<String>()
}
