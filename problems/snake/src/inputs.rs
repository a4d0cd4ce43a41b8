//! Games in which the snake lasts a while. Turns chosen blindly would end most in a few seconds,
//! so the head is steered first, and the apples are then laid on its trail.

use harness::{Cell, Heading, Rng, Shape};

use crate::{Input, LEFT, MOST_APPLES, MOST_TURNS, RIGHT, Snake, Turn};

pub const SHAPES: &[Shape<Snake>] = &[
    // The longest game that the limits allow, with the longest snake.
    Shape::new("laps", |_, side| Course::run(side, |_, side| (side - 1, RIGHT)).feed_early()),
    Shape::new("spiral", |_, side| {
        let inward = |leg: usize, side: usize| side - 1 - leg.saturating_sub(1) / 2;
        Course::run(side, |leg, side| (inward(leg, side), RIGHT)).feed_early()
    }),
    // The head passes right beside the body at every bend.
    Shape::new("switchbacks", |_, side| {
        let bend = |leg: usize, side: usize| {
            [(side - 1, RIGHT), (1, RIGHT), (side - 1, LEFT), (1, LEFT)][leg % 4]
        };
        Course::run(side, bend).feed_early()
    }),
    Shape::new("roaming", |rng, side| roam(rng, side.max(2), 0.02, MOST_TURNS).feed(rng, 0.02)),
];

pub fn random(rng: &mut Rng, size: usize) -> Input {
    let side = rng.between(size / 2 + 2..=size + 1).min(100);
    let (restlessness, turns) = (*rng.pick(&[0.1, 0.3, 0.6]), rng.between(1..=2 * size));
    let course = roam(rng, side, restlessness, turns.min(MOST_TURNS));
    let appetite = *rng.pick(&[0.1, 0.3, 0.7]);
    let mut input = course.feed(rng, appetite);

    let stray = [(); 2].map(|()| rng.between(1..=side));
    if stray != [1, 1] && !input.apples.contains(&stray) && input.apples.len() < MOST_APPLES {
        input.apples.push(stray);
    }
    rng.shuffle(&mut input.apples);
    input
}

/// Shortens one straight run by bringing all the later turns forward, on this board and on one
/// that is a size smaller.
pub fn simpler(input: &Input) -> Vec<Input> {
    let sooner = |first: usize, side: usize| {
        let mut turns = input.turns.clone();
        turns[first..].iter_mut().for_each(|turn| turn.second -= 1);
        Input { side, turns, apples: input.apples.clone() }
    };
    let firsts = 0..input.turns.len();
    firsts.flat_map(|first| [sooner(first, input.side - 1), sooner(first, input.side)]).collect()
}

/// Keeps clear of the walls, and tends to repeat its last turn, which curls it into its own body.
fn roam(rng: &mut Rng, side: usize, restlessness: f64, turns: usize) -> Course {
    let (mut course, mut letters) = (Course::new(side), [RIGHT, LEFT]);
    while course.turns.len() < turns {
        course.advance();
        if !course.is_open(course.heading) || rng.chance(restlessness) {
            if rng.chance(0.3) {
                letters.reverse();
            }
            // The last turn may face a wall, so that games end on every side.
            let is_last = course.turns.len() + 1 == turns;
            if !is_last && !course.is_open(course.facing(letters[0])) {
                letters.reverse();
            }
            course.turn(letters[0]);
        }
    }
    course
}

/// Where the head goes, taking no notice of the body.
struct Course {
    side: usize,
    heading: Heading,
    head: Cell,
    second: usize,
    /// The cells that could hold an apple, in the order of their first visits.
    trail: Vec<[usize; 2]>,
    turns: Vec<Turn>,
}

impl Course {
    fn new(side: usize) -> Self {
        let (heading, head) = (Heading::Right, Cell::new(0, 0));
        Self { side, heading, head, second: 0, trail: Vec::new(), turns: Vec::new() }
    }

    /// One straight run for each row of the board. `leg` takes its number and the side, and gives
    /// its length and the turn that ends it.
    fn run(side: usize, leg: impl Fn(usize, usize) -> (usize, char)) -> Self {
        let mut course = Self::new(side.max(2));
        for number in 0..course.side {
            let (length, letter) = leg(number, course.side);
            (0..length).for_each(|_| course.advance());
            course.turn(letter);
        }
        course
    }

    fn is_open(&self, heading: Heading) -> bool {
        self.head.step(heading, self.side, self.side).is_some()
    }

    fn facing(&self, letter: char) -> Heading {
        if letter == LEFT { self.heading.turn_left() } else { self.heading.turn_right() }
    }

    fn advance(&mut self) {
        self.head =
            self.head.step(self.heading, self.side, self.side).expect("it is steered clear");
        self.second += 1;
        let place = [self.head.row + 1, self.head.column + 1];
        if place != [1, 1] && !self.trail.contains(&place) {
            self.trail.push(place);
        }
    }

    fn turn(&mut self, letter: char) {
        self.heading = self.facing(letter);
        self.turns.push(Turn { second: self.second, letter });
    }

    fn feed(mut self, rng: &mut Rng, appetite: f64) -> Input {
        self.trail.retain(|_| rng.chance(appetite));
        self.feed_early()
    }

    fn feed_early(mut self) -> Input {
        self.trail.truncate(MOST_APPLES);
        Input { side: self.side, apples: self.trail, turns: self.turns }
    }
}
