//! The game, a second at a time, for the explanation and the picture.

use harness::{Heading, text};

use crate::Input;
use crate::model::{Cell, Snake};

/// Yields each move before the crash.
pub struct Game<'i> {
    input: &'i Input,
    pub snake: Snake,
    /// Those not yet eaten.
    pub apples: Vec<Cell>,
    /// The last second that has been played.
    second: usize,
}

pub struct Move {
    pub second: usize,
    pub way: Heading,
    pub head: Cell,
    pub eats: bool,
    /// The letter of the turn after the move, and the heading that it gives.
    pub turn: Option<(char, Heading)>,
}

impl<'i> Game<'i> {
    pub fn new(input: &'i Input) -> Self {
        Self { input, snake: Snake::new(), apples: input.apples.clone(), second: 0 }
    }
}

impl Iterator for Game<'_> {
    type Item = Move;

    fn next(&mut self) -> Option<Move> {
        let Self { input, snake, apples, second } = self;
        let (way, head) = (heading(snake), snake.ahead());
        if snake.covers(head) || head.iter().any(|at| !(1..=input.side).contains(at)) {
            return None;
        }
        *second += 1;
        snake.body.push_front(head);
        let eats = apples.contains(&head);
        if eats {
            apples.retain(|&apple| apple != head);
        } else {
            snake.body.pop_back();
        }
        let turn = input.turns.iter().find(|turn| turn.second == *second);
        if let Some(turn) = turn {
            snake.heading = snake.heading.turn(turn.letter);
        }
        let turn = turn.map(|turn| (turn.letter, heading(snake)));
        Some(Move { second: *second, way, head, eats, turn })
    }
}

/// Tells the second after the last move.
pub fn narrate_crash(game: &Game) -> String {
    let (second, snake) = (game.second + 1, &game.snake);
    let [row, column] = snake.body[0];
    let way = heading(snake).name();
    match snake.ahead() {
        cell if snake.body.back() == Some(&cell) => text!(
            "hits-tail",
            "Second {second}: from ({row}, {column}) it heads {way} into its tail, which has yet \
             to move.",
            second,
            row,
            column,
            way
        ),
        cell if snake.covers(cell) => text!(
            "hits-body",
            "Second {second}: from ({row}, {column}) it heads {way} into its own body.",
            second,
            row,
            column,
            way
        ),
        _ => text!(
            "hits-wall",
            "Second {second}: from ({row}, {column}) it heads {way} into the wall.",
            second,
            row,
            column,
            way
        ),
    }
}

pub fn heading(snake: &Snake) -> Heading {
    Heading::ALL[snake.heading as usize]
}
