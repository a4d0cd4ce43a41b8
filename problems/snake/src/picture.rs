//! Plays the game up to the moment before the crash.

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge, text};

use crate::model::{self, Snake};
use crate::{Input, reference};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let legend = text!("legend", "An arrow is the head, o the body, t the tail, * an apple.");
    film.begin(input.side, input.side, &legend)?;

    let (mut snake, mut apples) = (Snake::new(), input.apples.clone());
    let caption = text!("start", "The snake starts on (1, 1), heading right.");
    film.step(caption, |frame| paint(frame, &snake, &apples));
    let crash = reference::solve(input);
    for second in 1..crash {
        let way = heading(&snake).name();
        let head = snake.ahead();
        snake.body.push_front(head);
        let eats = apples.contains(&head);
        if eats {
            apples.retain(|&apple| apple != head);
        } else {
            snake.body.pop_back();
        }
        let turn = input.turns.iter().find(|turn| turn.second == second);
        if let Some(turn) = turn {
            snake.heading = snake.heading.turn(turn.letter);
        }
        let onward = turn.map(|_| heading(&snake).name());
        film.step(narrate_move(second, way, eats, onward), |frame| paint(frame, &snake, &apples));
    }
    film.finish(narrate_crash(crash, &snake), |frame| paint(frame, &snake, &apples));
    Ok(())
}

/// `onward` is the new heading, if the snake turns after its move.
fn narrate_move(second: usize, way: &str, eats: bool, onward: Option<&str>) -> String {
    match (eats, onward) {
        (false, None) => text!("moves", "Second {second}: it moves {way}.", second, way),
        (true, None) => text!(
            "eats",
            "Second {second}: it moves {way} and eats an apple, so its tail stays.",
            second,
            way
        ),
        (false, Some(onward)) => text!(
            "moves-and-turns",
            "Second {second}: it moves {way}, then turns to head {onward}.",
            second,
            way,
            onward
        ),
        (true, Some(onward)) => text!(
            "eats-and-turns",
            "Second {second}: it moves {way} and eats an apple, so its tail stays, then turns to \
             head {onward}.",
            second,
            way,
            onward
        ),
    }
}

fn narrate_crash(second: usize, snake: &Snake) -> String {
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

fn heading(snake: &Snake) -> Heading {
    Heading::ALL[snake.heading as usize]
}

fn paint(frame: &mut Frame, snake: &Snake, apples: &[model::Cell]) {
    let on_screen = |&[row, column]: &model::Cell| Cell::new(row - 1, column - 1);
    apples.iter().for_each(|apple| frame.tile(on_screen(apple), '*', Ink::Alert));
    let body: Vec<Cell> = snake.body.iter().map(on_screen).collect();
    for (&ahead, &cell) in body.iter().zip(&body[1..]) {
        let joins = |&way: &Heading| cell.step(way, usize::MAX, usize::MAX) == Some(ahead);
        let way = Heading::ALL.into_iter().find(joins).expect("the body is in one piece");
        frame.bar(cell, way, Ink::Good);
        frame.tile(cell, if body.last() == Some(&cell) { 't' } else { 'o' }, Ink::Good);
    }
    frame.tile(body[0], heading(snake).arrow(), Ink::Focus);
}
