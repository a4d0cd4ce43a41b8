//! The snake's way from turn to turn, what it eats, and what it hits.

use harness::{listed, text};

use crate::game::{Game, Move, narrate_crash};
use crate::model::Cell;
use crate::{Answer, Input};

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let mut game = Game::new(input);
    let moves: Vec<Move> = game.by_ref().collect();
    let runs = moves.split_inclusive(|it| it.turn.is_some());
    lines.extend(runs.map(|run| narrate_run(&run[run.len() - 1])));

    let eaten = moves.iter().filter(|it| it.eats).map(|it| written(it.head));
    let length = game.snake.body.len();
    if length > 1 {
        let cells = listed(eaten, ", ");
        lines.push(text!(
            "why-eats",
            "It grows to length {length} by eating at {cells}.",
            length,
            cells
        ));
    }
    if let Some(again) = moves.iter().find(|it| !it.eats && input.apples.contains(&it.head)) {
        lines.push(text!(
            "why-apple-gone",
            "In second {second} it is on {cell} again, but that apple is gone.",
            second = again.second,
            cell = written(again.head)
        ));
    }
    if game.snake.covers(game.snake.ahead()) {
        let cells = listed(game.snake.body.iter().copied().map(written), ", ");
        lines.push(text!("why-body", "From head to tail, it ends up on {cells}.", cells));
    }
    lines.push(narrate_crash(&game));
    moves.len() + 1
}

/// Tells a straight run by its last move.
fn narrate_run(&Move { second, way, head, turn, .. }: &Move) -> String {
    let (way, cell) = (way.name(), written(head));
    match turn {
        Some((letter, onward)) => text!(
            "why-run-and-turn",
            "It goes {way} to {cell} by second {second}. Then {letter} makes it head {onward}.",
            way,
            cell,
            second,
            letter,
            onward = onward.name()
        ),
        None => text!("why-run", "It goes {way} to {cell} by second {second}.", way, cell, second),
    }
}

fn written([row, column]: Cell) -> String {
    format!("({row}, {column})")
}
