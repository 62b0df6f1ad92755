//! Whether a typed answer is the key's. The page's script has the same rules, and both are tested
//! against `tests/data/typed-answers.json`.

use unicode_normalization::UnicodeNormalization;

/// With one of these, an answer that holds the right number may mean another.
const SIGNS: [char; 11] = ['-', '−', '+', '/', '*', '×', '^', '<', '>', '≠', '?'];
const HEDGES: [&str; 9] = ["not", "no", "or", "nicht", "kein", "oder", "pas", "ou", "o"];
const LONGEST_WORDED_NUMBER: usize = 40;

pub fn is_right(key: &str, typed: &str) -> bool {
    let (key, typed) = (comparable(key), comparable(typed));
    !typed.is_empty() && (typed == key || only_number(&typed) == Some(&key))
}

/// The 2 of "period 2" or "2 generations".
fn only_number(typed: &str) -> Option<&str> {
    let mut words = typed.split(|it: char| !it.is_alphabetic());
    if typed.chars().count() > LONGEST_WORDED_NUMBER
        || typed.contains(SIGNS)
        || words.any(|word| HEDGES.contains(&word))
    {
        return None;
    }
    let runs = typed.split(|it: char| !it.is_ascii_digit());
    match runs.filter(|run| !run.is_empty()).collect::<Vec<_>>()[..] {
        [digits] => Some(without_leading_zeros(digits)),
        _ => None,
    }
}

fn without_leading_zeros(mut text: &str) -> &str {
    while text.starts_with('0') && text[1..].starts_with(|it: char| it.is_ascii_digit()) {
        text = &text[1..];
    }
    text
}

/// Without the case, spacing and punctuation that no teacher would mark.
fn comparable(text: &str) -> String {
    let lower = text.nfkc().collect::<String>().to_lowercase();
    let trimmed = lower.trim();
    let letters: Vec<char> = trimmed
        .strip_suffix(['.', '!'])
        .unwrap_or(trimmed)
        .chars()
        .collect();
    let mut plain = String::new();
    for (index, &letter) in letters.iter().enumerate() {
        let (before, after) = (letters[..index].last(), &letters[index + 1..]);
        let follows_digit = before.is_some_and(char::is_ascii_digit);
        let digits_after = after
            .iter()
            .take(4)
            .take_while(|it| it.is_ascii_digit())
            .count();
        let joins_words = || {
            before.is_some_and(|it| it.is_alphabetic())
                && after.first().is_some_and(|it| it.is_alphabetic())
        };
        let is_separator = matches!(letter, ',' | '.') || letter.is_whitespace();
        let is_below_one = matches!(letters[..index], ['0'] | ['-' | '−', '0']);
        match letter {
            // Between thousands.
            _ if is_separator && follows_digit && digits_after == 3 && !is_below_one => {}
            ',' if follows_digit && digits_after > 0 => plain.push('.'),
            '−' => plain.push('-'),
            '’' => plain.push('\''),
            '-' if joins_words() => plain.push(' '),
            _ if letter.is_whitespace() && plain.ends_with(' ') => {}
            _ if letter.is_whitespace() => plain.push(' '),
            _ => plain.push(letter),
        }
    }
    without_last_zeros(without_leading_zeros(&plain)).into()
}

/// 2.50 is 2.5, but 2.0 is no count.
fn without_last_zeros(text: &str) -> &str {
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|it| it.is_ascii_digit());
    let shorter = text.trim_end_matches('0');
    match shorter.strip_prefix('-').unwrap_or(shorter).split_once('.') {
        Some((whole, decimals)) if is_digits(whole) && is_digits(decimals) => shorter,
        _ => text,
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn typed_answers_are_judged_as_in_the_page() {
        let table = include_str!("../../tests/data/typed-answers.json");
        let cases: Vec<(String, String, bool)> = serde_json::from_str(table).unwrap();
        assert!(!cases.is_empty());
        for (key, typed, is_right) in cases {
            assert_eq!(
                super::is_right(&key, &typed),
                is_right,
                "{typed:?} for {key:?}"
            );
        }
    }
}
