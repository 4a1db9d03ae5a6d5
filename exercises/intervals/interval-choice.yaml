title: A z or a t interval for a mean
skills: [ci-mean-t, ci-mean-z, se-mean, critical-value]
sections: [openintro 7.1, openstax 8.2]
stories:
  - {who: An inspector, items: bags of coffee from a filling line, quantity: weight, units: grams, typical: 340, scatter: 6}
  - {who: A biologist, items: adult penguins from a large colony, quantity: flipper length, units: millimeters, typical: 196, scatter: 7}
  - {who: An engineer, items: batteries from a large shipment, quantity: running time, units: minutes, typical: 410, scatter: 24}
  - {who: A food chemist, items: cans of an energy drink, quantity: caffeine content, units: milligrams, typical: 115, scatter: 4}
params:
  # With a large sample and σ unknown, courses differ, and `t_rule` decides.
  case: draw.choice(['known', 'small', 'large'], weights=[43, 43, 14])
  sigma_known: case == 'known'
  n: draw.integer(40, 120) if case == 'large' else draw.integer(5, 20 if sigma_known else 12)
  sigma: round(scatter * draw.uniform(0.6, 1.5), 1)
  s: round(sigma * draw.uniform(0.75, 1.3), 2)
  xbar: round(typical + scatter * draw.uniform(-1.5, 1.5), 1)
  level: draw.choice([0.90, 0.95, 0.98, 0.99])
  m: draw.integer(5, 15)
  xbar2: round(typical + scatter * draw.uniform(-3, 3), 1)
  sd2: round(scatter * draw.uniform(0.6, 1.5), 1)
working:
  spread: sigma if sigma_known else s
  multiplier: z_critical(level) if method == 'z' else t_critical(level, n if method == 't_n' else n - 1)
  se2: sd2 / sqrt(m)
prompt: |
  {{ who }} takes a random sample of {{ n }} {{ items }}, and measures the {{ quantity }} of each.
  The sample has a mean of {{ xbar }} {{ units }} and a standard deviation of {{ s }} {{ units }}.
  Long experience shows that {{ quantity }} in this population is close to normally distributed,
  {% if sigma_known %}
  with a standard deviation of {{ sigma }} {{ units }}. Its mean is unknown.
  {% else %}
  but its mean and standard deviation are unknown.
  {% endif %}
parts:
  method:
    skills: [critical-value]
    kind: choice
    ask: >-
      To make the best use of what is known, which distribution should give the multiplier in a
      confidence interval for the population mean?
    options:
      z:
        text: The standard normal ($z$) distribution
        feedback: >-
          Is the SD in your standard error known, or estimated? An estimate brings an uncertainty
          of its own, which the multiplier must allow for.
      t:
        text: Student's $t$ with {{ n - 1 }} degrees of freedom
        feedback: >-
          Student's $t$ allows for having to estimate the population's SD. A small sample alone
          does not call for it.
      t_n:
        text: Student's $t$ with {{ n }} degrees of freedom
        feedback: >-
          First ask whether the population's SD has to be estimated. If so, how many of the
          deviations from the sample mean are free to vary?
    answer: critical_distribution(n, sigma_known)
  se:
    skills: [se-mean]
    ask: Find the standard error of the sample mean, in {{ units }}.
    answer: mean_se(spread, n)
    points: 2
    mistakes:
      - name: SD for SE
        answer: spread
        feedback: That is the spread of single measurements. A mean of {{ n }} varies less.
      - name: n for its root
        answer: spread / n
        feedback: It is the variance that shrinks in proportion to $n$. How fast does the SD shrink?
        credit: 0.25
      - name: s for sigma
        answer: mean_se(s, n)
        when: sigma_known
        feedback: The sample's SD is only an estimate. Do you need an estimate here?
        credit: 0.5
  ci:
    skills: [ci-mean-t, ci-mean-z]
    kind: interval
    ask: >-
      With the distribution that you chose, give a {{ level | percent }} confidence interval for the mean
      {{ quantity }}, in {{ units }}.
    answer: '[xbar - multiplier * se, xbar + multiplier * se]'
    tolerance: {relative: 0.005}    # at 1%, one degree of freedom too many would pass
    mistakes:
      - name: z for t
        answer: z_interval(xbar, se, level)
        when: not sigma_known and n < 30
        feedback: >-
          A normal multiplier treats the SD as known. Here it is estimated from only {{ n }}
          values, so this interval is too narrow.
        credit: 0.5
      - name: t for z
        answer: t_interval(xbar, se, level, n - 1)
        when: sigma_known
        feedback: Student's $t$ widens an interval to allow for an estimated SD. Is this one estimated?
        credit: 0.5
      - name: n degrees of freedom
        answer: t_interval(xbar, se, level, n)
        when: not sigma_known and n < 10
        feedback: Check the degrees of freedom. Estimating the mean uses one up.
        credit: 0.75
      - name: SD for SE
        answer: '[xbar - multiplier * spread, xbar + multiplier * spread]'
        feedback: That margin is built on the spread of single measurements, not of their mean.
      - name: one standard error
        answer: '[xbar - se, xbar + se]'
        feedback: One standard error on each side gives only about 68% confidence, or less.
      - name: one-sided cutoff
        answer: mean_interval(xbar, se * sqrt(n), n, 2 * level - 1, sigma_known)
        feedback: >-
          Your multiplier leaves {{ (1 - level) | percent }} in each tail. The two tails together
          should hold that much.
        credit: 0.5
  second_ci:
    skills: [ci-mean-t, ci-mean-z]
    kind: interval
    ask: >-
      A random sample of {{ m }} from another normal population has a mean of {{ xbar2 }} {{ units }}.
      {{ "The sample's" if sigma_known else "That population's" }} standard deviation is {{ sd2 }} {{ units }}{{ ", and the population's is unknown" if sigma_known }}.
      Give a {{ level | percent }} confidence interval for that population's mean.
    answer: t_interval(xbar2, se2, level, m - 1) if sigma_known else z_interval(xbar2, se2, level)
    points: 3
    mistakes:
      - name: z and t confused
        answer: z_interval(xbar2, se2, level) if sigma_known else t_interval(xbar2, se2, level, m - 1)
        feedback: Is this SD known for the population, or estimated from the sample? That decides the multiplier.
        credit: 0.5
examples:
  # The flipper lengths of the 68 chinstraps among the Palmer penguins.
  - params: {sigma_known: false, n: 68, xbar: 195.8235294, s: 7.131894259, level: 0.95}
    conventions: {t_rule: below_30}
    answers: {method: z, se: 0.8648692158, ci: '[194.1283857, 197.5186731]'}
  - params: {sigma_known: false, n: 68, xbar: 195.8235294, s: 7.131894259, level: 0.95}
    conventions: {t_rule: always}
    answers: {method: t, ci: 195.8235294 ± 1.72628618}
  - params: {sigma_known: true, n: 100, xbar: 50, sigma: 1, s: 1.2, level: 0.95, m: 9, xbar2: 50, sd2: 3}
    answers: {method: z, se: 0.1, ci: 50 ± 0.1959963985, second_ci: 50 ± 2.306}
