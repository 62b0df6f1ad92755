//! The teacher's scores outlast marking again.

use serde_json::json;

use super::{Work, marking, notices, points};
use crate::compile::tests::support::assert_holds;
use crate::diagnostic::SourceFile;
use crate::marking::{Book, BookFile, ClassMarks, Scores};

const LESSON: &str = "> [!QUESTION] points: 3\n> Why?\n\n```life exercise\n\nOOO\n```\n";

/// Marks these names and answers, as a host does with the files that the teacher has saved.
fn mark_again(
    stored: &mut String,
    answers: &[(&str, &str)],
    saved: &[(BookFile, &str)],
) -> Result<(ClassMarks, Book), String> {
    let work = Work::of(LESSON);
    let file = |&(name, text): &(&str, &str)| {
        work.clone()
            .by(name)
            .with(1, json!({ "text": text }))
            .file(name)
    };
    let mut marking = marking(LESSON, &Vec::from_iter(answers.iter().map(file)), None);
    let mut scores = Scores::parse(stored).unwrap_or_else(|_| Scores::new("a"));
    let source = |&(file, text): &(BookFile, &str)| (file, SourceFile::new(file.name(), text));
    let saved: Vec<_> = saved.iter().map(source).collect();
    scores
        .take_from(&saved, &marking.class)
        .map_err(|it| it.render(false))?;
    scores.apply(&mut marking.class);
    let book = marking.book();
    scores.record_book(&marking.class, &book);
    *stored = scores.to_json();
    Ok((marking.class, book))
}

fn scores(class: &ClassMarks) -> Vec<Option<f64>> {
    class
        .pupils
        .iter()
        .flat_map(|it| it.parts.iter().map(points))
        .collect()
}

const CLASS: [(&str, &str); 2] = [("-Ana", "So."), ("Łukasz", "Thus.")];

#[test]
fn scores_stay_with_the_answer_that_was_read() {
    let mut stored = String::new();
    mark_again(&mut stored, &CLASS, &[]).unwrap();
    // Sorted, with a column moved, and saved with semicolons in an encoding that has no Ł.
    let written = "NAME;exercise;Score;Comment\n?ukasz;Exercise 1;1,5;=good\n'-Ana;Exercise 1;;\n";
    let marks = "7b\nName\tMine\tExercise 2 (2 points)\tExercise 1 (3 points)\n-Ana\tx\t½\t2/3\n";
    let saved = [(BookFile::Marks, marks), (BookFile::Written, written)];
    let expected = [Some(2.0), Some(0.5), Some(1.5), Some(0.0)];
    let (class, book) = mark_again(&mut stored, &CLASS, &saved).unwrap();
    assert_eq!(scores(&class), expected);
    assert_eq!(class.pupils[1].parts[0].comment, "=good");

    let unchanged =
        BookFile::ALL.map(|file| (file, book.text(file).trim_start_matches('\u{feff}')));
    mark_again(&mut stored, &CLASS[..1], &unchanged).unwrap();
    let (class, _) = mark_again(&mut stored, &CLASS, &[]).unwrap();
    assert_eq!(scores(&class), expected);
    assert_eq!(class.pupils[1].parts[0].comment, "=good");

    let (class, _) = mark_again(&mut stored, &[CLASS[0], ("Łukasz", "Rewritten.")], &[]).unwrap();
    assert_eq!(scores(&class), [Some(2.0), Some(0.5), None, Some(0.0)]);
    assert_holds(
        &notices(&class),
        &["you gave 1.5 for Exercise 1, but the answer has changed"],
    );

    let emptied = "Name,Exercise 1 (3 points),Exercise 2 (2 points)\n-Ana,,\n";
    let (class, _) = mark_again(&mut stored, &CLASS[..1], &[(BookFile::Marks, emptied)]).unwrap();
    assert_eq!(scores(&class), [None, Some(0.0)]);
}

#[test]
fn a_score_that_cannot_be_read_stops_the_marking_at_its_line() {
    let mut stored = String::new();
    mark_again(&mut stored, &CLASS, &[]).unwrap();
    let marks = (BookFile::Marks, "Name,Exercise 1 (3 points)\n-Ana,1\n");
    for (text, said) in [
        (
            "Name,Exercise,Score\n-Ana,Exercise 1,4\n",
            "`4` is not a score from 0 to 3",
        ),
        (
            "Name,Exercise,Score\n-Ana,Exercise 1,01-Feb\n",
            "not a score",
        ),
        ("Name,Exercise,Score\n-Ana,Exercise 1,-1\n", "not a score"),
        ("Name,Exercise,Score\n-Ana,Exercise 1,1,5\n", "more cells"),
        (
            "Name,Exercise,Score\n-Ana,Exercise 1,2\n",
            "line 2 of marks.csv says something else",
        ),
        ("\nName,Exercise,Points\n", "no column is headed `Score`"),
    ] {
        let error = mark_again(&mut stored, &CLASS, &[marks, (BookFile::Written, text)]).err();
        assert_holds(&error.unwrap(), &[said, "written.csv:2"]);
    }
}

#[test]
fn without_the_stored_scores_a_book_still_gives_those_of_written_answers() {
    let marks = "Name,Exercise 1 (3 points),Exercise 2 (2 points)\n-Ana,3,2\n";
    let (class, _) =
        mark_again(&mut String::new(), &CLASS[..1], &[(BookFile::Marks, marks)]).unwrap();
    assert_eq!(scores(&class), [Some(3.0), Some(0.0)]);
}
