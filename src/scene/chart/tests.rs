use super::axis::Axis;
use super::*;
use crate::scene::{Ink, Outline, Scene, Text};

const SIZE: Size = Size {
    width: 260.0,
    height: 150.0,
    text_size: 9.0,
};

fn notation() -> Notation {
    Notation {
        point: ",".into(),
        thousands: ".".into(),
    }
}

fn chart(across: Across, mark: Mark, values: Vec<Option<f64>>, is_log: bool) -> DataChart {
    DataChart {
        across,
        x: Quantity::default(),
        y: Quantity {
            is_log,
            ..Quantity::default()
        },
        series: vec![Values {
            name: String::new(),
            values,
        }],
        mark,
        shows_values: true,
        notation: notation(),
    }
}

#[track_caller]
fn assert_legible(scene: &Scene) {
    let area = |text: &Text| {
        let left = text.at.0 - text.width() * text.anchor.share();
        [
            left,
            left + text.width(),
            text.at.1 - 0.7 * text.size,
            text.at.1,
        ]
    };
    for (index, text) in scene.texts.iter().enumerate() {
        let [left, right, top, bottom] = area(text);
        let is_inside =
            left > -1.0 && right < scene.width + 1.0 && top > -1.0 && bottom <= scene.height;
        assert!(is_inside, "{text:?}");
        for other in &scene.texts[..index] {
            let [a, b, c, d] = area(other);
            assert!(
                right <= a || b <= left || bottom <= c || d <= top,
                "{text:?} {other:?}"
            );
        }
    }
}

#[test]
fn counts_get_whole_ticks_inside_the_scene() {
    let series = Series {
        samples: vec![(0.0, 3.0), (1.0, 2.0), (2.0, 0.0)],
        ..Series::default()
    };
    let chart = Chart {
        series: vec![series],
        ..Chart::default()
    };
    let mut scene = chart.draw(400.0, 150.0, 9.0).unwrap();
    scene.texts.retain(|text| !text.text.is_empty());
    let ticks = &scene.texts;
    assert!(
        ticks.len() >= 4 && ticks.iter().all(|tick| tick.text.parse::<u8>().is_ok()),
        "{ticks:?}"
    );
    assert_legible(&scene);
}

#[test]
fn thinning_keeps_the_peak_and_the_gaps() {
    let samples: Vec<Sample> = (0..50_000)
        .map(|x| (f64::from(x), f64::from(x == 31_337)))
        .collect();
    let pieces = lines::pieces(&samples, false, |(x, _)| !(100.0..200.0).contains(&x));
    assert_eq!(pieces.len(), 2);
    assert!(pieces[1].len() <= 2000 && pieces[1].contains(&(31_337.0, 1.0)));
    assert_eq!(
        lines::pieces(&samples, true, |_| true)[0][..100],
        samples[..100]
    );
}

#[test]
fn numbers_are_written_as_the_language_does() {
    let written =
        [1103.0, -17_331.5, 0.1 * 3.0, 123_456.0, 1e15, 2.5e-9, 0.0].map(|it| notation().write(it));
    assert_eq!(
        written,
        [
            "1103",
            "−17.331,5",
            "0,3",
            "123.456",
            "10¹⁵",
            "2,5×10⁻⁹",
            "0"
        ]
    );
}

#[test]
fn a_log_axis_has_round_ticks() {
    let ticks = |low, high| {
        let axis = Axis::log_around(low, high, 7, &|value| value.to_string());
        Vec::from_iter(axis.ticks.into_iter().map(|tick| tick.1)).join(" ")
    };
    assert_eq!(ticks(3.0, 1103.0), "1 10 100 1000");
    assert_eq!(ticks(1.0, 48.0), "1 2 5 10 20 50");
    assert_eq!(ticks(0.004, 0.7), "0.001 0.01 0.1 1");
    assert_eq!(ticks(1.0, 1e9), "1 100 10000 1000000 100000000");
}

#[test]
fn bars_are_as_long_as_their_values_and_a_missing_one_has_none() {
    let lengths = |is_log| {
        let names = Across::Names(["a", "b", "c", "d", "e"].map(String::from).into());
        let values = vec![Some(10.0), None, Some(100.0), Some(0.0), Some(1000.0)];
        let scene = chart(names, Mark::Bars, values, is_log)
            .draw(0..5, SIZE)
            .unwrap();
        assert!(scene.texts.iter().any(|text| text.text == "?"));
        let bars = scene.paths.iter().filter(|it| it.fill == Some(Ink::Shade1));
        let length = |bar: &Outline| match bar {
            Outline::Polygon(corners) => corners[2].1 - corners[0].1,
            _ => 0.0,
        };
        let lengths: Vec<f32> = bars.flat_map(|it| &it.outlines).map(length).collect();
        <[f32; 3]>::try_from(lengths).unwrap()
    };
    let [a, b, c] = lengths(false);
    assert!((c / 100.0 - a).abs() < 0.1 && (c / 10.0 - b).abs() < 0.1);
    let [a, b, c] = lengths(true);
    assert!(a > 5.0 && ((c - b) - (b - a)).abs() < 0.2);
}

#[test]
fn any_names_are_all_written_and_none_collide() {
    for count in [1, 3, 7, 20, 120] {
        for words in [0, 1, 9] {
            let name = |row: usize| format!("{}n{row}", "Longish ".repeat(words * (row % 2)));
            let names = Across::Names((0..count).map(name).collect());
            let values = (0..count).map(|row| Some(row as f64 * 37.0 - 50.0));
            let chart = chart(names, Mark::Bars, values.collect(), false);
            let mut written = 0;
            for rows in chart.parts(SIZE, 400.0) {
                let scene = chart.draw(rows, SIZE).unwrap();
                assert_legible(&scene);
                assert!(scene.height <= 400.0);
                let words = scene.texts.iter().flat_map(|text| text.text.split(' '));
                written += words.filter(|word| word.starts_with('n')).count();
            }
            assert_eq!(written, count);
        }
    }
}

#[test]
fn any_two_numbers_get_legible_axes() {
    let numbers = [
        -1e100,
        -3.0,
        0.0,
        1e-100,
        0.1,
        0.3,
        1.0,
        2026.0,
        1e17,
        1e17 + 16.0,
        1e100,
    ];
    for (a, b) in numbers.iter().flat_map(|&a| numbers.map(|b| (a, b))) {
        for is_log in [false, true] {
            let values = vec![Some(a), Some(b)];
            let chart = chart(Across::Numbers(vec![a, b]), Mark::Points, values, is_log);
            let scene = chart.draw(0..2, SIZE).unwrap();
            assert!((3..30).contains(&scene.texts.len()), "{a} {b}");
            assert_legible(&scene);
        }
    }
}
