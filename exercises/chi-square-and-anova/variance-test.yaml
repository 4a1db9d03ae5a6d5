title: Testing a claim about spread
skills: [variance-test]
sections: [openstax 11.6]
stories:
  - {who: An inspector, items: bottles from a filling line, quantity: volume, units: milliliters, typical: 500, low: 2, high: 6}
  - {who: A pharmacist, items: tablets from a new press, quantity: weight, units: milligrams, typical: 325, low: 2.5, high: 8}
  - {who: A baker, items: loaves from a new dough divider, quantity: weight, units: grams, typical: 680, low: 4, high: 12}
params:
  sigma: draw.step(low, high, 0.5)
  n: draw.integer(6, 14)
  direction: draw.choice(['above', 'below'])
  alpha: draw.choice([0.01, 0.05, 0.1])
  aim: min(alpha * exp(draw.uniform(-1.5, 1.7)), 0.3)
  noise: draw.normal(0, 1, n)
  data: round(typical + noise / sd(noise) * sigma * sqrt(chi2_quantile(1 - aim if direction == 'above' else aim, n - 1) / (n - 1)), 1)
  n2: draw.integer(15, 21)
working:
  squares: sum((data - mean(data))**2)
  s2: squares / (n - 1)
  critical: chi2_quantile(1 - alpha if direction == 'above' else alpha, n2 - 1)
require:
  - abs(p / alpha - 1) > 0.2 and p > 0.002
prompt: |
  The standard deviation of the {{ quantity }} of {{ items }} is said to be {{ sigma }} {{ units }}.
  {{ who }} suspects that it is {{ direction }} {{ sigma }}, and then takes a random sample of {{ n }}.
  The values below are in {{ units }}. Assume that {{ quantity }} is normally distributed.
data: [data]
parts:
  statistic:
    ask: Find the chi-square statistic for the null hypothesis $\sigma = {{ sigma }}$.
    answer: squares / sigma**2
    points: 5
    mistakes:
      - name: SDs not squared
        answer: (n - 1) * sqrt(s2) / sigma
        feedback: The statistic compares variances, not standard deviations.
        credit: 0.25
      - name: claimed SD not squared
        answer: squares / sigma
        feedback: The claim gives a standard deviation. The formula needs a variance.
        credit: 0.25
      - name: n for n − 1
        answer: n * s2 / sigma**2
        feedback: The sample variance is multiplied by its degrees of freedom, not by the sample size.
        credit: 0.5
      - name: variance with divisor n
        answer: (n - 1) * squares / n / sigma**2
        feedback: Check the sample variance. It divides by $n - 1$, and a calculator calls its root $s$, not $\sigma$.
        credit: 0.5
  p:
    kind: p_value
    ask: Find the p-value. Use software, or a table that covers both tails of the distribution.
    answer: chi2_p_value(statistic, n - 1) if direction == 'above' else chi2_cdf(statistic, n - 1)
    points: 1.5
    mistakes:
      - name: wrong tail
        answer: chi2_cdf(statistic, n - 1) if direction == 'above' else chi2_p_value(statistic, n - 1)
        feedback: Would a standard deviation {{ direction }} {{ sigma }} make the statistic large or small?
      - name: tail doubled
        answer: 2 * min(chi2_cdf(statistic, n - 1), chi2_p_value(statistic, n - 1))
        feedback: The suspicion has one direction, so only one tail counts.
      - name: n degrees of freedom
        answer: chi2_p_value(statistic, n) if direction == 'above' else chi2_cdf(statistic, n)
        feedback: Check the degrees of freedom. Estimating the mean uses one up.
        credit: 0.5
  conclusion:
    kind: choice
    ask: What do you conclude at the {{ alpha | percent }} significance level?
    points: 1.5
    options:
      reject:
        text: There is good evidence that the population's SD is {{ direction }} {{ sigma }}.
        feedback: This needs a p-value below the significance level.
      keep:
        text: There is too little evidence that the population's SD is {{ direction }} {{ sigma }}.
        feedback: This needs a p-value above the significance level.
      proved:
        text: There is good evidence that the population's SD is equal to {{ sigma }}.
        feedback: A test cannot show that its null hypothesis is true. Nearby values fit the data too.
      sample:
        text: There is too little evidence that this sample's SD is {{ direction }} {{ sigma }}.
        feedback: The sample's SD is known exactly. A test is about the population.
    answer: reject if p < alpha else keep
  border:
    ask: >-
      The same test will be run next month, at the same level, on a new sample of {{ n2 }}. It will reject
      the null hypothesis if the sample's SD is {{ direction }} a certain value. Find that value, in {{ units }}.
    answer: sigma * sqrt(critical / (n2 - 1))
    tolerance: {relative: 0.005}
    points: 4
    mistakes:
      - {name: critical value of the statistic, answer: critical, credit: 0.25, feedback: 'That is the cutoff for the statistic. Which sample SD gives that statistic?'}
      - {name: variance for SD, answer: sigma**2 * critical / (n2 - 1), credit: 0.5, feedback: That is the cutoff for the sample's variance. One step is missing.}
      - name: wrong tail
        answer: sigma * sqrt(chi2_quantile(alpha if direction == 'above' else 1 - alpha, n2 - 1) / (n2 - 1))
        feedback: That cutoff is on the wrong side of {{ sigma }}. Which tail does the suspicion point to?
        credit: 0.25
solution_figures:
  tail:
    kind: density
    x: [0, max(1.2 * statistic, 2.8 * n)]
    y: chi2_pdf(x, n - 1)
    shade: [statistic if direction == 'above' else 0, inf if direction == 'above' else statistic]
    mark: statistic
    x_label: Chi-square
    alt: A chi-square curve with {{ n - 1 }} degrees of freedom, shaded {{ direction }} {{ statistic }}.
examples:
  # The squared deviations add up to 40. With 4 df the tail is 6 exp(−5); a table has 26.296 for 16 df.
  - params: {sigma: 2, n: 5, data: [496, 498, 500, 502, 504], direction: above, alpha: 0.05, n2: 17}
    answers: {statistic: 10, p: 0.04043, conclusion: reject, border: 2.564}
