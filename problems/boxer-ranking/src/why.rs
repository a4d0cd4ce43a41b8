//! Who must be above and below each boxer, and the places that this leaves him.

use harness::{listed, text};

use crate::{Answer, Input};

/// Boxers of whom each beat the next.
type Chain = Vec<usize>;

pub fn explain(input: &Input, lines: &mut Vec<String>) -> Answer {
    let n = input.n;
    let chains: Vec<Chain> = (1..=n).flat_map(|boxer| chains_from(input, boxer)).collect();
    let beats = |a, b| chains.iter().any(|chain| ends(chain) == [a, b]);
    let mut certain = Vec::new();
    for boxer in 1..=n {
        let others = (1..=n).filter(|&other| other != boxer);
        let (stronger, rest): (Vec<_>, Vec<_>) = others.partition(|&other| beats(other, boxer));
        let (weaker, unknown): (Vec<_>, Vec<_>) = rest.iter().partition(|&&it| beats(boxer, it));
        let place = stronger.len() + 1;
        if unknown.is_empty() {
            certain.push(boxer);
            lines.push(text!(
                "why-certain",
                "Boxer {boxer} must be in place {place}. Stronger: {stronger}. Weaker: {weaker}.",
                boxer,
                place,
                stronger = named(&stronger),
                weaker = named(&weaker)
            ));
        } else {
            lines.push(text!(
                "why-uncertain",
                "Boxer {boxer} can be in place {place} to {last}: not ranked against {unknown}.",
                boxer,
                place,
                last = n - weaker.len(),
                unknown = named(&unknown)
            ));
        }
    }
    let needed = chains.iter().filter(|chain| ends(chain).iter().any(|it| certain.contains(it)));
    if let Some(chain) = needed.max_by_key(|chain| chain.len()).filter(|chain| chain.len() > 2) {
        let [a, b] = ends(chain);
        lines.push(text!(
            "why-chain",
            "No row says that {a} beat {b}, but it follows: {chain}.",
            a,
            b,
            chain = listed(chain, " > ")
        ));
    }
    let count = certain.len();
    lines.push(text!("why-total", "The number of boxers with a certain place: {count}.", count));
    count
}

/// A shortest chain to each boxer who must be weaker.
fn chains_from(Input { results, .. }: &Input, boxer: usize) -> Vec<Chain> {
    let mut chains = vec![vec![boxer]];
    let mut at = 0;
    while let Some(chain) = chains.get(at).cloned() {
        for &[winner, loser] in results {
            if chain.ends_with(&[winner]) && !chains.iter().any(|it| it.ends_with(&[loser])) {
                chains.push([&chain[..], &[loser]].concat());
            }
        }
        at += 1;
    }
    chains.split_off(1)
}

fn ends(chain: &[usize]) -> [usize; 2] {
    [chain[0], chain[chain.len() - 1]]
}

fn named(boxers: &[usize]) -> String {
    if boxers.is_empty() { text!("why-nobody", "nobody") } else { listed(boxers, ", ") }
}
