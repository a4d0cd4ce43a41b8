//! What a kata tells the harness about itself.

pub mod erased;
pub mod reach;
pub mod reader;
pub mod rng;
pub mod scanner;
pub mod validate;

use rng::Rng;
use scanner::Scanner;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use validate::{Checked, Violation};

use crate::model::picture::{Film, TooLarge};

/// A solution.
pub type Solve<K> = fn(&<K as Kata>::Input) -> <K as Kata>::Answer;
/// Makes a valid input of about this size. Size 1 asks for the smallest that the limits allow.
pub type Generator<K> = fn(&mut Rng, usize) -> <K as Kata>::Input;
/// Films the reference at work on an input.
pub type Draw<K> = fn(&<K as Kata>::Input, &mut Film) -> Result<(), TooLarge>;
/// Adds a few lines that say why the right answer is right, and returns the answer that they lead to.
pub type Explain<K> = fn(&<K as Kata>::Input, &mut Vec<String>) -> <K as Kata>::Answer;
/// Smaller inputs for the shrinker to try. They need not be valid.
pub type Simpler<K> = fn(&<K as Kata>::Input) -> Vec<<K as Kata>::Input>;
/// Judges an answer, given the input and a right answer before it. For a stdin kata both are
/// strings. An error says what is wrong with the answer.
pub type Checker<K> = fn(&<K as Kata>::Input, &Value, &Value) -> Result<(), String>;

/// One problem: its types, its limits and its solutions.
pub trait Kata: Sized + 'static {
    /// A struct with one field a parameter. The shrinker works on its serialised form.
    type Input: Serialize + DeserializeOwned;
    type Answer: Serialize;

    /// The name of the crate, and of its folders under `problems` and `testdata`.
    const SLUG: &str;
    /// The first idea. It may run out of time or stack, but it is never wrong.
    const NAIVE: Solve<Self>;
    /// The lesson, and the oracle for inputs without a stated answer.
    const REFERENCE: Solve<Self>;
    /// Without it there are no random inputs and no shrinking. Recipes call it `random`.
    const RANDOM: Option<Generator<Self>> = None;
    /// The other generators that a recipe may name.
    const SHAPES: &[Shape<Self>] = &[];
    const PITFALLS: &[Pitfall<Self>] = &[];
    const TRAITS: &[Trait<Self::Input, Self::Answer>] = &[];
    const WHY: Option<Explain<Self>> = None;
    const PICTURE: Option<Draw<Self>> = None;
    /// Set for a problem that reads standard input.
    const STDIO: Option<Stdio<Self>> = None;
    /// Set where several answers are right.
    const CHECKER: Option<Checker<Self>> = None;
    /// Set where parts of the input are linked, so that no part can shrink on its own.
    const SIMPLER: Option<Simpler<Self>> = None;

    /// Checks every stated limit. The shrinker calls this on anything of the right type, so check
    /// sizes before indexing.
    fn validate(input: &Self::Input) -> Checked;
}

/// Declares the kata's type and its `KATA`, and implements [`Kata`] from the usual names: `Input`,
/// `Answer`, `naive::solve`, `reference::solve`, `inputs::SHAPES`, `pitfalls::ALL` and `traits::ALL`.
/// After the type's name comes the validator, and then each optional constant that the kata has.
///
/// ```ignore
/// harness::kata!(LightCycle, validate, RANDOM = inputs::random, WHY = why::explain);
/// ```
#[macro_export]
macro_rules! kata {
    ($kata:ident, $validate:path $(, $constant:ident = $value:expr)* $(,)?) => {
        pub struct $kata;

        pub static KATA: $crate::AnyKata = $crate::AnyKata::of::<$kata>();

        impl $crate::Kata for $kata {
            type Input = Input;
            type Answer = Answer;

            const SLUG: &str = env!("CARGO_PKG_NAME");
            const NAIVE: $crate::Solve<Self> = naive::solve;
            const REFERENCE: $crate::Solve<Self> = reference::solve;
            const SHAPES: &[$crate::Shape<Self>] = inputs::SHAPES;
            const PITFALLS: &[$crate::Pitfall<Self>] = pitfalls::ALL;
            const TRAITS: &[$crate::Trait<Input, Answer>] = traits::ALL;
            $(const $constant: Option<$crate::kata!(@ $constant)> = Some($value);)*

            fn validate(input: &Input) -> $crate::Checked {
                $validate(input)
            }
        }
    };
    (@ RANDOM) => { $crate::Generator<Self> };
    (@ SIMPLER) => { $crate::Simpler<Self> };
    (@ WHY) => { $crate::Explain<Self> };
    (@ PICTURE) => { $crate::Draw<Self> };
    (@ STDIO) => { $crate::Stdio<Self> };
    (@ CHECKER) => { $crate::Checker<Self> };
}

