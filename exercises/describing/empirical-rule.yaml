title: The 68–95–99.7 rule
skills: [empirical-rule]
sections: [openintro 4.1, openstax 6.1, ap 2.11, data8 14.3]
stories:
  - {what: The weights of the melons in a harvest, unit: grams, things: melons, low: 1200, high: 1900, step: 10}
  - {what: The lifetimes of a batch of lamps, unit: hours, things: lamps, low: 900, high: 1500, step: 10}
  - {what: The heights of the trees in a plantation, unit: centimeters, things: trees, low: 300, high: 700, step: 2}
params:
  mu: draw.step(low, high, step)
  sigma: step * draw.integer(6, 19)
  k: draw.integer(1, 3)
  side: draw.choice([-2, -1, 1, 2])
  ends: draw.choice([[-1, 2], [-2, 1], [0, 1], [0, 2], [-2, 0], [1, 2], [-3, -1], [-1, 3], [-2, 3]])
  size: draw.step(400, 6000, 200)
  under: draw.choice([each for each in [-2, -1, 1, 2] if abs(each) != abs(side)])
working:
  below: '[0.15, 2.5, 16, 50, 84, 97.5, 99.85]'
prompt: |
  {{ what }} follow a bell curve, with mean {{ mu }} and SD {{ sigma }} {{ unit }}. Use the
  68–95–99.7 rule.
parts:
  range_of:
    kind: interval
    points: 2
    ask: >-
      Give the interval, centered on the mean, that holds about {{ [68, 95, 99.7][k - 1] }}% of the
      {{ things }}.
    tolerance: {relative: 0.025}
    answer: '[mu - k * sigma, mu + k * sigma]'
    mistakes:
      - name: half as wide
        answer: '[mu - k * sigma / 2, mu + k * sigma / 2]'
        feedback: The rule counts SDs on each side of the mean.
  tail:
    ask: About what percentage of the {{ things }} are above {{ mu + side * sigma }} {{ unit }}?
    unit: percent
    tolerance: {absolute: 0.4}
    answer: 100 - below[3 + side]
    mistakes:
      - name: two tails for one
        answer: 2 * below[3 - abs(side)]
        feedback: That counts both tails. Only one side is asked about.
      - name: wrong side
        answer: below[3 + side]
        feedback: That is the percentage below it.
      - name: Chebyshev's bound
        answer: 25
        when: side == 2
        feedback: That is Chebyshev's bound for any shape. A bell curve has far less in its tails.
  middle:
    ask: >-
      About what percentage are between {{ mu + ends[0] * sigma }} and {{ mu + ends[1] * sigma }}
      {{ unit }}?
    unit: percent
    tolerance: {absolute: 0.5}
    answer: below[3 + ends[1]] - below[3 + ends[0]]
    mistakes:
      - name: halves not taken
        answer: >-
          abs(sign(ends[1]) * [0, 68, 95, 99.7][abs(ends[1])] - sign(ends[0]) * [0, 68, 95,
          99.7][abs(ends[0])])
        feedback: Each figure of the rule covers both sides of the mean. One side has half of it.
  number:
    points: 1.5
    ask: Out of {{ size | thousands }} {{ things }}, about how many are below {{ mu + under * sigma }} {{ unit }}?
    tolerance: {absolute: 0.003 * size + 0.5}
    answer: size * below[3 + under] / 100
    mistakes:
      - name: wrong side
        answer: size * below[3 - under] / 100
        feedback: That is how many are above it.
      - name: middle for one side
        answer: size * ([68, 95][under - 1] if under > 0 else [32, 5][-under - 1]) / 100
        feedback: The rule's figures leave out two tails. Sketch the curve, and shade only what is below this value.
examples:
  # Worked by hand: 16% of 1,000.
  - params: {mu: 500, sigma: 20, k: 2, side: 2, ends: [-1, 2], size: 1000, under: -1}
    answers: {range_of: '[460, 540]', tail: 2.5, middle: 81.5, number: 160}
solution_figures:
  above:
    kind: density
    x: '[mu - 3.5 * sigma, mu + 3.5 * sigma]'
    y: exp(-((x - mu) / sigma) ** 2 / 2) / (sigma * sqrt(2 * pi))
    shade: '[mu + side * sigma, inf]'
    x_label: '{{ unit | capitalize }}'
    alt: The bell curve, shaded above {{ mu + side * sigma }}.
  between:
    kind: density
    x: '[mu - 3.5 * sigma, mu + 3.5 * sigma]'
    y: exp(-((x - mu) / sigma) ** 2 / 2) / (sigma * sqrt(2 * pi))
    shade: '[mu + ends[0] * sigma, mu + ends[1] * sigma]'
    x_label: '{{ unit | capitalize }}'
    alt: The bell curve, shaded from {{ mu + ends[0] * sigma }} to {{ mu + ends[1] * sigma }}.
