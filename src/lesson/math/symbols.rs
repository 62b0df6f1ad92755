//! The leaves of a formula's tree: letters, numbers, symbols, words and spaces.

use pulldown_latex::event::{
    Content, DelimiterSize, DelimiterType, Dimension, DimensionUnit, Font,
};

use super::tree::{Class, Look, Math};

/// Longer words and numbers are made of parts, between which a line can break.
const LONGEST_PART: usize = 16;

/// `fenced` tells whether it stands right between `\left` and `\right`.
pub fn leaf(content: Content, font: Option<Font>, fenced: bool) -> Math {
    let (face, extra) = faces(font);
    let leaf = match content {
        Content::Text(text) => {
            let text = unescaped(&text.replace("&nbsp;", "\u{a0}"));
            parts(&text, ' ', |text| Math::Text { text, face })
        }
        Content::Number(text) => parts(text, ',', |text| Math::Number { text, face }),
        Content::Function(text) => Math::Function { text: text.into() },
        Content::Ordinary { content, stretchy } => match content {
            _ if stretchy => Math::operator(content, Class::Wide),
            // The parser gives `\mu` as the sign for micro, which has no italic.
            'µ' => Math::Letter {
                text: "μ".into(),
                face,
            },
            _ if content.is_alphanumeric() => Math::Letter {
                text: content.into(),
                face,
            },
            _ => Math::operator(content, Class::Ordinary),
        },
        Content::Relation { content, .. } => {
            let mut buffer = [0; 8];
            let text = String::from_utf8_lossy(content.encode_utf8_to_buf(&mut buffer));
            Math::operator(text, Class::Relation)
        }
        Content::LargeOp { content, .. } => Math::operator(content, Class::Large),
        Content::BinaryOp { content: '/', .. } => Math::operator('/', Class::Ordinary),
        Content::BinaryOp { content, .. } => Math::operator(content, Class::Binary),
        Content::Punctuation('.') => Math::operator('.', Class::Unspaced),
        Content::Punctuation(content) => Math::operator(content, Class::Punctuation),
        Content::Delimiter { content, size, ty } => delimiter(content, size, ty, fenced),
    };
    match extra {
        Some(name) if leaf.class().is_none() => leaf.with_look(Look::Face { name }),
        _ => leaf,
    }
}

/// A face of the first release, and what it lacks of the font.
fn faces(font: Option<Font>) -> (Option<&'static str>, Option<&'static str>) {
    let face = font.map(|font| match font {
        Font::Bold => "bold",
        Font::BoldItalic | Font::BoldSymbol => "bold-italic",
        Font::Script | Font::BoldScript => "script",
        Font::Fraktur | Font::BoldFraktur => "fraktur",
        Font::Monospace => "monospace",
        Font::SansSerif | Font::SansSerifItalic => "sans-serif",
        Font::BoldSansSerif | Font::SansSerifBoldItalic => "sans-serif",
        Font::DoubleStruck | Font::DoubleStruckItalic => "double-struck",
        Font::Italic => "italic",
        Font::UpRight => "normal",
    });
    let extra = font.and_then(|font| match font {
        Font::BoldScript | Font::BoldFraktur => Some("bold"),
        Font::BoldSansSerif | Font::SansSerifBoldItalic => Some("bold"),
        Font::SansSerifItalic => Some("italic"),
        _ => None,
    });
    (face, extra)
}

fn delimiter(symbol: char, size: Option<DelimiterSize>, ty: DelimiterType, fenced: bool) -> Math {
    let class = match ty {
        DelimiterType::Open => Class::Open,
        DelimiterType::Close => Class::Close,
        // The parser gives `\middle|` as `\big|`.
        DelimiterType::Fence if fenced && size == Some(DelimiterSize::Big) => {
            return Math::operator(symbol, Class::Middle);
        }
        DelimiterType::Fence => Class::Ordinary,
    };
    Math::Operator {
        text: symbol.into(),
        class,
        height: size.map(|size| match size {
            DelimiterSize::Big => 1.2,
            DelimiterSize::BIG => 1.8,
            DelimiterSize::Bigg => 2.4,
            DelimiterSize::BIGG => 3.0,
        }),
    }
}

/// Without the backslashes that kept the parser from taking `%` and braces for its own.
fn unescaped(text: &str) -> String {
    let mut letters = text.chars().peekable();
    let mut plain = String::new();
    while let Some(letter) = letters.next() {
        let escaped = letters.next_if(|&next| letter == '\\' && "%{}\\".contains(next));
        plain.push(escaped.unwrap_or(letter));
    }
    plain
}

fn parts(text: &str, end: char, make: impl Fn(String) -> Math) -> Math {
    if text.chars().count() <= LONGEST_PART {
        return make(text.into());
    }
    let mut items = Vec::new();
    for word in text.split_inclusive(end) {
        let letters: Vec<char> = word.chars().collect();
        let chunks = letters.chunks(LONGEST_PART);
        items.extend(chunks.map(|chunk| make(chunk.iter().collect())));
    }
    Math::row(items)
}

/// In ems of ten points, and no larger than a page has room for.
pub fn ems(length: Option<Dimension>) -> f32 {
    let Some(Dimension { value, unit }) = length else {
        return 0.0;
    };
    let em = match unit {
        DimensionUnit::Em => value,
        DimensionUnit::Mu => value / 18.0,
        DimensionUnit::Ex => value / 2.0,
        DimensionUnit::Mm => value * 0.28,
        DimensionUnit::Cm => value * 2.8,
        DimensionUnit::In => value * 7.2,
        DimensionUnit::Pc | DimensionUnit::Cc => value * 1.2,
        DimensionUnit::Sp => value / 655_360.0,
        DimensionUnit::Pt | DimensionUnit::Bp | DimensionUnit::Dd => value / 10.0,
    };
    if em.is_finite() {
        em.clamp(-2.0, 20.0)
    } else {
        0.0
    }
}
