title: The exact bootstrap distribution of a median
skills: [bootstrap-count, binomial]
sections: [data8 13.2, mit 6]
stories:
  - {what: battery lives, items: laptops, units: hours, low: 4, high: 22}
  - {what: ages, items: rescued turtles, units: years, low: 3, high: 60}
  - {what: hourly wages, items: cooks, units: dollars, low: 14, high: 40}
params:
  n: draw.choice([5, 7, 9])
  data: draw.sample(range(low, high + 1), n)
  rank: draw.integer(2 + (n == 9), n - 1 - (n == 9))
  value: sorted(data)[rank - 1]
  side: draw.choice(['or less', 'or more'])
working:
  half: (n + 1) // 2
  among: rank if side == 'or less' else n + 1 - rank
  one_draw: among / n
  beyond: 1 - binomial_cdf(half - 1, n, (among - 1) / n)
prompt: |
  The {{ what }} of a random sample of {{ n }} {{ items }}, in {{ units }}, are

  {{ data }}.

  A bootstrap resample is {{ n }} values drawn from these with replacement. With so few values, you can
  find the distribution of its median without simulating.
parts:
  tail:
    kind: probability
    points: 3
    ask: >-
      Find the probability that the median of a resample is {{ value }} {{ side }}. (Hint: how many of the
      {{ n }} draws must be {{ value }} {{ side }}?)
    tolerance: {absolute: 0.001}
    answer: 1 - binomial_cdf(half - 1, n, one_draw)
    mistakes:
      - name: one draw
        answer: one_draw
        feedback: That is the chance for one draw. The median depends on all {{ n }} draws.
      - name: exactly enough draws
        answer: binomial_pmf(half, n, one_draw)
        feedback: That is the chance of exactly {{ (n + 1) // 2 }} such draws. More than that will do too.
        credit: 0.25
      - name: every draw
        answer: one_draw ** n
        feedback: Only more than half of the draws must be {{ value }} {{ side }}, not all of them.
  exactly:
    kind: probability
    ask: Find the probability that the median of a resample is exactly {{ value }}.
    tolerance: {absolute: 0.001}
    answer: tail - beyond
    mistakes:
      - name: equally likely
        answer: 1 / n
        feedback: The values are equally likely in one draw, but not as the median of {{ n }} draws.
      - name: most draws equal
        answer: 1 - binomial_cdf(half - 1, n, 1 / n)
        feedback: The median can be {{ value }} even if that value is drawn only once.
solution_figures:
  law:
    kind: bars
    labels: sorted(data)
    y: diff([1 - binomial_cdf(half - 1, n, j / n) for j in range(n + 1)])
    x_label: Median of a resample ({{ units }})
    y_label: Probability
    alt: >-
      One bar for each value in the sample. The tallest is at {{ median(data) }}, and the one at {{ value
      }} has the height {{ exactly | fixed(3) }}.
