use super::exercise::ExerciseResults;
use super::feedback::feedback_data;
use super::heat::{decisions, heat_maps};
use super::verdict::Verdict;
use super::{feedback, report};
use crate::diagnostic::SourceFile;
use crate::exercise::Brief;
use crate::export::Templates;
use crate::export::html::Pages;
use crate::export::pdf::Typesetter;
use crate::lesson::Settings;
use crate::life::{Cell, Pattern, Rect};
use crate::marking::{
    Attempt, ClassMarks, Column, Comparison, Decision, GridAttempt, Notice, Outcome, PartMark,
    PupilMarks, Score, TableCell, percent,
};

const HOSTILE: &str = "<script>alert(\"1\")</script> #panic() {{ title }} $x$ ]";

/// Of the first column, which is worth 4 points.
fn part(outcome: Outcome, hundredths: Option<u64>, attempts: Vec<Attempt>) -> PartMark {
    PartMark {
        column: 0,
        label: "Exercise 1".into(),
        prompt: "Draw the next generation.".into(),
        question: "same".into(),
        answer_id: String::new(),
        points: 4,
        outcome,
        computed: hundredths.map(Score),
        given: None,
        comment: String::new(),
        start: None,
        has_other_words: false,
        mistakes: Vec::new(),
        attempts,
        key: Brief::default(),
    }
}

/// A grid whose corner is at `left`, 0, with these cells of its top row wrong.
fn drawing(question: &str, left: i64, wrong: &[i64]) -> PartMark {
    let decision = |x: i64| Decision {
        was_alive: x == 0,
        neighbours: 3,
        is_wrong: wrong.contains(&x),
    };
    let grid = GridAttempt {
        field: "1.2".into(),
        label: "Generation 1".into(),
        area: Rect::new(left, 0, 3, 3),
        hexagonal: false,
        symbols: Vec::new(),
        given: Pattern::default(),
        drawn: Pattern::default(),
        signs: Vec::new(),
        comparison: Some(Comparison {
            key: Pattern::from_states([(Cell::new(left, 0), 1)]),
            wrong: wrong.iter().map(|x| Cell::new(left + x, 0)).collect(),
            is_tried: true,
            decisions: (0..3).map(decision).collect(),
        }),
        is_right: Some(wrong.is_empty()),
    };
    PartMark {
        question: question.into(),
        ..part(Outcome::Wrong, Some(0), vec![Attempt::Grid(grid.into())])
    }
}

/// One pupil for each part.
fn class(parts: impl IntoIterator<Item = PartMark>) -> ClassMarks {
    let pupil = |(index, part)| PupilMarks {
        name: format!("Pupil {index}"),
        identity: format!("pupil {index}"),
        file: format!("{index}.json"),
        sheet: String::new(),
        level: String::new(),
        parts: vec![part],
    };
    ClassMarks {
        lesson: "quiz".into(),
        title: "Quiz".into(),
        course_title: "Life".into(),
        settings: Settings::default(),
        words: Templates::default().words("en").unwrap(),
        columns: vec![Column {
            label: "Exercise 1".into(),
            prompt: "Draw the next generation.".into(),
            points: 4,
        }],
        pupils: parts.into_iter().enumerate().map(pupil).collect(),
        absent: Vec::new(),
        notices: Vec::new(),
    }
}

/// `text` is in every place that a pupil or a file can fill.
fn class_that_wrote(text: &str) -> ClassMarks {
    let attempts = vec![
        Attempt::Text(text.into()),
        Attempt::Short {
            label: "A".into(),
            answer: text.into(),
            key: "3".into(),
            is_right: Some(false),
        },
        Attempt::Table {
            head: vec!["Cells".into()],
            rows: vec![vec![TableCell::Written(text.into())]],
        },
    ];
    let mut written = part(Outcome::ForTeacher, None, attempts);
    written.comment = text.into();
    written.mistakes = vec!["births were missed".into()];
    let mut marks = class([written, drawing("same", 0, &[1])]);
    marks.pupils[0].name = text.into();
    marks.absent = vec![text.into()];
    marks.notices = vec![Notice {
        file: text.into(),
        cause: text.into(),
        hint: text.into(),
        is_marked: false,
    }];
    marks
}

fn rate(parts: impl IntoIterator<Item = PartMark>) -> Option<f64> {
    ExerciseResults::all(&class(parts))[0].success_rate()
}

#[test]
fn a_rate_is_the_share_of_points_among_the_answers_that_have_a_score() {
    let waiting = || part(Outcome::ForTeacher, None, Vec::new());
    let gap = || part(Outcome::Unanswered, Some(0), Vec::new());
    let half = part(Outcome::PartlyRight, Some(200), Vec::new());
    let overridden = PartMark {
        given: Some(Score::whole(4)),
        ..part(Outcome::Wrong, Some(0), Vec::new())
    };
    assert_eq!(Verdict::of(&overridden), Verdict::Right);
    assert_eq!(rate([half, overridden, gap(), waiting()]), Some(0.5));
    assert_eq!(rate([gap(), waiting()]), None);
    assert_eq!(rate([gap()]), Some(0.0));
}

#[test]
fn numbers_follow_the_language_and_round_to_neither_none_nor_all() {
    let words = Templates::default().words("de").unwrap();
    let scores = [200, 250, 205].map(|it| Score(it).text(&words));
    assert_eq!(scores, ["2", "2,5", "2,05"]);
    assert_eq!(percent(0.145), 15);
    assert_eq!([0.0, 0.001, 0.999, 1.0].map(percent), [0, 1, 99, 100]);
}

