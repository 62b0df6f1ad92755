//! Colours, environments and columns, in the few forms that the parser takes.

use super::tex::Tex;

/// Reads a colour such as `{red}`, `{#f00}`, `[HTML]{FF0000}` or `[rgb]{1,0,0}`.
pub fn colour(tex: &mut Tex) -> Option<String> {
    let (model, colour) = (tex.option(), tex.argument()?.trim());
    let hex = colour.strip_prefix('#').unwrap_or(colour);
    let is_hex = hex.bytes().all(|digit| digit.is_ascii_hexdigit());
    let channels = |scale: f32| {
        let channel = |text: &str| Some((text.trim().parse::<f32>().ok()? * scale).round() as u8);
        let channels: Vec<u8> = colour.split(',').map(channel).collect::<Option<_>>()?;
        match channels[..] {
            [grey] => Some(format!("#{grey:02x}{grey:02x}{grey:02x}")),
            [red, green, blue] => Some(format!("#{red:02x}{green:02x}{blue:02x}")),
            _ => None,
        }
    };
    match model {
        Some("RGB") => channels(1.0),
        Some("rgb" | "gray") => channels(255.0),
        _ if is_hex && hex.len() == 6 => Some(format!("#{hex}")),
        _ if is_hex && hex.len() == 3 => {
            let doubled: String = hex.chars().flat_map(|digit| [digit; 2]).collect();
            Some(format!("#{doubled}"))
        }
        // The parser would cut such a colour into bytes.
        _ if !colour.is_ascii() => Some(colour.replace('#', "")),
        _ => Some(colour.into()),
    }
}

/// Reads what follows the `command`, which is `begin` or `end`.
pub fn environment(command: &str, tex: &mut Tex) -> Option<String> {
    let written = tex.argument()?.trim();
    let name = match written {
        "eqnarray" | "eqnarray*" => "darray",
        "flalign" | "flalign*" => "aligned",
        "multline*" | "multlined" | "displaymath" | "math" => "gathered",
        "cases*" => "cases",
        _ => written,
    };
    let columns = match written {
        _ if command == "end" => return Some(format!("\\end{{{name}}}")),
        "eqnarray" | "eqnarray*" => "{rcl}".into(),
        "array" | "darray" => {
            tex.option();
            format!("{{{}}}", columns(tex.argument()?, true)?)
        }
        "aligned" | "gathered" => {
            let _ = tex.skip("[t]") || tex.skip("[b]") || tex.skip("[c]");
            String::new()
        }
        _ => String::new(),
    };
    Some(format!("\\begin{{{name}}}{columns}"))
}

/// An array's columns as `l`, `c`, `r` and rules.
fn columns(written: &str, may_repeat: bool) -> Option<String> {
    let (mut tex, mut plain) = (Tex(written), String::new());
    while let Some(token) = tex.token() {
        match token {
            "p" | "m" | "b" => plain.push(tex.argument().map(|_| 'l')?),
            "@" => {
                // Only space may be left out.
                let is_space =
                    |token: &str| matches!(token, " " | "\\," | "\\;" | "\\ " | "\\quad");
                Tex(tex.argument()?).tokens().all(is_space).then_some(())?;
            }
            "*" if may_repeat => {
                let times: u8 = tex.argument()?.trim().parse().ok()?;
                plain += &columns(tex.argument()?, false)?.repeat(times.into());
            }
            _ => plain += token.trim(),
        }
    }
    (plain.len() < 1000).then_some(plain)
}

/// The formula in an environment, if it has `\\` or `&` outside any.
pub fn in_lines(tex: String) -> String {
    let (mut depth, mut name) = (0, None);
    for token in Tex(&tex).tokens() {
        match token {
            "{" | "\\begin" => depth += 1,
            "}" | "\\end" => depth -= 1,
            "&" if depth == 0 => name = Some("align*"),
            "\\\\" if depth == 0 => name = name.or(Some("gather*")),
            _ => {}
        }
    }
    match name {
        Some(name) => format!("\\begin{{{name}}}{tex} \\end{{{name}}}"),
        None => tex,
    }
}
