title: Two measurements of each
skills: [paired-t]
sections: [openintro 7.2, openstax 10.4, ap 4.5]
stories:
  - who: A nurse
    items: patients
    item: Patient
    quantity: systolic blood pressure
    units: mmHg
    one: at the clinic
    two: at home
    head1: Clinic
    head2: Home
    typical: 132
    between: 13
    within: 7
  - who: An office manager
    items: typists
    item: Typist
    quantity: typing speed
    units: words per minute
    one: on a split keyboard
    two: on a flat keyboard
    head1: Split
    head2: Flat
    typical: 66
    between: 11
    within: 5
  - who: A sleep researcher
    items: students
    item: Student
    quantity: sleep time
    units: minutes
    one: with earplugs
    two: without earplugs
    head1: With
    head2: Without
    typical: 420
    between: 42
    within: 22
params:
  tail: draw.choice(['upper', 'lower', 'both'])
  side: "1 if tail == 'upper' else -1 if tail == 'lower' else draw.choice([-1, 1])"
  sign_shown: "{'upper': '>', 'lower': '<', 'both': '≠'}[tail]"
  relation: "{'upper': 'higher than', 'lower': 'lower than', 'both': 'different from'}[tail]"
  alpha: draw.choice([0.01, 0.05, 0.1])
  aim: side * draw.uniform(0.9, 3.0)
  n: draw.integer(6, 12)
  noise: draw.normal(0, within, n)
  second: round(draw.normal(typical, between, n))
  first: second + round(noise - mean(noise) + aim * sd(noise) / sqrt(n))
  later_n: draw.integer(30, 90)
  later_sd: round(within * draw.uniform(0.8, 1.3), 1)
  later_sds: round(between * array(draw.shuffle([draw.uniform(0.88, 0.97), draw.uniform(1.03, 1.12)])), 1)
  later_second: round(typical + between * draw.uniform(-0.3, 0.3), 1)
  later_first: round(later_second + side * within * draw.uniform(0.1, 0.6), 1)
working:
  gaps: first - second
  se: sd_gap / sqrt(n)
  chosen_tail: tail if hypothesis == 'about_sample' else hypothesis
require:
  - abs(later_sds[0] - later_sds[1]) < later_sd
  - sd(first - second) > within / 2 and 0.6 < side * t < 3.8
  - max(abs(first - second - mean(first - second))) < 2.1 * sd(first - second)
prompt: |
  {{ who }} asks whether mean {{ quantity }} {{ one }} is {{ relation }} that {{ two }}.
  Each of {{ n }} randomly chosen {{ items }} is measured both ways, in random order. The results are in {{ units }}.

  {{ table([item, head1, head2], zip(range(1, n + 1), first, second)) }}

  Take each difference as {{ head1 }} minus {{ head2 }}. Assume that such differences are close to normally
  distributed in the population.
