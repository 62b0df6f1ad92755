//! Rewrites the words in `\text` and its kin, which the parser shows just as they are written.

use unicode_normalization::UnicodeNormalization;

use super::rewrite::{MAX_NESTING, Rewriter};
use super::tex::Tex;
use super::{aliases, faults};
use crate::diagnostic::Fault;

impl Rewriter<'_> {
    /// Words, which may hold math and commands.
    pub fn text(&mut self, source: &str, font: &str) -> String {
        if self.nesting > MAX_NESTING {
            return format!("{font}{{{source}}}");
        }
        self.nesting += 1;
        let (mut tex, mut out, mut words) = (Tex(source), String::new(), String::new());
        while let Some(token) = tex.token() {
            let mut ahead = tex;
            if let Some(math) = self.math_in_text(token, &mut ahead, font) {
                if !words.is_empty() {
                    out += &format!("{font}{{{}}}", std::mem::take(&mut words));
                }
                out += &math;
                tex = ahead;
            } else {
                words += &self.letters(token, &mut tex);
            }
        }
        self.nesting -= 1;
        if out.is_empty() {
            format!("{font}{{{words}}}")
        } else if words.is_empty() {
            format!("{{{out}}}")
        } else {
            format!("{{{out}{font}{{{words}}}}}")
        }
    }

    fn math_in_text(&mut self, token: &str, tex: &mut Tex, font: &str) -> Option<String> {
        let name = token.strip_prefix('\\');
        Some(match (token, name) {
            ("$", _) => format!("{{{}}}", self.math(tex.until("$")?)),
            (_, Some("(")) => format!("{{{}}}", self.math(tex.until("\\)")?)),
            (_, Some(name)) if aliases::text_command(name).is_some() => self.command(name, tex)?,
            (_, Some(name @ ("color" | "textsuperscript" | "textsubscript" | "LaTeX"))) => {
                self.command(name, tex)?
            }
            (_, Some("textcolor")) => {
                self.command("textcolor", tex)? + "{" + &self.text(tex.argument()?, font) + "}"
            }
            (_, Some("underline")) => format!("{token}{{{}}}", self.text(tex.argument()?, font)),
            (_, Some("hspace" | "phantom" | "cancel" | "sout" | "boxed" | "fbox")) => {
                self.math(&format!("{token}{{{}}}", tex.argument()?))
            }
            (_, Some(name)) if aliases::in_text(name).or(aliases::accent(name)).is_some() => {
                return None;
            }
            (_, Some(_)) if faults::is_symbol(token) => format!("{token} "),
            _ => return None,
        })
    }

    /// The letters that a token of text stands for.
    fn letters(&mut self, token: &str, tex: &mut Tex) -> String {
        let Some(name) = token.strip_prefix('\\') else {
            let letters = match token {
                "{" | "}" => "",
                "%" => "\\%",
                "~" => "\u{a0}",
                "\n" => " ",
                _ => token,
            };
            return letters.into();
        };
        if let Some(letters) = aliases::in_text(name) {
            return letters.into();
        }
        if let Some(accent) = aliases::accent(name)
            && let Some(letter) = tex.argument()
        {
            return format!("{letter}{accent}").nfc().collect();
        }
        let fault = Fault::new(format!(
            "`{token}` is shown as it is written, since it is in text"
        ));
        self.warn(fault.hint("end the text before it, or type the character itself"));
        format!("\\{token}")
    }
}
