//! The titles under which a sheet lists its answers, or speaks to the teacher.

use super::labels::{Label, is_among, says_nothing, words};

/// Each says by itself that answers follow. "Answer" may be an instruction, and a worked example
/// has a "Solution".
const KEYS: &str = "answers solutions antworten lösungen musterlösung lösungsblatt \
     lösungsschlüssel erwartungshorizont réponses corrigé corrigés respuestas soluciones \
     solucionario";
/// What answers may belong to.
const SHEETS: &str = "worksheet quiz test exam homework practice lesson activity part section \
     appendix exercises questions problems tasks all teil den aufgaben übungen zum arbeitsblatt \
     partie aux des exercices parte los las ejercicios preguntas";
/// A word of the first list, and then one of the second.
const PAIRS: [(&str, &str); 5] = [
    ("answer answers solution solutions", "key keys guide manual"),
    ("mark marking", "scheme guide key"),
    (
        "teacher teachers instructor",
        "guide notes key edition copy version manual",
    ),
    ("worksheet quiz exam homework exercise", "answers solutions"),
    ("guide guía", "professeur enseignant profesor docente"),
];

/// "Part 5: Solutions" is one, and "Counting solutions" is not.
pub fn is_key_title(title: &str) -> bool {
    let is_numbered = title.contains(|sign: char| sign.is_ascii_digit());
    let title = title.replace(" - ", ":");
    (is_numbered && Label::of(&title.replace(':', " ")) == Some(Label::Answer))
        || title.split([':', '(', '–', '—', '|', '{']).any(names_key)
}

fn names_key(part: &str) -> bool {
    let counts = |word: &String| word.chars().count() > 1 && !is_among(word, "du del de");
    let words: Vec<String> = words(part).filter(counts).collect();
    let is_plain = |word: &String| {
        is_among(word, KEYS)
            || is_among(word, SHEETS)
            || is_among(word, "the exercise question task ii iii iv")
            || says_nothing(word)
    };
    let is_pair = |[first, second]: &[String; 2]| {
        let mut pairs = PAIRS.iter();
        pairs.any(|(firsts, seconds)| is_among(first, firsts) && is_among(second, seconds))
    };
    // "Make your own answer key" and "Check with the answer key" speak to students.
    let is_task = |before: &[String]| {
        before.iter().any(|word| word == "your")
            || (before.len() > 1 && before.last().is_some_and(|it| is_among(it, "the an")))
    };
    let pair = words.array_windows().position(is_pair);
    pair.is_some_and(|at| !is_task(&words[..at]))
        || (words.iter().all(is_plain) && words.iter().any(|word| is_among(word, KEYS)))
}
