//! What may set a failing game apart.

use harness::Trait;

use crate::model::{Cell, Snake};
use crate::{Answer, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("bites-itself", "the snake runs into itself", |input, &crash| {
        let Game { snake, .. } = Game::until(input, crash);
        snake.covers(snake.ahead())
    }),
    Trait::new("bites-tail", "the snake runs into the last cell of its tail", |input, &crash| {
        let Game { snake, .. } = Game::until(input, crash);
        snake.body.back() == Some(&snake.ahead())
    }),
    Trait::new("back-to-start", "the snake's head comes back to (1, 1)", |input, &crash| {
        let Game { snake, trail } = Game::until(input, crash);
        trail.contains(&[1, 1]) || snake.ahead() == [1, 1]
    }),
    Trait::new(
        "back-to-apple",
        "the snake enters a cell whose apple it has eaten",
        |input, &crash| {
            let Game { trail, .. } = Game::until(input, crash);
            input.apples.iter().any(|apple| trail.iter().filter(|&cell| cell == apple).count() > 1)
        },
    ),
    Trait::new("last-line", "the snake enters row N or column N", |input, &crash| {
        Game::until(input, crash).trail.iter().any(|cell| cell.contains(&input.side))
    }),
    Trait::new(
        "top-or-left-wall",
        "the snake runs off the top or the left of the board",
        |input, &crash| Game::until(input, crash).snake.ahead().contains(&0),
    ),
];

struct Game {
    snake: Snake,
    /// The cells that the head has entered, in order.
    trail: Vec<Cell>,
}

impl Game {
    /// The game at the start of the second in which the snake crashes.
    fn until(Input { apples, turns, .. }: &Input, crash: Answer) -> Self {
        let mut snake = Snake::new();
        let mut trail = Vec::new();
        for second in 1..crash {
            let head = snake.ahead();
            snake.body.push_front(head);
            if !apples.contains(&head) || trail.contains(&head) {
                snake.body.pop_back();
            }
            trail.push(head);
            if let Some(turn) = turns.iter().find(|turn| turn.second == second) {
                snake.heading = snake.heading.turn(turn.letter);
            }
        }
        Self { snake, trail }
    }
}
