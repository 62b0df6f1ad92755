// Breaks a word that is wider than its line. Nothing is added to its text, so that it can be copied.

// These scripts have no spaces, and Typst knows where they break.
#let unspaced = regex("[\\p{Han}\\p{Hiragana}\\p{Katakana}\\p{Thai}\\p{Lao}\\p{Khmer}\\p{Myanmar}]")

#let in-pieces(word) = {
  let letters = word.clusters()
  letters.chunks(if letters.len() > 5000 { 12 } else { 3 }).map(piece => text(piece.join())).join(h(0.001pt))
}

// `size` is that of the text, in points. Shorter words than those that this looks for fit half a line.
#let wrapping-long-words(size, body) = {
  let shortest = calc.clamp(calc.floor(255 / size), 5, 24)
  show regex("[^ \t\n]{" + str(shortest) + ",}"): word => {
    let letters = word.text
    if letters.contains(unspaced) { return word }
    if letters.len() > 3 * shortest { return in-pieces(letters) }
    // A box moves to the next line whole, and is broken only if it is too wide for that too.
    box(layout(room => if measure(word).width <= room.width + 0.01pt { word } else { in-pieces(letters) }))
  }
  body
}
