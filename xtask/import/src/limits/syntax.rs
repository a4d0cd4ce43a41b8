//! Groups tokens: a line into clauses, and a clause's words into amounts and lists of them.

use kata_judge::model::constraints::{Measurement, Sign};
use kata_judge::model::signature::Type;

use super::terms::{InputPart, Term};
use super::tokens::LimitToken::{self, Cue as Is, Label, Terms, Unknown};
use super::vocabulary::Cue::{self, *};

/// A remark in brackets becomes a clause of its own, unless it belongs to a formula or only renames.
pub(super) fn clauses(tokens: &[LimitToken]) -> Vec<Vec<LimitToken>> {
    let (mut main, mut remarks, mut at) = (Vec::new(), Vec::new(), 0);
    while let Some(token) = tokens.get(at) {
        at += 1;
        let length = tokens[at..].iter().position(|it| *it == Is(Close));
        let Some(length) = length.filter(|_| *token == Is(Open)) else {
            main.push(token.clone());
            continue;
        };
        let inside = &tokens[at..at + length];
        at += length + 1;
        let sides = [main.last(), tokens.get(at)];
        let is_compared = sides.iter().any(|it| matches!(it, Some(Is(Compare(..)))));
        let is_operand = sides.iter().any(|it| matches!(it, Some(Is(Operator('*' | '-' | '^')))));
        let is_tuple = is_compared && inside.contains(&Is(And)) && sides[0] != Some(&Is(Minimum));
        let follows_subject = matches!(sides[0], Some(Terms(_) | Is(Length | Size | Count)));
        match inside {
            [Label(_)] if follows_subject && sides[0] != Some(&Is(Minimum)) => {
                main.extend([Is(Compare(Sign::Equal, false)), inside[0].clone()]);
            }
            [Terms(_)] if sides[0] == Some(&Unknown) => {
                main.pop();
                main.extend_from_slice(inside);
            }
            [Is(Compare(Sign::Equal, _)), ..] => main.extend_from_slice(inside),
            _ if matches!(sides[0], Some(Is(Compare(..)))) && !is_tuple && !is_operand => {
                main.extend_from_slice(inside);
            }
            _ if restricts(inside)
                || inside.contains(&Is(Not))
                || inside.contains(&Is(Absent))
                || inside.contains(&Is(Stop)) =>
            {
                remarks.extend(inside.iter().cloned().chain([Is(Stop)]));
            }
            _ if follows_subject && !is_operand || is_gloss(inside) => {}
            _ => {
                main.extend_from_slice(inside);
                remarks.extend(
                    (is_operand || is_tuple).then_some([Unknown, Is(Stop)]).into_iter().flatten(),
                );
            }
        }
    }
    main.push(Is(Stop));
    main.append(&mut remarks);
    let clauses = main.split(|token| *token == Is(Stop)).filter(|clause| !clause.is_empty());
    clauses.map(<[_]>::to_vec).collect()
}

pub(super) fn restricts(tokens: &[LimitToken]) -> bool {
    tokens.iter().any(|token| matches!(token, Is(cue) if cue.restricts()))
}

fn is_gloss(tokens: &[LimitToken]) -> bool {
    !tokens.iter().any(|token| matches!(token, Terms(_)))
}

/// Turns `arr의 길이 - 1` into one term, and `a, b` into one list.
pub(super) fn fold(tokens: Vec<LimitToken>) -> Vec<LimitToken> {
    let tokens = ["^", "*", "+-"].into_iter().fold(measures(tokens), arithmetic);
    lists(tokens)
}

/// What a word such as 길이 makes of the terms before it.
pub(super) fn measured(terms: &[Term], cue: Cue) -> Option<Vec<Term>> {
    let cues = if cue == Sides { &[Rows, Columns][..] } else { &[cue] };
    cues.iter().flat_map(|&cue| terms.iter().map(move |term| measure(term, cue))).collect()
}

fn measure(term: &Term, cue: Cue) -> Option<Term> {
    let part = term.part()?;
    let is_length = matches!(term, Term::Length(_));
    match cue {
        Length | Size | Count if is_length => Some(term.clone()),
        Item if is_length && !part.is_list() => None,
        Item => part.levels().take(2).last().map(Term::Part),
        Digits => term.amount().filter(|_| !is_length),
        Strings => Some(part.leaf()).filter(InputPart::is_text).map(Term::Part),
        Size if part.is_number() => Some(term.clone()),
        Count if part.is_many() && !part.is_list() => {
            let (place, _) = part.place.split_at_last_letter()?;
            let kind = Type::List(part.kind.clone().into());
            Some(Term::Length(InputPart { place, kind }))
        }
        Length | Size | Count | Rows => part.length(),
        Columns => part.item()?.length(),
        Sum if !is_length => {
            Some(Term::Formula(term.amount()?.part()?.measured(Measurement::Sum).into()))
        }
        _ => None,
    }
}

