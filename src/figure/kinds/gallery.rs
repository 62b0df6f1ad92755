//! Several patterns, each with its name and its computed class.

use crate::block::BlockFault;
use crate::diagnostic::Fault;
use crate::facts::describe;
use crate::figure::drawing::{Figure, FigureInput, labels, tiles};
use crate::scene::{Joint, Panel};
use crate::words::capitalised;

pub fn make(input: &FigureInput) -> Result<Figure, BlockFault> {
    let (members, words) = (&input.subject.members, input.words);
    if members.is_empty() {
        return Err(Fault::new("this gallery has no patterns")
            .hint("list some, as in `patterns: block, beehive, loaf`")
            .into());
    }
    let patterns: Vec<_> = members
        .iter()
        .map(|member| (&member.world.pattern, member.world.rule))
        .collect();
    let scenes = tiles::draw(input, &patterns, if members.len() == 6 { 6 } else { 5 })?;
    let names = input.member_names();
    let (mut panels, mut alt) = (Vec::new(), Vec::new());
    for (index, (member, scene)) in members.iter().zip(scenes).enumerate() {
        let pattern = &member.world.pattern;
        let cells = describe::cells(words, pattern, pattern.bounds().unwrap_or_default());
        if input.is_in_question() {
            alt.push(format!("{}: {cells}", labels::letter(index)));
            panels.push(Panel::new(scene, "").heading(labels::letter(index)));
            continue;
        }
        let (name, behaviour) = (
            capitalised(&names[index]),
            describe::behaviour(words, &*input.runner.analyse(&member.world)?),
        );
        alt.push(words.fill(
            "caption.subject",
            &[("name", &name), ("behaviour", &behaviour)],
        ));
        if members.len() <= 6 {
            alt.push(cells);
        }
        panels.push(Panel::new(scene, behaviour.replacen(", ", "\n", 1)).heading(name));
    }

    let caption = if input.is_in_question() {
        String::new()
    } else {
        format!("{}.", capitalised(&words.list("list.and", &names)))
    };
    Ok(Figure {
        groups: vec![input.group(panels, Joint::Apart)],
        caption,
        alt: describe::sentences(alt),
        ..Figure::default()
    })
}
