title: Is the process on target?
skills: [z-test-mean]
sections: [openstax 9.5]
stories:
  - who: An inspector
    items: bottles of olive oil from a filling line
    quantity: volume
    units: milliliters
    low: 250
    high: 750
    step: 50
    scatter: 6
  - who: An engineer
    items: steel cables from a factory
    quantity: breaking strength
    units: pounds
    low: 1500
    high: 2400
    step: 50
    scatter: 70
  - who: A pharmacist
    items: tablets from a production line
    quantity: vitamin C content
    units: milligrams
    low: 200
    high: 500
    step: 50
    scatter: 9
  - who: A baker
    items: loaves from an automatic bakery
    quantity: weight
    units: grams
    low: 450
    high: 900
    step: 25
    scatter: 15
params:
  tail: draw.choice(['upper', 'lower', 'both'])
  side: "1 if tail == 'upper' else -1 if tail == 'lower' else draw.choice([-1, 1])"
  sign_shown: "{'upper': '>', 'lower': '<', 'both': '≠'}[tail]"
  relation: "{'upper': 'higher than', 'lower': 'lower than', 'both': 'different from'}[tail]"
  alpha: draw.choice([0.01, 0.05, 0.1])
  aim: side * draw.uniform(0.9, 3.0)
  target: draw.step(low, high, step)
  n: draw.integer(8, 60)
  sigma: round(scatter * draw.uniform(0.6, 1.6), 1)
  s: round(sigma * draw.choice([draw.uniform(0.75, 0.9), draw.uniform(1.1, 1.25)]), 1)
  xbar: round(target + aim * sigma / sqrt(n), 1)
  later_n: draw.step(70, 200, 5)
  later_side: draw.choice([-1, 1])
  later_alpha: draw.choice([0.01, 0.025, 0.05, 0.1])
working:
  se: sigma / sqrt(n)
  later_se: sigma / sqrt(later_n)
  critical: normal_quantile(1 - later_alpha)
  chosen_tail: tail if hypothesis == 'about_sample' else hypothesis
prompt: |
  The mean {{ quantity }} of {{ items }} should be {{ target }} {{ units }}. Years of records show that
  {{ quantity }} is normally distributed, with a standard deviation of {{ sigma }} {{ units }} that stays
  the same even when the mean drifts.

  {{ who }} asks whether the mean is now {{ relation }} {{ target }} {{ units }}, and then takes a
  random sample of {{ n }}. It has a mean of {{ xbar }} {{ units }} and a standard deviation of
  {{ s }} {{ units }}.
parts:
  hypothesis:
    kind: choice
    points: 1
    ask: >-
      Let $\mu$ be the population mean, and $\bar x$ the sample mean. Which hypotheses should be tested?
    options:
      upper:
        text: >-
          $H_0: \mu = {{ target }}$ against $H_a: \mu > {{ target }}$
        feedback: >-
          This alternative fits a question that asks, before any data are seen, only whether $\mu$ is
          above ${{ target }}$.
      lower:
        text: >-
          $H_0: \mu = {{ target }}$ against $H_a: \mu < {{ target }}$
        feedback: >-
          This alternative fits a question that asks, before any data are seen, only whether $\mu$ is
          below ${{ target }}$.
      both:
        text: >-
          $H_0: \mu = {{ target }}$ against $H_a: \mu \ne {{ target }}$
        feedback: This alternative fits a question that names no direction before the data are seen.
      about_sample:
        text: >-
          $H_0: \bar x = {{ target }}$ against $H_a: \bar x {{ sign_shown }} {{ target }}$
        feedback: >-
          Hypotheses are about populations. What the sample shows is already known, and needs no test.
    answer: tail
  z:
    points: 5
    ask: >-
      Find the test statistic that makes the best use of what is known. Subtract the target from the
      sample mean.
    answer: (xbar - target) / se
    tolerance: {decimals: 2}
    mistakes:
      - name: SD for SE
        answer: (xbar - target) / sigma
        feedback: You divided by the spread of single values. How much does a mean of {{ n }} vary?
      - name: s for sigma
        answer: (xbar - target) / (s / sqrt(n))
        feedback: The sample's SD is only an estimate. Do you need an estimate here?
        credit: 0.5
      - name: n for its root
        answer: (xbar - target) / (sigma / n)
        feedback: The variance of a mean shrinks in proportion to $n$. How fast does its SD shrink?
        credit: 0.25
      - name: sign reversed
        answer: (target - xbar) / se
        feedback: >-
          Check the order of the subtraction. The sign tells on which side of the target the sample
          fell.
        credit: 0.75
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
          Reject $H_0$. There is convincing evidence that the mean {{ quantity }} is {{ relation }} {{
          target }} {{ units }}.
        feedback: That conclusion needs a p-value below the significance level.
      keep:
        text: >-
          Do not reject $H_0$. There is too little evidence that the mean {{ quantity }} is {{ relation
          }} {{ target }} {{ units }}.
        feedback: That conclusion needs a p-value above the significance level.
      proved:
        text: >-
          Do not reject $H_0$. There is convincing evidence that the mean {{ quantity }} is the same as
          {{ target }} {{ units }}.
        feedback: A test cannot show that the null hypothesis is true. Values near it fit the data too.
      backward:
        text: >-
          Reject $H_0$. There is too little evidence that the mean {{ quantity }} is exactly the same as
          {{ target }} {{ units }}.
        feedback: >-
          We reject the null hypothesis on evidence against it, not for a lack of evidence in its favor.
    answer: reject if p_value < alpha else keep
  distance:
    points: 4
    ask: >-
      Next month's check will use a sample of {{ later_n }}. It will test only whether the mean is too
      {{ 'high' if later_side > 0 else 'low' }}, at the {{ later_alpha | percent }} level. How many {{
      units }} {{ 'above' if later_side > 0 else 'below' }} the target must the sample mean be for $H_0$
      to be rejected? Give the cutoff as a positive distance.
    answer: critical * later_se
    also: ["2 * later_se if later_alpha == 0.025 else critical * later_se"]
    mistakes:
      - name: two-sided cutoff
        answer: normal_quantile(1 - later_alpha / 2) * later_se
        feedback: You split the significance level between two tails. How many tails does this check use?
        credit: 0.5
      - name: SD for SE
        answer: critical * sigma
        feedback: That cutoff is for a single value, not for a mean of {{ later_n }}.
      - name: the old sample size
        answer: critical * se
        feedback: The new sample has a different size, so its mean has a different standard error.
        credit: 0.5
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
  # Checked with R's pnorm and qnorm.
  - params: {target: 500, sigma: 10, s: 12, n: 25, xbar: 504, tail: both, alpha: 0.1, later_n: 100, later_alpha: 0.05}
    answers: {z: 2, p_value: 0.0455, conclusion: reject, distance: 1.645}
