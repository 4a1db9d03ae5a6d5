title: Completing an ANOVA table
skills: [anova-table]
sections: [openintro 7.5, openstax 13.3]
stories:
  - {who: A farmer, items: plots, groups: kinds of seed, response: yield, units: kilograms, scatter: 6, typical: 52}
  - {who: A psychologist, items: volunteers, groups: kinds of background noise, response: time to solve a puzzle, units: seconds, scatter: 11, typical: 95}
  - {who: An engineer, items: concrete blocks, groups: drying methods, response: strength, units: megapascals, scatter: 3, typical: 34}
params:
  k: draw.integer(3, 8)
  sizes: draw.integer(4, 2 + 30 // k, k)
  n: sum(sizes)
  alpha: draw.choice([0.05, 0.01])
  within: round((n - k) * (scatter * draw.uniform(0.7, 1.4))**2, 1)
  between: round(within * (k - 1) / (n - k) * f_quantile(1 - alpha * exp(draw.uniform(-1.6, 2)), k - 1, n - k), 1)
  total: round(between + within, 1)
  pilot_sizes: draw.sample(range(3, 13), 3)
  pilot_means: round(typical + scatter * array(draw.shuffle([draw.uniform(-1.5, -0.4), draw.uniform(-0.3, 0.3), draw.uniform(0.4, 1.5)])))
working:
  overall: sum(pilot_sizes * pilot_means) / sum(pilot_sizes)
  pilot_ss: sum(pilot_sizes * (pilot_means - overall)**2)
require:
  - n - k <= 30 and abs(p / alpha - 1) > 0.2
prompt: |
  {{ who }} assigns {{ items }} at random to {{ k }} {{ groups }}, and measures the {{ response }} in
  {{ units }}. The groups have {{ sizes | series }} {{ items }}. The null hypothesis is that the true mean
  {{ response }} is the same for all the {{ groups }}. Assume that the conditions for ANOVA hold.
parts:
  cells:
    kind: table
    ask: Complete the table. SS is a sum of squares, df the degrees of freedom, and MS a mean square.
    rows: [Between groups, Within groups, Total]
    columns: [SS, df, MS]
    given:
      - [between, '?', '?']
      - ['?', '?', '?']
      - [total, n - 1, '-']
    answer: '[[between, k - 1, between / (k - 1)], [total - between, n - k, (total - between) / (n - k)], [total, n - 1, 0]]'
    tolerance: {relative: 0.005}
    points: 5
    mistakes:
      - name: k degrees of freedom
        answer: '[[between, k, between / k], [within, n - 1 - k, within / (n - 1 - k)], [total, n - 1, 0]]'
        feedback: The group means vary around the overall mean, which uses up one degree of freedom.
        credit: 0.25
      - name: total for within
        answer: '[[between, k - 1, between / (k - 1)], [total, n - 1, total / (n - 1)], [total, n - 1, 0]]'
        feedback: In the SS column and in the df column, the first two rows add up to the total.
  f:
    ask: Find the $F$ statistic.
    answer: cells[0][2] / cells[1][2]
    possible: f > 0
    points: 1
    mistakes:
      - {name: ratio of sums of squares, answer: 'between / cells[1][0]', feedback: Each sum of squares must first be divided by its degrees of freedom.}
      - {name: inverted, answer: 'cells[1][2] / cells[0][2]', feedback: '$F$ should be large when the groups are far apart. Which mean square goes on top?'}
  p:
    kind: p_value
    ask: Find the p-value.
    answer: f_p_value(f, cells[0][1], cells[1][1])
    points: 1
    mistakes:
      - {name: left tail, answer: 'f_cdf(f, k - 1, n - k)', feedback: 'Unequal means make $F$ large. Which tail is that?'}
      - {name: degrees of freedom swapped, answer: 'f_p_value(f, n - k, k - 1)', feedback: The degrees of freedom between groups come first.}
      - {name: tail doubled, answer: '2 * f_p_value(f, k - 1, n - k)', feedback: 'Differences in any direction make $F$ large, so only one tail counts.'}
  conclusion:
    kind: choice
    ask: At the {{ alpha | percent }} level, what do you conclude about the true means?
    points: 1
    options:
      reject:
        text: There is good evidence that at least two of them differ.
        feedback: This needs a p-value below the significance level.
      keep:
        text: There is too little evidence that any of them differ.
        feedback: This needs a p-value above the significance level.
      every:
        text: There is good evidence that each differs from all the others.
        feedback: One unusual group is enough to make $F$ large.
      proved:
        text: There is good evidence that all of them are the same.
        feedback: A test cannot show that its null hypothesis is true. Small differences could go unnoticed.
    answer: reject if p < alpha else keep
  pilot:
    ask: >-
      An earlier, separate experiment had three groups of {{ pilot_sizes | series }} {{ items }}. Their means
      were {{ pilot_means | series }}, in that order. Find its mean square between groups.
    answer: pilot_ss / 2
    points: 4
    mistakes:
      - {name: sum of squares, answer: pilot_ss, credit: 0.5, feedback: That is the sum of squares. One step is missing.}
      - {name: divided by k, answer: pilot_ss / 3, credit: 0.5, feedback: 'Divide by the degrees of freedom, not by the number of groups.'}
      - {name: sizes ignored, answer: 'sum((pilot_means - overall)**2) / 2', credit: 0.25, feedback: Each group's squared gap counts once for every member of the group.}
      - name: plain mean of the means
        answer: sum(pilot_sizes * (pilot_means - mean(pilot_means))**2) / 2
        when: sum(pilot_sizes) * (mean(pilot_means) - overall)**2 > 0.025 * pilot_ss
        feedback: The groups differ in size, so the overall mean is not the plain average of their means.
        credit: 0.5
solution_figures:
  tail:
    kind: density
    x: [0.01, max(1.4 * f, 5)]
    y: f_pdf(x, k - 1, n - k)
    shade: [f, inf]
    mark: f
    x_label: F
    alt: An F curve with {{ k - 1 }} and {{ n - k }} degrees of freedom, shaded to the right of {{ f }}.
examples:
  # R's PlantGrowth data.
  - params: {k: 3, sizes: [10, 10, 10], between: 3.76634, within: 10.49209, total: 14.25843, alpha: 0.05}
    answers: {cells: [2, 1.8832, 10.492, 27, 0.3886], f: 4.846, p: 0.01591, conclusion: reject}
  # The overall mean is 13.1, so the sum of squares is 38.44 + 7.26 + 36.1.
  - params: {pilot_sizes: [4, 6, 10], pilot_means: [10, 12, 15]}
    answers: {pilot: 40.9}
