title: When the bootstrap fails
skills: [bootstrap-fails]
stories:
  - {what: flood heights}
  - {what: download times}
  - {what: race times}
params:
  n: draw.integer(3, 12)
  top: draw.integer(1, 2)
  many: draw.step(200, 600, 50)
prompt: |
  A sample holds {{ n }} {{ what }}, all different. It is resampled with replacement in the usual
  way.
parts:
  same:
    kind: probability
    ask: >-
      Find the probability that a resample
      {{ 'has the same maximum as the sample' if top == 1 else 'includes at least one of the two largest values' }}.
    answer: at_least_one(top / n, n)
    mistakes:
      - name: one draw only
        answer: top / n
        feedback: A resample has {{ n }} draws, and any of them will do.
      - name: complement
        answer: (1 - top / n) ** n
        feedback: That is the chance that every draw misses.
        credit: 0.5
  unsafe:
    kind: multi
    points: 2
    ask: For which of these is the usual bootstrap interval **not** to be trusted?
    show: 4
    options:
      extreme:
        text: A population's maximum, from a random sample of {{ many }}
        feedback: No resample can exceed the sample's maximum.
      tiny:
        text: A population's mean, from a random sample of 3
        feedback: So few values cannot stand in for the population.
      serial:
        text: A river's mean level, from readings in {{ many }} successive hours
        feedback: Resampling single readings treats them as independent, and understates the error.
      volunteers:
        text: A city's mean income, from {{ many }} people who chose to reply
        feedback: Resampling copies the bias of the sample.
      skewed:
        text: A mildly skewed population's mean, from a random sample of {{ many }}
        feedback: The data need not be normal.
      middle:
        text: A population's median weight, from a random sample of {{ many }}
        feedback: A median of many values is a standard use.
      share:
        text: A proportion near one half, from a random sample of {{ many }}
        feedback: A proportion is a mean.
      slope:
        text: A regression slope, from a random sample of {{ many }} pairs
        feedback: Resampling whole pairs is a standard use.
    answer: '[extreme, tiny, serial, volunteers]'
examples:
  - params: {n: 10, top: 1}
    answers: {same: 0.6513215599}
