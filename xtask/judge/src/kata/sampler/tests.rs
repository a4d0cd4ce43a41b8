use std::collections::HashSet;

use rstest::rstest;

use super::*;

fn draw(parameters: &str, lines: &str, reach: impl Fn(usize) -> Reach, count: usize) -> Vec<Value> {
    let parameters: Vec<_> = parameters.split(", ").flat_map(Parameter::parse).collect();
    let limits = lines.split("; ").map(|line| Constraint::parse(line).unwrap()).collect();
    let constraints = Constraints { limits, ..Constraints::default() };
    let (sampler, mut rng) =
        (Sampler { constraints: &constraints, parameters: &parameters }, Rng::new(1));
    (0..count).map(|number| sampler.draw(&mut rng, reach(number)).unwrap()).collect()
}

/// `draw` gives only what keeps every line, so what is tested is that it finds many such inputs.
#[rstest]
#[case("a: Vec<i64>, b: Vec<i64>", "len(a) == len(b); 50 <= a[i] <= b[i] <= 250")]
#[case("n: i64, grid: Vec<Vec<i64>>", "2 <= n == len(grid) == len(grid[i]); grid[i][j] in [0, 1]")]
#[case("n: i64, order: Vec<i64>", "5 <= n == len(order); 1 <= order[i] <= n; distinct(order[i])")]
#[case("a: Vec<i64>, q: Vec<Vec<i64>>", "len(q[i]) == 2; 0 <= q[i][0] < q[i][1] < len(a)")]
#[case(
    "n: i64, e: Vec<Vec<i64>>",
    "len(e) == n - 1 >= 2; len(e[i]) == 2; 1 <= e[i][j] <= n; e[i][0] != e[i][1]"
)]
#[case(
    "n: i64, e: Vec<Vec<i64>>",
    "len(e) == n - 1 >= 8; len(e[i]) == 2; 1 <= e[i][j] <= n; acyclic(e[i])"
)]
#[case(
    "n: i64, e: Vec<Vec<i64>>",
    "4 <= n <= len(e) + 1; len(e[i]) == 2; 1 <= e[i][j] <= n; connected(e[i], n); simple(e[i])"
)]
#[case("a: Vec<String>, b: Vec<String>", r#"len(a) == len(b); earlier(b[i], a[i], "-")"#)]
#[case("maze: Vec<String>", r#"same(len(maze[i])); maze[i][j] in "SEOX"; count(maze[i][j], "S") == 1; count(maze[i][j], "E") == 1"#)]
#[case(
    "calls: Vec<String>, names: Vec<String>",
    "calls[i] in names; distinct(names[i]); 5 <= len(names)"
)]
#[case("times: Vec<String>", r#"times[i] like "{00..23}:{00..59}"; ascending(times[i])"#)]
#[case("s: String", r#"s like "{Z|-9..9} ..."; 6 <= len(s) <= 20"#)]
#[case("s: String", r#"s[i] in "0-9"; s[0] in "1-9"; len(s) % 2 == 0; descending(s[i])"#)]
#[case("price: i64, x: f64", "10 <= price <= 1,000,000; price % 10 == 0; 0 < x < 1")]
#[case("a: Vec<i64>, n: i64", "len(a) == n * n; sum(a[i]) % 3 == 0; -5 <= a[i] <= 5")]
fn linked_limits_still_give_many_different_inputs(#[case] parameters: &str, #[case] lines: &str) {
    let inputs = draw(parameters, lines, |number| Reach::small(1 + number % 10), 200);
    let different: HashSet<&Value> = inputs.iter().collect();
    assert!(different.len() > 60, "{} of 200", different.len());
    assert!(inputs.iter().all(|input| input.to_string().len() < 2_500));
}

#[test]
fn the_stated_ends_are_reached() {
    let lines = "1 <= n == len(a) <= 5,000; -10^9 <= a[i] <= 10^9";
    let most = |_| Reach::long_lists(1_000_000, true);
    let input =
        draw("n: i64, a: Vec<i64>", lines, most, 4).into_iter().max_by_key(|it| it["n"].as_i64());
    let numbers: Vec<i64> = serde_json::from_value(input.unwrap()["a"].take()).unwrap();
    let ends = (numbers.iter().min().unwrap(), numbers.iter().max().unwrap());
    assert_eq!((numbers.len(), ends), (5_000, (&-1_000_000_000, &1_000_000_000)));
}

#[test]
fn a_line_that_no_try_keeps_is_named() {
    let limits = ["1 <= a[i] <= 9", "sum(a[i]) == 0"].map(|it| Constraint::parse(it).unwrap());
    let constraints = Constraints { limits: limits.to_vec(), ..Constraints::default() };
    let parameters = [Parameter::parse("a: Vec<i64>").unwrap()];
    let sampler = Sampler { constraints: &constraints, parameters: &parameters };
    assert_eq!(sampler.draw(&mut Rng::new(1), Reach::small(3)), Err(Some(&limits[1])));
}

#[test]
fn a_long_list_whose_rows_cannot_be_drawn_is_given_up_at_its_first_row() {
    let lines = ["len(e) == 2,000", "len(e[i]) == 2", "1 <= e[i][j] <= 1", "e[i][0] != e[i][1]"];
    let lines = lines.map(|line| Constraint::parse(line).unwrap());
    let rules: Vec<_> = lines.iter().flat_map(|line| &line.rules).collect();
    let mut rng = Rng::new(1);
    let mut draft = Draft::new(&rules, &mut rng, Reach::small(3));
    assert_eq!(draft.input(&[Parameter::parse("e: Vec<Vec<i64>>").unwrap()]), None);
    assert!(draft.values < 1_000, "{}", draft.values);
}
