title: Two sources with known spreads
skills: [two-means-z]
sections: [openstax 10.2]
stories:
  - who: An engineer
    items: batteries
    first: Plant A
    second: Plant B
    quantity: running time
    units: minutes
    typical: 480
    scatter: 22
  - who: A builder
    items: concrete blocks
    first: Supplier A
    second: Supplier B
    quantity: crushing strength
    units: psi
    typical: 2800
    scatter: 130
  - who: An inspector
    items: bags of rice
    first: Line A
    second: Line B
    quantity: weight
    units: grams
    typical: 1005
    scatter: 8
params:
  tail: draw.choice(['upper', 'lower', 'both'])
  side: "1 if tail == 'upper' else -1 if tail == 'lower' else draw.choice([-1, 1])"
  sign_shown: "{'upper': '>', 'lower': '<', 'both': '≠'}[tail]"
  relation: "{'upper': 'higher than', 'lower': 'lower than', 'both': 'different from'}[tail]"
  alpha: draw.choice([0.01, 0.05, 0.1])
  aim: side * draw.uniform(0.9, 3.0)
  n1: draw.integer(10, 60)
  n2: draw.integer(10, 60)
  sigma1: round(scatter * draw.uniform(0.6, 1.5), 1)
  sigma2: round(scatter * draw.uniform(0.6, 1.5), 1)
  mean2: round(typical + scatter * draw.uniform(-1, 1), 1)
  mean1: round(mean2 + aim * sqrt(sigma1**2 / n1 + sigma2**2 / n2), 1)
  allowed: round(scatter * draw.uniform(0.2, 1))
working:
  gap: mean1 - mean2
  goal: allowed / 4
  exact_size: (sigma1**2 + sigma2**2) / goal**2
  chosen_tail: tail if hypothesis == 'about_sample' else hypothesis
require:
  - abs(n1 - n2) >= 4
prompt: |
  {{ who }} asks whether the mean {{ quantity }} of {{ items }} from {{ first }} is {{ relation }} that from
  {{ second }}, and then takes an independent random sample from each. Both populations are normal, and their
  standard deviations are known from years of records. The means and SDs below are in {{ units }}.

  {{ table(['Sample size', 'Sample mean', 'Population SD'], [[n1, mean1, sigma1], [n2, mean2, sigma2]], [first, second]) }}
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
          $H_0: \mu_A - \mu_B = 0$ against $H_a: \mu_A - \mu_B > 0$
        feedback: >-
          This alternative fits a question that asks, before any data are seen, only whether $\mu_A -
          \mu_B$ is above $0$.
      lower:
        text: >-
          $H_0: \mu_A - \mu_B = 0$ against $H_a: \mu_A - \mu_B < 0$
        feedback: >-
          This alternative fits a question that asks, before any data are seen, only whether $\mu_A -
          \mu_B$ is below $0$.
      both:
        text: >-
          $H_0: \mu_A - \mu_B = 0$ against $H_a: \mu_A - \mu_B \ne 0$
        feedback: This alternative fits a question that names no direction before the data are seen.
      about_sample:
        text: >-
          $H_0: \bar x_A - \bar x_B = 0$ against $H_a: \bar x_A - \bar x_B {{ sign_shown }} 0$
        feedback: >-
          Hypotheses are about populations. What the sample shows is already known, and needs no test.
    answer: tail
  se:
    points: 5
    ask: Find the standard error of $\bar x_A - \bar x_B$, in {{ units }}.
    answer: sqrt(sigma1**2 / n1 + sigma2**2 / n2)
    mistakes:
      - name: SEs added
        answer: sigma1 / sqrt(n1) + sigma2 / sqrt(n2)
        feedback: Standard errors do not add, because independent errors partly cancel. What does add?
        credit: 0.25
      - name: sigma not squared
        answer: sqrt(sigma1 / n1 + sigma2 / n2)
        feedback: The table gives standard deviations. The formula needs variances.
        credit: 0.25
      - name: no root
        answer: sigma1**2 / n1 + sigma2**2 / n2
        feedback: That is the variance of the difference. One step remains.
        credit: 0.5
  z:
    ask: Find the test statistic for A minus B.
    answer: gap / se
    tolerance: {decimals: 2}
    mistakes:
      - name: order reversed
        answer: -gap / se
        feedback: Check which mean is subtracted from which.
        credit: 0.5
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
          Reject $H_0$. There is convincing evidence that the population mean for {{ first }} is {{
          relation }} that for {{ second }}.
        feedback: That conclusion needs a p-value below the significance level.
      keep:
        text: >-
          Do not reject $H_0$. There is too little evidence that the population mean for {{ first }} is
          {{ relation }} that for {{ second }}.
        feedback: That conclusion needs a p-value above the significance level.
      proved:
        text: >-
          Do not reject $H_0$. There is convincing evidence that the population mean for {{ first }} is
          the same as that for {{ second }}.
        feedback: A test cannot show that the null hypothesis is true. Values near it fit the data too.
      backward:
        text: >-
          Reject $H_0$. There is too little evidence that the population mean for {{ first }} is exactly
          the same as that for {{ second }}.
        feedback: >-
          We reject the null hypothesis on evidence against it, not for a lack of evidence in its favor.
    answer: reject if p_value < alpha else keep
  size:
    kind: count
    points: 4
    ask: >-
      A later study will take two samples of equal size. Its standard error for $\bar x_A - \bar x_B$
      must be at most {{ allowed / 4 }} {{ units }}. What is the smallest size for each sample?
    answer: ceil(exact_size)
    mistakes:
      - name: rounded down
        answer: floor(exact_size)
        feedback: >-
          With that size the standard error is still a little too large. Which way must you round?
        credit: 0.75
      - name: SEs added
        answer: ceil((sigma1 + sigma2)**2 / goal**2)
        feedback: >-
          Standard errors do not add. Write the standard error of the difference with $n$ for both
          sizes, and solve for $n$.
        credit: 0.25
      - name: both samples together
        answer: 2 * ceil(exact_size)
        feedback: That is the total. The question asks for the size of each sample.
        credit: 0.75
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
  # By hand: 36/12 + 16/16 = 4, so the standard error is 2; and 52/2.25 = 23.1.
  - params: {n1: 12, n2: 16, sigma1: 6, sigma2: 4, mean1: 1004, mean2: 1000, tail: upper, alpha: 0.05, allowed: 6}
    answers: {se: 2, z: 2, p_value: 0.02275, conclusion: reject, size: 24}
