//! Play the game second by second, with the body in a queue.
//!
//! Insight: a move changes only the two ends of the snake, so nothing needs shifting along. The
//! rest is the order within a second: crash, head, tail, and the turn last of all.
//! Cost: constant work a second. Each of the turns + 1 straight runs is shorter than the board.

use std::collections::{HashMap, HashSet, VecDeque};

use harness::{Cell, Heading};

use crate::{Answer, Input, LEFT};

/// The second in which the snake crashes.
pub fn solve(input: &Input) -> Answer {
    let mut game = Game::new(input);
    let mut second = 1;
    while game.play(second).is_ok() {
        second += 1;
    }
    second
}

pub(crate) enum Crash {
    Wall,
    Body(Cell),
}

pub(crate) struct Game {
    side: usize,
    pub heading: Heading,
    /// From the head to the tail.
    pub body: VecDeque<Cell>,
    /// The same cells, so that a crash is found without searching the queue.
    covered: HashSet<Cell>,
    pub apples: HashSet<Cell>,
    turns: HashMap<usize, char>,
}

impl Game {
    pub fn new(Input { side, apples, turns }: &Input) -> Self {
        let start = Cell::new(0, 0);
        Self {
            side: *side,
            heading: Heading::Right,
            body: VecDeque::from([start]),
            covered: HashSet::from([start]),
            // The input counts from 1. Convert once, here, and never think of it again.
            apples: apples.iter().map(|&[row, column]| Cell::new(row - 1, column - 1)).collect(),
            turns: turns.iter().map(|turn| (turn.second, turn.letter)).collect(),
        }
    }

    pub fn play(&mut self, second: usize) -> Result<(), Crash> {
        let head = self.body[0].step(self.heading, self.side, self.side).ok_or(Crash::Wall)?;
        // The tail is still in place, so the head can hit it.
        if !self.covered.insert(head) {
            return Err(Crash::Body(head));
        }
        self.body.push_front(head);
        if !self.apples.remove(&head) {
            let tail = self.body.pop_back().expect("the head was just added");
            self.covered.remove(&tail);
        }
        if let Some(&letter) = self.turns.get(&second) {
            self.heading = turn(self.heading, letter);
        }
        Ok(())
    }
}

pub(crate) fn turn(heading: Heading, letter: char) -> Heading {
    if letter == LEFT { heading.turn_left() } else { heading.turn_right() }
}
