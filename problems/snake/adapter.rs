fn main() {
    let text = std::io::read_to_string(std::io::stdin()).unwrap();
    let words = &mut text.split_whitespace();
    let side = read(words);
    let count: usize = read(words);
    let apples = (0..count).map(|_| [read(words), read(words)]).collect();
    let count: usize = read(words);
    let turns = (0..count).map(|_| Turn { second: read(words), letter: read(words) }).collect();
    println!("{}", reference::solve(&Input { side, apples, turns }));
}

fn read<T: std::str::FromStr>(words: &mut std::str::SplitWhitespace) -> T {
    words.next().and_then(|word| word.parse().ok()).expect("the input follows the statement")
}

struct Input {
    side: usize,
    apples: Vec<[usize; 2]>,
    turns: Vec<Turn>,
}

type Answer = usize;

struct Turn {
    second: usize,
    letter: char,
}
