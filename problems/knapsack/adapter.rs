use std::io;

fn main() {
    let text = io::read_to_string(io::stdin()).expect("the input is text");
    let mut numbers = text.split_whitespace().map(|word| word.parse::<usize>().expect("a number"));
    let mut next = || numbers.next().expect("one more number");
    let (count, capacity) = (next(), next());
    let items = (0..count).map(|_| Item { weight: next(), value: next() as u32 }).collect();
    println!("{}", reference::solve(&Input { capacity, items }));
}

struct Input {
    capacity: usize,
    items: Vec<Item>,
}

struct Item {
    weight: usize,
    value: u32,
}

type Answer = u32;