fn measures(tokens: Vec<LimitToken>) -> Vec<LimitToken> {
    let mut done: Vec<LimitToken> = Vec::new();
    let mut tokens = tokens.into_iter().peekable();
    while let Some(token) = tokens.next() {
        match (&mut done[..], &token) {
            ([.., Terms(_)], Is(Unit)) => done.insert(done.len() - 1, Is(Unit)),
            // In `a, b의 길이` the measure is of both.
            ([.., Terms(terms), Is(And)], Terms(next))
                if terms.iter().chain(next).all(is_whole_sequence) =>
            {
                terms.extend_from_slice(next);
                done.pop();
            }
            ([.., Terms(terms)], &Is(cue)) => match measured(terms, cue) {
                Some(measures) => *terms = measures,
                None => done.push(token),
            },
            // English puts the measure first.
            (_, &Is(cue @ (Length | Size | Sum))) => {
                let is_sequence = |term: &Term| term.part().is_some_and(|it| !it.is_number());
                let next =
                    tokens.next_if(|next| matches!(next, Terms(terms) if is_sequence(&terms[0])));
                done.push(match next {
                    Some(Terms(terms)) => measured(&terms, cue).map_or(Unknown, Terms),
                    _ => token,
                });
            }
            _ => done.push(token),
        }
    }
    done
}

fn is_whole_sequence(term: &Term) -> bool {
    matches!(term, Term::Part(part) if part.kind.item().is_some() && !part.is_many())
}

fn arithmetic(tokens: Vec<LimitToken>, operators: &str) -> Vec<LimitToken> {
    let mut done = Vec::new();
    for token in tokens {
        done.push(token);
        let (taken, result) = match &done[..] {
            [.., Terms(left), Is(Operator(sign)), Terms(right)] if operators.contains(*sign) => {
                (3, operate(left, *sign, right))
            }
            [.., Label(_) | Unknown, Is(Operator(_)), Terms(_)] => (3, None),
            [.., Is(Operator('-')), Terms(right)] if operators.contains('-') => {
                (2, operate(&[Term::Number(0.0)], '-', right))
            }
            [.., Terms(_), Is(Operator(_)), Label(_) | Unknown] => (3, None),
            _ => continue,
        };
        done.truncate(done.len() - taken);
        done.push(result.map_or(Unknown, |term| Terms(vec![term])));
    }
    done
}

fn operate(left: &[Term], operator: char, right: &[Term]) -> Option<Term> {
    let ([left], [right]) = (left, right) else { return None };
    Some(match (left.amount()?, operator, right.amount()?) {
        (Term::Number(a), '+', Term::Number(b)) => Term::Number(a + b),
        (Term::Number(a), '-', Term::Number(b)) => Term::Number(a - b),
        (Term::Number(a), '*', Term::Number(b)) => Term::Number(a * b),
        (Term::Number(a), '^', Term::Number(b)) => Term::Number(a.powf(b)),
        (left, '^', Term::Number(2.0)) => Term::Formula(left.formula()? * left.formula()?),
        (Term::Number(0.0), '-', right) => Term::Formula(-right.formula()?),
        (left, '+', right) => Term::Formula(left.formula()? + right.formula()?),
        (left, '-', right) => Term::Formula(left.formula()? - right.formula()?),
        (left, '*', right) => Term::Formula(left.formula()? * right.formula()?),
        _ => return None,
    })
}

/// A comma may also part two chains, as in `0 < a < m, 0 < b < n`.
fn lists(tokens: Vec<LimitToken>) -> Vec<LimitToken> {
    let mut done = Vec::new();
    for (at, token) in tokens.iter().enumerate() {
        match (&mut done[..], token) {
            ([.., least @ Is(Minimum), Terms(_), Is(And)], Terms(_)) => *least = Is(Filler),
            ([before @ .., Terms(terms), Is(And | Or)], Terms(next))
                if terms[0].is_literal() == next[0].is_literal()
                    && !ends_chain(before, &terms[0], tokens.get(at + 1)) => {}
            _ => {
                done.push(token.clone());
                continue;
            }
        }
        done.pop();
        if let (Some(Terms(terms)), Terms(next)) = (done.last_mut(), token) {
            terms.extend_from_slice(next);
        }
    }
    done.retain(|token| *token != Is(Filler));
    done
}

fn ends_chain(before: &[LimitToken], last: &Term, after: Option<&LimitToken>) -> bool {
    let [before @ .., Is(Compare(..))] = before else { return false };
    let is_open = matches!(before, [.., Terms(terms)] if terms[0].is_literal())
        || matches!(before, [.., Is(Compare(..)), _]);
    match after {
        Some(Is(Compare(Sign::Less | Sign::AtMost, _))) => last.is_literal() || !is_open,
        Some(Is(Compare(..) | Topic)) => true,
        _ => false,
    }
}
