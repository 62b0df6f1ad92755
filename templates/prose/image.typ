// An author's images: at the size asked for or else their own, but never larger than the room there is.

// `tallest` is the room on the page.
#let fitted(source, tallest) = layout(room => {
  let shown(..size) = image("/" + source.source, alt: if source.alt != "" { source.alt }, ..size)
  let natural = measure(shown())
  let aspect = natural.width / natural.height
  let asked = (
    if source.width != none and room.width < 10000mm { room.width * source.width / 100 },
    if source.at("width_pt", default: none) != none { source.width_pt * 1pt },
    if source.at("height_pt", default: none) != none { source.height_pt * 1pt * aspect },
  ).filter(width => width != none)
  let wanted = if asked == () { calc.min(natural.width, 120mm * aspect) } else { calc.min(..asked, 210mm * aspect) }
  shown(width: calc.min(wanted, room.width, tallest * aspect))
})
