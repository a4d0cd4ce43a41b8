fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = text.split_whitespace();
    let mut number = || words.next().unwrap().parse::<usize>().unwrap();
    let (rows, columns) = (number(), number());
    let start = Cell { row: number(), column: number() };
    let heading = number();
    let room = (0..rows).map(|_| (0..columns).map(|_| number() as u8).collect()).collect();
    println!("{}", reference::solve(&Input { start, heading, room }));
}

struct Input {
    start: Cell,
    heading: usize,
    room: Vec<Vec<u8>>,
}

type Answer = usize;

struct Cell {
    row: usize,
    column: usize,
}
