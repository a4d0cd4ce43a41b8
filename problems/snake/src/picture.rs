//! Plays the game up to the moment before the crash.

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge, text};

use crate::game::{Game, Move, heading, narrate_crash};
use crate::{Input, model};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let legend = text!("legend", "An arrow is the head, o the body, t the tail, * an apple.");
    film.begin(input.side, input.side, &legend)?;

    let mut game = Game::new(input);
    let caption = text!("start", "The snake starts on (1, 1), heading right.");
    film.step(caption, |frame| paint(frame, &game));
    while let Some(Move { second, way, eats, turn, .. }) = game.next() {
        let onward = turn.map(|(_, onward)| onward.name());
        film.step(narrate_move(second, way.name(), eats, onward), |frame| paint(frame, &game));
    }
    film.finish(narrate_crash(&game), |frame| paint(frame, &game));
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

fn paint(frame: &mut Frame, Game { snake, apples, .. }: &Game) {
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
