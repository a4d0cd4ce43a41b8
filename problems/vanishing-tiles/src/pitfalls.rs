//! Mistakes that people really make.

use harness::{Heading, Pitfall};

use crate::model::{Position, STEPS, is_win};
use crate::{Answer, Input, VanishingTiles};

pub const ALL: &[Pitfall<VanishingTiles>] = &[
    Pitfall::new(
        "stands-on-nothing",
        "You let a player move on whose tile has vanished. What happens when two share a tile and \
         one steps off?",
        |input| solve(input, Mistake::StandsOnNothing),
    ),
    Pitfall::new(
        "opponent-blocks",
        "You never let a player step onto the opponent's tile. Do the rules forbid that?",
        |input| solve(input, Mistake::OpponentBlocks),
    ),
    Pitfall::with_variants(
        "first-win-taken",
        "You stop at the first move that wins. Could a later one win sooner?",
        24,
        |input, variant| solve(input, Mistake::FirstWinTaken(Heading::order(variant))),
    ),
    Pitfall::with_variants(
        "loser-hurries",
        "Your losing player helps to end the game early. Which move does a player choose when all \
         of them lose?",
        2,
        |input, variant| solve(input, [Mistake::LoserHurries, Mistake::ShortestGame][variant]),
    ),
    Pitfall::new(
        "fixed-roles",
        "You have A always shorten the game and B always lengthen it. What decides which of the \
         two a player wants?",
        |input| solve(input, Mistake::FixedRoles),
    ),
];

#[derive(Clone, Copy, PartialEq)]
enum Mistake {
    StandsOnNothing,
    OpponentBlocks,
    /// The moves are tried in this order.
    FirstWinTaken([Heading; 4]),
    LoserHurries,
    ShortestGame,
    FixedRoles,
}

fn solve(input: &Input, mistake: Mistake) -> Answer {
    play(Position::new(input), true, mistake)
}

fn play(position: Position, is_turn_of_a: bool, mistake: Mistake) -> usize {
    if mistake != Mistake::StandsOnNothing && !position.has_tile(position.mover) {
        return 0;
    }
    let headings = if let Mistake::FirstWinTaken(order) = mistake { order } else { Heading::ALL };
    let lengths = headings
        .into_iter()
        .filter_map(|heading| position.after(STEPS[heading as usize]))
        .filter(|next| mistake != Mistake::OpponentBlocks || next.mover != next.waiter)
        .map(|next| 1 + play(next, !is_turn_of_a, mistake));
    let chosen = lengths.reduce(|kept, length| match (mistake, is_win(kept), is_win(length)) {
        (Mistake::FixedRoles, ..) if !is_turn_of_a => kept.max(length),
        (Mistake::FixedRoles | Mistake::ShortestGame, ..) => kept.min(length),
        (Mistake::FirstWinTaken(_), true, _) | (_, true, false) => kept,
        (_, false, true) => length,
        (Mistake::LoserHurries, ..) | (_, true, true) => kept.min(length),
        (_, false, false) => kept.max(length),
    });
    chosen.unwrap_or(0)
}
