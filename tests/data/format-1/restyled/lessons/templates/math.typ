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

// A symbol is spaced and slanted as math; a string would be set as words.
#let glyphs(text) = for cluster in text.clusters() { [#symbol(cluster)] }

#let formula(node) = {
  if node == none { return none }
  let kind = node.type
  if kind == "row" {
    []
    for item in node.items { formula(item) }
  } else if kind == "letter" {
    if node.face == none { glyphs(node.text) } else { faces.at(node.face)(glyphs(node.text)) }
  } else if kind == "operator" {
    glyphs(node.text)
  } else if kind in ("number", "text") {
    text(node.text)
  } else if kind == "function" {
    math.op(node.text)
  } else if kind == "space" {
    h(node.em * 1em)
  } else if kind == "fraction" {
    let parts = (formula(node.above), formula(node.below))
    if node.line { math.frac(..parts) } else { math.vec(delim: none, ..parts) }
  } else if kind == "root" {
    math.root(formula(node.index), formula(node.body))
  } else if kind == "scripts" {
    let place = if node.stacked { math.limits } else { math.scripts }
    math.attach(place(formula(node.base)), b: formula(node.below), t: formula(node.above))
  } else if kind == "accent" {
    accents.at(node.mark)(formula(node.base))
  } else if kind == "fenced" {
    math.lr(if node.open != none { glyphs(node.open) } + formula(node.body) + if node.close != none { glyphs(node.close) })
  } else if kind == "table" {
    let rows = ()
    for row in node.rows {
      let cells = ()
      for cell in row { cells.push(formula(cell)) }
      rows.push(cells)
    }
    if node.layout == "aligned" {
      rows.map(cells => cells.join($&$.body)).join(linebreak())
    } else {
      math.mat(delim: none, align: if node.layout == "cases" { left } else { center }, column-gap: 1em, ..rows)
    }
  } else {
    panic("no way to set " + kind)
  }
}
