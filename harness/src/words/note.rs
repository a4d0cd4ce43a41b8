//! The coach's general remarks.

use crate::model::coaching::Note;
use crate::model::fault::TopLevel;

pub fn note(note: &Note) -> String {
    let sentence = match note {
        Note::RecursionLimit => {
            "Recursion too deep: Python stops at 1,000 calls. If it is meant to go this deep, use a \
             loop or raise sys.setrecursionlimit; if not, a base case is missing."
        }
        Note::RaisedRecursionLimit => {
            "Recursion too deep, even for the limit that you set. On a small input that means a \
             missing base case, or a search that comes back to where it has been."
        }
        Note::NativeRecursionLimit => {
            "Recursion too deep, though far below the limit that you set. Python 3.12 and 3.13 have \
             a fixed limit on calls that pass through built-in code, such as lru_cache or max(). \
             Keep results in a dict of your own, or use a loop."
        }
        Note::DeepRecursion => {
            "Recursion too deep: either a base case is missing, or there is one call a step where \
             a loop would do."
        }
        Note::FloodOfOutput => "Look for a debug print inside a loop, or a loop that never ends.",
        Note::UnsignedBelowZero => {
            "Integer overflow: an unsigned value such as a usize cannot go below zero, so 0 - 1 \
             panics before any % is applied. Add first, as in (d + 3) % 4, or use a signed type \
             with rem_euclid."
        }
        Note::Overflow => {
            "Integer overflow: a value outgrew its type. Work out the largest that the limits \
             allow; a 32-bit integer ends near 2.1 × 10⁹."
        }
        Note::OverflowAt { line, calculation } => &format!(
            "Integer overflow: on this input, line {line} works out {calculation}, which does not \
             fit its type. An int ends near 2.1 × 10⁹; make the value a long before it grows."
        ),
        Note::ComparedIdentity { lines } => &format!(
            "On {}, == or != takes two equal strings or boxed numbers for different ones, and that \
             changes the result here. Use equals().",
            line_list(lines)
        ),
        Note::SortedAsText { lines } => &format!(
            "On {}, sort() orders numbers as text, with 10 before 9, and that changes the result \
             here. Give it a comparator, such as (a, b) => a - b.",
            line_list(lines)
        ),
        Note::DependsOnBuild => {
            "It passes this input when it is built without optimisation. That points to undefined \
             behaviour, most often a variable or an array that is read before it is set."
        }
        Note::BeyondNumber => {
            "Inputs with an integer beyond 2⁵³ were passed over, since a Number cannot hold one \
             exactly. Work in BigInt, and return one, to have them checked."
        }
        Note::MissingReturn => "Look for a path through `solution` that ends without a return.",
        Note::NegativeIndex => {
            "That index is a negative number cast to usize. In Rust -1 % 4 is -1, not 3: use \
             rem_euclid, or check the bound before the cast."
        }
        Note::ReadsPastInput => "It reads more lines than the input has.",
        Note::NothingReturned => {
            "Nothing returned: `solution` gave None, as Python does when a path ends without a return."
        }
        Note::NothingPrinted => {
            "Nothing printed: a stdin kata prints its answer, and must call its own main function."
        }
        Note::OnlyLayoutDiffers => {
            "Only the layout differs: the words are right, but not the spaces or the line breaks."
        }
        Note::OtherOrder => "Same items, other order.",
        Note::NearlyEqual => {
            "The numbers agree to six places. If the problem allows such an error, set \
             `tolerance = 1e-6` under [compare] in its kata.toml."
        }
        Note::BoolForNumber => "True and False do not count as 1 and 0.",
        Note::NumberForBool => "1 and 0 do not count as true and false.",
        Note::TextForNumber => "It returned a string where a number is expected.",
        Note::WrappedAround => {
            "Integer overflow: that is the right answer, wrapped around in a narrow or unsigned type."
        }
        Note::AlwaysOneTooHigh => {
            "Always off by one: every answer is 1 too high. Check where the count starts, and \
             whether both ends are included."
        }
        Note::AlwaysOneTooLow => {
            "Always off by one: every answer is 1 too low. Check where the count starts, and \
             whether both ends are included."
        }
        Note::PrintsItsAnswer => {
            "It prints the right answer and returns nothing. The site takes what `solution` returns."
        }
        Note::AnswerAmongPrints => {
            "The right answer is there each time, among other lines. All that is printed counts, so \
             remove the debug prints, or send them to stderr."
        }
        Note::AlwaysTheSameAnswer { answer, inputs } => &format!(
            "It gave {answer} for every one of {inputs} inputs. Check that the result comes from \
             the input, and not from a first value or a leftover example."
        ),
        Note::AnswerNeverChanges { answer, name, line } => &format!(
            "It always gives {answer}: it returns `{name}`, which nothing changes after \
             line {line}."
        ),
        Note::RightOnlyOnExamples { failed, of } => &format!(
            "It passes the examples, but fails {failed} of {of} other inputs. Look for a size or a \
             value that is taken from an example."
        ),
        Note::StuckInLoop { line, is_endless: true, is_unchanged: true } => {
            &format!("The loop on line {line} is endless: these values no longer change.")
        }
        Note::StuckInLoop { line, is_endless: true, .. } => {
            &format!("The loop on line {line} is endless: the same values come round again.")
        }
        Note::StuckInLoop { line, is_unchanged: true, .. } => {
            &format!("The loop on line {line} was still going round, with these values unchanged.")
        }
        Note::StuckInLoop { line, .. } => {
            &format!("The loop on line {line} was still going round.")
        }
        Note::RecursesInCircle { call } => &format!(
            "Recursion too deep: {call} is called again and again before it returns. Look at why \
             the calls come back to it, and at what should stop them there."
        ),
        Note::SharedRows { lines } => &format!(
            "On {}, `*` repeats one list, so a change to one row changes them all. With a list \
             for each row, as in [[0] * m for _ in range(n)], this input passes.",
            line_list(lines)
        ),
        Note::SizedByValue { name } => &format!(
            "`{name}` is far too large to keep an item for each value up to it. Keep only the \
             values that occur, in a dict or a set."
        ),
        Note::TopLevelFailed(TopLevel { line, is_test_call: true }) => &format!(
            "The file's own test call, at line {line}, failed before any of our inputs was tried. \
             Mend it or remove it."
        ),
        Note::TopLevelFailed(TopLevel { line, is_test_call: false }) => &format!(
            "The file's top-level code, at line {line}, failed before any of our inputs was tried."
        ),
        Note::SlowTestCall { line, seconds } => &format!(
            "The file's own test call, at line {line}, takes {seconds:.2} s. It is left out of the \
             times here, but a site may count it, so remove it."
        ),
        Note::PlaceholderInOneBranch => "This input reaches a placeholder that others do not.",
        Note::OneFileOnly => {
            "The sites, and this gym, take one file. Move the other file's code into this one."
        }
        Note::AnswersVary => {
            "Its answers vary: on other runs it passes this same input. Look for random numbers, the \
             clock, or the order of a set or a hash map."
        }
        Note::KeepsState => {
            "It keeps state between calls: an answer was wrong after other inputs in the same \
             process, and right in a fresh one. That fails a site that shares a process."
        }
        Note::ShrinkingCutShort => {
            "The search ran out of its budget, so a smaller input may fail too."
        }
        Note::NamingCutShort => {
            "It is too slow to be compared in full with the known mistakes, so none is named."
        }
        Note::Worded(text) => text,
    };
    sentence.to_owned()
}

pub(super) fn line_list(lines: &[usize]) -> String {
    let numbers: Vec<String> = lines.iter().map(usize::to_string).collect();
    match numbers.split_last() {
        Some((last, earlier @ [_, ..])) => format!("lines {} and {last}", earlier.join(", ")),
        _ => format!("line {}", numbers.concat()),
    }
}
