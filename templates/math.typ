// Builds an equation from its tree.

#let faces = (
  normal: math.upright,
  italic: math.italic,
  bold: body => math.bold(math.upright(body)),
  bold-italic: math.bold,
  script: math.cal,
  fraktur: math.frak,
  monospace: math.mono,
  sans-serif: math.sans,
  double-struck: math.bb,
)

#let accents = (
  "^": math.hat,
  "~": math.tilde,
  "‾": math.overline,
  "¯": math.overline,
  "→": math.arrow,
  "˙": math.dot,
  "¨": math.dot.double,
  "ˇ": math.caron,
  "˘": math.breve,
  "´": math.acute,
  "`": math.grave,
)

// Marks that are as wide as what they are over or under.
#let spans = (
  "⏞": math.overbrace,
  "⏟": math.underbrace,
  "⎴": math.overbracket,
  "⎵": math.underbracket,
  "⏜": math.overparen,
  "⏝": math.underparen,
  "⏠": math.overshell,
  "⏡": math.undershell,
  "_": math.underline,
  "˚": body => math.accent(body, "\u{30a}"),
)

// The combining forms of arrows, which grow with their base.
#let arrows = (
  above: ("←": "\u{20d6}", "↔": "\u{20e1}", "↼": "\u{20d0}", "⇀": "\u{20d1}"),
  below: ("←": "\u{20ee}", "↔": "\u{34d}", "→": "\u{20ef}"),
)

#let styles = (display: math.display, text: math.inline, script: math.script, scriptscript: math.sscript)

// A symbol is spaced and slanted as math; a string would be set as words.
#let glyphs(text) = for cluster in text.clusters() { [#symbol(cluster)] }

#let in-face(node, body) = if node.face == none { body } else { faces.at(node.face)(body) }

#let strut(height, depth) = box(height: (height + depth) * 1em, baseline: depth * 1em)

#let operator(node) = {
  let body = glyphs(node.text)
  if "height" in node {
    math.stretch(body, size: node.height * 1em)
  } else if node.text.ends-with("\u{338}") {
    math.cancel(glyphs(node.text.trim("\u{338}")), angle: 25deg)
  } else if node.class == "middle" {
    math.mid(body)
  } else if node.class == "unspaced" {
    math.class("normal", body)
  } else if node.text in ("′", "″", "‴") {
    math.attach([], tr: body)
  } else if node.class in ("relation", "binary") and node.text.len() == 1 and node.text not in "+*" {
    math.class(node.class, body)
  } else {
    body
  }
}

// Math in a box is an equation of its own, which must not be enlarged a second time. It needs a context.
#let nested(body) = {
  let size = text.size
  show math.equation: set text(size: size, top-edge: "bounds", bottom-edge: "bounds")
  set par(leading: 0pt)
  math.equation(body)
}

#let boxed(look, body) = context box(
  inset: 0.3em,
  stroke: if look.framed { 0.05em + if look.frame == none { text.fill } else { rgb(look.frame) } },
  fill: if look.fill != none { rgb(look.fill) },
  nested(if look.display { math.display(body) } else { body }),
)

#let phantom(look, body) = if look.wide and look.tall { hide(body) } else {
  context if look.wide { h(measure(nested(body)).width) } else { box(width: 0pt, hide(box(width: 99em, nested(body)))) }
}

#let with-look(node, body, formula) = {
  let look = node.look
  let kind = look.type
  if kind == "colour" {
    text(fill: rgb(look.colour), body)
  } else if kind == "boxed" {
    boxed(look, body)
  } else if kind == "struck" {
    let level = if look.line == "level" { (angle: 90deg, length: 100%) }
    math.cancel(body, inverted: look.line == "down", cross: look.line == "both", ..level)
  } else if kind == "style" {
    styles.at(look.name)(body, cramped: false)
  } else if kind == "scaled" {
    text(size: look.factor * 1em, body)
  } else if kind == "face" {
    if look.name == "bold" { math.bold(body) } else { math.italic(body) }
  } else if kind == "phantom" {
    phantom(look, formula(look.body))
  } else if kind == "rule" {
    let space = node.items.first()
    context box(width: calc.max(space.em, 0) * 1em, height: space.height * 1em, fill: text.fill)
  } else {
    body
  }
}

