//! The numbers of a calculation. They stay exact, and are rounded only when they are printed.

use super::natural::Natural;
use super::values::Value;
use crate::diagnostic::Fault;
use crate::words::Words;

/// Above or below the line. A population has up to 39.
const MAX_DIGITS: usize = 200;
/// A result that ends within so many decimals is printed in full.
const EXACT_DECIMALS: usize = 4;
/// Any other has so many decimals, and at least as many digits after its first zeros.
const ROUNDED_DIGITS: usize = 2;

/// It is not kept in lowest terms. The denominator is not zero.
#[derive(Clone, Debug)]
pub struct Fraction {
    is_negative: bool,
    numerator: Natural,
    denominator: Natural,
}

impl Fraction {
    /// `None` if the fact is no number.
    pub fn of(value: &Value) -> Option<Self> {
        let (numerator, denominator) = match *value {
            Value::Number(number) => (number, 1),
            Value::Decimal(number) | Value::Share(number) => simplest_ratio(number),
            _ => return None,
        };
        Some(Self {
            is_negative: false,
            numerator: Natural::from_digits(&numerator.to_string()),
            denominator: Natural::from_digits(&denominator.to_string()),
        })
    }

    /// Reads the language's own format. A point that cannot be between thousands is a decimal point
    /// in every language.
    pub fn read(text: &str, words: &Words) -> Result<Self, Fault> {
        let (point, thousands) = (words.say("number.point"), words.say("number.thousands"));
        let bare = text.trim_end_matches('%').trim_end();
        let percent = if bare.len() < text.len() { 2 } else { 0 };
        let is_digits = |part: &str| part.bytes().all(|it| it.is_ascii_digit());
        let split_at = |point: &str| {
            let (whole, decimals) = bare.split_once(point).unwrap_or((bare, ""));
            let whole = ungrouped(whole, &thousands);
            let digits = format!("{whole}{decimals}");
            (!digits.is_empty() && is_digits(&digits)).then_some((digits, decimals.len()))
        };
        let (digits, decimals) = split_at(&point).or_else(|| split_at(".")).ok_or_else(|| {
            Fault::new(format!("`{text}` cannot be read as a number"))
                .hint(format!("write numbers as 12000 or 2{point}5"))
        })?;
        let number = Self {
            is_negative: false,
            numerator: Natural::from_digits(&digits),
            denominator: Natural::power_of_ten(decimals + percent),
        };
        number.bounded()
    }

    pub fn bounded(self) -> Result<Self, Fault> {
        if (self.numerator.digit_count()).max(self.denominator.digit_count()) > MAX_DIGITS {
            return Err(Fault::new(format!(
                "this calculation needs more than {MAX_DIGITS} digits"
            ))
            .hint("use smaller numbers, or fewer of them"));
        }
        Ok(self)
    }

    pub fn negated(mut self) -> Self {
        self.is_negative = !self.is_negative;
        self
    }

    pub fn plus(&self, other: &Self) -> Self {
        let own = self.numerator.times(&other.denominator);
        let others = other.numerator.times(&self.denominator);
        let (is_negative, numerator) = if self.is_negative == other.is_negative {
            (self.is_negative, own.plus(&others))
        } else if own.compare(&others).is_ge() {
            (self.is_negative, own.minus(&others))
        } else {
            (other.is_negative, others.minus(&own))
        };
        Self {
            is_negative,
            numerator,
            denominator: self.denominator.times(&other.denominator),
        }
    }

    pub fn times(&self, other: &Self) -> Self {
        Self {
            is_negative: self.is_negative != other.is_negative,
            numerator: self.numerator.times(&other.numerator),
            denominator: self.denominator.times(&other.denominator),
        }
    }

    /// `None` if `other` is zero.
    pub fn over(&self, other: &Self) -> Option<Self> {
        (!other.numerator.is_zero()).then(|| Self {
            is_negative: self.is_negative != other.is_negative,
            numerator: self.numerator.times(&other.denominator),
            denominator: self.denominator.times(&other.numerator),
        })
    }

