//! The stated limits. Reachability is worked out afresh, so that a bug in a solution cannot change
//! which inputs are valid.

use harness::{Cell, Checked, Heading, text, validate};

use crate::{FREE, Input, WALL};

pub fn check(Input { board }: &Input) -> Checked {
    let side = board.len();
    validate::grid("board", board, 3..=25, side..=side)?;
    validate::each_within("board", board.iter().flatten(), FREE..=WALL)?;
    let ends = [board[0][0], board[side - 1][side - 1]];
    validate::that(
        "board",
        ends == [FREE; 2],
        &text!("wall-on-end", "has a wall on the start or on the finish"),
    )?;
    validate::that(
        "board",
        has_track(board),
        &text!("no-track", "has no track from the start to the finish"),
    )
}

pub fn has_track(board: &[Vec<u8>]) -> bool {
    let side = board.len();
    let mut unseen = board.to_vec();
    let mut pending = vec![Cell::new(0, 0)];
    while let Some(cell) = pending.pop() {
        if std::mem::replace(&mut unseen[cell.row][cell.column], WALL) == WALL {
            continue;
        }
        if cell == Cell::new(side - 1, side - 1) {
            return true;
        }
        pending.extend(Heading::ALL.into_iter().filter_map(|way| cell.step(way, side, side)));
    }
    false
}
