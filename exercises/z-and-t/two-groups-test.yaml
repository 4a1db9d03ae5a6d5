title: Do two groups differ on average?
skills: [two-means-t]
sections: [openintro 7.3, openstax 10.1, ap 4.10]
stories:
  - who: A biologist
    first: lake trout
    second: river trout
    quantity: length
    units: centimeters
    typical: 42
    scatter: 5.5
  - who: A transit planner
    first: bus riders
    second: train riders
    quantity: commuting time
    units: minutes
    typical: 44
    scatter: 9
  - who: A farmer
    first: free-range eggs
    second: conventional eggs
    quantity: weight
    units: grams
    typical: 60
    scatter: 4
  - who: A psychologist
    first: night workers
    second: day workers
    quantity: reaction time
    units: milliseconds
    typical: 290
    scatter: 32
params:
  tail: draw.choice(['upper', 'lower', 'both'])
  side: "1 if tail == 'upper' else -1 if tail == 'lower' else draw.choice([-1, 1])"
  sign_shown: "{'upper': '>', 'lower': '<', 'both': '≠'}[tail]"
  relation: "{'upper': 'higher than', 'lower': 'lower than', 'both': 'different from'}[tail]"
  alpha: draw.choice([0.01, 0.05, 0.1])
  aim: side * draw.uniform(0.9, 3.1)
  n1: draw.integer(9, 29)
  n2: draw.choice([size for size in range(9, 30) if abs(size - n1) >= 3])
  s1: round(scatter * draw.uniform(0.7, 1.35), 1)
  s2: round(scatter * draw.uniform(0.7, 1.35), 1)
  mean2: round(typical + scatter * draw.uniform(-0.5, 0.5), 1)
  mean1: round(mean2 + aim * sqrt(s1**2 / n1 + s2**2 / n2), 1)
working:
  gap: mean1 - mean2
  v1: s1**2 / n1
  v2: s2**2 / n2
  welch_df: (v1 + v2)**2 / (v1**2 / (n1 - 1) + v2**2 / (n2 - 1))
  by_method: >-
    [two_sample_t(mean1, s1, n1, mean2, s2, n2, tail, two_sample_df=method, lookup='software').p_value
    for method in ['welch', 'conservative', 'pooled']]
  chosen_tail: tail if hypothesis == 'about_sample' else hypothesis
require:
  # One method's p-value must not look like half or double another's, even at three decimals.
  - 2 * min(by_method) > 1.1 * max(by_method) + 0.002
prompt: |
  {{ who }} asks whether the mean {{ quantity }} of {{ first }} is {{ relation }} that of {{ second }}, and
  then takes an independent random sample of each. Neither sample shows strong skew or outliers. The means
  and standard deviations below are in {{ units }}.

  {{ table(['Size', 'Mean', 'SD'], [[n1, mean1, s1], [n2, mean2, s2]], ['1: ' ~ first, '2: ' ~ second]) }}

  Use the two-sample $t$ method that your course teaches.
