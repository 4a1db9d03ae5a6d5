title: How large is the average change?
skills: [paired-t]
sections: [openintro 7.2, ap 4.3]
stories:
  - who: A coach
    items: swimmers from a large league
    quantity: time for 200 meters
    units: seconds
    event: a training camp
    typical: 158
    between: 11
    within: 3.5
  - who: An energy company
    items: homes in a town
    quantity: daily electricity use
    units: kilowatt-hours
    event: getting a smart thermostat
    typical: 31
    between: 7
    within: 2.6
  - who: A dietitian
    items: patients of a large clinic
    quantity: cholesterol level
    units: mg/dL
    event: a month on a new diet
    typical: 215
    between: 28
    within: 12
params:
  n: draw.integer(7, 26)
  s_before: round(between * draw.uniform(0.8, 1.25), 1)
  s_change: round(within * draw.uniform(0.7, 1.4), 2)
  s_after: round(s_before + draw.choice([-1, 1]) * s_change * draw.uniform(0.15, 0.5), 1)
  before: round(typical + between * draw.uniform(-0.5, 0.5), 1)
  aim: draw.choice([-1, 1]) * draw.choice([draw.uniform(0.4, 1.6), draw.uniform(2.8, 5)], weights=[1, 2])
  change: round(aim * s_change / sqrt(n), 1)
  after: round(before + change, 1)
  level: draw.choice([0.90, 0.95, 0.98, 0.99])
working:
  se: s_change / sqrt(n)
  unpaired_se: sqrt((s_before**2 + s_after**2) / n)
prompt: |
  {{ who }} takes a random sample of {{ n }} {{ items }}, and records the {{ quantity }} of each before and after
  {{ event }}. The table is in {{ units }}. The changes show no strong skew or outliers.

  {{ table(['Mean', 'SD'], [[before, s_before], [after, s_after], [change, s_change]], ['Before', 'After', 'After minus before']) }}
parts:
  df:
    kind: count
    ask: How many degrees of freedom does the right $t$ interval for the mean change have?
    answer: n - 1
    possible: df in [n - 2, n - 1, n, 2 * n - 2, 2 * n - 1]
    mistakes:
      - name: two-sample df
        answer: 2 * n - 2
        feedback: That counts before and after as two independent samples. How many changes are there?
      - name: n degrees of freedom
        answer: n
        feedback: Estimating the mean change uses up a degree of freedom.
  ci:
    kind: interval
    points: 6
    ask: >-
      Give a {{ level | percent }} confidence interval for the population's mean change, after minus
      before, in {{ units }}.
    answer: t_interval(change, se, level, df)
    mistakes:
      - name: two-sample SE
        answer: t_interval(change, unpaired_se, level, df)
        feedback: >-
          That standard error treats before and after as separate groups, and throws the pairing away.
        credit: 0.25
      - name: SDs subtracted
        answer: t_interval(change, abs(s_after - s_before) / sqrt(n), level, df)
        feedback: The SD of the changes is not the change in the SD. Which row describes the changes?
        credit: 0.25
      - name: z for t
        answer: z_interval(change, se, level)
        feedback: A normal multiplier treats the SD as known, so this interval is too narrow.
        credit: 0.5
      - name: SD for SE
        answer: t_interval(change, s_change, level, df)
        feedback: That margin is built on the spread of single changes, not of their mean.
  reading:
    kind: choice
    points: 0.5
    ask: What does your interval show about the population, at this level of confidence?
    options:
      rose:
        text: There is convincing evidence that the mean goes up.
        feedback: That needs an interval whose values are all positive.
      fell:
        text: There is convincing evidence that the mean goes down.
        feedback: That needs an interval whose values are all negative.
      unclear:
        text: There is too little evidence that the mean changes.
        feedback: That is the reading of an interval with both negative and positive values.
      equal:
        text: There is convincing evidence that the mean stays the same.
        feedback: >-
          An interval cannot show that there is no change. Even when it holds 0, it holds other values
          too.
    answer: rose if ci[0] > 0 else fell if ci[1] < 0 else unclear
solution_figures:
  gap_range:
    kind: intervals
    low: '[ci[0]]'
    high: '[ci[1]]'
    labels: ['Interval']
    mark: 0
    x_label: Mean change, after minus before
    alt: The interval runs from {{ ci[0] | sig(3) }} to {{ ci[1] | sig(3) }}. A line marks 0.
examples:
  # R's t.test(c(1, 4, 5, 7, 9.5), c(2, 2, 3, 5, 6), paired = TRUE).
  - params: {n: 5, change: 1.7, s_change: 1.643168, level: 0.95}
    answers: {df: 4, ci: '[-0.3402621, 3.7402621]', reading: unclear}
