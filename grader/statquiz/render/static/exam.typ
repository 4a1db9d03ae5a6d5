// The look of a printed paper and of its key. Lengths are in em, so that large print scales.
// Typst lays out a part only once for many papers, provided that their styles are the same.
// So the header looks the student up, rather than holding the name itself.
#let small(body) = text(size: .82em, body)

#let exam(title, who, code, paper, size, body) = {
  set document(title: title)
  set text(font: "New Computer Modern", size: size, lang: "en", hyphenate: false)
  set par(leading: .62em, spacing: .9em)
  show raw: set text(size: .95em)
  set page(
    paper: paper,
    margin: (x: 21mm, top: 18mm + 1.2em, bottom: 20mm),
    header: context small(grid(columns: (1fr, auto), inset: (bottom: .4em), stroke: (bottom: .4pt), ..query(<whose>).first().value)),
    footer: context align(center, small[Page #counter(page).display() of #counter(page).final().first()]),
  )
  [#metadata((who, "Paper " + code))<whose>]
  body
}

#let title-line(title) = align(center, text(size: 1.45em, weight: "bold", title))

#let front(title, worth, named: true) = {
  title-line(title)
  align(center, [#worth. Write each answer in its box.])
  if not named {
    let blank = box(width: 1fr, stroke: (bottom: .4pt), outset: (bottom: .2em))
    block(above: 2em, below: 1.5em)[Name #blank #h(1em) Student ID #blank]
  }
}

// A question's stem stays with its first part.
#let question(title, worth, stem) = block(above: 2em, width: 100%, sticky: true, {
  block(sticky: true, grid(columns: (1fr, 6em), text(size: 1.12em, weight: "bold", title), align(right)[(#worth)]))
  stem
})

#let part(label, worth, ask, body) = block(above: 1.3em, breakable: false, grid(
  columns: (2.7em, 1fr, 5.4em), row-gutter: .8em,
  strong(label), ask, align(right, small[(#worth)]),
  [], grid.cell(colspan: 2, body),
))

#let how(words) = block(small(emph(words)))
#let field(label) = box(width: 14em, height: 2.3em, stroke: .6pt, inset: .25em, align(left + top, text(size: .7em, label)))
// The room to work that a part gains for each point after its first, up to its fifth.
// Handwriting does not grow with the print, so this is not in em.
#let more-room(points) = calc.clamp(points - 1, 0, 4) * 7mm
#let answer(label, points) = block(above: .6em, width: 100%,
  inset: (top: if points == none { 0pt } else { 4.2em + more-room(points) }), align(right, field(label)))
#let lined(points) = block(width: 100%, height: 12em + 1.5 * more-room(points), stroke: .6pt)
// Beside many boxes there is room enough.
#let cells(rows, points) = block(inset: (top: 2em + if rows.len() < 5 { more-room(points) } else { 0pt }), width: 100%, align(right, grid(
  columns: 2, column-gutter: 1em, row-gutter: .4em, align: (left + horizon, right + horizon),
  ..rows.map(((label, row)) => (pad(y: .65em, row), field(label))).flatten(),
)))
#let options(rows) = block(grid(columns: (1.7em, 1fr), row-gutter: .75em,
  ..rows.map(((letter, words)) => (strong(letter), words)).flatten()))
#let key(label, worth, answer, ranges) = block(above: .9em, width: 100%, inset: (left: 3.3em), breakable: ranges.len() > 500, {
  place(dx: -3.3em, strong(label))
  strong(answer) + h(1fr) + small[(#worth)]
  if ranges != "" { linebreak() + small(ranges) }
})
#let solution(body) = block(above: 1.4em, width: 100%, stroke: (left: 1pt), inset: (left: 1em, y: .3em))[#block(sticky: true)[*Worked solution*]

#body]

// What is wider than the page is made smaller, never cut off.
#let fitted(body) = layout(room => {
  let width = measure(body).width
  align(center, if width > room.width { scale(room.width / width * 100%, reflow: true, box(width: width, body)) } else { body })
})
#let ruled(sides, ..cells) = align(center, block(breakable: false, table(
  columns: sides.len(), align: sides, stroke: none, inset: (x: .6em, y: .4em),
  table.hline(stroke: .8pt), table.hline(y: 1, stroke: .4pt), ..cells, table.hline(stroke: .8pt),
)))
#let listing(name, values) = pad(x: 2.7em, grid(columns: 2, gutter: .8em, emph[#name:], values))
// A few columns of data lie on their side, in strips of ten.
#let data(rows) = {
  let (head, ..body) = rows
  if head.len() > 3 { ruled((right,) * head.len(), ..rows.flatten()) } else {
    for strip in body.chunks(10) {
      let cells = range(head.len()).map(i => (emph(head.at(i)), ..strip.map(row => row.at(i))))
      fitted(table(columns: strip.len() + 1, align: right, inset: (x: .55em, y: .35em),
        stroke: (x, y) => (y: .4pt, right: if x == 0 { .4pt }), ..cells.flatten()))
    }
  }
}
#let plot(svg, alt) = context {
  let shown = image.with(bytes(svg), format: "svg", alt: alt)
  let width = calc.min(27em.to-absolute(), 165mm)
  // A tall tree shrinks to fit the page.
  align(center, shown(width: width * calc.min(1, 200mm / measure(shown(width: width)).height)))
}
// A picture keeps its own size, unless that is wider than its place or half a page high.
#let picture(address, alt) = box(baseline: 0pt, layout(room => {
  let shown = image.with("/" + address.split(":").last(), alt: alt)
  let size = measure(shown())
  shown(width: size.width * calc.min(1, room.width / size.width, 110mm / size.height))
}))
#let set-out(pieces, look) = pieces.split("\u{0}").map(piece => eval(piece, mode: "markup", scope: look)).join(parbreak())
