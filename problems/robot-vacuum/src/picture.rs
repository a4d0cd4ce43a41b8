//! Numbers the cells as the robot cleans them.

use std::iter::{successors, zip};

use harness::{Cell, Film, Frame, Ink, TooLarge};

use crate::model::{Ground, Heading, Robot};
use crate::{Input, WALL};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let legend = "# wall, · dirt, an arrow the robot; numbers give the order of cleaning.";
    film.begin(input.room.len(), input.room[0].len(), legend)?;

    let mut robot = Robot::new(input);
    let (mut cleaned, mut steps_back) = (vec![input.start], 0);
    let first = compass(robot.heading);
    film.step(format!("The robot faces {first} and cleans its own cell."), |frame| {
        paint(frame, input, &cleaned, &robot)
    });
    loop {
        let caption = if let Some((turns, way)) = turns_to_dirt(&robot) {
            robot.advance(way);
            cleaned.push(place(&robot));
            format!("It turns left {turns}, finds dirt to the {}, and cleans it.", compass(way))
        } else if robot.sees(robot.heading.reverse()) == Ground::Clean {
            robot.back_up();
            steps_back += 1;
            format!(
                "No dirt is beside it, so it backs up, still facing {}.",
                compass(robot.heading)
            )
        } else {
            break;
        };
        film.step(caption, |frame| paint(frame, input, &cleaned, &robot));
    }
    let caption = format!(
        "It starts facing {first}, and halts at the arrow with no dirt beside it and a wall \
         behind. Cells cleaned: {}. Steps back: {steps_back}.",
        robot.cleaned
    );
    film.finish(caption, |frame| paint(frame, input, &cleaned, &robot));
    Ok(())
}

/// How often the robot turns before it faces dirt, and which way that is.
fn turns_to_dirt(robot: &Robot) -> Option<(&'static str, Heading)> {
    let ways = successors(Some(robot.heading), |way| Some(way.turn_left())).skip(1);
    zip(["once", "twice", "three times", "four times"], ways)
        .find(|&(_, way)| robot.sees(way) == Ground::Dirty)
}

fn place(robot: &Robot) -> Cell {
    Cell::new(robot.row, robot.column)
}

fn compass(heading: Heading) -> &'static str {
    ["north", "east", "south", "west"][heading as usize]
}

fn paint(frame: &mut Frame, Input { room, .. }: &Input, cleaned: &[Cell], robot: &Robot) {
    for cell in Cell::all(room.len(), room[0].len()) {
        if room[cell.row][cell.column] == WALL {
            frame.tile(cell, '#', Ink::Wall);
        }
    }
    for (number, &cell) in (1..).zip(cleaned) {
        if cell == place(robot) {
            let arrow = harness::Heading::ALL[robot.heading as usize].arrow();
            frame.tile(cell, format!("{arrow}{number}"), Ink::Focus);
        } else {
            frame.tile(cell, number, Ink::Good);
        }
    }
}
