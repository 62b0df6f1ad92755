// The pages of a handout, of a class set and of the book. The lessons arrive as data; prose.typ sets them.
//
// While these templates are unchanged, lifedoc assembles a book or a class set from pieces. The `piece` called "frame" has the cover,
// the contents, and each lesson's pages empty but for their running text. A "chapter" is one lesson of the book without that text.
#import "prose.typ" as writer: prose
#import "prose/page.typ": area-of, gutter, joined, level-of, margins, page-setup, running-size, shortened
#import "prose/title.typ" as titles: kicker, title-of
#import "prose/wrap.typ": long-word, word-end, wrapped

// Typst reuses a paragraph from another sheet or edition only if all its styles are the same. So what differs between those is
// read where it is needed, and no style holds it.
#let read-job() = json("job.json")
#let read-head(index) = json("head-" + str(index) + ".json")

#let job = read-job()
#let lessons = range(job.lessons).map(read-head)
#let is-book = job.cover != none
#let is-first-prose = "follows-area" not in dictionary(writer)
#let front = if is-book { job.cover } else { lessons.first() }

#let inks-of(part) = part.inks.pairs().map(((name, hex)) => (name, rgb(hex))).to-dict()
#let title-block = titles.title-block.with(is-book: is-book)

// On Letter the lines are closer, so that a lesson that was fitted to one paper mostly fits the other.
#let is-a4 = front.paper == "a4"
#set page(paper: front.paper, margin: margins(front, front.paper), flipped: front.at("landscape", default: false))
#set columns(gutter: gutter)
#let edition = if front.teacher { if is-book { front.words.teacher } else { joined(front.words.key, level-of(front)) } }
#let sheet = if not is-book and lessons.len() == 1 { front.sheet }
#{
  set document(title: joined(title-of(front), sheet, edition))
  set document(author: if front.author == "" { () } else { front.author }, date: none)
}
// The main font would put an accent that stands alone, such as a backtick, on the next letter. Looking out for those is slow.
#let accents = "`´¨¸\u{2c6}-\u{2dd}"
#let has-accents = lessons.any(lesson => lesson.at("has_accents", default: true))
#let sans = if has-accents { (name: "Noto Sans", covers: regex("[^" + accents + "]")) } else { "Noto Sans" }
#set text(
  font: (sans, "Libertinus Serif", "New Computer Modern Math", "DejaVu Sans Mono"),
  lang: front.lang,
  region: front.region,
  size: front.text_size * 1pt,
  hyphenate: false,
)
#set par(leading: if is-a4 { 0.62em } else { 0.55em }, spacing: if is-a4 { 1em } else { 0.92em })
#show raw: set text(font: "DejaVu Sans Mono")
#show math.equation: set text(font: ("New Computer Modern Math", "Noto Sans"), size: 1.12em)
#show figure: set block(breakable: true)
// A lesson's title is the first level. The first release's prose.typ allows for that only in the book.
#set heading(offset: 1) if is-first-prose and not is-book
#show footnote.entry: set text(size: front.text_size * 0.82pt)
#set footnote.entry(indent: 0pt, separator: line(length: 25%, stroke: 0.4pt + rgb(front.inks.frame)))

#if is-book and job.piece != "chapter" {
  let ink = inks-of(front)
  set text(fill: ink.text)
  let emblems = lessons.map(lesson => lesson.emblem).filter(emblem => emblem != none).dedup()
  page({
    v(1fr)
    if front.teacher { block(below: 1.2em, text(size: 1.3em, kicker(front.words.teacher, ink.warm))) }
    show title: set text(size: 38pt)
    show title: set par(leading: 0.4em)
    title(wrapped(front.title, long-word(38, 510pt, indented: false)))
    v(0.6em)
    line(length: 100%, stroke: 2pt + ink.accent)
    if front.summary != "" { par(text(size: 1.4em, fill: ink.muted, front.summary)) }
    v(3em)
    pdf.artifact(grid(
      columns: (1fr,) * if front.landscape { 12 } else { 4 },
      gutter: if front.landscape { 3mm } else { 8mm },
      ..emblems.slice(0, calc.min(12, emblems.len())).map(emblem => image(bytes(emblem.svg), format: "svg", width: 100%)),
    ))
    v(1.4fr)
    text(fill: ink.muted, joined(..front.particulars))
  })
  page({
    block(below: 1.6em, heading(level: 1, outlined: false, bookmarked: true, text(size: 1.4em, front.words.contents)))
    let long = long-word(front.text_size, 510pt)
    for lesson in lessons {
      let target = label(lesson.name + "#")
      block(breakable: false, below: 1.35em, grid(
        columns: (2.2em, 1fr, 2.6em),
        row-gutter: 0.6em,
        text(weight: "bold", fill: ink.accent, if lesson.number != none { str(lesson.number) }),
        link(target, strong(wrapped(lesson.title, long))),
        align(end, link(target, context counter(page).at(target).first())),
        ..if lesson.summary != "" { ([], text(size: 0.86em, fill: ink.muted, wrapped(lesson.summary, long))) },
      ))
    }
  })
}

