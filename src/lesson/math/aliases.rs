//! Commands that are only other names for what the parser knows.

/// Each command, without its backslash, and the TeX that it stands for.
#[rustfmt::skip]
const ALIASES: &[(&str, &str)] = &[
    ("bm", r"\boldsymbol"), ("pmb", r"\boldsymbol"), ("bold", r"\mathbf"),
    ("mathscr", r"\mathcal"), ("Bbb", r"\mathbb"), ("mathds", r"\mathbb"), ("frak", r"\mathfrak"),
    ("mathbbm", r"\mathbb"),
    ("N", "ℕ"), ("Z", "ℤ"), ("Q", "ℚ"), ("R", "ℝ"), ("C", "ℂ"),
    ("nicefrac", r"\tfrac"), ("sfrac", r"\tfrac"), ("overarc", r"\overparen"),
    ("newline", r"\\"), ("space", r"\ "), ("hfill", r"\quad"), ("enskip", r"\enspace"),
    ("|", r"\Vert"), ("lbrack", "["), ("rbrack", "]"), ("lparen", "("), ("rparen", ")"),
    ("mod", r"\quad\bmod"), ("lcm", r"\operatorname{lcm}"), ("cosec", r"\operatorname{cosec}"),
    ("arccot", r"\operatorname{arccot}"), ("arcsec", r"\operatorname{arcsec}"),
    ("arccsc", r"\operatorname{arccsc}"), ("sech", r"\operatorname{sech}"),
    ("csch", r"\operatorname{csch}"), ("argmax", r"\mathop{arg max}"),
    ("argmin", r"\mathop{arg min}"),
    ("textdegree", "°"), ("celsius", r"\text{°C}"), ("ohm", "Ω"), ("infin", "∞"), ("empty", "∅"),
    ("rarr", "→"), ("larr", "←"), ("harr", "↔"), ("Rarr", "⇒"), ("Larr", "⇐"), ("plusmn", "±"),
    ("varnothing", "∅"), ("qed", "∎"), ("Game", "⅁"), ("colon", r"{:}\;"),
    ("LaTeX", r"\text{LaTeX}"), ("TeX", r"\text{TeX}"),
    // The parser would take these for the `\left` and `\right` of a bracket.
    ("leftarrow", "←"), ("rightarrow", "→"), ("leftrightarrow", "↔"), ("leftrightarrows", "⇆"),
    ("rightleftarrows", "⇄"), ("rightleftharpoons", "⇌"), ("rightsquigarrow", "⇝"),
    // These only tune TeX's own layout or numbering. An argument of theirs stays.
    ("nonumber", ""), ("notag", ""), ("allowbreak", ""), ("nobreak", ""), ("displaylimits", ""),
    ("smash", ""), ("mathclap", ""), ("ensuremath", ""), ("centering", ""),
];

/// The same for commands in `\text`, with the letters that they stand for.
#[rustfmt::skip]
const IN_TEXT: &[(&str, &str)] = &[
    ("%", r"\%"), ("{", r"\{"), ("}", r"\}"), ("textbackslash", r"\\"), ("$", "$"), ("&", "&"),
    ("#", "#"), ("_", "_"), (" ", " "), ("\n", " "), ("\\", " "), (";", " "), (":", " "),
    (",", "\u{202f}"), ("!", ""), ("-", ""), ("/", ""), ("ldots", "…"), ("dots", "…"),
    ("textdegree", "°"), ("textendash", "–"), ("textemdash", "—"), ("textless", "<"),
    ("textgreater", ">"), ("textasciitilde", "~"), ("ss", "ß"),
];

/// TeX's accents for text, with Unicode's combining ones.
#[rustfmt::skip]
const ACCENTS: &[(&str, &str)] = &[
    ("`", "\u{300}"), ("'", "\u{301}"), ("^", "\u{302}"), ("~", "\u{303}"), ("\"", "\u{308}"),
    ("c", "\u{327}"),
];

fn find(table: &[(&str, &'static str)], name: &str) -> Option<&'static str> {
    let entry = table.iter().find(|entry| entry.0 == name)?;
    Some(entry.1)
}

pub fn in_math(name: &str) -> Option<&'static str> {
    find(ALIASES, name)
}

pub fn in_text(name: &str) -> Option<&'static str> {
    find(IN_TEXT, name)
}

pub fn accent(name: &str) -> Option<&'static str> {
    find(ACCENTS, name)
}

/// The parser's command for words in the font of the command `name`.
pub fn text_command(name: &str) -> Option<&'static str> {
    Some(match name {
        "text" | "mbox" | "hbox" | "textsc" => r"\text",
        "textrm" | "textnormal" | "textup" | "textmd" => r"\textrm",
        "textit" | "textsl" | "emph" => r"\textit",
        "textbf" => r"\textbf",
        "textsf" => r"\textsf",
        "texttt" => r"\texttt",
        _ => return None,
    })
}

/// The arrow that a command such as `\xmapsto` writes on.
pub fn arrow(name: &str) -> Option<char> {
    Some(match name {
        "xRightarrow" => '⇒',
        "xLeftarrow" => '⇐',
        "xleftrightarrow" => '↔',
        "xLeftrightarrow" => '⇔',
        "xmapsto" => '↦',
        "xrightleftharpoons" => '⇌',
        "xlongequal" => '=',
        _ => return None,
    })
}
