//! MathML Core has no font styles: each styled letter is a character of its own.

pub fn styled(letter: char, face: &str) -> char {
    let (first, rank) = match (face, letter) {
        ("bold" | "bold-italic", '0'..='9') => (0x1d7ce, letter as u32 - '0' as u32),
        ("double-struck", '0'..='9') => (0x1d7d8, letter as u32 - '0' as u32),
        ("sans-serif", '0'..='9') => (0x1d7e2, letter as u32 - '0' as u32),
        ("monospace", '0'..='9') => (0x1d7f6, letter as u32 - '0' as u32),
        ("bold", 'Α'..='Ω') => (0x1d6a8, letter as u32 - 'Α' as u32),
        ("bold", 'α'..='ω') => (0x1d6c2, letter as u32 - 'α' as u32),
        ("bold-italic", 'Α'..='Ω') => (0x1d71c, letter as u32 - 'Α' as u32),
        ("bold-italic", 'α'..='ω') => (0x1d736, letter as u32 - 'α' as u32),
        _ => return latin(letter, face),
    };
    char::from_u32(first + rank).unwrap_or(letter)
}

fn latin(letter: char, face: &str) -> char {
    // Letters that Unicode had already, and so left out of its mathematical alphabets.
    let (first, older) = match face {
        "bold" => (0x1d400, ""),
        "bold-italic" => (0x1d468, ""),
        "script" => (0x1d49c, "BℬEℰFℱHℋIℐLℒMℳRℛeℯgℊoℴ"),
        "fraktur" => (0x1d504, "CℭHℌIℑRℜZℨ"),
        "double-struck" => (0x1d538, "CℂHℍNℕPℙQℚRℝZℤ"),
        "sans-serif" => (0x1d5a0, ""),
        "monospace" => (0x1d670, ""),
        _ => return letter,
    };
    let Some(rank) = ('A'..='Z')
        .chain('a'..='z')
        .position(|other| other == letter)
    else {
        return letter;
    };
    older
        .chars()
        .skip_while(|&other| other != letter)
        .nth(1)
        .or(char::from_u32(first + rank as u32))
        .unwrap_or(letter)
}
