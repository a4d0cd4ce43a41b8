//! Walks the robot along one quickest route.

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge, text};

use crate::model::{Board, Orientation, Pose};
use crate::route::{Action, ends, legal_moves, quickest, square};
use crate::{Input, WALL};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let side = input.board.len();
    let legend = text!(
        "legend",
        "# wall, @ robot, G goal, + the rest of the square that a pivot needs free; a number is \
         the second at which the robot first covers that cell."
    );
    film.begin(side, side, &legend)?;

    let route = quickest(&Board::new(input), legal_moves);
    film.step(text!("start", "Second 0: the robot lies in the top-left corner."), |frame| {
        paint_board(frame, input);
        paint_robot(frame, Pose::START);
    });
    for (second, pair) in (1..).zip(route.windows(2)) {
        let (from, to) = (pair[0], pair[1]);
        let (caption, square) = narrate(second, from, to);
        film.step(caption, |frame| {
            paint_board(frame, input);
            square.iter().for_each(|&cell| frame.tile(on_screen(cell), '+', Ink::Alert));
            paint_robot(frame, to);
        });
    }
    let seconds = route.len() - 1;
    film.finish(text!("quickest", "A quickest route takes {seconds} seconds.", seconds), |frame| {
        paint_board(frame, input);
        for (second, &pose) in route.iter().enumerate().rev() {
            ends(pose).iter().for_each(|&end| frame.tile(on_screen(end), second, Ink::Good));
        }
    });
    Ok(())
}

/// What the robot does, and for a pivot the square that has to be free.
fn narrate(second: usize, from: Pose, to: Pose) -> (String, Vec<Cell>) {
    match Action::between(from, to) {
        Action::Slide(way) => (
            text!("slide", "Second {second}: it slides {way}.", second, way = way.name()),
            Vec::new(),
        ),
        Action::Pivot(Cell { row, column }) => {
            let caption = text!(
                "pivot",
                "Second {second}: it pivots about ({row}, {column}), sweeping a free 2 × 2 square.",
                second,
                row,
                column
            );
            (caption, square(from, to).collect())
        }
    }
}

/// Poses count from 1, and pictures from 0.
fn on_screen(cell: Cell) -> Cell {
    Cell::new(cell.row - 1, cell.column - 1)
}

fn paint_board(frame: &mut Frame, Input { board }: &Input) {
    let side = board.len();
    for cell in Cell::all(side, side).filter(|cell| board[cell.row][cell.column] == WALL) {
        frame.tile(cell, '#', Ink::Wall);
    }
    frame.tile(Cell::new(side - 1, side - 1), 'G', Ink::Good);
}

fn paint_robot(frame: &mut Frame, pose: Pose) {
    ends(pose).iter().for_each(|&end| frame.tile(on_screen(end), '@', Ink::Focus));
    let along = if pose.orientation == Orientation::Lying { Heading::Right } else { Heading::Down };
    frame.bar(on_screen(ends(pose)[0]), along, Ink::Focus);
}
