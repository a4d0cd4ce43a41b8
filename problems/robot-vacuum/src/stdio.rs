//! The text of the input and of the answer.

use harness::{Cell, Scanner, Stdio, Violation, spaced};

use crate::{Input, RobotVacuum};

pub const FORMAT: Stdio<RobotVacuum> = Stdio::new(read, write, |answer| spaced([answer]));

fn read(scanner: &mut Scanner) -> Result<Input, Violation> {
    let (rows, columns) = (scanner.value("N")?, scanner.value("M")?);
    Ok(Input {
        start: Cell::new(scanner.value("r")?, scanner.value("c")?),
        heading: scanner.value("d")?,
        room: scanner.list(rows, |scanner| scanner.values("room", columns))?,
    })
}

fn write(Input { start, heading, room }: &Input) -> String {
    let mut text = spaced([room.len(), room.first().map_or(0, Vec::len)]);
    text += &spaced([start.row, start.column, *heading]);
    text.extend(room.iter().map(spaced));
    text
}
