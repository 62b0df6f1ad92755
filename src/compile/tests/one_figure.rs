//! A figure without a lesson.

use super::support::{Made, assert_holds, block};
use crate::block::Opt;
use crate::compile::{BlockRequest, FigureFormat, compile_figure};
use crate::lesson::Settings;
use crate::life::catalogue;
use crate::runner::Cache;

/// The file, or else what is said.
fn glider(kind: &str, options: &[(Opt, &str)], format: FigureFormat) -> Result<Vec<u8>, String> {
    let request = BlockRequest {
        kind: kind.into(),
        pattern: Some((
            "glider".into(),
            catalogue::find("glider").unwrap().drawing(),
        )),
        options: options
            .iter()
            .map(|&(option, value)| (option, value.into()))
            .collect(),
        settings: Settings::default(),
    };
    let mut found = Vec::new();
    match compile_figure(request, format, &Cache::default(), &mut found) {
        Some(content) => Ok(content.to_bytes().unwrap()),
        None => Err(found.iter().map(|found| found.render(false)).collect()),
    }
}

#[test]
fn it_is_the_figure_that_a_lesson_would_have() {
    let made = Made::page(&block(
        "animation",
        "id: f\npattern: glider\ngenerations: 8\nshow: trail",
    ));
    let options = [(Opt::Generations, "8"), (Opt::Show, "trail")];
    for (format, path) in [
        (FigureFormat::Gif, "figures/a/f.gif"),
        (FigureFormat::Svg, "figures/a/f.svg"),
    ] {
        assert!(
            glider("animation", &options, format).unwrap() == made.bytes(path),
            "{path}"
        );
    }
}

#[test]
fn a_fault_quotes_its_flag_and_a_value_is_never_markdown() {
    let said = glider("still", &[(Opt::View, "folow")], FigureFormat::Png).unwrap_err();
    assert_holds(&said, &["--view folow", "did you mean `follow`?"]);
    let svg = glider("still", &[(Opt::Alt, "a\n```\n{{ b")], FigureFormat::Svg).unwrap();
    assert_holds(&String::from_utf8(svg).unwrap(), &["a ``` {{ b"]);
    assert_holds(
        &glider("still", &[], FigureFormat::Gif).unwrap_err(),
        &["only an animation"],
    );
}
