title: Has the share changed?
skills: [z-test-proportion]
sections: [openintro 5.3, openstax 9.5, ap 3.7]
stories:
  - who: A city planner
    people: commuters in a large city
    past: rode public transit to work
    act: ride public transit to work
    low: 0.14
    high: 0.34
  - who: A health official
    people: adults in a state
    past: had a flu shot
    act: have had a flu shot this season
    low: 0.3
    high: 0.42
  - who: A bank manager
    people: customers of a national bank
    past: used its phone app
    act: use the app
    low: 0.62
    high: 0.84
  - who: A dean
    people: students at a large university
    past: had a part-time job
    act: have a part-time job
    low: 0.2
    high: 0.38
params:
  tail: draw.choice(['upper', 'lower', 'both'])
  side: "1 if tail == 'upper' else -1 if tail == 'lower' else draw.choice([-1, 1])"
  sign_shown: "{'upper': '>', 'lower': '<', 'both': '≠'}[tail]"
  relation: "{'upper': 'higher than', 'lower': 'lower than', 'both': 'different from'}[tail]"
  alpha: draw.choice([0.01, 0.05, 0.1])
  aim: side * draw.uniform(0.9, 3.0)
  p0: draw.step(low, high, 0.01)
  n: draw.integer(120, 700)
  k: round(n * p0 + aim * sqrt(n * p0 * (1 - p0)))
  later_n: draw.step(800, 2400, 50)
  later_side: draw.choice([-1, 1])
  later_alpha: draw.choice([0.01, 0.05, 0.1])
working:
  p_hat: k / n
  null_se: sqrt(p0 * (1 - p0) / n)
  sample_se: sqrt(p_hat * (1 - p_hat) / n)
  later_se: sqrt(p0 * (1 - p0) / later_n)
  critical: normal_quantile(1 - later_alpha)
  chosen_tail: tail if hypothesis == 'about_sample' else hypothesis
require:
  # The exact binomial test reaches the same conclusion.
  - (binomial_p_value(k, n, p0, tail) < alpha) == (p_value < alpha)
prompt: |
  Complete records from five years ago show that {{ p0 | percent }} of the {{ people }} {{ past }}.
  {{ who }} asks whether the share today is {{ relation }} that, and then takes a random sample of
  {{ n }}. In the sample, {{ k }} {{ act }}.

  Use a $z$ test with no continuity correction.
