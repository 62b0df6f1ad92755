// Tables. Columns are sized by their content; a table that is too wide is set closer and smaller, or else in parts.

// The space on each side of a cell, in ems.
#let (roomy, close) = (0.7, 0.45)
// Smaller text does not survive a copier.
#let smallest-text = 8pt

// The letters in each column's longest cell, and in the table's longest word. `none` if any cell is more than words.
#let letters(node) = {
  let (columns, word) = ((0,) * node.columns.len(), 0)
  for row in (node.head, ..node.rows) {
    for (x, cell) in row.enumerate() {
      let words = ""
      for part in cell { if "text" in part and "blank" not in part { words += part.text } else { return none } }
      columns.at(x) = calc.max(columns.at(x), words.len())
      if words.len() > word { word = calc.max(word, ..words.split(" ").map(str.len)) }
    }
  }
  (columns: columns, word: word)
}

// At least the width of a column with so many letters, in ems.
#let ems(letters) = letters * 0.8 + 2 * roomy

// At least a table's height, if its cells are short enough to tell.
#let table-height(node, size, area) = {
  let known = letters(node)
  if known != none and known.columns.map(ems).sum() * size < area.width.pt() - 60 { (node.rows.len() + 1) * 2.2pt * size } else { 1000mm }
}

// More than the height of a table of words, even if they take several lines of a cell.
#let wrapped-height(node, size, width) = {
  let (known, count) = (letters(node), node.columns.len())
  // One with narrower columns may be set in parts.
  if known == none or count * ems(known.word) * 1pt * size > 1.5 * width { return 1000mm }
  let lines = calc.ceil(count * ems(calc.max(..known.columns)) * 1pt * size / width)
  ((node.rows.len() + 1) * (1.2 + 1.4 * lines) + 3) * 1pt * size
}

// The few cells of a long column that may be its widest, or have its longest word.
#let widest(cells) = {
  if cells.len() <= 30 { return cells }
  let texts(cell) = cell.map(part => if "text" in part { part.text } else { json.encode(part, pretty: false) }).join(default: "")
  let known = cells.map(cell => (texts(cell), cell))
  let longest(length) = known.sorted(key: ((words, _)) => length(words)).slice(-15).map(array.last)
  longest(str.len) + longest(words => calc.max(..words.split(" ").map(str.len)))
}

// Each word on a line of its own, and no images.
#let stacked(inlines) = inlines.filter(part => part.type != "image").map(part => {
  if part.type == "space" { return (type: "break") }
  if "content" in part { return part + (content: stacked(part.content)) }
  if "text" in part { part + (text: part.text.replace(" ", "\n")) } else { part }
})

// The width of some cells: `most` with no line broken, and `least` with every line broken that can be.
#let extent(cells, room, set-all) = {
  let column = cells.join(((type: "break"),))
  let most = measure(set-all(column)).width
  // An image shrinks with its column, and a very long word is broken, so neither decides alone.
  let floor = calc.min(most, 4em.to-absolute())
  let least = if most == floor { most } else { measure(set-all(stacked(column))).width }
  (least: calc.min(calc.max(least, floor), 0.4 * room), most: calc.min(most, room))
}

// Gives all columns one width, as far as their bounds allow, so that they fill `room`.
#let share(columns, room) = {
  // The total grows evenly between one bound and the next, by as many columns as are free to.
  let bounds = ()
  for column in columns { bounds += ((column.least, 1), (calc.max(column.least, column.most), -1)) }
  let (level, free, spare) = (0pt, 0, room - columns.map(column => column.least).sum())
  for (bound, change) in bounds.sorted(key: array.first) {
    if free > 0 and free * (bound - level) >= spare {
      level += spare / free
      break
    }
    (spare, level, free) = (spare - free * (bound - level), bound, free + change)
  }
  columns.map(column => calc.max(column.least, calc.min(level, column.most)))
}

// Columns to write in take all that the others leave, in equal parts.
#let widths(columns, room) = {
  if not columns.any(column => column.open) { return share(columns, room) }
  let grown(column, width) = if column.open { (least: column.least, most: room) } else { (least: width, most: width) }
  share(columns.zip(share(columns, room)).map(pair => grown(..pair)), room)
}

// Which columns are there to be written in: most of their cells are empty, or one is only a blank.
// A short column among such is one of them, with an example filled in.
#let open-columns(node, short) = {
  let open = for x in range(node.columns.len()) {
    let (empty, has-blank) = (0, false)
    for row in node.rows {
      if row.at(x) == () { empty += 1 } else if "alone" in row.at(x).first() { has-blank = true }
    }
    (has-blank or 2 * empty > node.rows.len(),)
  }
  if open.filter(is-open => is-open).len() < 2 { return open }
  open.enumerate().map(((x, is-open)) => is-open or (x > 0 and short.at(x)))
}

