//! Several patterns, each with its name and its computed class.

use crate::diagnostic::Fault;
use crate::figure::drawing::{labels, tiles};
use crate::figure::{Figure, Request, describe};
use crate::scene::{Joint, Panel};
use crate::words::capitalised;

pub fn make(request: &Request) -> Result<Figure, Fault> {
    let (members, words) = (&request.subject.members, request.context.words);
    if members.is_empty() {
        return Err(Fault::new("this gallery has no patterns")
            .hint("list some, as in `patterns: block, beehive, loaf`"));
    }
    let patterns: Vec<_> = members
        .iter()
        .map(|member| (&member.world.pattern, member.world.rule))
        .collect();
    let (mut panels, mut alt) = (Vec::new(), Vec::new());
    for (index, (member, scene)) in members
        .iter()
        .zip(tiles::draw(
            request,
            &patterns,
            if members.len() == 6 { 6 } else { 5 },
        )?)
        .enumerate()
    {
        let pattern = &member.world.pattern;
        let cells = describe::cells(words, pattern, pattern.bounds().unwrap_or_default());
        if request.is_reticent() {
            alt.push(format!("{}: {cells}", labels::letter(index)));
            panels.push(Panel::new(scene, "").heading(labels::letter(index)));
            continue;
        }
        let (name, behaviour) = (
            capitalised(&member.name),
            describe::behaviour(words, &*request.context.bench.analyse(&member.world)?),
        );
        alt.push(words.fill(
            "caption.subject",
            &[("name", &name), ("behaviour", &behaviour)],
        ));
        alt.extend((members.len() <= 6).then_some(cells));
        panels.push(Panel::new(scene, behaviour.replacen(", ", "\n", 1)).heading(name));
    }
    let names: Vec<String> = members.iter().map(|member| member.name.clone()).collect();
    let caption = if request.is_reticent() {
        String::new()
    } else {
        format!("{}.", capitalised(&words.list("list.and", &names)))
    };
    Ok(Figure {
        sheets: vec![request.sheet(panels, Joint::Apart)],
        caption,
        alt: describe::sentences(alt),
        ..Figure::default()
    })
}
