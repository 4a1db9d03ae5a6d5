title: Before and after
skills: [se-mean, sample-sd, precision-drivers]
sections: [openintro 7.2, mit 14]
stories:
  - {items: students, item: Student, quantity: typing speed, units: words per minute, event: a typing course, typical: 48, scatter: 10}
  - {items: adults, item: Adult, quantity: pulse, units: beats per minute, event: a cup of coffee, typical: 72, scatter: 9}
  - {items: cars, item: Car, quantity: fuel economy, units: miles per gallon, event: an engine repair, typical: 31, scatter: 6}
params:
  n: draw.integer(6, 8)
  before: round(draw.normal(typical, scatter, n))
  after: before + round(draw.normal(0.45 * scatter, scatter * draw.uniform(0.2, 0.6), n))
  m: draw.integer(25, 90)
  sds: round(scatter * draw.uniform(0.8, 1.3, 2), 1)
  r: draw.step(0.4, 0.9, 0.01)
  link: draw.choice(['positive', 'zero', 'negative'])
  strength: draw.step(0.3, 0.7, 0.1)
working:
  changes: after - before
  spread: sd(changes)
  apart: sqrt(sum(sds ** 2) / m)
require:
  - min(before) > 12 and mean(changes) > 0.5 and spread > 1
prompt: |
  A researcher picks {{ n }} {{ items }} at random from a large population. The table gives the
  {{ quantity }} of each, in {{ units }}, before and after {{ event }}.

  {{ table([item, 'Before', 'After'], zip(range(1, n + 1), before, after)) }}
parts:
  gain:
    skills: [se-mean]
    ask: Estimate the population's mean change (after minus before), in {{ units }}.
    answer: mean(changes)
    mistakes:
      - name: order reversed
        answer: -mean(changes)
        feedback: That is before minus after.
        credit: 0.5
  se:
    skills: [se-mean, sample-sd]
    ask: Estimate the standard error of that mean change, in {{ units }}.
    answer: mean_se(spread, n)
    points: 3
    mistakes:
      - name: pairing ignored
        answer: sqrt((variance(before) + variance(after)) / n)
        feedback: That formula is for two independent samples. These columns describe the same {{ items }}.
      - name: SD for SE
        answer: spread
        feedback: That is how much single changes vary. Their mean varies less.
        credit: 0.25
      - name: measurements counted for pairs
        answer: mean_se(spread, 2 * n)
        feedback: There are {{ 2 * n }} measurements, but how many changes did you average?
        credit: 0.25
  summary:
    skills: [se-mean]
    ask: >-
      A second study of the same kind has {{ m }} {{ items }}. It reports only that the SD was
      {{ sds[0] }} before and {{ sds[1] }} after, and that the correlation between the two
      measurements was {{ r }}. Estimate the standard error of its mean change, in {{ units }}.
    answer: sqrt((sum(sds ** 2) - 2 * r * prod(sds)) / m)
    points: 2
    mistakes:
      - name: pairing ignored
        answer: apart
        feedback: That would be right for a correlation of 0. The variance of a difference has a third term.
        credit: 0.25
      - name: covariance added
        answer: sqrt((sum(sds ** 2) + 2 * r * prod(sds)) / m)
        feedback: That is for a sum. In a difference, what the two measurements share cancels.
        credit: 0.25
      - name: covariance taken once
        answer: sqrt((sum(sds ** 2) - r * prod(sds)) / m)
        feedback: Multiply out $(y - x)^2$. How many times does the product $xy$ appear?
        credit: 0.5
  ignored:
    skills: [precision-drivers]
    kind: choice
    ask: >-
      In a third study of the same kind, the correlation between the two measurements is
      {{ strength if link == 'positive' else -strength if link == 'negative' else 0 }}. An analyst
      treats the two columns as independent samples. How does the analyst's standard error compare
      with the correct one?
    shuffle: false
    options:
      small: {text: It is too small., feedback: 'The analyst leaves out the term $-2 r s_1 s_2$. Is that term above 0 here?'}
      equal: {text: It is the same., feedback: 'The analyst leaves out the term $-2 r s_1 s_2$. Is that term 0 here?'}
      large: {text: It is too large., feedback: 'The analyst leaves out the term $-2 r s_1 s_2$. Is that term below 0 here?'}
    answer: large if link == 'positive' else small if link == 'negative' else equal
solution_figures:
  spreads:
    kind: dots
    values: '[round(each - mean(each)) for each in [before, after, changes]]'
    labels: "['Before', 'After', 'Change']"
    mark: 0
    x_label: Distance from the mean
    alt: >-
      Three dot plots. The SD is {{ sd(before) | sig(2) }} before, {{ sd(after) | sig(2) }} after, and {{
      spread | sig(2) }} for the changes.
examples:
  # The changes are 1, 1, 1 and 5, whose SD is 2.
  - params: {n: 4, before: [20, 30, 40, 50], after: [21, 31, 41, 55], m: 25, sds: [10, 10], r: 0.5}
    answers: {gain: 2, se: 1, summary: 2}