/// A generator named for what it attacks.
pub struct Shape<K: Kata> {
    pub(crate) name: &'static str,
    pub(crate) generate: Generator<K>,
}

impl<K: Kata> Shape<K> {
    pub const fn new(name: &'static str, generate: Generator<K>) -> Self {
        Self { name, generate }
    }
}

/// A mistake that people really make, as a runnable wrong solution.
///
/// Panic where the mistake would crash or return no usable value. Call `unimplemented!()` on an
/// input for which its answer cannot be predicted; diagnosis then ignores that input.
pub struct Pitfall<K: Kata> {
    pub(crate) name: &'static str,
    pub(crate) advice: &'static str,
    pub(crate) variants: usize,
    pub(crate) signs: &'static [(&'static str, &'static str)],
    pub(crate) passes_on_site: bool,
    solve: Mistaken<K>,
}

enum Mistaken<K: Kata> {
    OneWay(Solve<K>),
    SeveralWays(fn(&K::Input, usize) -> K::Answer),
}

impl<K: Kata> Pitfall<K> {
    /// `advice` points toward the fix without giving the solution away.
    pub const fn new(name: &'static str, advice: &'static str, solve: Solve<K>) -> Self {
        let solve = Mistaken::OneWay(solve);
        Self { name, advice, variants: 1, signs: &[], passes_on_site: false, solve }
    }

    /// A mistake whose answers depend on an arbitrary choice, such as the order of directions.
    /// `solve` gets each number below `variants`.
    pub const fn with_variants(
        name: &'static str,
        advice: &'static str,
        variants: usize,
        solve: fn(&K::Input, usize) -> K::Answer,
    ) -> Self {
        let solve = Mistaken::SeveralWays(solve);
        Self { name, advice, variants, signs: &[], passes_on_site: false, solve }
    }

    /// For a mistake whose answers alone show too little, such as 0 for every input. An attempt gets
    /// its name only if it has one of these languages, as `--lang` names them, and the text beside it.
    pub const fn only_with(self, signs: &'static [(&'static str, &'static str)]) -> Self {
        Self { signs, ..self }
    }

    /// For a mistake that the site's own cases miss. It still fails here, but an attempt that has
    /// another failure too is coached on that one.
    pub const fn passes_on_site(self) -> Self {
        Self { passes_on_site: true, ..self }
    }

    pub(crate) fn solve(&self, input: &K::Input, variant: usize) -> K::Answer {
        match self.solve {
            Mistaken::OneWay(solve) => solve(input),
            Mistaken::SeveralWays(solve) => solve(input, variant),
        }
    }
}

/// Something that holds for some inputs and not for others, in the problem's own terms. A learner
/// is told of it when their attempt fails only where it holds.
pub struct Trait<Input, Answer> {
    pub(crate) name: &'static str,
    pub(crate) condition: &'static str,
    pub(crate) holds: fn(&Input, &Answer) -> bool,
}

impl<Input, Answer> Trait<Input, Answer> {
    /// `condition` completes "Fails only when …". `holds` gets an input and the reference's answer.
    pub const fn new(
        name: &'static str,
        condition: &'static str,
        holds: fn(&Input, &Answer) -> bool,
    ) -> Self {
        Self { name, condition, holds }
    }
}

/// The text formats of a stdin kata, which keep its solutions free of I/O.
pub struct Stdio<K: Kata> {
    pub(crate) read: fn(&mut Scanner) -> Result<K::Input, Violation>,
    pub(crate) write: fn(&K::Input) -> String,
    pub(crate) print: fn(&K::Answer) -> String,
}

impl<K: Kata> Stdio<K> {
    /// `read` parses an input, `write` is its inverse, and `print` writes an answer.
    pub const fn new(
        read: fn(&mut Scanner) -> Result<K::Input, Violation>,
        write: fn(&K::Input) -> String,
        print: fn(&K::Answer) -> String,
    ) -> Self {
        Self { read, write, print }
    }
}
