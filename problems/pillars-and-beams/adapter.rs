fn solution(_n: i32, build_frame: Vec<Vec<i32>>) -> Vec<Vec<i32>> {
    let build_frame = build_frame.iter().map(|row| [row[0], row[1], row[2], row[3]]).collect();
    reference::solve(&Input { build_frame }).into_iter().map(Vec::from).collect()
}

struct Input {
    build_frame: Vec<Command>,
}

type Answer = Vec<Piece>;

/// x, y and kind.
type Piece = [i32; 3];

/// x, y, kind and action.
type Command = [i32; 4];
