//! A block as the students' copy of its lesson has it: the same figure, but nothing in its source
//! that gives an answer away.

use super::draw::write_out;
use super::options::throws_dice;
use super::pattern_text::with_open_cells;
use super::source::BlockSource;
use crate::analysis::Analysis;
use crate::block::{Kind, Opt, Property, Task};
use crate::compile::OneBlock;
use crate::diagnostic::Fault;
use crate::life::formats::{is_comment, rle_file};
use crate::resolve::{Label, Subjects};

/// Patterns that a question listed by name, each under an id that says nothing.
#[derive(Default)]
pub struct Unnamed {
    /// `define` blocks, for the end of the lesson.
    pub definitions: Vec<String>,
}

/// `is_asked` says that a question is about its pattern, whose name would tell what it does.
pub fn students_version(
    one: &OneBlock,
    subjects: &Subjects,
    is_asked: bool,
    unnamed: &mut Unnamed,
) -> Result<String, Fault> {
    let block = one.block();
    // The names on a card sort's list tell how to sort it.
    let is_asked = is_asked || block.kind == Kind::Cards;
    let written = &one.lesson.source.text[block.span.clone()];
    let mut source = BlockSource::new(written);
    source.remove(&[Opt::Expect]);
    if block.kind == Kind::Exercise && block.options.task() == Task::Design {
        source.remove(&[Opt::Patterns]);
    } else if is_asked && source.has(Opt::Patterns) {
        source.set(Opt::Patterns, unnamed.list(one, subjects));
    } else if is_asked && !source.has(Opt::Family) && tells_its_pattern(one, subjects) {
        let given = one.cells()?;
        write_out(one, &mut source, &given, &with_open_cells(&given.drawing))?;
    }
    let rule = one.rule();
    let is_symbol = |sign| {
        rule.model()
            .is_some_and(|it| it.state_drawn_as(sign).is_some())
    };
    if is_asked && !is_symbol('#') && !is_symbol('!') {
        source.pattern.retain(|line| !is_remark(&line.text));
    }
    // Such a seed comes from the block's words and its rank among its twins, and those may change.
    let twins = one.lesson.fences.iter();
    let has_twin = twins.filter(|it| it.wording() == block.wording).count() > 1;
    let is_unfixed = block.options.id.is_none() && block.options.seed.is_none();
    let has_chance = matches!(block.kind, Kind::Exercise | Kind::Sweep)
        || source.has(Opt::Soup)
        || block.options.has_soup()
        || throws_dice(one);
    if is_unfixed && has_chance && (has_twin || source.to_string() != written) {
        source.set(Opt::Seed, one.seed());
    }
    Ok(source.to_string())
}

fn tells_its_pattern(one: &OneBlock, subjects: &Subjects) -> bool {
    let options = &one.block().options;
    let mut names = options.named_patterns();
    names.any(|name| !is_other_block(name, one, subjects))
        || options.file.is_some()
        || (matches!(options.task(), Task::Classify | Task::Choice) && options.class.is_some())
}

/// Within its own block, an id means the catalogue's pattern.
fn is_other_block(name: &str, one: &OneBlock, subjects: &Subjects) -> bool {
    subjects.block(name).is_some_and(|index| index != one.index)
}

/// A name or a description, unlike the comments that give a format, a rule or a position.
fn is_remark(line: &str) -> bool {
    let lower = line.to_lowercase();
    let technical = ["#life 1.0", "#p ", "#cxrle", "#r", "!rule", "! rule"];
    is_comment(line) && lower != "!" && !technical.iter().any(|it| lower.starts_with(it))
}

impl Unnamed {
    /// The value of the block's `patterns`.
    fn list(&mut self, one: &OneBlock, subjects: &Subjects) -> String {
        let options = &one.block().options;
        let listed = options.patterns.iter().flatten();
        let mut shown = options.asked.iter().chain(options.backs.iter().flatten());
        let shows_names = shown.any(|&property| property == Property::Name);
        let members = subjects.by_block[one.index].iter();
        let members = members.flat_map(|subject| &subject.members);
        let mut items = Vec::new();
        for (item, member) in listed.zip(members) {
            let mut name = item.value.name.clone();
            // The figure could not find this name again from the cells.
            let needs_name = shows_names && Analysis::of(&member.world).name.is_none();
            if !is_other_block(&name, one, subjects) && !needs_name {
                name = self.free_id(subjects);
                let cells = rle_file(&member.world);
                let definition = format!("```life define\nid: {name}\n\n{cells}```\n");
                self.definitions.push(definition);
            }
            items.push(match &member.label {
                Label::Written(label) => format!("{name} \"{label}\""),
                _ => name,
            });
        }
        items.join("; ")
    }

    fn free_id(&self, subjects: &Subjects) -> String {
        let mut id = format!("shape-{}", self.definitions.len() + 1);
        while subjects.block(&id).is_some() {
            id.push('x');
        }
        id
    }
}
