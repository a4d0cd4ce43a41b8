//! Numbers the cells as the robot cleans them.

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge};

use crate::reference::{Move, Robot};
use crate::{Input, WALL};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let legend = "# wall, · dirt, an arrow the robot; numbers give the order of cleaning.";
    film.begin(input.room.len(), input.room[0].len(), legend)?;

    let mut robot = Robot::new(input);
    let (mut cleaned, mut steps_back) = (vec![robot.cell], 0);
    let first = compass(robot.heading);
    film.step(format!("The robot faces {first} and cleans its own cell."), |frame| {
        paint(frame, input, &cleaned, &robot)
    });
    while let Some(next) = robot.choose() {
        let caption = narrate(robot.heading, next);
        robot.make(next);
        match next {
            Move::Advance(_) => cleaned.push(robot.cell),
            Move::BackUp => steps_back += 1,
        }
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

fn narrate(before: Heading, next: Move) -> String {
    match next {
        Move::Advance(after) => {
            let turns = ["four times", "once", "twice", "three times"];
            let turns = turns[(4 + before as usize - after as usize) % 4];
            format!("It turns left {turns}, finds dirt to the {}, and cleans it.", compass(after))
        }
        Move::BackUp => {
            format!("No dirt is beside it, so it backs up, still facing {}.", compass(before))
        }
    }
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
        if cell == robot.cell {
            frame.tile(cell, format!("{}{number}", robot.heading.arrow()), Ink::Focus);
        } else {
            frame.tile(cell, number, Ink::Good);
        }
    }
}
