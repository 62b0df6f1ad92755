// Sets a lesson's tree. What an author wrote arrives as strings, and is only ever shown.
#import "math.typ": formula

#let anchors = (start: (top + left, 0), middle: (top + center, 0.5), end: (top + right, 1))

// One row of a figure: its shapes, with its text set on top as real text.
#let picture(row, ink) = block(width: row.width * 1pt, height: row.height * 1pt, breakable: false, spacing: 7pt, {
  set text(top-edge: "baseline", bottom-edge: "baseline")
  let (width, height) = (row.width, row.height).map(side => (side + 2 * row.bleed) * 1pt)
  let shapes = image(bytes(row.svg), format: "svg", width: width, height: height)
  place(top + left, dx: -row.bleed * 1pt, dy: -row.bleed * 1pt, pdf.artifact(shapes))
  for line in row.texts {
    let (side, share) = anchors.at(line.anchor)
    let weight = if line.bold { "bold" } else { "regular" }
    let body = text(size: line.size * 1pt, fill: ink.at(line.ink), weight: weight, line.text)
    place(side, dx: (line.at.first() - share * row.width) * 1pt, dy: line.at.last() * 1pt, body)
  }
})

#let numbered = regex("^[^ ]+ T?[0-9]+$")

#let not-words = regex("\"type\":\"(break|callout|code|equation|exercise|figure|heading|list|picture|quote|rule|table)\"")

// About the height of some paragraphs, or more: their JSON is longer than their words. Anything else may have any height.
#let guess(parts, size) = {
  let data = json.encode(parts, pretty: false)
  if data.contains(not-words) { 1000mm } else { data.len() * size * calc.max(size, 10.5) * 0.00135pt }
}

// Keeps `body` on one page if it is no taller than `most`. Measuring sets it twice, which a low `guess` spares.
#let together(body, most, guess: 1000mm, ..style) = {
  let whole(breakable) = block(width: 100%, breakable: breakable, ..style, body)
  if guess <= most { whole(false) } else { context whole(measure(body, width: 165mm).height > most) }
}

