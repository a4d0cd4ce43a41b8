use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).expect("the input is text");
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().expect("a number"));
    let mut next = || numbers.next().expect("one more number");
    let (students, count) = (next(), next());
    let pairs = (0..count).map(|_| [next(), next()]).collect();
    let line = reference::solve(&Input { students, pairs });
    let words: Vec<String> = line.iter().map(usize::to_string).collect();
    println!("{}", words.join(" "));
}

struct Input {
    students: usize,
    /// The first of each pair must stand somewhere before the second.
    pairs: Vec<[usize; 2]>,
}

type Answer = Vec<usize>;
