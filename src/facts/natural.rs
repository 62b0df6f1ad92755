//! Whole numbers of any size, by the methods taught at school. They are short, so speed is no concern.

use std::cmp::Ordering;

/// Decimal digits, the units first, without zeros at the top.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Natural(Vec<u8>);

impl Natural {
    /// `digits` holds nothing else.
    pub fn from_digits(digits: &str) -> Self {
        Self::carried(digits.bytes().rev().map(|digit| i32::from(digit - b'0')))
    }

    pub fn power_of_ten(zeros: usize) -> Self {
        Self([vec![0; zeros], vec![1]].concat())
    }

    /// From the sums of columns, which may be any number so long as the whole is not negative.
    fn carried(columns: impl IntoIterator<Item = i32>) -> Self {
        let (mut digits, mut carry) = (Vec::new(), 0);
        for column in columns {
            digits.push((column + carry).rem_euclid(10) as u8);
            carry = (column + carry).div_euclid(10);
        }
        while carry > 0 {
            digits.push((carry % 10) as u8);
            carry /= 10;
        }
        while digits.pop_if(|digit| *digit == 0).is_some() {}
        Self(digits)
    }

    pub fn is_zero(&self) -> bool {
        self.0.is_empty()
    }

    /// Zero has none.
    pub fn digit_count(&self) -> usize {
        self.0.len()
    }

    /// With zeros in front, up to `least` digits.
    pub fn digits(&self, least: usize) -> String {
        let places = (0..self.0.len().max(least)).rev();
        places.map(|at| self.digit(at).to_string()).collect()
    }

    fn digit(&self, place: usize) -> i32 {
        self.0.get(place).map_or(0, |&digit| digit.into())
    }

    pub fn compare(&self, other: &Self) -> Ordering {
        let by_digits = || self.0.iter().rev().cmp(other.0.iter().rev());
        self.0.len().cmp(&other.0.len()).then_with(by_digits)
    }

    pub fn plus(&self, other: &Self) -> Self {
        let places = 0..self.0.len().max(other.0.len());
        Self::carried(places.map(|at| self.digit(at) + other.digit(at)))
    }

    /// `other` is not larger.
    pub fn minus(&self, other: &Self) -> Self {
        Self::carried((0..self.0.len()).map(|at| self.digit(at) - other.digit(at)))
    }

    pub fn times(&self, other: &Self) -> Self {
        let mut columns = vec![0; self.0.len() + other.0.len()];
        for (shift, &factor) in self.0.iter().enumerate() {
            for (column, &digit) in columns[shift..].iter_mut().zip(&other.0) {
                *column += i32::from(factor * digit);
            }
        }
        Self::carried(columns)
    }

    /// The quotient and the remainder. `divisor` is not zero.
    pub fn divided(&self, divisor: &Self) -> (Self, Self) {
        let (mut quotient, mut rest) = (vec![0; self.0.len()], Self::default());
        for (place, &digit) in self.0.iter().enumerate().rev() {
            rest = Self::carried([digit].into_iter().chain(rest.0).map(i32::from));
            while rest.compare(divisor).is_ge() {
                rest = rest.minus(divisor);
                quotient[place] += 1;
            }
        }
        (Self::carried(quotient), rest)
    }
}