// `scope` keeps this lesson's labels apart from those of others in the same file.
#let prose(lesson, ink, scope, places) = {
  let anchor(id) = label(scope + "#" + id)
  let page-height = 235mm
  // The unit of space around figures, exercises and headings.
  let air = if lesson.paper == "a4" { 1em } else { 0.76em }
  let roles = (
    comment: (fill: ink.muted, style: "italic"),
    keyword: (fill: ink.accent, weight: "bold"),
    string: (fill: ink.green),
    constant: (fill: ink.warm),
    name: (fill: ink.purple),
  )
  let styles = (
    emphasis: emph,
    strong: strong,
    strike: strike,
    sub: sub.with(typographic: false),
    sup: super.with(typographic: false),
    kbd: body => box(stroke: 0.5pt + ink.frame, radius: 2pt, inset: (x: 0.3em), outset: (y: 0.22em), text(size: 0.88em, body)),
  )

  let destination(target) = {
    if target.type == "url" { return target.url }
    if target.type == "anchor" { return anchor(target.id) }
    if target.type == "broken" { return none }
    if places == none { return target.path + ".pdf" }
    if target.name in places { label(target.name + "#" + if target.id in places.at(target.name) { target.id }) }
  }

  let exhibit(index) = {
    let shown = lesson.figures.at(str(index))
    let caption = if shown.label != "" or shown.caption != "" {
      let words = if shown.label != "" { strong(shown.label + ".") + " " } + shown.caption
      // A caption of one line is centred under its figure; a longer one is set flush.
      align(center, block(align(start, text(size: 0.86em, words))))
    }
    let rows = shown.rows.map(row => picture(row, ink))
    let tall = shown.rows.map(row => row.height + 7).sum() * 1pt + shown.caption.len() * lesson.text_size * 0.015pt > page-height
    show figure: it => block(width: 100%, breakable: tall, above: 1.1 * air, below: 1.1 * air, {
      block(width: 100%, sticky: caption != none and not tall, it.body)
      if it.caption != none { block(width: 100%, above: 0.75em, it.caption) }
    })
    show figure.caption: it => it.body
    // The last row of a figure that spans pages stays with the caption.
    if tall and caption != none { rows.push(block(sticky: true, spacing: 7pt, rows.pop())) }
    figure(rows.join(), kind: image, numbering: none, outlined: false, alt: shown.alt, caption: caption)
  }

  // The title runs into the first paragraph, if there is one.
  let titled(title, blocks, set-all) = {
    if blocks != () and blocks.first().type == "paragraph" {
      par(title + " " + set-all(blocks.first().content))
      set-all(blocks.slice(1))
    } else {
      block(sticky: true, below: 0.8em, title)
      set-all(blocks)
    }
  }

  let callout(kind, blocks, set-all, depth) = {
    let warm = kind in ("warning", "caution", "answer", "teacher")
    let hue = if warm { ink.warm } else { ink.accent }
    if kind == "hint" {
      return block(above: 0.8em, text(size: 0.82em, fill: ink.muted, titled(strong(lesson.callouts.hint + "."), blocks, set-all)))
    }
    let body = titled(text(fill: hue, strong(lesson.callouts.at(kind) + ".")), blocks, set-all)
    let style = (fill: if warm { ink.blush } else { ink.tint }, stroke: (left: 2pt + hue), inset: (x: 0.9em, y: 0.75 * air), spacing: air)
    set text(size: 0.94em) if kind in ("answer", "teacher")
    if depth < 2 { together(body, 55mm, guess: guess(blocks, lesson.text_size), ..style) } else { block(width: 100%, ..style, body) }
  }

  let exercise(node, set-all, depth) = {
    let grading = node.grading
    let title = block(sticky: true, width: 100%, below: 0.7em, {
      [#text(size: 1.05em, fill: ink.accent, strong(node.label))#anchor(node.id)]
      h(0.7em)
      if grading.difficulty != none {
        for dot in (1, 2, 3) {
          box(circle(radius: 0.21em, stroke: 0.5pt + ink.text, fill: if dot <= grading.difficulty { ink.text }))
          h(0.16em)
        }
      }
      if grading.points not in (none, 0) { h(0.7em) + text(size: 0.82em, fill: ink.muted, lesson.points.at(str(grading.points))) }
    })
    let prompt = block(width: 100%, sticky: node.block != none, set-all(node.prompt))
    let ruling = calc.max(8, lesson.text_size * 0.7) * 1mm
    let after = {
      if node.hints != () { callout("hint", node.hints, set-all, depth) }
      if node.answer == () and grading.lines not in (none, 0) {
        let rule = block(width: 100%, height: ruling, spacing: 0pt, stroke: (bottom: 0.5pt + ink.line))
        block(above: 0.2em, rule * grading.lines)
      }
    }
    let answer = if node.answer != () { callout("answer", node.answer, set-all, depth) }
    // A narrow figure stands beside its words, which saves paper, and the key's answer fits under those.
    let rows = if node.block != none { lesson.figures.at(str(node.block)).rows } else { () }
    let plain = (node.hints + node.answer).all(part => part.type == "paragraph")
    let beside = depth == 0 and plain and rows.len() == 1 and 510 - rows.first().width > 20 * lesson.text_size
    let question = if beside {
      let words = title + prompt + after + answer
      grid(columns: (1fr, rows.first().width * 1pt), column-gutter: 1.5em, words, exhibit(node.block))
    } else {
      title + prompt + if node.block != none { exhibit(node.block) } + after
    }
    let follows = answer != none and not beside
    let style = (above: 1.6 * air, below: if follows { 0.9 * air } else { 1.6 * air })
    // Words take up to three times as many lines in the column beside a figure.
    let caption = if node.block != none { lesson.figures.at(str(node.block)).caption }
    let words = 3 * guess((node.prompt, node.hints, caption, if beside { node.answer }), lesson.text_size)
    let height = words + ruling * (3 + grading.lines) + rows.map(row => row.height + 7).sum(default: 0) * 1pt
    if depth < 2 { together(question, page-height, guess: height, sticky: follows, ..style) } else { block(width: 100%, ..style, question) }
    if follows { answer }
  }

  let tabulate(node, set-all) = {
    // A column of empty cells is there to be written in, so it gets the spare width.
    let is-open = range(node.columns.len()).map(x => 2 * node.rows.filter(row => row.at(x) == ()).len() > node.rows.len())
    let open = true in is-open
    let cell(content) = if content == () and open { box(width: 2em, height: 1.3em) } else { set-all(content) }
    set text(size: 0.92em)
    align(center, table(
      columns: is-open.map(open => if open { 1fr } else { auto }),
      align: node.columns.map(side => (start: start, center: center, end: end).at(side) + if open { horizon } else { top }),
      inset: (x: 0.7em, y: 0.5em),
      stroke: (x, y) => (
        top: if y == 1 { 0.8pt + ink.text },
        bottom: 0.4pt + ink.line,
        left: if open and x > 0 { 0.4pt + ink.line },
      ),
      table.header(..node.head.map(content => strong(set-all(content)))),
      ..node.rows.map(row => row.map(cell)).flatten(),
    ))
  }

  let photo(source) = image(source.source, alt: if source.alt != "" { source.alt })

  let nodes(all, depth) = {
    let inner(all) = nodes(all, depth + 1)
    for (index, node) in all.enumerate() {
      let kind = node.type
      if kind in ("text", "fact") { text(node.text) } else if kind == "space" { [ ] } else if kind == "paragraph" {
        let body = par(nodes(node.content, depth))
        // A heading with one line under it is as stranded as a heading alone.
        let leads = index > 0 and index + 1 < all.len() and all.at(index - 1).type == "heading"
        let brief = leads and node.content.map(part => part.at("text", default: "a few words").len()).sum(default: 0) < 120
        if brief { block(width: 100%, sticky: true, body) } else { body }
      } else if kind == "styled" {
        styles.at(node.style)(nodes(node.content, depth))
      } else if kind == "code-span" {
        text(size: 1.1em, raw(node.text))
      } else if kind == "break" {
        linebreak()
      } else if kind == "link" {
        let (to, body) = (destination(node.target), nodes(node.content, depth))
        // "Figure 3" stays on one line.
        let short = node.content.len() == 1 and node.content.first().at("text", default: "").contains(numbered)
        if to == none { body } else { link(to, text(fill: ink.accent, if short { box(body) } else { body })) }
      } else if kind == "image" {
        box(height: 1.2em, baseline: 0.25em, photo(node.image))
      } else if kind in ("math", "equation") {
        math.equation(block: kind == "equation", alt: node.math.source, formula(node.math.tree))
      } else if kind == "footnote" {
        let note = anchor("note:" + str(node.number))
        let blocks = lesson.footnotes.at(node.number - 1)
        let runs-in = blocks != () and blocks.first().type == "paragraph"
        if node.first [#footnote(if runs-in { inner(blocks.first().content + blocks.slice(1)) } else { inner(blocks) })#note] else {
          super(typographic: false, str(node.number))
        }
      } else if kind == "heading" {
        show heading: set text(size: lesson.text_size * (1.32pt, 1.1pt, 1pt).at(calc.min(node.level, 3) - 1))
        show heading: set text(fill: ink.accent) if node.level == 1
        show heading: set block(above: 0.35em + air, below: 0.7em)
        [#heading(level: node.level + int(places != none), nodes(node.content, depth))#anchor(node.id)]
      } else if kind == "picture" {
        align(center, block(breakable: false, spacing: 1.1em, {
          layout(room => {
            let natural = measure(photo(node.image))
            let (wanted, tallest) = if node.image.width == none { (natural.width, 120mm) } else {
              (room.width * node.image.width / 100, 210mm)
            }
            set image(width: calc.min(wanted, room.width, natural.width * (tallest / natural.height)))
            photo(node.image)
          })
          if node.image.title != "" { block(above: 0.75em, text(size: 0.86em, node.image.title)) }
        }))
      } else if kind == "list" {
        let items = ()
        for item in node.items {
          let lone = node.tight and item.body.len() == 1 and item.body.first().type == "paragraph"
          let body = nodes(if lone { item.body.first().content } else { item.body }, depth + 1)
          let tick = if item.checked == true {
            place(curve(stroke: 1pt + ink.text, curve.move((15%, 50%)), curve.line((42%, 80%)), curve.line((88%, 15%))))
          }
          let square = box(width: 0.75em, height: 0.75em, stroke: 0.6pt + ink.text, tick)
          items.push(if item.checked == none { body } else { grid(columns: (1.3em, 1fr), square, body) })
        }
        let style = (tight: false, spacing: if node.tight { 0.72em } else { 1em }, indent: 0.2em)
        set par(spacing: 0.72em) if node.tight and depth > 0
        let body = if node.start != none { enum(start: node.start, ..style, ..items) } else {
          list(marker: if node.items.all(item => item.checked != none) { [] } else { ([•], [–]) }, ..style, ..items)
        }
        if depth == 0 { together(body, 32mm, guess: guess(node.items, lesson.text_size)) } else { body }
      } else if kind == "quote" {
        block(stroke: (left: 1.5pt + ink.line), inset: (left: 1em, y: 0.3em), text(fill: ink.muted, inner(node.body)))
      } else if kind == "callout" {
        callout(node.kind, node.body, inner, depth)
      } else if kind == "code" {
        let body = {
          set text(font: "DejaVu Sans Mono", size: 0.82em, dir: ltr)
          set par(leading: 0.55em)
          for token in node.tokens { text(..if token.role != none { roles.at(token.role) }, token.text) }
        }
        together(body, 75mm, fill: ink.tint, radius: 3pt, inset: 0.8em, spacing: 1em)
      } else if kind == "table" {
        together(tabulate(node, inner), 75mm, spacing: 1.1em)
      } else if kind == "rule" {
        math.equation(block: true, alt: "Three stars", $star quad star quad star$.body)
      } else if kind == "page-break" {
        pagebreak(weak: true)
      } else if kind == "figure" {
        block(width: 100%, spacing: 1.25 * air)[#exhibit(node.block)#anchor(lesson.figures.at(str(node.block)).id)]
      } else if kind == "exercise" {
        exercise(node, inner, depth)
      } else {
        panic("no way to set " + kind)
      }
    }
  }
  nodes(lesson.body, 0)
}
