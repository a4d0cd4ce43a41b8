//! Play the game second by second, with the body in a queue.
//!
//! Insight: a move changes only the two ends of the snake, so nothing needs shifting along. The
//! rest is the order within a second: crash, head, tail, and the turn last of all.
//! Cost: each second searches a body of at most apples + 1 cells. Each of the turns + 1 straight
//! runs is shorter than the board.

use std::collections::HashSet;

use crate::model::{Cell, Snake};
use crate::{Answer, Input};

/// The second in which the snake crashes.
pub fn solve(Input { side, apples, turns }: &Input) -> Answer {
    let mut apples: HashSet<Cell> = apples.iter().copied().collect();
    // The turns come in order of time, so only the next one can be due.
    let mut turns = turns.iter().peekable();
    let mut snake = Snake::new();
    let mut second = 0;
    loop {
        second += 1;
        let head = snake.ahead();
        // The tail is still in place, so the head can hit it.
        if !is_on_board(head, *side) || snake.covers(head) {
            return second;
        }
        snake.body.push_front(head);
        let ate_apple = apples.remove(&head);
        if !ate_apple {
            snake.body.pop_back();
        }
        if let Some(turn) = turns.next_if(|turn| turn.second == second) {
            snake.heading = snake.heading.turn(turn.letter);
        }
    }
}

fn is_on_board([row, column]: Cell, side: usize) -> bool {
    (1..=side).contains(&row) && (1..=side).contains(&column)
}
