title: Paired or independent samples
skills: [ci-mean-t, se-mean, ci-decision]
sections: [openintro 7.3, openstax 10.4, ap 4.8]
stories:
  - quantity: typing speed
    units: words per minute
    groups: [Keyboard A, Keyboard B]
    typical: 62
    scatter: 9
    linked:
      - Each volunteer types on both keyboards, in a random order.
      - The volunteers are ranked by skill. Of the two best, a coin toss gives one Keyboard A and the other Keyboard B, and so on down the ranking. The results are listed by rank.
    separate:
      - Half of the volunteers, chosen at random, type on Keyboard A, and the rest on Keyboard B. Each group's results are listed in the order in which they were entered.
      - A lottery gives each volunteer just one of the keyboards, so that the two groups are equal in size. Each group's results are listed in the order in which they were entered.
  - quantity: yield
    units: bushels per acre
    groups: [Seed A, Seed B]
    typical: 150
    scatter: 16
    linked:
      - Each field is cut in two. A coin toss gives one half Seed A and the other half Seed B.
      - On each farm, one field chosen at random gets Seed A, and the field next to it gets Seed B.
    separate:
      - Half of the farms in the study, chosen at random, plant Seed A, and the rest plant Seed B. Each group's results are listed in the order in which they were entered.
      - Fields from all over the state are put into two groups by lottery, one for Seed A and one for Seed B. Each group's results are listed in the order in which they were entered.
  - quantity: reaction time
    units: milliseconds
    groups: [Drink A, Drink B]
    typical: 280
    scatter: 28
    linked:
      - Each volunteer is tested after Drink A on one day and after Drink B on another, in a random order.
      - The volunteers are pairs of identical twins. In each pair, a coin toss gives one twin Drink A and the other Drink B.
    separate:
      - A lottery puts half of the volunteers in the group for Drink A, and the rest in the group for Drink B. Each group's results are listed in the order in which they were entered.
      - Each volunteer is tested only once. Shuffled cards decide who gets Drink A and who gets Drink B. Each group's results are listed in the order in which they were entered.
params:
  matched: draw.choice([true, false])
  design: draw.choice(linked if matched else separate)
  n: draw.integer(7, 16)
  means: round(typical + scatter * array([draw.uniform(-0.9, 0.9), draw.uniform(-0.9, 0.9)]), 1)
  sds: round(scatter * draw.uniform(0.8, 1.25, 2), 1)
  # Unrelated lists can be correlated by chance, so the SD of the differences does not give the design away.
  r: draw.uniform(0.3, 0.85) if matched else draw.choice([-1, 1]) * draw.uniform(0.2, 0.5)
  sd_gaps: round(sqrt(sum(sds**2) - 2 * r * prod(sds)), 1)
  level: draw.choice([0.9, 0.95, 0.99])
  matched2: draw.choice([true, false])
  design2: draw.choice([each for each in (linked if matched2 else separate) if each != design])
  m: draw.integer(7, 16)
  sds2: round(scatter * draw.uniform(0.7, 1.4, 2), 1)
  r2: draw.uniform(0.3, 0.85) if matched2 else draw.choice([-1, 1]) * draw.uniform(0.2, 0.5)
  sd_gaps2: round(sqrt(sum(sds2**2) - 2 * r2 * prod(sds2)), 1)
working:
  gap: means[0] - means[1]
  paired_se: mean_se(sd_gaps, n)
  separate_se: sqrt(sum(sds**2) / n)
  welch_df: (n - 1) * sum(sds**2)**2 / sum(sds**4)
  multiplier: t_critical(level, n - 1)
  se2: mean_se(sd_gaps2, m) if matched2 else sqrt(sum(sds2**2) / m)
  welch_df2: (m - 1) * sum(sds2**2)**2 / sum(sds2**4)
require:
  - abs(gap) > 0.1 * scatter
  # Every usual choice of degrees of freedom must lead to the same conclusion.
  - abs(gap) / se > 1.05 * multiplier or abs(gap) / se < 0.95 * z_critical(level)
prompt: |
  A study compares the mean {{ quantity }} with {{ groups[0] }} and with {{ groups[1] }}.
  {{ design }}

  An assistant puts the two lists of results side by side, and also subtracts them row by row. All
  values are in {{ units }}, and all three lists look close to normal.

  | list | number of values | mean | SD |
  |-|-|-|-|
  | {{ groups[0] }} | {{ n }} | {{ means[0] }} | {{ sds[0] }} |
  | {{ groups[1] }} | {{ n }} | {{ means[1] }} | {{ sds[1] }} |
  | A minus B, row by row | {{ n }} | {{ means[0] - means[1] }} | {{ sd_gaps }} |
