//! Walks the robot along one quickest route.

use std::collections::{HashMap, VecDeque};

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge, text};

use crate::model::{Board, Orientation, Pose};
use crate::{Input, WALL};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let side = input.board.len();
    let legend = text!(
        "legend",
        "# wall, @ robot, G goal, + the rest of the square that a pivot needs free; a number is \
         the second at which the robot first covers that cell."
    );
    film.begin(side, side, &legend)?;

    let route = quickest_route(&Board::new(input));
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

/// The reference's search, keeping the way back.
fn quickest_route(board: &Board) -> Vec<Pose> {
    let mut before = HashMap::from([(Pose::START, None)]);
    let mut queue = VecDeque::from([Pose::START]);
    while let Some(pose) = queue.pop_front() {
        if pose.far_end() == board.goal {
            let mut route: Vec<Pose> =
                std::iter::successors(Some(pose), |pose| before[pose]).collect();
            route.reverse();
            return route;
        }
        board.moves(pose, |next| {
            before.entry(next).or_insert_with(|| {
                queue.push_back(next);
                Some(pose)
            });
        });
    }
    vec![Pose::START]
}

/// What the robot does, and for a pivot the square that has to be free.
fn narrate(second: usize, from: Pose, to: Pose) -> (String, Vec<Cell>) {
    if from.orientation == to.orientation {
        let (start, end) = (ends(from)[0], ends(to)[0]);
        let slid = |&way: &Heading| start.step(way, usize::MAX, usize::MAX) == Some(end);
        let way = Heading::ALL.into_iter().find(slid).expect("a slide is one step");
        let caption = text!("slide", "Second {second}: it slides {way}.", second, way = way.name());
        return (caption, Vec::new());
    }
    let pivot = ends(from).into_iter().find(|end| ends(to).contains(end)).expect("one end stays");
    let (top, left) = (from.cell.row.min(to.cell.row), from.cell.column.min(to.cell.column));
    let square = Cell::all(2, 2).map(|cell| Cell::new(top + cell.row, left + cell.column));
    let caption = text!(
        "pivot",
        "Second {second}: it pivots about ({row}, {column}), sweeping a free 2 × 2 square.",
        second,
        row = pivot.row,
        column = pivot.column
    );
    (caption, square.collect())
}

fn ends(pose: Pose) -> [Cell; 2] {
    [pose.cell, pose.far_end()].map(|end| Cell::new(end.row, end.column))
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