parts:
  hypothesis:
    kind: choice
    points: 1
    ask: >-
      Let $p$ be the share in today's population, and $\hat p$ the share in the sample. Which hypotheses
      should be tested?
    options:
      upper:
        text: >-
          $H_0: p = {{ p0 }}$ against $H_a: p > {{ p0 }}$
        feedback: >-
          This alternative fits a question that asks, before any data are seen, only whether $p$ is
          above ${{ p0 }}$.
      lower:
        text: >-
          $H_0: p = {{ p0 }}$ against $H_a: p < {{ p0 }}$
        feedback: >-
          This alternative fits a question that asks, before any data are seen, only whether $p$ is
          below ${{ p0 }}$.
      both:
        text: >-
          $H_0: p = {{ p0 }}$ against $H_a: p \ne {{ p0 }}$
        feedback: This alternative fits a question that names no direction before the data are seen.
      about_sample:
        text: >-
          $H_0: \hat p = {{ p0 }}$ against $H_a: \hat p {{ sign_shown }} {{ p0 }}$
        feedback: >-
          Hypotheses are about populations. What the sample shows is already known, and needs no test.
    answer: tail
  se:
    points: 5
    ask: >-
      Find the standard error of $\hat p$ that the test uses. Give it as a proportion, not a percentage.
    answer: null_se
    tolerance: {relative: 0.005}
    mistakes:
      - name: SE from the sample's share
        answer: sample_se
        feedback: >-
          That is the standard error for an interval. A test works out what would happen if $H_0$ were
          true.
        credit: 0.5
      - name: no root
        answer: p0 * (1 - p0) / n
        feedback: That is the variance of $\hat p$. One step remains.
        credit: 0.25
      - name: SD of one response
        answer: sqrt(p0 * (1 - p0))
        feedback: That is the SD of a single answer. A share of {{ n }} answers varies less.
  z:
    ask: Find the test statistic. Subtract the old share from the sample's share.
    answer: (p_hat - p0) / se
    tolerance: {decimals: 2}
    mistakes:
      - name: sign reversed
        answer: (p0 - p_hat) / se
        feedback: Check the order of the subtraction. The sign tells in which direction the share moved.
        credit: 0.5
      - name: counts over the SE of a share
        answer: (k - n * p0) / se
        feedback: The standard error is that of a share, so the gap must be between shares too.
  p_value:
    kind: p_value
    points: 1.5
    ask: Find the p-value.
    answer: z_p_value(z, chosen_tail)
    mistakes:
      - name: one tail for two
        answer: z_p_value(abs(z), 'upper')
        when: tail == 'both'
        feedback: The question names no direction, so results this far out on either side count.
        credit: 0.5
      - name: two tails for one
        answer: z_p_value(abs(z), 'both')
        when: tail != 'both'
        feedback: The question names one direction, so only that tail counts.
        credit: 0.5
      - name: wrong tail
        answer: z_p_value(abs(z), 'lower')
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
          Reject $H_0$. There is convincing evidence that today's share is {{ relation }} {{ p0 |
          percent }}.
        feedback: That conclusion needs a p-value below the significance level.
      keep:
        text: >-
          Do not reject $H_0$. There is too little evidence that today's share is {{ relation }} {{ p0 |
          percent }}.
        feedback: That conclusion needs a p-value above the significance level.
      proved:
        text: >-
          Do not reject $H_0$. There is convincing evidence that today's share is the same as {{ p0 |
          percent }}.
        feedback: A test cannot show that the null hypothesis is true. Values near it fit the data too.
      backward:
        text: >-
          Reject $H_0$. There is too little evidence that today's share is exactly the same as {{ p0 |
          percent }}.
        feedback: >-
          We reject the null hypothesis on evidence against it, not for a lack of evidence in its favor.
    answer: reject if p_value < alpha else keep
  cutoff:
    points: 4
    ask: >-
      A larger survey will ask {{ later_n }} people. It will test only whether the share is {{ 'above'
      if later_side > 0 else 'below' }} {{ p0 | percent }}, at the {{ later_alpha | percent }} level.
      What sample share would give a p-value of exactly {{ later_alpha }}? Give it as a proportion.
    kind: probability
    answer: p0 + later_side * critical * later_se
    tolerance: {absolute: 0.0003}
    mistakes:
      - name: two-sided cutoff
        answer: p0 + later_side * normal_quantile(1 - later_alpha / 2) * later_se
        feedback: You split the significance level between two tails. How many tails does this test use?
        credit: 0.5
      - name: the other side
        answer: p0 - later_side * critical * later_se
        feedback: On which side of {{ p0 }} does a sample share support this alternative?
        credit: 0.5
      - name: the old sample size
        answer: p0 + later_side * critical * null_se
        feedback: The new survey has a different size, so it has a different standard error.
        credit: 0.25
solution_figures:
  tail_area:
    kind: density
    x: [-4.5, 4.5]
    y: exp(-x**2 / 2) / sqrt(2 * pi)
    shade: [z if z > 0 else -inf, inf if z > 0 else z]
    x_label: z, if the null hypothesis is true
    alt: >-
      The standard normal curve, with the tail to the {{ 'right' if z > 0 else 'left' }} of {{ z |
      fixed(2) }} shaded.
examples:
  # R's prop.test(17, 42, 0.25, correct = FALSE) gives X-squared = 5.3651, the square of z.
  - params: {p0: 0.25, n: 42, k: 17, tail: both, alpha: 0.1}
    answers: {se: 0.06682, z: 2.316, p_value: 0.02054, conclusion: reject}
