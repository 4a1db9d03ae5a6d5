title: Is one process more variable than another?
skills: [two-variances]
sections: [openstax 13.4]
stories:
  - {who: A factory, kind: machine, link: from, quantity: weight of a bag of rice, units: grams, typical: 900, scatter: 4}
  - {who: A commuter, kind: route, link: on, quantity: travel time, units: minutes, typical: 38, scatter: 2.2}
  - {who: A hospital, kind: lab, link: at, quantity: reading for a standard blood sample, units: milligrams per deciliter, typical: 180, scatter: 2.5}
params:
  sizes: draw.sample(range(5, 12), 2)
  wide: draw.integer(0, 1)
  tails: draw.choice([1, 2])
  alpha: tails * draw.choice([0.05, 0.01], weights=[2, 1])
  ratio: f_quantile(1 - alpha / tails * exp(draw.uniform(-1.5, 1.7)), sizes[wide] - 1, sizes[1 - wide] - 1)
  noise: '[draw.normal(0, 1, m) for m in sizes]'
  sample_a: round(typical + noise[0] / sd(noise[0]) * scatter * ratio**(0.25 if wide == 0 else -0.25), 1)
  sample_b: round(typical + noise[1] / sd(noise[1]) * scatter * ratio**(0.25 if wide == 1 else -0.25), 1)
  planned: draw.integer(4, 11)
  planned_other: draw.integer(12, 31)
working:
  critical: f_quantile(0.95, planned - 1, planned_other - 1)
  variances: "[variance(sample_a, sd_divisor='n-1'), variance(sample_b, sd_divisor='n-1')]"
  top: sizes[wide]
  bottom: sizes[1 - wide]
require:
  - abs(p / alpha - 1) > 0.2 and variances[wide] > variances[1 - wide]
prompt: |
  {{ who }} compares the {{ quantity }} {{ link }} {{ kind }} A and {{ link }} {{ kind }} B. The question, asked before any
  data were collected, is whether
  {% if tails == 2 %}the two variances differ.{% else %}{{ kind }} {{ 'AB'[wide] }} has the larger variance.{% endif %}

  The two independent random samples below are in {{ units }}. Assume that both populations are normal.
data: [sample_a, sample_b]
parts:
  f:
    ask: Find the $F$ statistic for the null hypothesis of equal variances. Put the more variable sample in the numerator.
    answer: variances[wide] / variances[1 - wide]
    points: 5
    mistakes:
      - {name: ratio of SDs, answer: 'sqrt(variances[wide] / variances[1 - wide])', credit: 0.5, feedback: '$F$ compares variances, not standard deviations.'}
      - {name: inverted, answer: 'variances[1 - wide] / variances[wide]', credit: 0.75, feedback: 'With the more variable sample on top, $F$ cannot be below 1.'}
      - name: variances with divisor n
        answer: variances[wide] / variances[1 - wide] * (1 - 1 / top) / (1 - 1 / bottom)
        when: abs((1 - 1 / top) / (1 - 1 / bottom) - 1) > 0.025
        feedback: A sample variance divides by $n - 1$. A calculator calls its root $s$, not $\sigma$.
        credit: 0.5
  df:
    kind: table
    cells: count
    ask: Give the degrees of freedom.
    rows: [Numerator, Denominator]
    answer: '[top - 1, bottom - 1]'
    points: 1
    mistakes:
      - {name: sample sizes, answer: '[top, bottom]', feedback: Each sample uses up one degree of freedom on its own mean.}
      - {name: swapped, answer: '[bottom - 1, top - 1]', credit: 0.5, feedback: The numerator's degrees of freedom belong to the sample whose variance is on top.}
  p:
    kind: p_value
    ask: Find the p-value.
    answer: tails * min(f_p_value(f, df[0], df[1]), f_cdf(f, df[0], df[1]))
    points: 1.5
    mistakes:
      - {name: one tail for two, answer: 'f_p_value(f, df[0], df[1])', when: tails == 2, credit: 0.5, feedback: 'A difference in either direction would count, so both tails do.'}
      - {name: two tails for one, answer: '2 * f_p_value(f, df[0], df[1])', when: tails == 1, credit: 0.5, feedback: 'The question names one direction, so only one tail counts.'}
      - {name: left tail, answer: 'f_cdf(f, top - 1, bottom - 1)', feedback: 'With the larger variance on top, it is large values of $F$ that count against equal variances.'}
  conclusion:
    kind: choice
    ask: What do you conclude at the {{ alpha | percent }} significance level?
    points: 1.5
    options:
      reject:
        text: There is good evidence that {{ 'the true variances differ' if tails == 2 else kind ~ ' ' ~ 'AB'[wide] ~ ' has the larger true variance' }}.
        feedback: This needs a p-value below the significance level.
      keep:
        text: There is too little evidence that {{ 'the true variances differ' if tails == 2 else kind ~ ' ' ~ 'AB'[wide] ~ ' has the larger true variance' }}.
        feedback: This needs a p-value above the significance level.
      proved:
        text: There is good evidence that the two true variances are the same.
        feedback: A test cannot show that its null hypothesis is true. Small samples can miss a real difference.
      means:
        text: There is good evidence that the two true means are not the same.
        feedback: This statistic compares spreads. It says nothing about the means.
    answer: reject if p < alpha else keep
  border:
    ask: >-
      A later study will take {{ planned }} values from {{ kind }} C and {{ planned_other }} from {{ kind }} D. It will test at
      the 5% level whether C has the larger variance. Above what value must the ratio of the sample
      *standard deviations*, $s_C / s_D$, be for the test to reject?
    answer: sqrt(critical)
    tolerance: {absolute: 0.005}
    points: 3
    mistakes:
      - {name: ratio of variances, answer: critical, credit: 0.5, feedback: That is the cutoff for the ratio of the variances. One step is missing.}
      - {name: degrees of freedom swapped, answer: 'sqrt(f_quantile(0.95, planned_other - 1, planned - 1))', credit: 0.25, feedback: 'C is in the numerator, so its degrees of freedom come first.'}
      - {name: sample sizes as df, answer: 'sqrt(f_quantile(0.95, planned, planned_other))', credit: 0.5, feedback: Each sample uses up one degree of freedom on its own mean.}
solution_figures:
  dots:
    kind: dots
    values: [sample_a, sample_b]
    labels: ['A', 'B']
    x_label: '{{ units | capitalize }}'
    alt: Dot plots of the two samples. Sample {{ 'AB'[wide] }} is more spread out.
examples:
  # The variances are 10 and 1. With 4 and 2 df, the tail beyond 10 is 1 − (20/21)².
  - params: {sizes: [5, 3], wide: 0, tails: 2, alpha: 0.1, sample_a: [2, 4, 6, 8, 10], sample_b: [5, 6, 7]}
    answers: {f: 10, df: [4, 2], p: 0.1859, conclusion: keep}
  # A printed table has 2.87 for 4 and 20 df.
  - params: {planned: 5, planned_other: 21}
    answers: {border: 1.693}
