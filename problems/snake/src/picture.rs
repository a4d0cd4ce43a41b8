//! Plays the game up to the moment before the crash.

use harness::{Film, Frame, Heading, Ink, TooLarge};

use crate::Input;
use crate::reference::{Crash, Game};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let legend = "An arrow is the head, o the body, t the tail, * an apple.";
    film.begin(input.side, input.side, legend)?;

    let (mut game, mut second) = (Game::new(input), 1);
    film.step("The snake starts on (1, 1), heading right.", |frame| paint(frame, &game));
    let crash = loop {
        let (heading, length) = (game.heading, game.body.len());
        if let Err(crash) = game.play(second) {
            break crash;
        }
        let mut caption = format!("Second {second}: it moves {}", heading.name());
        if game.body.len() > length {
            caption += " and eats an apple, so its tail stays";
        }
        if game.heading != heading {
            caption += &format!(", then turns to head {}", game.heading.name());
        }
        film.step(caption + ".", |frame| paint(frame, &game));
        second += 1;
    };

    let obstacle = match crash {
        Crash::Wall => "the wall",
        Crash::Body(cell) if game.body.back() == Some(&cell) => "its tail, which has yet to move",
        Crash::Body(_) => "its own body",
    };
    let (row, column, way) = (game.body[0].row + 1, game.body[0].column + 1, game.heading.name());
    let caption =
        format!("Second {second}: from ({row}, {column}) it heads {way} into {obstacle}.");
    film.finish(caption, |frame| paint(frame, &game));
    Ok(())
}

fn paint(frame: &mut Frame, Game { body, apples, heading, .. }: &Game) {
    apples.iter().for_each(|&apple| frame.tile(apple, '*', Ink::Alert));
    for (&ahead, &cell) in body.iter().zip(body.iter().skip(1)) {
        let joins = |&way: &Heading| cell.step(way, usize::MAX, usize::MAX) == Some(ahead);
        let way = Heading::ALL.into_iter().find(joins).expect("the body is in one piece");
        frame.bar(cell, way, Ink::Good);
        frame.tile(cell, if body.back() == Some(&cell) { 't' } else { 'o' }, Ink::Good);
    }
    frame.tile(body[0], heading.arrow(), Ink::Focus);
}
