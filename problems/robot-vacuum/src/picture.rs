//! Numbers the cells as the robot cleans them.

use harness::{Cell, Film, Frame, Ink, TooLarge, text};

use crate::model::Robot;
use crate::moves::{Move, arrow, compass, next_move, place};
use crate::{Input, WALL};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let legend =
        text!("legend", "# wall, · dirt, an arrow the robot; numbers give the order of cleaning.");
    film.begin(input.room.len(), input.room[0].len(), &legend)?;

    let mut robot = Robot::new(input);
    let (mut cleaned, mut steps_back) = (vec![input.start], 0);
    let first = compass(robot.heading);
    let caption = text!("start", "The robot faces {way} and cleans its own cell.", way = first);
    film.step(caption, |frame| paint(frame, input, &cleaned, &robot));
    while let Some(Move { turns, .. }) = next_move(&mut robot) {
        let way = compass(robot.heading);
        let caption = if turns > 0 {
            cleaned.push(place(&robot));
            narrate_turns(turns, way)
        } else {
            steps_back += 1;
            text!("backs-up", "No dirt is beside it, so it backs up, still facing {way}.", way)
        };
        film.step(caption, |frame| paint(frame, input, &cleaned, &robot));
    }
    let caption = text!(
        "halts",
        "It starts facing {way}, and halts at the arrow with no dirt beside it and a wall behind. \
         Steps back: {steps_back}. Cells cleaned: {cleaned}.",
        way = first,
        cleaned = robot.cleaned,
        steps_back
    );
    film.finish(caption, |frame| paint(frame, input, &cleaned, &robot));
    Ok(())
}

fn narrate_turns(turns: usize, way: &str) -> String {
    match turns {
        1 => {
            text!("turns-once", "It turns left once, finds dirt to the {way}, and cleans it.", way)
        }
        2 => text!(
            "turns-twice",
            "It turns left twice, finds dirt to the {way}, and cleans it.",
            way
        ),
        3 => text!(
            "turns-three-times",
            "It turns left three times, finds dirt to the {way}, and cleans it.",
            way
        ),
        _ => text!(
            "turns-four-times",
            "It turns left four times, finds dirt to the {way}, and cleans it.",
            way
        ),
    }
}

fn paint(frame: &mut Frame, Input { room, .. }: &Input, cleaned: &[Cell], robot: &Robot) {
    for cell in Cell::all(room.len(), room[0].len()) {
        if room[cell.row][cell.column] == WALL {
            frame.tile(cell, '#', Ink::Wall);
        }
    }
    for (number, &cell) in (1..).zip(cleaned) {
        if cell == place(robot) {
            let arrow = arrow(robot.heading);
            frame.tile(cell, format!("{arrow}{number}"), Ink::Focus);
        } else {
            frame.tile(cell, number, Ink::Good);
        }
    }
}