// In the book, a link to another lesson leads to its pages. A chapter does not know them, so lifedoc fills them in.
#let read-places() = {
  let job = read-job()
  if job.cover == none { return none }
  if job.piece == "chapter" { return auto }
  range(job.lessons).map(read-head).map(lesson => (lesson.name, lesson.anchors + lesson.at("more_anchors", default: ()))).to-dict()
}

#let running-title(lesson) = joined(lesson.rank, shortened(lesson.title))

#let header-of(lesson, cover) = if cover != none {
  context if locate(label(lesson.name + "#")).page() != here().page() { running-title(lesson) }
}

#let footer-of(lesson, cover) = {
  let own = lesson.at("footer", default: "")
  let source = if own != "" { own } else { shortened(if cover != none { cover.title } else { lesson.course }) }
  let words = joined(source, ..if cover == none { (running-title(lesson), lesson.sheet) }, if lesson.teacher { lesson.words.key })
  let level = lesson.at("level", default: none)
  let number = context counter(page).get().first()
  if level != none {
    // This font draws all the signs at one size, large enough to tell apart on a copy.
    let sign = text(font: "DejaVu Sans Mono", size: 1.4em, top-edge: 0.5em, baseline: 0.04em, level.sign)
    number = box(sign + if level.name != none { " " + level.name } + h(1.2em) + word-end + number)
  }
  // On one line, a name that is written from right to left would change places with the number.
  if lesson.at("pupil", default: none) != none { return grid(columns: (1fr, auto), column-gutter: 1em, wrapped(words, 40), number) }
  [#if words != none { wrapped(words, 40) } #h(1fr) #number]
}

// A book's running text is in its frame, and a sheet has its own.
#let running(index, words-of) = context {
  let (job, lesson) = (read-job(), read-head(index))
  if job.piece == if job.cover == none { "frame" } else { "chapter" } { return }
  text(size: running-size(lesson), fill: rgb(lesson.inks.muted), words-of(lesson, job.cover))
}

#for (index, lesson) in lessons.enumerate() {
  let ink = inks-of(lesson)
  let scope = if is-book and job.piece != "chapter" { lesson.name } else { str(index) }
  let setup = page-setup(lesson, front.paper)
  // The first release's prose.typ takes the line to be 180 mm wide.
  if is-first-prose { setup.columns = 1 }
  // The back of a card must be on the back of its leaf.
  if job.piece == "frame" and lesson.at("has_backs", default: false) {
    set page(header: none, footer: none)
    pagebreak(weak: true, to: "odd")
  }
  set text(size: lesson.text_size * 1pt, fill: ink.text, lang: lesson.lang, region: lesson.region)
  set page(..setup, header: running(index, header-of), footer: running(index, footer-of))
  pagebreak(weak: true)
  if job.piece == "frame" {
    page[#metadata(none)#label(scope + "#")]
    page[] * (job.pages.at(index) - 1)
  } else {
    if not is-book and index > 0 { counter(page).update(1) }
    if index > 0 { counter(footnote).update(0) }
    let above = {
      title-block(lesson, ink)
    }
    if setup.columns == 1 { above } else { place(top + start, scope: "parent", float: true, clearance: 1.35em, block(width: 100%, above)) }
    let places = if not is-first-prose { read-places } else if is-book { lessons.map(it => (it.name, it.anchors)).to-dict() }
    prose(json("lesson-" + str(index) + ".json") + (area: area-of(lesson, front.paper)), ink, scope, places)
  }
  // For two-sided printing, a sheet with an odd number of pages ends in a blank one.
  if lessons.len() > 1 and lesson.at("duplex", default: false) {
    set page(footer: none)
    pagebreak(weak: true, to: "odd")
  }
}
