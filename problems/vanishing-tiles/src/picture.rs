//! Plays one perfect game, and leaves an arrow for each move.

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge, text};

use crate::model::{Position, STEPS, WIDTH, is_win};
use crate::{Input, reference};

const PLAYERS: [char; 2] = ['A', 'B'];

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let legend = text!(
        "legend",
        "o is a tile, x one that has vanished, and . a gap. Each arrow is a move, lettered by its \
         player."
    );
    film.begin(input.board.len(), input.board[0].len(), &legend)?;

    let moves = reference::solve(input);
    let mut game = vec![Position::new(input)];
    for step in 1..=moves {
        let is_perfect =
            |&next: &Position| reference::solve(&as_input(input, next)) == moves - step;
        let next = game[step - 1].moves().find(is_perfect).expect("some move gave that length");
        game.push(next);
        let (player, Cell { row, column }) = (PLAYERS[(step - 1) % 2], cell(next.waiter));
        let caption = text!(
            "moves",
            "Move {step}: {player} steps to row {row}, column {column}.",
            step,
            player,
            row,
            column
        );
        film.step(caption, |frame| paint(frame, input, &game));
    }

    let loser = PLAYERS[usize::from(is_win(moves))];
    let caption = if game[moves].has_tile(game[moves].mover) {
        text!(
            "stuck",
            "{loser} has no tile to step to, and loses. Moves made: {moves}.",
            loser,
            moves
        )
    } else {
        text!(
            "falls",
            "The tile under {loser} has vanished, so {loser} loses. Moves made: {moves}.",
            loser,
            moves
        )
    };
    film.finish(caption, |frame| paint(frame, input, &game));
    Ok(())
}

/// The rest of the game, with the player to move as A.
fn as_input(start: &Input, position: Position) -> Input {
    let mut board = start.board.clone();
    for place in Cell::all(board.len(), board[0].len()) {
        board[place.row][place.column] = u8::from(position.has_tile(number(place)));
    }
    let [aloc, bloc] =
        [position.mover, position.waiter].map(cell).map(|at| vec![at.row, at.column]);
    Input { board, aloc, bloc }
}

fn paint(frame: &mut Frame, input: &Input, game: &[Position]) {
    let now = game[game.len() - 1];
    let places =
        if game.len() % 2 == 1 { [now.mover, now.waiter] } else { [now.waiter, now.mover] };
    for place in Cell::all(input.board.len(), input.board[0].len()) {
        let here = |&player: &usize| places[player] == number(place);
        let players: String = (0..2).filter(here).map(|player| PLAYERS[player]).collect();
        match (players.is_empty(), now.has_tile(number(place))) {
            (false, true) => frame.tile(place, players, Ink::Focus),
            (false, false) => frame.tile(place, format!("({players})"), Ink::Alert),
            (true, true) => frame.tile(place, 'o', Ink::Plain),
            (true, false) if game[0].has_tile(number(place)) => frame.tile(place, 'x', Ink::Faint),
            (true, false) => frame.tile(place, '.', Ink::Faint),
        }
    }
    for (turn, pair) in game.windows(2).enumerate() {
        let (from, to) = (pair[0].mover, pair[1].waiter);
        let way = STEPS.iter().position(|step| from + step == to).expect("a move is one step");
        frame.arrow(cell(from), Heading::ALL[way], PLAYERS[turn % 2], Ink::Series(turn % 2));
    }
}

fn cell(number: i32) -> Cell {
    Cell::new((number / WIDTH) as usize, (number % WIDTH) as usize)
}

fn number(cell: Cell) -> i32 {
    cell.row as i32 * WIDTH + cell.column as i32
}
