title: Testing a claimed average
skills: [t-test-mean, ci-mean-t]
sections: [openintro 7.1, openstax 9.5, ap 4.5]
stories:
  - source: A pizza chain
    who: A reporter
    items: deliveries
    quantity: delivery time
    units: minutes
    low: 25
    high: 40
    scatter: 5
  - source: A cereal maker
    who: A dietitian
    items: servings
    quantity: sodium content
    units: milligrams
    low: 140
    high: 220
    scatter: 12
  - source: An electric scooter company
    who: A product tester
    items: scooters
    quantity: range on one charge
    units: kilometers
    low: 30
    high: 55
    scatter: 3.5
  - source: An internet provider
    who: A consumer group
    items: homes
    quantity: download speed
    units: megabits per second
    low: 150
    high: 300
    scatter: 22
params:
  tail: draw.choice(['upper', 'lower', 'both'])
  side: "1 if tail == 'upper' else -1 if tail == 'lower' else draw.choice([-1, 1])"
  sign_shown: "{'upper': '>', 'lower': '<', 'both': '≠'}[tail]"
  relation: "{'upper': 'higher than', 'lower': 'lower than', 'both': 'different from'}[tail]"
  alpha: draw.choice([0.01, 0.05, 0.1])
  aim: side * draw.uniform(0.9, 3.3)
  claimed: draw.step(low, high, 5)
  n: draw.integer(6, 28)
  s: round(scatter * draw.uniform(0.6, 1.5), 2)
  xbar: round(claimed + aim * s / sqrt(n), 1)
  level: draw.choice([0.90, 0.95, 0.98, 0.99])
working:
  se: s / sqrt(n)
  multiplier: t_critical(level, df)
  chosen_tail: tail if hypothesis == 'about_sample' else hypothesis
prompt: |
  {{ source }} claims a mean {{ quantity }} of {{ claimed }} {{ units }}. {{ who }} asks whether the true
  mean is {{ relation }} that, and then takes a random sample of {{ n }} {{ items }}.

  The sample has a mean of {{ xbar }} {{ units }} and a standard deviation of {{ s }} {{ units }}. A dot plot of
  the data is roughly symmetric, with no outliers. The population's standard deviation is unknown.
parts:
  hypothesis:
    kind: choice
    points: 1
    ask: >-
      Let $\mu$ be the population mean, and $\bar x$ the sample mean. Which hypotheses should be tested?
    options:
      upper:
        text: >-
          $H_0: \mu = {{ claimed }}$ against $H_a: \mu > {{ claimed }}$
        feedback: >-
          This alternative fits a question that asks, before any data are seen, only whether $\mu$ is
          above ${{ claimed }}$.
      lower:
        text: >-
          $H_0: \mu = {{ claimed }}$ against $H_a: \mu < {{ claimed }}$
        feedback: >-
          This alternative fits a question that asks, before any data are seen, only whether $\mu$ is
          below ${{ claimed }}$.
      both:
        text: >-
          $H_0: \mu = {{ claimed }}$ against $H_a: \mu \ne {{ claimed }}$
        feedback: This alternative fits a question that names no direction before the data are seen.
      about_sample:
        text: >-
          $H_0: \bar x = {{ claimed }}$ against $H_a: \bar x {{ sign_shown }} {{ claimed }}$
        feedback: >-
          Hypotheses are about populations. What the sample shows is already known, and needs no test.
    answer: tail
  t:
    points: 5
    ask: Find the test statistic. Subtract the claimed mean from the sample mean.
    answer: (xbar - claimed) / se
    tolerance: {decimals: 2}
    mistakes:
      - name: SD for SE
        answer: (xbar - claimed) / s
        feedback: You divided by the spread of single values. How much does a mean of {{ n }} vary?
      - name: n for its root
        answer: (xbar - claimed) / (s / n)
        feedback: The variance of a mean shrinks in proportion to $n$. How fast does its SD shrink?
        credit: 0.25
      - name: sign reversed
        answer: (claimed - xbar) / se
        feedback: >-
          Check the order of the subtraction. The sign tells on which side of the claim the sample fell.
        credit: 0.75
  df:
    kind: count
    ask: How many degrees of freedom does the statistic have?
    answer: n - 1
    possible: n - 2 <= df <= n + 1
    mistakes:
      - name: n degrees of freedom
        answer: n
        feedback: The deviations from the sample mean add up to 0. How many of them are free to vary?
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
      - name: normal tail
        answer: z_p_value(t, tail)
        when: abs(xbar - claimed) / se > 1.3
        feedback: >-
          The normal curve treats the SD as known. An SD estimated from {{ n }} values calls for heavier
          tails.
        credit: 0.5
  conclusion:
    kind: choice
    points: 1.5
    ask: What do you conclude at the {{ alpha | percent }} significance level?
    options:
      reject:
        text: >-
          Reject $H_0$. There is convincing evidence that the mean {{ quantity }} is {{ relation }} {{
          claimed }} {{ units }}.
        feedback: That conclusion needs a p-value below the significance level.
      keep:
        text: >-
          Do not reject $H_0$. There is too little evidence that the mean {{ quantity }} is {{ relation
          }} {{ claimed }} {{ units }}.
        feedback: That conclusion needs a p-value above the significance level.
      proved:
        text: >-
          Do not reject $H_0$. There is convincing evidence that the mean {{ quantity }} is the same as
          {{ claimed }} {{ units }}.
        feedback: A test cannot show that the null hypothesis is true. Values near it fit the data too.
      backward:
        text: >-
          Reject $H_0$. There is too little evidence that the mean {{ quantity }} is exactly the same as
          {{ claimed }} {{ units }}.
        feedback: >-
          We reject the null hypothesis on evidence against it, not for a lack of evidence in its favor.
    answer: reject if p_value < alpha else keep
  ci:
    kind: interval
    points: 4
    ask: >-
      A test does not say how large the mean is. Give a two-sided {{ level | percent }} confidence
      interval for it, in {{ units }}.
    answer: t_interval(xbar, se, level, df)
    mistakes:
      - name: z for t
        answer: z_interval(xbar, se, level)
        feedback: A normal multiplier treats the SD as known, so this interval is too narrow.
        credit: 0.5
      - name: centered on the claim
        answer: t_interval(claimed, se, level, df)
        feedback: An interval does not assume the claim. It is centered on what the sample shows.
        credit: 0.25
      - name: SD for SE
        answer: t_interval(xbar, s, level, df)
        feedback: That margin is built on the spread of single values, not of their mean.
      - name: one-sided cutoff
        answer: t_interval(xbar, se, 2 * level - 1, df)
        feedback: >-
          Your multiplier leaves {{ (1 - level) | percent }} in each tail. The two tails together should
          hold that much.
        credit: 0.5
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
  # R's t.test(c(1, 4, 5, 7, 9.5), mu = 3, alternative = "greater").
  - params: {claimed: 3, n: 5, xbar: 5.3, s: 3.193744, tail: upper, alpha: 0.01}
    answers: {t: 1.6103, df: 4, p_value: 0.09131, conclusion: keep}