parts:
  method:
    skills: [ci-mean-t]
    kind: choice
    ask: Which interval for the difference in means fits this study, and why?
    options:
      paired:
        text: A paired $t$ interval, because the design links the two values in each row
        feedback: >-
          {% if matched %}The two values in a row share something that affects the {{ quantity }}, and subtracting removes it.
          {% else %}Nothing links the two values in a row. Another order of one list would give other differences.{% endif %}
      independent:
        text: A two-sample $t$ interval, because the design leaves the two lists unrelated
        feedback: >-
          {% if matched %}The design links each value in one list to one value in the other, so the lists are related.
          {% else %}The two groups were formed by chance, with no matching.{% endif %}
    answer: paired if matched else independent
  se:
    skills: [se-mean]
    ask: Find the standard error of the difference in means, in {{ units }}.
    points: 3
    answer: paired_se if matched else separate_se
    mistakes:
      - name: pairing ignored
        answer: separate_se
        when: matched
        feedback: That formula is for independent samples. With pairs, work with the list of differences.
        credit: 0.5
      - name: pairing invented
        answer: paired_se
        when: not matched
        feedback: The rows are not real pairs, so the SD of their differences is an accident of the order.
        credit: 0.5
      - name: standard errors added
        answer: sum(sds) / sqrt(n)
        feedback: Standard errors do not add. For independent samples, their squares do.
      - name: SD for SE
        answer: sd_gaps
        feedback: That is how much single differences vary. A mean of {{ n }} varies less.
  ci:
    skills: [ci-mean-t]
    kind: interval
    ask: Give a {{ level | percent }} confidence interval for the difference in means, A minus B, in {{ units }}.
    answer: t_interval(gap, se, level, n - 1)
    also:
      - t_interval(gap, se, level, n - 1 if matched else welch_df)
      - t_interval(gap, se, level, n - 1 if matched else floor(welch_df))
      - t_interval(gap, se, level, n - 1 if matched else round(welch_df))
      - t_interval(gap, se, level, n - 1 if matched else 2 * n - 2)
    mistakes:
      - name: z for t
        answer: z_interval(gap, se, level, z95='1.96')
        feedback: The SDs are estimated from small samples, so the multiplier comes from Student's $t$.
        credit: 0.5
      - name: order reversed
        answer: t_interval(-gap, se, level, n - 1)
        feedback: That is B minus A.
        credit: 0.5
  finding:
    skills: [ci-decision]
    kind: choice
    points: 0.5
    ask: At this confidence level, what does the study show about the mean {{ quantity }}?
    options:
      first:
        text: There is good evidence that it is higher with {{ groups[0] }}.
        feedback: This needs an interval that lies entirely above 0.
      second:
        text: There is good evidence that it is higher with {{ groups[1] }}.
        feedback: This needs an interval that lies entirely below 0.
      unclear:
        text: There is no good evidence that it is higher with either.
        feedback: This fits an interval that contains 0.
    answer: first if ci[0] > 0 else second if ci[1] < 0 else unclear
  second_margin:
    skills: [ci-mean-t, se-mean]
    points: 3
    ask: >-
      Another team studies the same question. {{ design2 }} Each list has {{ m }} values, and looks close to
      normal. The SDs are {{ sds2[0] }} for A, {{ sds2[1] }} for B, and {{ sd_gaps2 }} for the row-by-row
      differences. Find the margin of error of the {{ level | percent }} interval that fits this design, in {{ units }}.
    answer: t_critical(level, m - 1) * se2
    also:
      - t_critical(level, m - 1 if matched2 else welch_df2) * se2
      - t_critical(level, m - 1 if matched2 else floor(welch_df2)) * se2
      - t_critical(level, m - 1 if matched2 else round(welch_df2)) * se2
      - t_critical(level, m - 1 if matched2 else 2 * m - 2) * se2
    mistakes:
      - name: the other design
        answer: t_critical(level, m - 1) * (sqrt(sum(sds2**2) / m) if matched2 else mean_se(sd_gaps2, m))
        feedback: That margin fits the other kind of design. Does anything link the two values in a row?
        credit: 0.25
      - name: z for t
        answer: z_critical(level, z95='1.96') * se2
        feedback: The SDs are estimated from small samples, so the multiplier comes from Student's $t$.
        credit: 0.5
      - name: no multiplier
        answer: se2
        feedback: That is the standard error. The margin of error also depends on the confidence level.
        credit: 0.5
solution_figures:
  against_zero:
    kind: intervals
    low: '[ci[0]]'
    high: '[ci[1]]'
    labels: "['A minus B']"
    mark: 0
    x_label: Difference in means ({{ units }})
    alt: The interval {{ 'crosses' if finding == 'unclear' else 'does not reach' }} a line at 0.