parts:
  hypothesis:
    kind: choice
    points: 1
    ask: >-
      Let $\mu_d$ be the mean difference in the population, and $\bar d$ that in the sample. Which
      hypotheses should be tested?
    options:
      upper:
        text: >-
          $H_0: \mu_d = 0$ against $H_a: \mu_d > 0$
        feedback: >-
          This alternative fits a question that asks, before any data are seen, only whether $\mu_d$ is
          above $0$.
      lower:
        text: >-
          $H_0: \mu_d = 0$ against $H_a: \mu_d < 0$
        feedback: >-
          This alternative fits a question that asks, before any data are seen, only whether $\mu_d$ is
          below $0$.
      both:
        text: >-
          $H_0: \mu_d = 0$ against $H_a: \mu_d \ne 0$
        feedback: This alternative fits a question that names no direction before the data are seen.
      about_sample:
        text: >-
          $H_0: \bar d = 0$ against $H_a: \bar d {{ sign_shown }} 0$
        feedback: >-
          Hypotheses are about populations. What the sample shows is already known, and needs no test.
    answer: tail
  mean_gap:
    points: 3
    ask: Find the mean of the differences, in {{ units }}.
    answer: mean(gaps)
    mistakes:
      - name: order reversed
        answer: -mean(gaps)
        feedback: Check which column is subtracted from which.
        credit: 0.5
      - name: signs dropped
        answer: mean(abs(gaps))
        when: min(gaps) < 0 < max(gaps)
        feedback: Keep the sign of each difference, so that rises and falls can cancel.
  sd_gap:
    points: 4
    ask: Find the sample standard deviation of the differences, in {{ units }}.
    answer: sd(gaps, sd_divisor='n-1')
    mistakes:
      - name: SDs subtracted
        answer: abs(sd(first) - sd(second))
        feedback: >-
          The SD of the differences is not the difference of the SDs. Subtract within each row first.
      - name: columns taken as independent
        answer: sqrt(variance(first) + variance(second))
        feedback: >-
          That rule is for independent samples. Here the two values in a row come from the same person.
      - name: n for n − 1
        answer: sd(gaps, sd_divisor='n')
        feedback: Check the divisor. A $t$ test uses the sample SD.
        credit: 0.5
  t:
    ask: Find the test statistic.
    answer: mean_gap / se
    tolerance: {decimals: 2}
    mistakes:
      - name: two-sample SE
        answer: mean_gap / sqrt((variance(first) + variance(second)) / n)
        feedback: >-
          That standard error treats the columns as two separate groups of people, and throws the
          pairing away.
      - name: SD for SE
        answer: mean_gap / sd_gap
        feedback: You divided by the spread of single differences. How much does their mean vary?
  df:
    kind: count
    ask: How many degrees of freedom does the statistic have?
    answer: n - 1
    possible: df in [n - 2, n - 1, n, 2 * n - 2, 2 * n - 1]
    mistakes:
      - name: two-sample df
        answer: 2 * n - 2
        feedback: That counts the columns as two independent samples. How many differences are there?
      - name: n degrees of freedom
        answer: n
        feedback: Estimating the mean difference uses up a degree of freedom.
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
    points: 1.5
    ask: What do you conclude at the {{ alpha | percent }} significance level?
    options:
      reject:
        text: >-
          Reject $H_0$. There is convincing evidence that mean {{ quantity }} {{ one }} is {{ relation
          }} that {{ two }}.
        feedback: That conclusion needs a p-value below the significance level.
      keep:
        text: >-
          Do not reject $H_0$. There is too little evidence that mean {{ quantity }} {{ one }} is {{
          relation }} that {{ two }}.
        feedback: That conclusion needs a p-value above the significance level.
      proved:
        text: >-
          Do not reject $H_0$. There is convincing evidence that mean {{ quantity }} {{ one }} is the
          same as that {{ two }}.
        feedback: A test cannot show that the null hypothesis is true. Values near it fit the data too.
      backward:
        text: >-
          Reject $H_0$. There is too little evidence that mean {{ quantity }} {{ one }} is exactly the
          same as that {{ two }}.
        feedback: >-
          We reject the null hypothesis on evidence against it, not for a lack of evidence in its favor.
    answer: reject if p_value < alpha else keep
  later_t:
    points: 3
    ask: >-
      A larger study of the same design has {{ later_n }} {{ items }}. The means are {{ later_first }}
      for {{ head1 }} and {{ later_second }} for {{ head2 }}, and the SDs are {{ later_sds[0] }} and {{
      later_sds[1] }}. The SD of the differences is {{ later_sd }}. Find its test statistic.
    answer: (later_first - later_second) / (later_sd / sqrt(later_n))
    tolerance: {decimals: 2}
    mistakes:
      - name: two-sample SE
        answer: (later_first - later_second) / sqrt(sum(later_sds**2) / later_n)
        feedback: >-
          That standard error is for two separate groups. Which SD takes the pairing into account?
        credit: 0.25
      - name: SDs subtracted
        answer: (later_first - later_second) / (abs(later_sds[0] - later_sds[1]) / sqrt(later_n))
        feedback: The SD of the differences is not the difference of the SDs.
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
  # R's t.test(first, second, paired = TRUE).
  - params: {n: 5, first: [1, 4, 5, 7, 9.5], second: [2, 2, 3, 5, 6], tail: both, side: 1, alpha: 0.01}
    answers: {mean_gap: 1.7, t: 2.3134, df: 4, p_value: 0.08173, conclusion: keep}
