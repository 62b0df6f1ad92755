// A feedback sheet for each pupil of a marked class. What pupils wrote is only ever a string here.
// It imports nothing, so it works whichever of the other templates a course has changed.
// A class may have hundreds of pages, so nothing is measured, and each pupil's pages are a run that is laid out by itself.
#let class = json("feedback.json")
#let words = class.words
#let ink = class.inks.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()
#let joined(..parts) = parts.pos().filter(part => part not in (none, "")).join(" · ")
#let small = text.with(size: 8pt, fill: ink.muted)
#let bold = text.with(weight: "bold")
#let written = text.with(fill: ink.accent, weight: "bold")

#set document(title: joined(class.title, words.title), date: none)
#set text(
  font: ("Noto Sans", "Libertinus Serif", "New Computer Modern Math", "DejaVu Sans Mono"),
  lang: class.lang,
  region: class.region,
  size: 10pt,
  fill: ink.text,
  hyphenate: false,
)
#set par(leading: 0.55em, spacing: 0.9em, linebreaks: "simple")
#set page(paper: class.paper, margin: (x: 16mm, top: 15mm, bottom: 17mm))
#set table(stroke: 0.5pt + ink.frame, inset: 4pt)
#show heading: set text(size: 18pt)
#show heading: set block(above: 11pt, below: 11pt)

// Their shapes tell them apart on a black-and-white copy.
#let sign(letter, fill) = text(font: "DejaVu Sans Mono", size: 14pt, fill: fill, top-edge: 7pt, letter)
#let signs = (right: sign("✔", ink.green), partly: sign("◐", ink.accent), wrong: sign("✘", ink.warm))

#let caption-height = 11pt
#let picture(it) = box(width: it.room * 1pt, height: it.height * 1pt + caption-height, {
  let bleed = it.bleed * 1pt
  let (width, height) = (it.width * 1pt + 2 * bleed, it.height * 1pt + 2 * bleed)
  place(top + left, small(it.caption))
  place(top + left, dx: -bleed, dy: caption-height - bleed, image(bytes(it.svg), format: "svg", width: width, height: height, alt: it.alt))
  for run in it.texts {
    let body = text(size: run.size * 1pt, tracking: run.tracking * 1pt, top-edge: "baseline", dir: ltr, run.text)
    place(top + left, dx: run.x * 1pt, dy: caption-height + run.y * 1pt, body)
  }
})

#let grids(groups) = {
  let together(group) = if group.len() == 1 { picture(group.first()) } else { box(group.map(picture).join(h(10pt))) }
  par(leading: 9pt, groups.map(together).join(h(24pt, weak: true)))
}

#let right-answer(key) = words.key_is + " " + bold(key)

// The part's own sign serves for an answer that stands alone.
#let short(it, is-alone) = {
  if is-alone { words.yours_is + " " } else if it.right != none { (if it.right { signs.right } else { signs.wrong }) + "\u{a0}" }
  if it.label != "" and not is-alone { it.label + ": " }
  if it.answer == "" { "–" } else { written(it.answer) }
  if it.key != "" { h(1.6em, weak: true) + right-answer(it.key) }
}

#let shorts(all) = {
  let is-brief = all.all(it => it.key == "" and it.label.len() + it.answer.len() < 40)
  par(leading: 0.7em, all.map(it => short(it, all.len() == 1)).join(if is-brief { h(2em, weak: true) } else { linebreak() }))
}

#let filled-table(it) = table(
  columns: it.columns,
  ..if it.head != () { (table.header(..it.head.map(bold)),) },
  ..it.rows.flatten().map(cell => if cell.written { written(cell.text) } else { cell.text }),
)

// A part that may be taller than a page must be free to break.
#let is-long(it) = {
  let height = it.grids.map(group => group.first().height).sum(default: 0)
  let letters = (..it.passages, it.comment).map(str.len).sum()
  it.tables != () or it.shorts.len() > 6 or height > 240 or letters > 600
}

#let part(it) = block(width: 100%, above: 11pt, inset: (top: 10pt), stroke: (top: 0.5pt + ink.frame), breakable: is-long(it), {
  let verdict = if it.verdict in signs { signs.at(it.verdict) + " " } + words.at(it.verdict, default: "")
  let head = par(bold(size: 11pt, it.label) + h(1em) + verdict + h(1fr) + bold(size: 11pt, it.score))
  if is-long(it) { block(sticky: true, below: 0.9em, head) } else { head }
  if it.prompt != "" { par(text(size: 9pt, fill: ink.muted, it.prompt)) }
  if it.grids != () { grids(it.grids) }
  if it.shorts != () { shorts(it.shorts) }
  for each in it.tables { filled-table(each) }
  if it.key != "" { par(right-answer(it.key)) }
  for each in it.passages { par(text(fill: ink.accent, style: "italic", each)) }
  if it.shortened { par(small(words.shortened)) }
  if it.advice != "" { par(it.advice) }
  if it.comment != "" { par(bold(words.comment) + " " + it.comment) }
})

#for pupil in class.pupils {
  page(footer: small(joined(pupil.name, class.title)), {
    par(bold(size: 9pt, fill: ink.accent, joined(words.title, class.title, pupil.sheet)))
    heading(pupil.name)
    if pupil.total != none {
      par(bold(size: 13pt, words.total + " " + pupil.total) + if pupil.unscored != none { h(1em) + pupil.unscored })
    }
    if pupil.parts.any(it => it.crossed) { par(small(words.legend)) }
    for it in pupil.parts { part(it) }
  })
}
