//! `lifedoc build`: beside Quarto and gifsicle, on the bundled course, and at ten times the size.

use std::fs;
use std::path::{Path, PathBuf};

use crate::measure::{
    Outcome, best, lifedoc, line, once, peak_memory, peer, race, time, verdict, within_memory,
};

const HANDOUT: &str = include_str!("../handout/handout.md");
const QUARTO_HANDOUT: &str = include_str!("../handout/handout.qmd");
const QUARTO_LIBRARY: &str = include_str!("../handout/life.py");
/// The R-pentomino's lifespan and final population, which both handouts must state.
const FACTS: [&str; 2] = ["1103 generations", "population is 116"];
pub const BUILD: &str = "build lessons -o output";

pub fn handout(folder: &Path) -> Outcome {
    write_lesson(folder, "handout.md", HANDOUT)?;
    let cold = cold_build(folder, BUILD)?;
    check_handout(&folder.join("output"))?;
    // A new pattern each time, so that no cache has seen it.
    let edit = best(&mut lifedoc(folder, BUILD), |run| {
        write_lesson(
            folder,
            "handout.md",
            &replace(HANDOUT, "OOO\n.O.\n", &format!("OOO\nO..\n{}\n", row(run)))?,
        )
    })?;
    let quarto = quarto(folder)?;
    race(
        "Handout, cold, HTML and PDF",
        cold,
        quarto.map(|(cold, _)| ("Quarto", cold)),
        250.0,
    );
    race(
        "Handout, after editing the exercise's pattern",
        edit.seconds,
        quarto.map(|(_, edit)| ("Quarto", edit)),
        500.0,
    );
    Ok(())
}