parts:
  hypothesis:
    kind: choice
    points: 1
    ask: >-
      Let $\mu$ stand for a population mean, and $\bar x$ for a sample mean. Which hypotheses should be
      tested?
    options:
      upper:
        text: >-
          $H_0: \mu_1 - \mu_2 = 0$ against $H_a: \mu_1 - \mu_2 > 0$
        feedback: >-
          This alternative fits a question that asks, before any data are seen, only whether $\mu_1 -
          \mu_2$ is above $0$.
      lower:
        text: >-
          $H_0: \mu_1 - \mu_2 = 0$ against $H_a: \mu_1 - \mu_2 < 0$
        feedback: >-
          This alternative fits a question that asks, before any data are seen, only whether $\mu_1 -
          \mu_2$ is below $0$.
      both:
        text: >-
          $H_0: \mu_1 - \mu_2 = 0$ against $H_a: \mu_1 - \mu_2 \ne 0$
        feedback: This alternative fits a question that names no direction before the data are seen.
      about_sample:
        text: >-
          $H_0: \bar x_1 - \bar x_2 = 0$ against $H_a: \bar x_1 - \bar x_2 {{ sign_shown }} 0$
        feedback: >-
          Hypotheses are about populations. What the sample shows is already known, and needs no test.
    answer: tail
  se:
    points: 6
    ask: Find the standard error of $\bar x_1 - \bar x_2$, in {{ units }}.
    answer: two_sample_t(mean1, s1, n1, mean2, s2, n2, tail).se
    mistakes:
      - name: SEs added
        answer: sqrt(v1) + sqrt(v2)
        feedback: Standard errors do not add, because independent errors partly cancel. What does add?
        credit: 0.25
      - name: both variances over the total
        answer: sqrt((s1**2 + s2**2) / (n1 + n2))
        feedback: >-
          Each mean comes from its own sample, so each variance is divided by its own sample size.
        credit: 0.25
      - name: s not squared
        answer: sqrt(s1 / n1 + s2 / n2)
        feedback: The table gives standard deviations. The standard error is built from variances.
        credit: 0.25
      - name: no root
        answer: v1 + v2
        feedback: That is the variance of the difference. One step remains.
        credit: 0.5
  t:
    ask: Find the test statistic for group 1 minus group 2.
    answer: gap / se
    tolerance: {decimals: 2}
    mistakes:
      - name: order reversed
        answer: -gap / se
        feedback: Check which mean is subtracted from which.
        credit: 0.5
  df:
    ask: How many degrees of freedom does your method give?
    points: 2
    answer: two_sample_t(mean1, s1, n1, mean2, s2, n2, tail).df
    tolerance: {decimals: 1}
    possible: min(n1, n2) - 2 <= df <= n1 + n2
    mistakes:
      - name: one sample of both
        answer: n1 + n2 - 1
        feedback: That treats the data as one sample. Here two means are estimated.
  p_value:
    kind: p_value
    points: 1.5
    ask: Find the p-value.
    answer: t_p_value(t, df, chosen_tail)
    mistakes:
      - name: one tail for two
        answer: t_p_value(abs(t), df, 'upper')
        when: tail == 'both'
        feedback: The question names no direction, so results this far out on either side count.
        credit: 0.5
      - name: two tails for one
        answer: t_p_value(abs(t), df, 'both')
        when: tail != 'both'
        feedback: The question names one direction, so only that tail counts.
        credit: 0.5
      - name: wrong tail
        answer: t_p_value(abs(t), df, 'lower')
        feedback: >-
          That area includes the middle of the curve. A p-value counts results at least as extreme as
          this one.
  conclusion:
    kind: choice
    points: 1
    ask: What do you conclude at the {{ alpha | percent }} significance level?
    options:
      reject:
        text: >-
          Reject $H_0$. There is convincing evidence that the mean {{ quantity }} of {{ first }} is {{
          relation }} that of {{ second }}.
        feedback: That conclusion needs a p-value below the significance level.
      keep:
        text: >-
          Do not reject $H_0$. There is too little evidence that the mean {{ quantity }} of {{ first }}
          is {{ relation }} that of {{ second }}.
        feedback: That conclusion needs a p-value above the significance level.
      proved:
        text: >-
          Do not reject $H_0$. There is convincing evidence that the mean {{ quantity }} of {{ first }}
          is the same as that of {{ second }}.
        feedback: A test cannot show that the null hypothesis is true. Values near it fit the data too.
      backward:
        text: >-
          Reject $H_0$. There is too little evidence that the mean {{ quantity }} of {{ first }} is
          exactly the same as that of {{ second }}.
        feedback: >-
          We reject the null hypothesis on evidence against it, not for a lack of evidence in its favor.
    answer: reject if p_value < alpha else keep
solution_figures:
  tail_area:
    kind: density
    x: [-4.5, 4.5]
    y: (1 - 1 / (4 * df)) / sqrt(2 * pi) * (1 + x**2 / df) ** (-(df + 1) / 2)
    shade: [t if t > 0 else -inf, inf if t > 0 else t]
    x_label: t, if the null hypothesis is true
    alt: >-
      The t curve, with the tail to the {{ 'right' if t > 0 else 'left' }} of {{ t | fixed(2) }} shaded.
examples:
  # Checked with SciPy's ttest_ind_from_stats, with and without equal variances.
  - params: {n1: 9, mean1: 2, s1: 0.866, n2: 16, mean2: 3.2, s2: 1, tail: both, alpha: 0.05}
    answers: {t: -3.142, df: 18.85, p_value: 0.0054, conclusion: reject}
  - params: {n1: 9, mean1: 2, s1: 0.866, n2: 16, mean2: 3.2, s2: 1, tail: both, alpha: 0.05}
    conventions: {two_sample_df: pooled}
    answers: {df: 23, p_value: 0.0062}
