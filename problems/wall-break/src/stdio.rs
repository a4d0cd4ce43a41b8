//! The text of the input and of the answer.

use harness::{Scanner, Stdio, Violation, spaced};

use crate::{Input, WallBreak};

pub const FORMAT: Stdio<WallBreak> = Stdio::new(read, write, |answer| spaced([answer]));

fn read(scanner: &mut Scanner) -> Result<Input, Violation> {
    let (rows, columns): (usize, usize) = (scanner.value("N")?, scanner.value("M")?);
    let grid: Vec<String> = scanner.values("grid", rows)?;
    if let Some(digits) = grid.iter().map(|row| row.chars().count()).find(|&n| n != columns) {
        return Err(Violation::new("M", format!("is {columns}, but a row has {digits} digits")));
    }
    Ok(Input { grid })
}

fn write(Input { grid }: &Input) -> String {
    spaced([grid.len(), grid[0].len()]) + &grid.join("\n") + "\n"
}