/// Quarto's seconds when cold and after an edit. It needs Jupyter, jupyter-cache, NumPy, Matplotlib
/// and Pillow.
fn quarto(folder: &Path) -> Outcome<Option<(f64, f64)>> {
    let Some(mut render) = peer("quarto", folder, "render handout.qmd --no-execute-daemon") else {
        return Ok(None);
    };
    fs::write(folder.join("life.py"), QUARTO_LIBRARY)?;
    fs::write(folder.join("handout.qmd"), QUARTO_HANDOUT)?;
    let cold = once(&mut render)?;
    check_handout(folder)?;
    fs::write(
        folder.join("handout.qmd"),
        replace(QUARTO_HANDOUT, r#"parse("OOO .O.")"#, r#"parse("OOO O..")"#)?,
    )?;
    Ok(Some((cold.seconds, once(&mut render)?.seconds)))
}

fn check_handout(output: &Path) -> Outcome {
    let page = fs::read_to_string(output.join("handout.html"))?;
    let text: String = page
        .split('<')
        .filter_map(|part| Some(part.split_once('>')?.1))
        .collect();
    if let Some(fact) = FACTS
        .iter()
        .find(|&fact| !text.replace(',', "").contains(fact))
    {
        return Err(format!("the page in {} does not say `{fact}`", output.display()).into());
    }
    if !fs::read(output.join("handout.pdf"))?.starts_with(b"%PDF") {
        return Err(format!("the handout in {} is not a PDF", output.display()).into());
    }
    Ok(())
}

pub fn gif(folder: &Path) -> Outcome {
    write_lesson(folder, "handout.md", HANDOUT)?;
    once(&mut lifedoc(folder, BUILD))?;
    let size = |path: &str| fs::metadata(folder.join(path)).map(|file| file.len());
    for (id, name) in [("gun", "Gosper gun"), ("r", "R-pentomino")] {
        let (path, work) = (
            format!("output/figures/handout/{id}.gif"),
            format!("GIF of the {name}"),
        );
        let ours = size(&path)?;
        let Some(mut gifsicle) = peer("gifsicle", folder, &format!("-O3 {path} -o small.gif"))
        else {
            line([&work, &format!("{ours} B"), "", "", ""]);
            continue;
        };
        once(&mut gifsicle)?;
        let theirs = size("small.gif")?;
        let (beside, ratio) = (format!("gifsicle {theirs} B"), ours as f64 / theirs as f64);
        line([
            &work,
            &format!("{ours} B"),
            &beside,
            &format!("{ratio:.3}x"),
            &verdict("at most 1.05x", ratio <= 1.05),
        ]);
    }
    Ok(())
}

pub fn course(folder: &Path) -> Outcome {
    let within = |work: &str, seconds: f64, most: f64| {
        line([
            work,
            &time(seconds),
            "",
            "",
            &verdict(&time(most), seconds <= most),
        ])
    };
    let files = copy(
        &Path::new(env!("CARGO_MANIFEST_DIR")).join("lessons"),
        &folder.join("lessons"),
    )?;
    let mut lessons: Vec<_> = files
        .iter()
        .filter(|path| path.extension().is_some_and(|end| end == "md"))
        .collect();
    lessons.sort();
    let edited = lessons
        .get(lessons.len() / 2)
        .ok_or("the course has no lessons")?;
    let text = fs::read_to_string(edited)?;

    within(
        &format!("Course of {} lessons, both editions, cold", lessons.len()),
        cold_build(folder, BUILD)?,
        5.0,
    );
    let edit = |run| {
        Ok(fs::write(
            edited,
            format!("{text}\n\n```life\nOOO\n{}\n```\n", row(run)),
        )?)
    };
    within(
        "Course, after adding a figure to one lesson",
        best(&mut lifedoc(folder, BUILD), edit)?.seconds,
        1.0,
    );
    within(
        "Course, with nothing changed",
        best(&mut lifedoc(folder, BUILD), |_| Ok(()))?.seconds,
        0.05,
    );
    within_memory("Course, peak memory", cold_memory(folder, BUILD)?, 400.0);
    Ok(())
}

pub fn lessons(folder: &Path) -> Outcome {
    tenfold("lessons", 3, None, folder, |count| {
        for number in 0..count {
            let figures = format!(
                "```life\nsoup: 40x40\nseed: {number}\ngenerations: 100\n```\n\n```life exercise\ntask: next\nrandom: 5x5\n```\n"
            );
            write_lesson(
                folder,
                &format!("{number:02}.md"),
                &format!("# Soup {number}\n\nWatch it settle.\n\n{figures}"),
            )?;
        }
        Ok(BUILD.into())
    })
}

pub fn frames(folder: &Path) -> Outcome {
    // Brian's Brain never settles, so late frames are as busy as early ones.
    tenfold("frames", 200, Some(1.1), folder, |count| {
        let options = format!(
            "soup: 100x100\nrule: /2/3\ngrid: torus 100x100\npixels: 4\ngenerations: 1..{count}"
        );
        write_lesson(
            folder,
            "brain.md",
            &format!("# Brian's Brain\n\n```life animation\n{options}\n```\n"),
        )?;
        Ok(BUILD.into())
    })
}

pub fn variants(folder: &Path) -> Outcome {
    let exercises = ["next", "count", "mistake"]
        .map(|task| format!("```life exercise\ntask: {task}\nrandom: 5x5\n```\n"));
    write_lesson(
        folder,
        "sheet.md",
        &format!("# Worksheet\n\n{}", exercises.join("\n")),
    )?;
    tenfold("variants", 3, None, folder, |count| {
        Ok(format!("{BUILD} --variants {count}"))
    })
}

/// Compares cold builds of `few` things and ten times as many. `prepare` writes them and returns
/// the arguments.
/// `growth` is the most that peak memory should grow by, if there is a target for it.
fn tenfold(
    things: &str,
    few: usize,
    growth: Option<f64>,
    folder: &Path,
    prepare: impl Fn(usize) -> Outcome<String>,
) -> Outcome {
    let measure = |count| {
        prepare(count)
            .and_then(|build| Ok((cold_build(folder, &build)?, cold_memory(folder, &build)?)))
    };
    let ((small, small_peak), (large, large_peak)) = (measure(few)?, measure(10 * few)?);
    let (work, ratio) = (format!("{} {things} beside {few}", 10 * few), large / small);
    line([
        &work,
        &time(large),
        &time(small),
        &format!("{ratio:.1}x"),
        &verdict("at most 10x", ratio <= 10.0),
    ]);
    if let Some((small, large)) = small_peak.zip(large_peak) {
        let (work, ratio) = (format!("{work}, peak memory"), large / small);
        let target = growth.map_or(String::new(), |most| {
            verdict(&format!("at most {most}x"), ratio <= most)
        });
        line([
            &work,
            &format!("{large:.0} MB"),
            &format!("{small:.0} MB"),
            &format!("{ratio:.1}x"),
            &target,
        ]);
    }
    Ok(())
}

fn cold_build(folder: &Path, arguments: &str) -> Outcome<f64> {
    Ok(best(&mut lifedoc(folder, arguments), |_| remove_output(folder))?.seconds)
}

pub fn cold_memory(folder: &Path, arguments: &str) -> Outcome<Option<f64>> {
    remove_output(folder)?;
    peak_memory(&mut lifedoc(folder, arguments))
}

/// The cache goes with it.
pub fn remove_output(folder: &Path) -> Outcome {
    let output = folder.join("output");
    if output.exists() {
        fs::remove_dir_all(output)?;
    }
    Ok(())
}

fn write_lesson(folder: &Path, name: &str, text: &str) -> Outcome {
    fs::create_dir_all(folder.join("lessons"))?;
    Ok(fs::write(folder.join("lessons").join(name), text)?)
}

/// Copies a folder, and lists the new files.
pub fn copy(from: &Path, to: &Path) -> Outcome<Vec<PathBuf>> {
    fs::create_dir_all(to)?;
    let mut files = Vec::new();
    for entry in fs::read_dir(from)? {
        let (source, target) = entry.map(|entry| (entry.path(), to.join(entry.file_name())))?;
        if source.is_dir() {
            files.extend(copy(&source, &target)?);
        } else {
            fs::copy(source, &target)?;
            files.push(target);
        }
    }
    Ok(files)
}

fn replace(text: &str, old: &str, new: &str) -> Outcome<String> {
    let (before, after) = text
        .rsplit_once(old)
        .ok_or(format!("the handout has no {old:?} to edit"))?;
    Ok([before, new, after].concat())
}

/// A number as a row of cells.
fn row(number: usize) -> String {
    format!("{number:05b}").replace('0', ".").replace('1', "O")
}