#let scripts(node, formula) = {
  let base = formula(node.base)
  let mark = if node.below == none { node.above } else if node.above == none { node.below }
  if node.stacked and mark != none and mark.type == "operator" {
    if mark.text in spans and (mark.class == "wide" or mark.text == "˚") { return spans.at(mark.text)(base) }
    let arrow = (if node.below == none { arrows.above } else { arrows.below }).at(mark.text, default: none)
    if mark.class == "wide" and arrow != none { return math.accent(base, arrow) }
  }
  // An arrow grows with the words on it.
  if node.stacked and node.base.type == "operator" and node.base.text in "←→↔⇐⇒⇔↦⇌" { base = math.stretch(base) }
  let place = if node.stacked { math.limits } else { math.scripts }
  math.attach(place(base), b: formula(node.below), t: formula(node.above))
}

#let is-tall(node) = (
  node.type in ("fraction", "table") or node.type == "fenced" and is-tall(node.body) or node.at("items", default: ()).any(is-tall)
)

#let tabulate(node, formula) = {
  let point = $&$.body
  let rows = node.rows.map(row => row.map(formula))
  if node.layout == "aligned" {
    // Pairs of columns stand apart. The box makes a plus after `&` a plus, not a sign.
    rows = rows.map(cells => (cells.chunks(2).map(pair => pair.join(point + box())).join(point + h(1.5em)),))
  }
  if node.lines and node.whole and rows.all(cells => cells.len() == 1) {
    return rows.map(cells => cells.first()).join(linebreak())
  }
  let rules = node.row_rules + node.column_rules
  let cell(body, x, source) = {
    if node.display { body = math.display(body) }
    if rules != () {
      // Rules meet at the corners only if the cells hold their own margins.
      if is-tall(source) { body = math.attach(math.limits(body), t: strut(0.1, 0), b: strut(0.45, -0.3)) }
      body = strut(1, 0.45) + h(0.5em) + body + h(0.5em)
    }
    let side = node.sides.at(x, default: "center")
    if side == "left" { point + body } else if side == "right" { body + point } else { body }
  }
  let columns = calc.max(..rows.map(cells => cells.len()))
  let style = if rules == () { (column-gap: 1em, row-gap: if node.lines { 0.5em } else { 0.2em }) } else {
    let places(rules, most) = rules.map(rule => rule.after).filter(after => after <= most)
    let stroke = (dash: if rules.all(rule => rule.dashed) { "dashed" } else { "solid" })
    (gap: 0em, augment: (hline: places(node.row_rules, rows.len()), vline: places(node.column_rules, columns), stroke: stroke))
  }
  math.mat(
    delim: none,
    align: if node.layout == "cases" { left } else { center },
    ..style,
    ..rows.zip(node.rows).map(((cells, sources)) => cells.enumerate().map(((x, body)) => cell(body, x, sources.at(x)))),
  )
}

#let formula(node) = {
  if node == none { return none }
  let kind = node.type
  if kind == "row" {
    let body = {
      []
      for item in node.items { formula(item) }
    }
    if "look" in node { with-look(node, body, formula) } else { body }
  } else if kind == "letter" {
    in-face(node, glyphs(node.text))
  } else if kind == "operator" {
    operator(node)
  } else if kind in ("number", "text") {
    in-face(node, text(node.text))
  } else if kind == "function" {
    math.op(node.text)
  } else if kind == "space" {
    if node.em != 0 { h(node.em * 1em) }
    if node.height + node.depth > 0 { strut(node.height, node.depth) }
  } else if kind == "fraction" {
    let parts = (formula(node.above), formula(node.below))
    if node.line { math.frac(..parts) } else { math.vec(delim: none, ..parts) }
  } else if kind == "root" {
    math.root(formula(node.index), formula(node.body))
  } else if kind == "scripts" {
    scripts(node, formula)
  } else if kind == "accent" {
    accents.at(node.mark)(formula(node.base))
  } else if kind == "fenced" {
    // A missing bracket must not leave its place to the first or last symbol inside.
    let fence(mark) = if mark == none { box() } else { glyphs(mark) }
    math.lr(fence(node.open) + formula(node.body) + fence(node.close))
  } else if kind == "table" {
    tabulate(node, formula)
  } else {
    panic("no way to set " + kind)
  }
}
