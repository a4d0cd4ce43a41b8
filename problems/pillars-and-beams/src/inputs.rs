//! Frames whose pieces rest on each other, and smaller ones for the shrinker.

use harness::{Rng, Shape};

use crate::limits::{Site, around, fits};
use crate::{ADD, BEAM, Command, Input, PILLAR, Piece, PillarsAndBeams, REMOVE};

const LARGEST_WALL: i32 = 100;

pub const SHAPES: &[Shape<PillarsAndBeams>] = &[
    // Every command is obeyed, so there is as much as possible to inspect.
    Shape::new("towers", |_, commands| {
        build(commands, (0..).flat_map(|x| (0..LARGEST_WALL).map(move |y| [x, y, PILLAR])))
    }),
    Shape::new("storeys", |_, commands| build(commands, (0..).flat_map(storey))),
    // Half of the commands build, and the rest try to pull it all down in any order.
    Shape::new("demolition", |rng, commands| {
        let mut pieces: Vec<Piece> = (0..).flat_map(storey).take(commands.div_ceil(2)).collect();
        let raised = pieces.clone();
        rng.shuffle(&mut pieces);
        build(commands, raised.into_iter().chain(pieces))
    }),
    Shape::new("sprawl", |rng, commands| sprawl(rng, LARGEST_WALL, LARGEST_WALL, commands)),
];

/// A small wall, often with a low ceiling: pieces that are crowded together depend on each other.
pub fn random(rng: &mut Rng, size: usize) -> Input {
    let n = rng.between(5..=5 + size as i32 / 16);
    let ceiling = *rng.pick(&[1, 1, 2, n]);
    sprawl(rng, n, ceiling, size.min(1_000))
}

/// A piece goes with every command that names it, and a frame moves only as a whole.
pub fn simpler(Input { n, build_frame }: &Input) -> Vec<Input> {
    let rewrite = |edit: &dyn Fn(Command) -> Option<Command>| Input {
        n: *n,
        build_frame: build_frame.iter().copied().filter_map(edit).collect(),
    };
    let leftward = rewrite(&|[x, y, kind, action]| Some([x - 1, y, kind, action]));
    let downward = rewrite(&|[x, y, kind, action]| {
        Some([x, y - 1, kind, action]).filter(|_| fits(*n, [x, y - 1, kind]))
    });
    let removals = build_frame.iter().filter(|command| command[3] == REMOVE);
    let without_piece =
        removals.map(|gone| rewrite(&|command| (command[..3] != gone[..3]).then_some(command)));
    [leftward, downward].into_iter().chain(without_piece).collect()
}

/// A row of pillars across the wall, and the beams on top of them.
fn storey(y: i32) -> impl Iterator<Item = Piece> {
    let pillars = (0..=LARGEST_WALL).map(move |x| [x, y, PILLAR]);
    pillars.chain((0..LARGEST_WALL).map(move |x| [x, y + 1, BEAM]))
}

fn build(commands: usize, pieces: impl Iterator<Item = Piece>) -> Input {
    let mut site = Site::default();
    let build_frame = pieces.take(commands).map(|piece| order(&mut site, piece)).collect();
    Input { n: LARGEST_WALL, build_frame }
}

/// Works next to earlier commands: mostly adding what will stand, sometimes removing, and now and
/// then trying anything.
fn sprawl(rng: &mut Rng, n: i32, ceiling: i32, commands: usize) -> Input {
    let mut site = Site::default();
    let mut build_frame = vec![order(&mut site, [rng.between(0..=n), 0, PILLAR])];
    while build_frame.len() < commands {
        let &[x, y, kind, _] = rng.pick(&build_frame[build_frame.len().saturating_sub(8)..]);
        let purpose = rng.between(0..=9);
        let suits = |&piece: &Piece| match purpose {
            0..=5 => !site.has(piece) && site.would_hold(piece),
            6..=8 => site.has(piece),
            _ => true,
        };
        let is_allowed = |&piece: &Piece| fits(n, piece) && piece[1] <= ceiling;
        let choices: Vec<Piece> = around([x, y, kind]).filter(is_allowed).filter(suits).collect();
        if !choices.is_empty() {
            build_frame.push(order(&mut site, *rng.pick(&choices)));
        }
    }
    Input { n, build_frame }
}

/// The one valid command for a piece: to remove it if it is there, and otherwise to add it.
fn order(site: &mut Site, piece @ [x, y, kind]: Piece) -> Command {
    let action = if site.has(piece) { REMOVE } else { ADD };
    site.toggle(piece);
    [x, y, kind, action]
}
