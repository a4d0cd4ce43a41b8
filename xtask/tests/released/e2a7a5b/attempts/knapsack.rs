// Knapsack
//
// Input:
//     4 7
//     6 13
//     4 8
//     3 6
//     5 12
// Output:
//     14

fn main() {
    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut words = input.split_whitespace();
    todo!()
}
