//! Plays one perfect game, and leaves an arrow for each move.

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge, text};

use crate::Input;
use crate::model::{Position, STEPS, WIDTH};
use crate::why::{self, PLAYERS, cell};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let legend = text!(
        "legend",
        "o is a tile, x one that has vanished, and . a gap. Each arrow is a move, lettered by its \
         player."
    );
    film.begin(input.board.len(), input.board[0].len(), &legend)?;

    let game = why::perfect_game(Position::new(input));
    for step in 1..game.len() {
        film.step(why::narrate(step, game[step]), |frame| paint(frame, input, &game[..=step]));
    }
    film.finish(why::ending(&game), |frame| paint(frame, input, &game));
    Ok(())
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

fn number(cell: Cell) -> i32 {
    cell.row as i32 * WIDTH + cell.column as i32
}