#[test]
fn the_summary_has_the_mean_and_the_median() {
    let marks = class([0, 100, 200, 400].map(|it| part(Outcome::PartlyRight, Some(it), vec![])));
    let page = report(&marks, &Templates::default()).unwrap();
    assert!(page.contains("44% <small>1.75 ") && page.contains("38% <small>1.5 "));
}

#[test]
fn heat_maps_count_by_question_if_there_are_few_and_else_by_position() {
    // For each map: whether it shows the pattern, its pupils, and the counts of its top row.
    let maps = |questions: [&str; 4]| {
        let grids: [(i64, &[i64]); 4] = [(5, &[0, 1]), (5, &[1]), (-2, &[1]), (-2, &[])];
        let parts = questions.into_iter().zip(grids);
        let marks = class(parts.map(|(question, (left, wrong))| drawing(question, left, wrong)));
        let maps = heat_maps(&marks.words, &ExerciseResults::all(&marks)[0].answers);
        let summary = maps.iter().map(|map| {
            let count = |x| map.wrong.get(&Cell::new(x, 0)).copied().unwrap_or(0);
            (map.key.is_some(), map.pupils, [0, 1, 2].map(count))
        });
        summary.collect::<Vec<_>>()
    };
    assert_eq!(maps(["a"; 4]), [(true, 4, [1, 3, 0])]);
    assert_eq!(
        maps(["a", "a", "b", "b"]),
        [(true, 2, [1, 2, 0]), (true, 2, [0, 1, 0])]
    );
    assert_eq!(maps(["a", "b", "c", "d"]), [(false, 4, [1, 3, 0])]);
}

#[test]
fn decisions_are_summed_over_different_patterns() {
    let marks = class([drawing("a", 0, &[0, 1]), drawing("b", 4, &[0])]);
    assert_eq!(
        decisions(&ExerciseResults::all(&marks)[0].answers),
        [((true, 3), (2, 2)), ((false, 3), (1, 4))].into()
    );
}

#[test]
fn names_and_answers_stay_text_in_the_report() {
    let page = report(&class_that_wrote(HOSTILE), &Templates::default()).unwrap();
    assert!(!page.contains("<script"));
    // Three of a notice, one absent, three names, four answers and a comment.
    assert_eq!(page.matches("&lt;script&gt;").count(), 12);
    assert_eq!(page.matches("#panic() {{ title }}").count(), 12);
}

#[test]
fn the_report_and_the_lessons_cannot_break_each_other() {
    let broken = |name: &str| {
        let mut templates = Templates::default();
        let source = SourceFile::new(name, "{% if");
        templates.own.insert(name.into(), source);
        let has_pages = Pages::new(&templates).is_ok();
        (has_pages, report(&class([]), &templates).is_ok())
    };
    assert_eq!(broken("report.html"), (true, false));
    assert_eq!(broken("base.html"), (false, true));
}

#[test]
fn a_sheet_shortens_long_answers_and_leaves_out_empty_parts_without_points() {
    let written = |text: String| part(Outcome::ForTeacher, None, vec![Attempt::Text(text)]);
    let optional = PartMark {
        points: 0,
        ..part(Outcome::Unanswered, Some(0), Vec::new())
    };
    let texts = ["w".repeat(20_000), "a\n".repeat(500), "a\n\n\n\nb".into()];
    let data = feedback_data(&class(texts.map(written).into_iter().chain([optional])));
    let shown = |pupil: usize| &data["pupils"][pupil]["parts"][0];
    for pupil in [0, 1] {
        let text = shown(pupil)["passages"][0].as_str().unwrap();
        assert!(text.chars().count() < 1600 && text.lines().count() < 15);
        assert!(text.split(['\u{200b}', '\n']).all(|word| word.len() < 30));
        assert_eq!(shown(pupil)["shortened"], true);
    }
    assert_eq!(shown(2)["passages"][0], "a\n\nb");
    assert_eq!(shown(2)["shortened"], false);
    assert_eq!(data["pupils"][3]["parts"], serde_json::json!([]));
}

#[test]
fn a_sheet_has_the_right_grid_only_beside_a_wrong_one_and_no_other_name() {
    let data = feedback_data(&class([drawing("a", 0, &[1]), drawing("a", 0, &[])]));
    let pictures = |pupil: usize| {
        data["pupils"][pupil]["parts"][0]["grids"][0]
            .as_array()
            .unwrap()
    };
    let captions = |pupil| Vec::from_iter(pictures(pupil).iter().map(|it| &it["caption"]));
    assert_eq!(captions(0), ["Your answer", "Right answer"]);
    assert_eq!(captions(1), ["Your answer"]);
    let alt = pictures(0)[0]["alt"].as_str().unwrap();
    assert!(alt.ends_with("Wrong: row 1, column 2."));
    assert!(!data["pupils"][0].to_string().contains("Pupil 1"));
}

#[test]
fn any_text_gives_an_accessible_page_for_each_pupil_and_at_most_one_warning() {
    let typesetter = Typesetter {
        templates: &Templates::default(),
        installed_fonts: &|| None,
    };
    let text = format!("{HOSTILE} 漢字 🦕\u{fe0f} \u{e000}\u{feff}\u{1}");
    let printed = feedback(&class_that_wrote(&text), &typesetter).unwrap();
    assert!(printed.is_accessible);
    let [warning] = &printed.warnings[..] else {
        panic!("{:?}", printed.warnings);
    };
    assert!(warning.render(false).contains("U+6F22"));
    let pdf = String::from_utf8_lossy(&printed.pdf);
    assert!(pdf.contains("<xmpTPg:NPages>2<"));
}
