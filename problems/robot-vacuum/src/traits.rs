//! What may set a failing room apart.

use harness::Trait;

use crate::model::{Ground, Robot};
use crate::{Answer, FLOOR, Input};

pub const ALL: &[Trait<Input, Answer>] = &[
    Trait::new("backs-up-twice", "the robot backs up twice in a row", |input, _| {
        moves(input).windows(2).any(|pair| pair == [Move::Back, Move::Back])
    }),
    Trait::new("resumes", "the robot cleans a cell after it has backed up", |input, _| {
        moves(input).windows(2).any(|pair| pair[0] == Move::Back && pair[1] != Move::Back)
    }),
    Trait::new(
        "turns-from-dirt",
        "the robot has dirt ahead, but moves to other dirt",
        |input, _| moves(input).contains(&Move::AwayFromDirt),
    ),
    Trait::new("leaves-dirt", "the robot halts with some floor still dirty", |input, &cleaned| {
        cleaned < input.room.iter().flatten().filter(|&&cell| cell == FLOOR).count()
    }),
    Trait::new("starts-sideways", "the robot starts facing east or west", |input, _| {
        input.heading % 2 == 1
    }),
];

#[derive(PartialEq)]
enum Move {
    /// Onto dirt, with none left behind in the cell that the robot was facing.
    Plain,
    AwayFromDirt,
    Back,
}

fn moves(input: &Input) -> Vec<Move> {
    let mut robot = Robot::new(input);
    let mut moves = Vec::new();
    loop {
        let ahead = robot.heading;
        let others = [ahead.turn_left(), ahead.reverse(), ahead.reverse().turn_left()];
        let faces_dirt = robot.sees(ahead) == Ground::Dirty;
        let turn = others.into_iter().find(|&way| robot.sees(way) == Ground::Dirty);
        if let Some(way) = turn.or(faces_dirt.then_some(ahead)) {
            moves.push(if faces_dirt && turn.is_some() { Move::AwayFromDirt } else { Move::Plain });
            robot.advance(way);
        } else if robot.sees(ahead.reverse()) == Ground::Clean {
            moves.push(Move::Back);
            robot.back_up();
        } else {
            return moves;
        }
    }
}
