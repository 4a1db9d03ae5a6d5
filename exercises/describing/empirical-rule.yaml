title: The 68–95–99.7 rule
skills: [empirical-rule]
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
working:
  below: '[0.15, 2.5, 16, 50, 84, 97.5, 99.85]'
prompt: |
  {{ what }} follow a bell curve, with mean {{ mu }} and SD {{ sigma }} {{ unit }}. Use the
  68–95–99.7 rule.
parts:
  range_of:
    kind: interval
    ask: >-
      Give the range, centered on the mean, that holds about {{ [68, 95, 99.7][k - 1] }}% of the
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
