//! What may set a failing board apart.

use harness::Trait;

use crate::model::{Position, STEPS, is_win};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("b-wins", "B wins", |_, &moves| !is_win(moves)),
    Trait::new("same-start", "both start on the same tile", |input, _| input.aloc == input.bloc),
    Trait::new(
        "can-fall",
        "a tile can vanish under a player who has another beside it",
        |input, _| {
            can_reach(Position::new(input), |position| {
                !position.has_tile(position.mover)
                    && STEPS.iter().any(|&step| position.after(step).is_some())
            })
        },
    ),
    Trait::new("choice", "a player can come to have a choice of moves", |input, _| {
        can_reach(Position::new(input), |position| position.moves().count() > 1)
    }),
];

fn can_reach(position: Position, is_sought: fn(Position) -> bool) -> bool {
    is_sought(position) || position.moves().any(|next| can_reach(next, is_sought))
}
