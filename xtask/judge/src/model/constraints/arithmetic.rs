//! Builds formulas from numbers and quantities.

use std::ops::{Add, Mul, Neg, Sub};

use super::{Formula, Product, Quantity};

impl From<f64> for Formula {
    fn from(factor: f64) -> Self {
        Self(vec![Product { factor, quantities: Vec::new() }])
    }
}

impl From<Quantity> for Formula {
    fn from(quantity: Quantity) -> Self {
        Self(vec![Product { factor: 1.0, quantities: vec![quantity] }])
    }
}

impl Add for Formula {
    type Output = Self;

    fn add(mut self, other: Self) -> Self {
        self.0.extend(other.0);
        self
    }
}

impl Neg for Formula {
    type Output = Self;

    fn neg(self) -> Self {
        self * Self::from(-1.0)
    }
}

impl Sub for Formula {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        self.add(-other)
    }
}

impl Mul for Formula {
    type Output = Self;

    fn mul(self, other: Self) -> Self {
        let pairs = self.0.iter().flat_map(|left| other.0.iter().map(move |right| (left, right)));
        let products = pairs.map(|(left, right)| Product {
            factor: left.factor * right.factor,
            quantities: [&left.quantities[..], &right.quantities].concat(),
        });
        Self(products.collect())
    }
}