// Typst's own widths, where the letters show that they will do. Measuring doubles the time that a table takes.
#let unmeasured(node, room-in-ems) = {
  let known = letters(node)
  if known == none { return none }
  let open = open-columns(node, known.columns.map(letters => letters <= 8))
  let needed = if true in open {
    let widest = calc.max(6, ..known.columns.zip(open).filter(array.last).map(array.first))
    known.columns.zip(open).map(((letters, is-open)) => ems(if is-open { widest } else { letters })).sum()
  } else {
    open.len() * ems(known.word)
  }
  if needed < room-in-ems { open.map(is-open => if is-open { 1fr } else { auto }) }
}

// The columns of each part of a table that is too wide. The first column names the rows, so every part repeats it.
#let parts(least, room) = {
  let repeated = if least.first() <= 0.45 * room { (0,) } else { () }
  let room = room - repeated.map(x => least.at(x)).sum(default: 0pt)
  let fill(limit) = {
    let (all, used) = (((),), 0pt)
    for x in range(repeated.len(), least.len()) {
      if used > 0pt and used + least.at(x) > limit {
        all.push(())
        used = 0pt
      }
      all.last().push(x)
      used += least.at(x)
    }
    all
  }
  // The narrowest parts that are no more in number are the most even.
  let fewest = fill(room).len()
  let limit = range(8, 21).map(step => room * step / 20).find(limit => fill(limit).len() <= fewest)
  fill(if limit == none { room } else { limit }).map(part => repeated + part)
}

#let draw(node, chosen, widths, open, inset, ink, set-all) = {
  let cell(content) = if content == () and open { box(height: 1.3em) } else { set-all(content) }
  // A head that leaves a page no room for a row and its footnotes would be repeated for ever.
  let head = json.encode(chosen.map(x => node.head.at(x)), pretty: false)
  let repeats = not head.contains(regex("\"type\":\"(break|footnote|image)\"")) and head.len() < 150 * chosen.len()
  let sides = (start: start, center: center, end: end)
  // Typst tags a table with its commonest stroke, and breaks a tie by a hash that differs between computers.
  // Only two rows of two cells would tie, so there the upright line is the same line said another way.
  let upright = (thickness: 0.4pt, paint: ink.line) + if chosen.len() == 2 and node.rows.len() == 1 { (cap: "butt") }
  align(center, table(
    columns: widths,
    align: chosen.map(x => sides.at(node.columns.at(x)) + if open { horizon } else { top }),
    inset: (x: inset, y: 0.5em),
    stroke: (x, y) => (
      top: if y == 1 { 0.8pt + ink.text },
      bottom: 0.4pt + ink.line,
      left: if open and x > 0 { stroke(upright) },
    ),
    table.header(repeat: repeats, ..chosen.map(x => strong(set-all(node.head.at(x))))),
    ..node.rows.map(row => chosen.map(x => cell(row.at(x)))).flatten(),
  ))
}

#let tabulate(node, ink, set-all) = {
  set text(size: 0.92em)
  layout(((width: room, ..)) => {
    let em = 1em.to-absolute()
    let all = range(node.columns.len())
    let plain = unmeasured(node, room / em)
    if plain != none { return draw(node, all, plain, 1fr in plain, roomy * 1em, ink, set-all) }
    let head(x) = ((type: "styled", style: "strong", content: node.head.at(x)),)
    let extents = all.map(x => extent((head(x), ..widest(node.rows.map(row => row.at(x)))), room, set-all))
    let open = open-columns(node, extents.map(extent => extent.most < 5 * em))
    let longest = if true in open { 0.4 * room } else { room }
    let bounds(inset, scale) = extents.zip(open).map(((extent, open)) => {
      let padded(width) = scale * (width + 2 * inset * em + 0.1pt)
      let least = if open { calc.max(extent.least, 2 * em) } else { extent.least }
      let most = if open { 6 * em } else { calc.min(extent.most, longest) }
      (least: padded(least), most: padded(most), open: open)
    })
    let least(inset) = bounds(inset, 1).map(column => column.least)
    let fit = room / least(close).sum()
    // Handwriting does not shrink with the table.
    let may-shrink = true not in open and fit >= 0.7 and fit * em >= smallest-text
    let is-split = fit < 1 and not may-shrink and all.len() > 1
    let inset = if is-split or least(roomy).sum() <= room { roomy } else { close }
    let scale = if is-split { 1 } else { calc.clamp(fit, 0.7, 1) }
    let bounds = bounds(inset, scale)
    set text(size: scale * em)
    for chosen in if is-split { parts(least(inset), room) } else { (all,) } {
      let columns = chosen.map(x => bounds.at(x))
      let body = draw(node, chosen, widths(columns, room), true in open, inset * 1em, ink, set-all)
      if is-split { block(width: 100%, spacing: 1.1em, breakable: node.rows.len() > 4, body) } else { body }
    }
  })
}
