//! The text of the input and of the answer.

use harness::{Scanner, Stdio, Violation, spaced, text};

use crate::{Input, WallBreak};

pub const FORMAT: Stdio<WallBreak> = Stdio::new(read, write, |answer| spaced([answer]));

fn read(scanner: &mut Scanner) -> Result<Input, Violation> {
    let (rows, columns): (usize, usize) = (scanner.value("N")?, scanner.value("M")?);
    let grid: Vec<String> = scanner.values("grid", rows)?;
    if let Some(digits) = grid.iter().map(|row| row.chars().count()).find(|&n| n != columns) {
        let complaint =
            text!("wrong-width", "is {columns}, but a row has {digits} digits", columns, digits);
        return Err(Violation::new("M", complaint));
    }
    Ok(Input { grid })
}

fn write(Input { grid }: &Input) -> String {
    spaced([grid.len(), grid[0].len()]) + &grid.join("\n") + "\n"
}
