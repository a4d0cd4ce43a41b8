//! What is left of a frame when every command that would break it is ignored.

mod inputs;
mod limits;
mod model;
pub mod naive;
mod picture;
mod pitfalls;
pub mod reference;
mod traits;
mod why;

use serde::{Deserialize, Serialize};

use crate::model::{ADD, BEAM, PILLAR};

const REMOVE: i32 = 0;

/// x, y, and `PILLAR` or `BEAM`.
pub type Piece = [i32; 3];
/// A piece, and `REMOVE` or `ADD`.
pub type Command = [i32; 4];

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    pub n: i32,
    pub build_frame: Vec<Command>,
}

pub type Answer = Vec<Piece>;

harness::kata!(
    PillarsAndBeams,
    limits::check,
    RANDOM = inputs::random,
    WHY = why::explain,
    PICTURE = picture::draw,
    SIMPLER = inputs::simpler
);
