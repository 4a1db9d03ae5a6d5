title: Which pairs of groups differ?
skills: [bonferroni]
sections: [openintro 7.5]
stories:
  - {who: A consumer group, groups: brands of battery, group: brand, several: Brands, response: running time, units: minutes, typical: 410, scatter: 24}
  - {who: A college, groups: sections of a course, group: section, several: Sections, response: exam score, units: points, typical: 74, scatter: 9}
  - {who: A farm lab, groups: varieties of wheat, group: variety, several: Varieties, response: yield, units: bushels per acre, typical: 58, scatter: 6}
params:
  k: draw.integer(5, 12)
  alpha: draw.choice([0.05, 0.1, 0.01], weights=[2, 2, 1])
  sizes: draw.sample(range(9, 25), 2)
  mse: round((scatter * draw.uniform(0.7, 1.3))**2, 1)
  sds: round(sqrt(mse) * draw.uniform(0.72, 1.25, 2), 1)
  mean_b: round(typical + scatter * draw.uniform(-0.8, 0.2), 1)
  mean_a: round(mean_b + sqrt(mse) * draw.uniform(0.3, 1.6), 1)
  raw: alpha / comb(k, 2) * array(draw.sample([0.15, 0.3, 0.5, 0.7, 1.4, 2, 3.5, 7], 4)) * draw.uniform(0.9, 1.1, 4)
  others: round(raw, 5)
working:
  se: sqrt(mse / sizes[0] + mse / sizes[1])
prompt: |
  {{ who }} compares the mean {{ response }} of {{ k }} {{ groups }}, in {{ units }}. An ANOVA finds that the
  means are not all equal. Its mean square within groups (MSE) is {{ mse }}. Now every pair of {{ several | lower }}
  will be compared by a two-sided $t$ test. Here are two of the {{ k }} groups:

  {{ table(['Sample size', 'Mean', 'SD'], zip(sizes, [mean_a, mean_b] | fixed(1), sds | fixed(1)), [group | capitalize ~ ' 1', group | capitalize ~ ' 2']) }}
parts:
  cutoff:
    kind: probability
    ask: >-
      The chance of making any Type I error in all these tests should be at most {{ alpha }}. With the
      Bonferroni correction, which significance level should each test use?
    answer: alpha / comb(k, 2)
    tolerance: {relative: 0.02}
    points: 4
    mistakes:
      - {name: divided by the groups, answer: alpha / k, credit: 0.25, feedback: 'Divide by the number of tests, not the number of groups. How many pairs are there?'}
      - {name: pairs counted twice, answer: alpha / (k * (k - 1)), credit: 0.5, feedback: Comparing group 1 with group 2 is the same test as comparing 2 with 1.}
      - {name: multiplied by the pairs, answer: 'alpha * comb(k, 2)', when: 'alpha * comb(k, 2) < 1', feedback: 'More tests give more chances of a false alarm, so each must be stricter.'}
      - {name: no correction, answer: alpha, feedback: That level is for all the tests together. Each one gets only a part of it.}
  t:
    ask: >-
      Find the $t$ statistic for {{ group }} 1 minus {{ group }} 2. For both groups, use the pooled
      standard deviation from the ANOVA.
    answer: (mean_a - mean_b) / se
    points: 4
    mistakes:
      - name: the groups' own SDs
        answer: (mean_a - mean_b) / sqrt(sum(sds**2 / sizes))
        when: abs(sqrt(sum(sds**2 / sizes)) / se - 1) > 0.025
        feedback: That uses only these two groups' SDs. The ANOVA gives an estimate from all {{ k }}.
        credit: 0.5
      - {name: MSE as the SD, answer: (mean_a - mean_b) / se / sqrt(mse), credit: 0.25, feedback: 'The MSE is a variance, not a standard deviation.'}
      - {name: sizes added, answer: (mean_a - mean_b) / sqrt(mse / sum(sizes)), credit: 0.25, feedback: 'Each mean has a variance of its own, and the two variances add.'}
      - {name: sign reversed, answer: (mean_b - mean_a) / se, credit: 0.75, feedback: Subtract in the order that the question asks for.}
  differ:
    kind: multi
    ask: Four other pairs have these p-values, not yet corrected. Which pairs differ significantly at the level that you found in part (a)?
    shuffle: false
    options:
      ac: '{{ several }} 1 and 3: {{ others[0] | fixed(5) }}'
      ad: '{{ several }} 1 and 4: {{ others[1] | fixed(5) }}'
      be: '{{ several }} 2 and 5: {{ others[2] | fixed(5) }}'
      ce: '{{ several }} 3 and 5: {{ others[3] | fixed(5) }}'
    answer:
      ac: others[0] < cutoff
      ad: others[1] < cutoff
      be: others[2] < cutoff
      ce: others[3] < cutoff
examples:
  # Five groups make 10 pairs, and the standard error is the root of 36/12 + 36/6.
  - params: {k: 5, alpha: 0.05, sizes: [12, 6], mse: 36, mean_a: 80, mean_b: 74}
    answers: {cutoff: 0.005, t: 2}
