use proptest::prelude::*;

use super::DecimalMark::{Comma, Point};
use super::*;
use crate::diagnostic::{Fault, SourceFile};

fn values(text: &str, column: &str, usual: DecimalMark) -> Result<Vec<Option<f64>>, Fault> {
    let sheet = DataSheet::read(text, None, &[column])?;
    Ok(sheet.numbers(sheet.column(column)?, usual)?.values)
}

/// The line and the message.
fn refusal(text: &str, column: &str) -> (usize, String) {
    let fault = values(text, column, Point).unwrap_err();
    assert!(!fault.hints.is_empty(), "{fault}");
    let start = fault.span.map_or(0, |span| span.start);
    (SourceFile::new("", text).line_at(start), fault.message)
}

#[test]
fn every_way_of_saving_gives_the_same_sheet() {
    let plain = "Name,Life span\nZoë,1103\nBen,\nCy,2.5\n";
    let texts = [
        plain,
        "Name;Life span\r\nZoë;1.103\r\nBen;\r\nCy;2,5\r\n;\r\n;\r\n",
        "Name\tLIFESPAN\t\t\rZoë\t1 103\rBen\t-\rCy\t2,50",
        "sep=|\nName|life_span\nZoë|1'103\nBen|#N/A\nCy|+2.5\n",
        "\"Name\", \"Life span\"\n\"Zoë\", 1.103E+03\n\"Ben\", \"\"\n\"Cy\", \"2.5\"\n",
        "Name,Life span (generations)\nZoë,\"1,103\"\nBen\nCy,2.5\nAverage,552.75\n",
        "Class 7b;;\nDate:;3.4.2026;\n;;\n;Name;Life span\n;Zoë;1103\n;Ben;?\n;Cy;2,5\n",
        "Results\n\nName,Life span\nZoë,1103\n\nName,Life span\nBen,n/a\nCy,2.5\n\nSaved today\n",
    ];
    let utf16 = format!("\u{feff}{plain}");
    let mut files: Vec<Vec<u8>> = texts.iter().map(|text| text.as_bytes().into()).collect();
    files.push(utf16.encode_utf16().flat_map(u16::to_le_bytes).collect());
    files.push(encoding_rs::WINDOWS_1252.encode(plain).0.into());
    files.push(utf16.into());
    for bytes in files {
        let text = data_text(&bytes).unwrap();
        let sheet = DataSheet::read(&text, None, &[]).unwrap();
        assert_eq!(sheet.columns.len(), 2, "{text}");
        let names = sheet.names(sheet.column("name").unwrap());
        assert_eq!(names, ["Zoë", "Ben", "Cy"], "{text}");
        let read = values(&text, "lifespan", Point);
        assert_eq!(read, Ok(vec![Some(1103.0), None, Some(2.5)]), "{text}");
    }
}

#[test]
fn headings_may_be_absent_or_be_numbers() {
    let both = Ok(vec![Some(3.0), Some(4.0)]);
    for (text, column) in [
        ("Ana,3\nBen,4", "B"),
        ("1,3\n2,4", "2"),
        ("3\n4", "a"),
        ("Name,2025\nAna,3\nBen,4", "B"),
        (",2025\nAna,3\nBen,4", "B"),
        ("Town,2025\nUlm,3\nGap,4", "2025"),
    ] {
        assert_eq!(values(text, column, Point), both, "{text}");
    }
    let one_column = values("Dichte\n0,5\n1\n0,25", "dichte", Point);
    assert_eq!(one_column, Ok(vec![Some(0.5), Some(1.0), Some(0.25)]));
}

#[test]
fn a_number_with_two_readings_needs_evidence() {
    let first = |text: &str, usual| values(text, "b", usual).map(|values| values[0].unwrap());
    assert_eq!(first("a;b\nx;1.103\ny;9", Comma), Ok(1103.0));
    assert_eq!(first("a;b\n0,5;1.103\n1;9", Point), Ok(1103.0));
    assert_eq!(first("a;b\nx;1.103\ny;0.5", Comma), Ok(1.103));
    assert_eq!(first("a,b\nx,1.103\ny,9", Comma), Ok(1.103));
    assert_eq!(first("a,b\nx,\"1,103\"\ny,9", Point), Ok(1103.0));
    assert!(first("a,b\nx,\"1,103\"\ny,9", Comma).is_err());
    let text = "a;b\ny;9\nx;1.103";
    let cause = "`1.103` in the column `b` could be 1.103 or 1103";
    assert_eq!(refusal(text, "b"), (3, cause.into()));
    let sheet = DataSheet::read(text, Some(Comma), &[]).unwrap();
    let told = sheet.numbers(&sheet.columns[1], Point).unwrap();
    assert_eq!(told.values[1], Some(1103.0));
}

#[test]
fn what_cannot_be_read_is_refused_at_its_line() {
    for (text, line, cause) in [
        ("a,b\nx,1\ny,12 cm\nz,3", 3, "is not a number"),
        ("a,b\nx,1\ny,1.2.3", 3, "is not a number"),
        ("a,b\nx,1\ny,inf", 3, "is not a number"),
        ("a,b\nx,1\ny,1e999", 3, "too large"),
        ("a,b\nx,1,5\ny,2", 2, "more cells"),
        ("a,b\nx,5%\ny,0.2", 3, "no % sign"),
        ("a,b\nx,1\n\"y,2\nz,3", 3, "not closed"),
        ("a,b\n", 1, "no rows"),
        ("", 1, "no rows"),
        ("a,b,b\n1,2,3", 1, "more than one column"),
        (&format!("a,b\n{}", "1,2\n".repeat(10_001)), 10_002, "up to"),
    ] {
        let (found, message) = refusal(text, "b");
        assert!(
            found == line && message.contains(cause),
            "{found} {message}"
        );
    }
    assert!(data_text(b"PK\x03\x04").is_err() && data_text(&[b'1'; (1 << 20) + 1]).is_err());
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn written_numbers_are_read_back(
        cents in prop::collection::vec(-999_999_999i64..999_999_999, 1..6),
        marks in prop::sample::select(vec![(".", ""), (".", ","), (",", "."), (",", "\u{a0}")]),
        delimiter in prop::sample::select(vec![",", ";", "\t"]),
    ) {
        let mut text = format!("name{delimiter}value\n");
        for amount in &cents {
            let mut whole = (amount.abs() / 100).to_string();
            for at in (1..whole.len()).rev().skip(2).step_by(3) {
                whole.insert_str(at, marks.1);
            }
            let sign = if *amount < 0 { "-" } else { "" };
            text += &format!("x{delimiter}\"{sign}{whole}{}{:02}\"\n", marks.0, amount.abs() % 100);
        }
        let expected = cents.iter().map(|&amount| Some(amount as f64 / 100.0)).collect();
        prop_assert_eq!(values(&text, "value", Point), Ok(expected));
    }

    #[test]
    fn any_text_is_read_or_refused_within_itself(text in "[a1é,;.\t\n\" %-]{0,30}") {
        if let Err(Fault { span: Some(span), .. }) = values(&text, "A", Point) {
            prop_assert!(text.get(span).is_some());
        }
    }
}
