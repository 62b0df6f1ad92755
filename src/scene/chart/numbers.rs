//! Round numbers, and how a chart writes numbers.
//!
//! Powers of ten go through decimal text, since `log10` and `powi` differ between platforms.

/// A language's signs within a number.
#[derive(Clone, Debug, Default)]
pub struct Notation {
    pub point: String,
    pub thousands: String,
}

impl Notation {
    /// Digits are grouped from five on, and very long numbers get a power of ten.
    pub fn write(&self, value: f64) -> String {
        let (size, power) = (tidy(value.abs()), exponent(value));
        let sign = if value < 0.0 { "−" } else { "" };
        if !(-5..12).contains(&power) {
            let raised = |digit: char| match digit.to_digit(10) {
                Some(digit) => "⁰¹²³⁴⁵⁶⁷⁸⁹".chars().nth(digit as usize),
                None => Some('⁻'),
            };
            let raised: String = power.to_string().chars().filter_map(raised).collect();
            return match self.write(size / ten_to(power)).as_str() {
                "1" => format!("{sign}10{raised}"),
                factor => format!("{sign}{factor}×10{raised}"),
            };
        }
        let digits = size.to_string();
        let (whole, fraction) = digits.split_once('.').unwrap_or((&digits, ""));
        let mut text = whole.to_owned();
        if whole.len() > 4 {
            for at in (1..whole.len() - 2).rev().step_by(3) {
                text.insert_str(at, &self.thousands);
            }
        }
        let point = if fraction.is_empty() { "" } else { &self.point };
        format!("{sign}{text}{point}{fraction}")
    }

    /// With four digits, or all those of its whole part.
    pub fn write_briefly(&self, value: f64) -> String {
        let is_long = (1e3..1e12).contains(&value.abs());
        self.write(if is_long {
            value.round()
        } else {
            with_digits(value, 4)
        })
    }
}

fn with_digits(value: f64, digits: usize) -> f64 {
    format!("{value:.*e}", digits - 1).parse().unwrap_or(value)
}

/// Without the noise of binary fractions, so that three times 0.1 is 0.3.
pub fn tidy(value: f64) -> f64 {
    with_digits(value, 12) + 0.0
}

/// The power of ten of its first digit.
pub(super) fn exponent(value: f64) -> i32 {
    let text = format!("{:e}", tidy(value));
    let power = text.split_once('e').and_then(|(_, it)| it.parse().ok());
    power.unwrap_or(0)
}

pub(super) fn ten_to(power: i32) -> f64 {
    format!("1e{power}").parse().unwrap_or(1.0)
}

/// The greatest power of ten that is at most this.
pub fn power_below(value: f64) -> f64 {
    ten_to(exponent(value))
}

/// The least of 1, 2 and 5 times a power of ten that is at least this.
pub fn round_step(least: f64) -> f64 {
    let steps = [1.0, 2.0, 5.0, 10.0].map(|factor| tidy(factor * power_below(least)));
    let found = steps.into_iter().find(|&step| step >= tidy(least));
    found.unwrap_or(least)
}
