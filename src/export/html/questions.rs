//! Exercises, blanks and written choices as HTML. All can be filled in without a script.

use serde_json::json;

use super::writer::{Writer, put};
use crate::document::{Audience, Edition, PROMPT_LETTERS};
use crate::lesson::{Blank, BlankSize, Choices, ExerciseNode, Item, Node, SecretKind, numeral};
use crate::scene::svg::escape;

impl<A: Audience> Writer<'_, A> {
    pub(super) fn exercise(&mut self, exercise: &ExerciseNode<A::Secret>, node: &Node<A::Secret>) {
        let levels = &node.levels;
        let (words, grading) = (self.document.words, exercise.grading);
        put!(
            self,
            "<section class=\"exercise{}\" id=\"{}\"><p class=\"title\"><b>{}</b>",
            if exercise.worked { " worked" } else { "" },
            escape(&exercise.id),
            escape(&exercise.label)
        );
        if let Some(level) = grading.difficulty {
            let dots: String = (1..=3)
                .map(|dot| {
                    if dot <= level {
                        "<i class=\"on\"></i>"
                    } else {
                        "<i></i>"
                    }
                })
                .collect();
            put!(
                self,
                " <span class=\"dots\" role=\"img\" aria-label=\"{}\">{dots}</span>",
                escape(&words.fill("page.difficulty", &[("n", &level)]))
            );
        }
        if !levels.is_empty() {
            put!(self, " {}", self.level_tag(levels));
        }
        if let Some(points) = grading.points.filter(|&points| points > 0) {
            put!(
                self,
                " <span class=\"points\">{}</span>",
                escape(&words.count("page.points", points, &[]))
            );
        }
        self.wrapped("</p>", &exercise.prompt, "");
        if let Some(block) = exercise.block {
            self.figure(block, false, &node.field);
        }
        if !exercise.hints.is_empty() {
            self.hint(&exercise.hints);
        }
        self.nodes(&exercise.solution);
        if !exercise.answer().is_empty() {
            self.callout(SecretKind::Answer.name(), exercise.answer());
        } else if let Some(lines) = grading.lines.filter(|&lines| lines > 0) {
            self.answer_lines(lines, exercise);
        }
        put!(self, "</section>");
    }

    /// Says which sheet this is, for the browser to keep its work and for a hand-in file.
    pub(super) fn sheet(&mut self, lesson: &str) {
        let (document, variant) = (self.document, self.document.variant);
        if A::EDITION == Edition::Teacher || document.parts.iter().all(|it| it.fields.is_empty()) {
            return;
        }
        let parts = document.parts.iter();
        let parts = parts.map(|part| {
            let prompt: String = part.prompt.chars().take(PROMPT_LETTERS).collect();
            json!({ "question": part.question, "label": part.label, "prompt": prompt })
        });
        let sheet = json!({
            "course": document.course_title,
            "lesson": lesson,
            "title": document.title,
            "sheet": {
                "number": variant.sheet,
                "of": variant.sheets,
                "seed": variant.seed.map(|seed| seed.to_string()),
                "level": document.level.as_ref().map(|level| level.index + 1),
            },
            "parts": parts.collect::<Vec<_>>(),
        });
        put!(
            self,
            "<div data-sheet=\"{}\"></div>",
            escape(&sheet.to_string())
        );
    }

    /// On paper each line is an element's border, since browsers may leave out backgrounds.
    fn answer_lines(&mut self, count: u32, exercise: &ExerciseNode<A::Secret>) {
        let rules = "<i></i>".repeat(count as usize);
        put!(self, "<div class=\"printed-lines\">{rules}</div>");
        put!(
            self,
            "<textarea class=\"lines\" rows=\"{count}\" aria-label=\"{}\" autocomplete=\"off\"{}></textarea>",
            escape(&exercise.label),
            self.field(&exercise.lines_field)
        );
    }

    pub(super) fn blank(&mut self, text: &str, blank: &Blank) {
        let size = match blank.size {
            BlankSize::Number => "number",
            BlankSize::Word => "word",
            BlankSize::Phrase => "phrase",
        };
        if blank.filled {
            return put!(
                self,
                "<span class=\"gap {size} filled\">{}</span>",
                escape(text)
            );
        }
        // A click on the notebook's cell opens it.
        if self.is_fragment() {
            return put!(
                self,
                "<span class=\"gap {size}\" role=\"img\" aria-label=\"{}\"></span>",
                self.word("page.blank")
            );
        }
        self.body.blanks += 1;
        let label = format!("{} {}", self.word("page.blank"), self.body.blanks);
        put!(
            self,
            "<input class=\"gap {size}\" aria-label=\"{label}\" autocomplete=\"off\" autocapitalize=\"off\" spellcheck=\"false\""
        );
        put!(self, "{}", self.field(&blank.field));
        if !blank.answers.is_empty() {
            self.body.is_interactive = true;
            put!(
                self,
                " data-answers=\"{}\"",
                escape(&json!(blank.answers).to_string())
            );
        }
        put!(self, ">");
    }

    /// `first` is the first item's number and marker.
    pub(super) fn choices(
        &mut self,
        (first, marker): (u64, &str),
        items: &[Item<A::Secret>],
        choices: &Choices,
        field: &str,
    ) {
        let (input, role, advice) = if choices.several {
            ("checkbox", "group", "page.choose-several")
        } else {
            ("radio", "radiogroup", "page.choose-one")
        };
        let advice = self.word(advice);
        if choices.several {
            put!(self, "<p class=\"advice\">{advice}</p>");
        }
        put!(
            self,
            "<div class=\"choices\" role=\"{role}\" aria-label=\"{advice}\"{}",
            self.field(field)
        );
        let is_key = items.iter().any(|item| item.checked == Some(true));
        if let Some(right) = choices
            .check
            .as_ref()
            .filter(|_| !is_key && !self.is_fragment())
        {
            self.body.is_interactive = true;
            put!(self, " data-right=\"{}\"", json!(right));
        }
        put!(self, ">");
        self.body.choices += 1;
        // The notebook's cells are written apart, and a shared name would join their buttons.
        let name = if self.is_fragment() {
            " disabled".into()
        } else {
            format!(
                " name=\"choice:{}\" autocomplete=\"off\"",
                self.body.choices
            )
        };
        for (number, item) in (first..).zip(items) {
            let ticked = if item.checked == Some(true) {
                " checked"
            } else {
                ""
            };
            let letter = numeral(number, marker);
            let open = format!(
                "<label class=\"choice\"><input type=\"{input}\"{name} value=\"{letter}\"{ticked}><b>{letter}</b><div>"
            );
            self.wrapped(&open, &item.body, "</div></label>");
        }
        put!(self, "</div>");
    }
}
