//! Plays the game up to the moment before the crash.

use harness::{Cell, Film, Frame, Heading, Ink, TooLarge};

use crate::model::{self, Snake};
use crate::{Input, reference};

pub fn draw(input: &Input, film: &mut Film) -> Result<(), TooLarge> {
    let legend = "An arrow is the head, o the body, t the tail, * an apple.";
    film.begin(input.side, input.side, legend)?;

    let (mut snake, mut apples) = (Snake::new(), input.apples.clone());
    film.step("The snake starts on (1, 1), heading right.", |frame| paint(frame, &snake, &apples));
    let crash = reference::solve(input);
    for second in 1..crash {
        let mut caption = format!("Second {second}: it moves {}", heading(&snake).name());
        let head = snake.ahead();
        snake.body.push_front(head);
        if apples.contains(&head) {
            apples.retain(|&apple| apple != head);
            caption += " and eats an apple, so its tail stays";
        } else {
            snake.body.pop_back();
        }
        if let Some(turn) = input.turns.iter().find(|turn| turn.second == second) {
            snake.heading = snake.heading.turn(turn.letter);
            caption += &format!(", then turns to head {}", heading(&snake).name());
        }
        film.step(caption + ".", |frame| paint(frame, &snake, &apples));
    }

    let obstacle = match snake.ahead() {
        cell if snake.body.back() == Some(&cell) => "its tail, which has yet to move",
        cell if snake.covers(cell) => "its own body",
        _ => "the wall",
    };
    let ([row, column], way) = (snake.body[0], heading(&snake).name());
    let caption = format!("Second {crash}: from ({row}, {column}) it heads {way} into {obstacle}.");
    film.finish(caption, |frame| paint(frame, &snake, &apples));
    Ok(())
}

fn heading(snake: &Snake) -> Heading {
    Heading::ALL[snake.heading as usize]
}

fn paint(frame: &mut Frame, snake: &Snake, apples: &[model::Cell]) {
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
