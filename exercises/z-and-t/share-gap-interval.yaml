title: How far apart are two shares?
skills: [two-props-ci, difference-claim]
sections: [openintro 6.2, ap 3.10, ap 3.11]
conventions: {yates: without}
stories:
  - who: A librarian
    first: teenagers
    second: adults
    act: read an e-book last month
    head: Read an e-book
    low: 0.16
    high: 0.3
  - who: An insurer
    first: city drivers
    second: rural drivers
    act: use a dashboard camera
    head: Use a camera
    low: 0.15
    high: 0.26
  - who: A college
    first: online students
    second: campus students
    act: returned for a second year
    head: Returned
    low: 0.72
    high: 0.84
params:
  small: draw.integer(90, 260)
  sizes: draw.shuffle([small, round(small * draw.uniform(1.7, 3))])
  n1: sizes[0]
  n2: sizes[1]
  base: draw.uniform(low, high)
  aim: draw.choice([-1, 1]) * draw.choice([draw.uniform(0.7, 1.7), draw.uniform(2.4, 4)], weights=[1, 2])
  shift: aim * sqrt(base * (1 - base) * (1 / n1 + 1 / n2))
  k1: round(n1 * (base + shift / 2))
  k2: round(n2 * (base - shift / 2))
  level: draw.choice([0.90, 0.95, 0.98, 0.99])
  later_n: draw.step(800, 3000, 50)
  later_level: draw.choice([each for each in [0.90, 0.95, 0.99] if each != level])
working:
  p1: k1 / n1
  p2: k2 / n2
  gap: p1 - p2
  pool: (k1 + k2) / (n1 + n2)
  se: sqrt(proportion_se(p1, n1)**2 + proportion_se(p2, n2)**2)
  later_se: sqrt((p1 * (1 - p1) + p2 * (1 - p2)) / later_n)
require:
  - min(k1, k2, n1 - k1, n2 - k2) >= 10
prompt: |
  {{ who }} takes independent random samples of {{ first }} and {{ second }}, and counts those who {{ act }}.

  {{ table(['Sample size', head], [[n1, k1], [n2, k2]], ['1: ' ~ first, '2: ' ~ second]) }}

  Use the large-sample $z$ interval, with no continuity correction and no added counts. Answer in proportions,
  not percentages.
parts:
  ci:
    kind: interval
    points: 5
    ask: >-
      Give a {{ level | percent }} confidence interval for $p_1 - p_2$, the difference between the
      population shares.
    answer: z_interval(gap, se, level)
    mistakes:
      - name: pooled SE
        answer: z_interval(gap, sqrt(pool * (1 - pool) * (1 / n1 + 1 / n2)), level)
        feedback: >-
          Pooling assumes that the two shares are equal, as a test does. An interval makes no such
          assumption.
        credit: 0.5
      - name: SEs added
        answer: z_interval(gap, sqrt(p1 * (1 - p1) / n1) + sqrt(p2 * (1 - p2) / n2), level)
        feedback: Standard errors do not add, because independent errors partly cancel. What does add?
        credit: 0.25
      - name: one-sided cutoff
        answer: z_interval(gap, se, 2 * level - 1)
        feedback: >-
          Your multiplier leaves {{ (1 - level) | percent }} in each tail. The two tails together should
          hold that much.
        credit: 0.5
      - name: order reversed
        answer: z_interval(-gap, se, level)
        feedback: That interval is for $p_2 - p_1$.
        credit: 0.75
  reading:
    kind: choice
    points: 1.5
    ask: What does your interval show, at this level of confidence?
    options:
      first_higher:
        text: There is convincing evidence that the share is higher for {{ first }}.
        feedback: That needs an interval whose values are all positive.
      second_higher:
        text: There is convincing evidence that the share is higher for {{ second }}.
        feedback: That needs an interval whose values are all negative.
      unclear:
        text: There is too little evidence to say for which group the share is higher.
        feedback: That is the reading of an interval with both negative and positive values.
      equal:
        text: There is convincing evidence that the share is the same for the two groups.
        feedback: An interval cannot show equality. Even when it holds 0, it holds other differences too.
    answer: first_higher if ci[0] > 0 else second_higher if ci[1] < 0 else unclear
  later:
    points: 3
    ask: >-
      A larger survey will have {{ later_n }} in each group, and will report a {{ later_level | percent
      }} interval. If its sample shares are the same as these, what will its margin of error be?
    answer: z_critical(later_level) * later_se
    mistakes:
      - name: standard error only
        answer: later_se
        feedback: That is the standard error. A margin of error also depends on the confidence level.
        credit: 0.5
      - name: the old level
        answer: z_critical(level) * later_se
        feedback: The new survey uses a different confidence level.
        credit: 0.5
      - name: whole width
        answer: 2 * z_critical(later_level) * later_se
        feedback: >-
          That is the width of the interval. The margin is the distance from its center to one end.
        credit: 0.5
solution_figures:
  gap_range:
    kind: intervals
    low: '[ci[0]]'
    high: '[ci[1]]'
    labels: ['Interval']
    mark: 0
    x_label: Population share 1 minus population share 2
    alt: The interval runs from {{ ci[0] | sig(3) }} to {{ ci[1] | sig(3) }}. A line marks 0.
examples:
  # R's prop.test(c(20, 12), c(200, 210), correct = FALSE, conf.level = 0.9).
  - params: {k1: 20, n1: 200, k2: 12, n2: 210, level: 0.9}
    answers: {ci: '[-0.0008650272, 0.0865793129]'}
