//! Reads one line of limits.

use serde::de::DeserializeOwned;

use super::{
    Alphabet, Formula, Index, Measurement, Place, Product, Quantity, Rule, Sign, TextForm,
};

/// Each with whether its sides are exchanged. One that begins another comes after it.
const SIGNS: [(&str, Sign, bool); 8] = [
    ("<=", Sign::AtMost, false),
    ("≤", Sign::AtMost, false),
    (">=", Sign::AtMost, true),
    ("≥", Sign::AtMost, true),
    ("<", Sign::Less, false),
    (">", Sign::Less, true),
    ("==", Sign::Equal, false),
    ("!=", Sign::Unequal, false),
];

/// The error is the rest of the line, from where it cannot be read.
type Parsed<'t, T> = Result<T, &'t str>;

pub fn line(text: &str) -> Parsed<'_, Vec<Rule>> {
    let mut cursor = LineCursor(text.trim());
    let rules = cursor.rules()?;
    if cursor.0.is_empty() { Ok(rules) } else { Err(cursor.0) }
}

/// What is left of the line. It never begins with a space.
#[derive(Clone, Copy)]
struct LineCursor<'t>(&'t str);

impl<'t> LineCursor<'t> {
    fn rules(&mut self) -> Parsed<'t, Vec<Rule>> {
        let rule = if self.eat("distinct(") {
            Rule::Distinct(self.items()?)
        } else if self.eat("ascending(") {
            Rule::Ascending(self.items()?)
        } else if self.eat("descending(") {
            Rule::Descending(self.items()?)
        } else if self.eat("acyclic(") {
            Rule::Acyclic(self.items()?)
        } else if self.eat("simple(") {
            Rule::Simple(self.items()?)
        } else if self.eat("connected(") {
            Rule::Connected(self.items_before(",")?, self.last_quantity()?)
        } else if self.eat("earlier(") {
            let (own, others) = (self.items_before(",")?, self.items_before(",")?);
            let rule = Rule::Earlier(own, others, self.literal()?);
            self.expect(")")?;
            rule
        } else if self.eat("same(") {
            Rule::Same(self.last_quantity()?)
        } else if self.eat("power_of_two(") {
            Rule::PowerOfTwo(self.last_quantity()?)
        } else if let Some(place) = self.attempt(Self::place, "in ") {
            self.membership(place)?
        } else if let Some(place) = self.attempt(Self::place, "like ") {
            Rule::Like(place, self.forms()?)
        } else if let Some(of) = self.attempt(Self::quantity, "%") {
            let divisor = self.literal_if(|&divisor: &i64| divisor > 0)?;
            self.expect("==")?;
            let remainder = self.literal_if(|remainder| (0..divisor).contains(remainder))?;
            Rule::Remainder { of, divisor, remainder }
        } else {
            return self.chain();
        };
        Ok(vec![rule])
    }

    fn chain(&mut self) -> Parsed<'t, Vec<Rule>> {
        let (mut left, mut rules) = (self.formula()?, Vec::new());
        while let Some((_, sign, is_turned)) = SIGNS.into_iter().find(|(word, ..)| self.eat(word)) {
            let right = self.formula()?;
            let before = std::mem::replace(&mut left, right.clone());
            rules.push(match is_turned {
                true => Rule::Compare(right, sign, before),
                false => Rule::Compare(before, sign, right),
            });
        }
        if rules.is_empty() { Err(self.0) } else { Ok(rules) }
    }

    fn membership(&mut self, place: Place) -> Parsed<'t, Rule> {
        let start = self.0;
        Ok(if start.starts_with('[') {
            Rule::OneOf(place, self.literal_if(|values: &Vec<_>| !values.is_empty())?)
        } else if start.starts_with('"') {
            Rule::Letters(place, Alphabet::parse(&self.literal::<String>()?).ok_or(start)?)
        } else {
            Rule::Among(place, self.place()?.items())
        })
    }

    fn forms(&mut self) -> Parsed<'t, Vec<TextForm>> {
        let start = self.0;
        let texts: Vec<String> = match start.starts_with('[') {
            true => self.literal_if(|texts: &Vec<_>| !texts.is_empty())?,
            false => vec![self.literal()?],
        };
        texts.iter().map(|text| TextForm::parse(text).ok_or(start)).collect()
    }

    fn formula(&mut self) -> Parsed<'t, Formula> {
        let mut products = Vec::new();
        loop {
            let factor = match () {
                () if self.eat("-") => -1.0,
                () if products.is_empty() || self.eat("+") => 1.0,
                () => return Ok(Formula(products)),
            };
            products.push(self.product(factor)?);
        }
    }

    fn product(&mut self, factor: f64) -> Parsed<'t, Product> {
        let mut product = Product { factor, quantities: Vec::new() };
        loop {
            if self.0.starts_with(|first: char| first.is_ascii_digit()) {
                let base = self.number()?;
                product.factor *= if self.eat("^") { base.powf(self.number()?) } else { base };
            } else {
                product.quantities.push(self.quantity()?);
            }
            if !self.eat("*") {
                return Ok(product);
            }
        }
    }

    /// Commas and underscores may part its digits.
    fn number(&mut self) -> Parsed<'t, f64> {
        let start = self.0;
        let digits = self.take_while(|letter| letter.is_ascii_digit() || ",_.e".contains(letter));
        digits.replace([',', '_'], "").parse().map_err(|_| start)
    }

    fn quantity(&mut self) -> Parsed<'t, Quantity> {
        let (measure, place) = if self.eat("len(") {
            (Measurement::Length, self.place()?)
        } else if self.eat("sum(") {
            (Measurement::Sum, self.place()?)
        } else if self.eat("count(") {
            let place = self.place()?;
            self.expect(",")?;
            (Measurement::Count(self.literal()?), place)
        } else {
            return Ok(Quantity { measure: Measurement::Number, place: self.place()? });
        };
        self.expect(")")?;
        Ok(Quantity { measure, place })
    }

    /// With the bracket after it.
    fn last_quantity(&mut self) -> Parsed<'t, Quantity> {
        let quantity = self.quantity()?;
        self.expect(")").map(|()| quantity)
    }

    fn items(&mut self) -> Parsed<'t, Place> {
        self.items_before(")")
    }

    /// A place with a letter, and the `mark` after it.
    fn items_before(&mut self, mark: &str) -> Parsed<'t, Place> {
        let start = self.0;
        let place = self.place()?;
        place.split_at_last_letter().ok_or(start)?;
        self.expect(mark)?;
        Ok(place)
    }

    fn place(&mut self) -> Parsed<'t, Place> {
        let parameter = self.take_while(Place::is_in_name);
        if parameter.is_empty() {
            return Err(self.0);
        }
        let mut indices = Vec::new();
        while self.eat("[") {
            let start = self.0;
            let word = self.take_while(char::is_alphanumeric);
            let is_new = |letter: &char| !indices.contains(&Index::Every(*letter));
            let letter = || word.parse().ok().filter(is_new).map(Index::Every);
            indices.push(word.parse().ok().map(Index::At).or_else(letter).ok_or(start)?);
            self.expect("]")?;
        }
        Ok(Place { parameter: parameter.to_owned(), indices })
    }

    /// What `read` reads, if `next` follows it. Otherwise nothing is taken.
    fn attempt<T>(&mut self, read: fn(&mut Self) -> Parsed<'t, T>, next: &str) -> Option<T> {
        let mut ahead = *self;
        let found = read(&mut ahead).ok().filter(|_| ahead.eat(next))?;
        *self = ahead;
        Some(found)
    }

    /// A value as JSON writes it.
    fn literal<T: DeserializeOwned>(&mut self) -> Parsed<'t, T> {
        self.literal_if(|_| true)
    }

    fn literal_if<T: DeserializeOwned>(&mut self, is_fit: impl Fn(&T) -> bool) -> Parsed<'t, T> {
        // A number or `true` must end where JSON would let it.
        let is_closed = self.0.starts_with(['"', '[']);
        let end = self.0.find([')', '=']).filter(|_| !is_closed).unwrap_or(self.0.len());
        let mut values = serde_json::Deserializer::from_str(&self.0[..end]).into_iter();
        let value = values.next().and_then(Result::ok).filter(is_fit).ok_or(self.0)?;
        self.0 = self.0[values.byte_offset()..].trim_start();
        Ok(value)
    }

    fn take_while(&mut self, belongs: fn(char) -> bool) -> &'t str {
        let (taken, rest) = self.0.split_at(self.0.find(|it| !belongs(it)).unwrap_or(self.0.len()));
        self.0 = rest.trim_start();
        taken
    }

    fn eat(&mut self, word: &str) -> bool {
        self.0.strip_prefix(word).map(|rest| self.0 = rest.trim_start()).is_some()
    }

    fn expect(&mut self, word: &str) -> Parsed<'t, ()> {
        if self.eat(word) { Ok(()) } else { Err(self.0) }
    }
}