    /// A rounded result keeps its last zeros, so that it does not pass for a whole number.
    pub fn say(&self, words: &Words) -> String {
        let exact = (0..=EXACT_DECIMALS).find(|&decimals| self.shifted(decimals).1.is_zero());
        let decimals = exact.unwrap_or_else(|| self.rounded_decimals());
        let (mut scaled, rest) = self.shifted(decimals);
        if rest.plus(&rest).compare(&self.denominator).is_ge() {
            scaled = scaled.plus(&Natural::power_of_ten(0));
        }
        let digits = scaled.digits(decimals + 1);
        let (whole, decimals) = digits.split_at(digits.len() - decimals);
        let mut text = words.grouped(whole);
        if !decimals.is_empty() {
            text = text + &words.say("number.point") + decimals;
        }
        if self.is_negative && !scaled.is_zero() {
            text.insert(0, '−');
        }
        text
    }

    fn rounded_decimals(&self) -> usize {
        let zeros = (self.denominator.digit_count()).saturating_sub(self.numerator.digit_count());
        let mut decimals = zeros.max(ROUNDED_DIGITS);
        while self.shifted(decimals).0.digit_count() < ROUNDED_DIGITS {
            decimals += 1;
        }
        decimals
    }

    /// Its digits up to so many decimals, and the remainder.
    fn shifted(&self, decimals: usize) -> (Natural, Natural) {
        let scaled = self.numerator.times(&Natural::power_of_ten(decimals));
        scaled.divided(&self.denominator)
    }
}

/// A mean or a share is a ratio of counts. Its continued fraction finds that ratio again, so that
/// a mean of three, times 3, is whole.
fn simplest_ratio(number: f64) -> (u128, u128) {
    let (mut ratio, mut before) = ((number as u128, 1), (1, 0));
    let mut rest = number.fract();
    while rest > 1e-12 && (ratio.0 as f64 / ratio.1 as f64 - number).abs() > number * 1e-15 {
        let whole = rest.recip() as u128;
        let next = (whole * ratio.0 + before.0, whole * ratio.1 + before.1);
        (before, ratio, rest) = (ratio, next, rest.recip().fract());
    }
    ratio
}

/// Without its separators, if they stand between thousands. A space does so in every language.
fn ungrouped(whole: &str, thousands: &str) -> String {
    let is_separator = |letter: char| letter.is_whitespace() || thousands.contains(letter);
    let groups: Vec<&str> = whole.split(is_separator).collect();
    let is_grouped = (1..=3).contains(&groups[0].len())
        && !whole.starts_with('0')
        && groups[1..].iter().all(|group| group.len() == 3);
    if is_grouped {
        groups.concat()
    } else {
        whole.into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::life::Random;

    fn natural(number: u128) -> Natural {
        Natural::from_digits(&number.to_string())
    }

    #[test]
    fn a_ratio_of_counts_is_found_again() {
        let mut random = Random::from_text("ratios");
        for _ in 0..20_000 {
            let (sum, count) = (random.next_u64() % 10_000_000, random.next_u64() % 5000 + 1);
            let (above, below) = simplest_ratio(sum as f64 / count as f64);
            assert_eq!(above * u128::from(count), below * u128::from(sum));
        }
    }

    #[test]
    fn long_arithmetic_agrees_with_the_machines() {
        let mut random = Random::from_text("naturals");
        for _ in 0..2000 {
            let [a, b] = [(); 2].map(|()| random.next_u64() >> (random.next_u64() % 64));
            let (a, b) = (u128::from(a), u128::from(b));
            assert_eq!(natural(a).digits(1), a.to_string());
            assert_eq!(natural(a).compare(&natural(b)), a.cmp(&b));
            assert_eq!(natural(a).plus(&natural(b)), natural(a + b));
            assert_eq!(natural(a + b).minus(&natural(b)), natural(a));
            assert_eq!(natural(a).times(&natural(b)), natural(a * b));
            let divided = natural(a * a).divided(&natural(b + 1));
            assert_eq!(
                divided,
                (natural(a * a / (b + 1)), natural(a * a % (b + 1)))
            );
        }
    }
}
