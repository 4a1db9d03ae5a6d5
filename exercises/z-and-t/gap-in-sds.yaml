title: Is the difference a large one?
skills: [pooled-sd]
sections: [openintro 7.3, openstax 10.1]
stories:
  - who: A teacher
    first: flash cards
    second: rereading
    people: students
    quantity: test score
    units: points
    typical: 70
    scatter: 9
  - who: A physical therapist
    first: pool exercise
    second: floor exercise
    people: patients
    quantity: six-minute walking distance
    units: meters
    typical: 410
    scatter: 55
  - who: A farmer
    first: a new feed
    second: the usual feed
    people: lambs
    quantity: daily weight gain
    units: grams
    typical: 260
    scatter: 35
params:
  small: draw.integer(6, 14)
  sizes: draw.shuffle([small, small + draw.integer(10, 30)])
  n1: sizes[0]
  n2: sizes[1]
  s2: round(scatter * draw.uniform(0.7, 1.3), 1)
  s1: round(s2 * draw.uniform(1.15, 1.4)**draw.choice([-1, 1]), 1)
  mean2: round(typical + scatter * draw.uniform(-0.5, 0.5), 1)
  mean1: round(mean2 + draw.choice([-1, 1]) * draw.uniform(0.2, 1.2) * s2, 1)
  other_d: draw.step(0.15, 0.6, 0.01)
  other_n: draw.step(60, 400, 10)
working:
  gap: mean1 - mean2
  squares: (n1 - 1) * s1**2 + (n2 - 1) * s2**2
  weight: sqrt(1 / n1 + 1 / n2)
prompt: |
  {{ who }} assigns {{ people }} at random to {{ first }} or {{ second }}, and records the {{ quantity }} of each,
  in {{ units }}. Earlier studies suggest that the two population SDs are equal.

  {{ table(['Size', 'Mean', 'SD'], [[n1, mean1, s1], [n2, mean2, s2]], ['1: ' ~ first, '2: ' ~ second]) }}
parts:
  pooled:
    points: 5
    ask: Find the pooled standard deviation, in {{ units }}.
    answer: sqrt(squares / (n1 + n2 - 2))
    tolerance: {relative: 0.002}
    mistakes:
      - name: SDs averaged
        answer: (s1 + s2) / 2
        feedback: Pool the variances, not the SDs, and let the larger group count for more.
      - name: variances averaged
        answer: sqrt((s1**2 + s2**2) / 2)
        feedback: A plain average suits groups of equal size. The larger group should count for more.
        credit: 0.25
      - name: SDs weighted
        answer: ((n1 - 1) * s1 + (n2 - 1) * s2) / (n1 + n2 - 2)
        feedback: Your weights are right, but they belong on the variances.
        credit: 0.5
      - name: no root
        answer: squares / (n1 + n2 - 2)
        feedback: That is the pooled variance. One step remains.
        credit: 0.5
  d:
    points: 1.5
    ask: >-
      Cohen's $d$ tells how many pooled standard deviations apart the two means are. Find it for group 1
      minus group 2, with its sign.
    answer: gap / pooled
    mistakes:
      - name: d over SE
        answer: gap / (pooled * weight)
        feedback: >-
          Dividing by the standard error gives the $t$ statistic, which grows with the sample sizes. An
          effect size should not.
      - name: order reversed
        answer: -gap / pooled
        feedback: Check which mean is subtracted from which.
        credit: 0.5
  other_t:
    points: 3
    ask: >-
      A larger study with {{ other_n }} {{ people }} in each group reports $d = {{ other_d }}$. Find its
      two-sample $t$ statistic. (Hint: take both groups to have the same SD, and see what cancels.)
    answer: other_d / sqrt(2 / other_n)
    mistakes:
      - name: d as t
        answer: other_d
        feedback: $d$ measures the gap in standard deviations, but $t$ measures it in standard errors.
      - name: one-sample SE
        answer: other_d * sqrt(other_n)
        feedback: That uses the standard error of one mean. The difference has an error from each group.
        credit: 0.25
      - name: one over the total
        answer: other_d * sqrt(2 * other_n)
        feedback: >-
          Each mean comes from its own group, so the standard error has a term for each group's size.
        credit: 0.25
solution_figures:
  overlap:
    kind: density
    x: [min(mean1, mean2) - 3.5 * pooled, max(mean1, mean2) + 3.5 * pooled]
    y: '[exp(-((x - m) / pooled)**2 / 2) / pooled / sqrt(2 * pi) for m in [mean1, mean2]]'
    labels: ['Group 1', 'Group 2']
    x_label: '{{ quantity | capitalize }} ({{ units }})'
    alt: Two overlapping normal curves with the pooled SD, centered at {{ mean1 }} and {{ mean2 }}.
examples:
  # By hand: (8 × 0.75 + 15 × 1)/23 = 21/23. With 50 in each group, t is 5 times d.
  - params: {n1: 9, mean1: 2, s1: 0.866025, n2: 16, mean2: 3.2, s2: 1, other_d: 0.4, other_n: 50}
    answers: {pooled: 0.95553, d: -1.256, other_t: 2}
