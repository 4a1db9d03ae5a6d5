title: An experiment with two rates
skills: [two-props-test]
sections: [openintro 6.2, openstax 10.3, ap 3.13]
conventions: {two_proportion_se: pooled, yates: without}
stories:
  - who: A dental clinic
    people: patients
    first: a text reminder
    second: a phone reminder
    outcome: Missed the visit
    rate: the rate of missed visits
    low: 0.14
    high: 0.28
  - who: An online store
    people: visitors
    first: a new checkout page
    second: the old checkout page
    outcome: Bought something
    rate: the purchase rate
    low: 0.2
    high: 0.45
  - who: A plant nursery
    people: cuttings
    first: a rooting gel
    second: a rooting powder
    outcome: Took root
    rate: the rooting rate
    low: 0.55
    high: 0.8
params:
  tail: draw.choice(['upper', 'lower', 'both'])
  side: "1 if tail == 'upper' else -1 if tail == 'lower' else draw.choice([-1, 1])"
  sign_shown: "{'upper': '>', 'lower': '<', 'both': '≠'}[tail]"
  relation: "{'upper': 'higher than', 'lower': 'lower than', 'both': 'different from'}[tail]"
  alpha: draw.choice([0.01, 0.05, 0.1])
  aim: side * draw.uniform(0.9, 3.1)
  small: draw.integer(110, 300)
  sizes: draw.shuffle([small, round(small * draw.uniform(1.6, 2.6))])
  n1: sizes[0]
  n2: sizes[1]
  base: draw.uniform(low, high)
  shift: aim * sqrt(base * (1 - base) * (1 / n1 + 1 / n2))
  k1: round(n1 * (base + shift * n2 / (n1 + n2)))
  k2: round(n2 * (base - shift * n1 / (n1 + n2)))
working:
  p1: k1 / n1
  p2: k2 / n2
  pool: (k1 + k2) / (n1 + n2)
  unpooled: sqrt(p1 * (1 - p1) / n1 + p2 * (1 - p2) / n2)
  pooled_se: sqrt(pool * (1 - pool) * (1 / n1 + 1 / n2))
  plain_se: sqrt((p1 + p2) / 2 * (1 - (p1 + p2) / 2) * (1 / n1 + 1 / n2))
  chosen_tail: tail if hypothesis == 'about_sample' else hypothesis
require:
  - min(k1, k2, n1 - k1, n2 - k2) >= 10
prompt: |
  {{ who }} asks whether {{ rate }} with {{ first }} is {{ relation }} that with {{ second }}. It then
  assigns {{ n1 + n2 }} {{ people }} at random to the two.

  {{ table(['Group size', outcome], [[n1, k1], [n2, k2]], ['1: ' ~ first, '2: ' ~ second]) }}

  Use a $z$ test with a pooled proportion and no continuity correction.
parts:
  hypothesis:
    kind: choice
    points: 1
    ask: >-
      Let $p$ stand for a true rate, and $\hat p$ for a rate in the experiment. Which hypotheses should
      be tested?
    options:
      upper:
        text: >-
          $H_0: p_1 - p_2 = 0$ against $H_a: p_1 - p_2 > 0$
        feedback: >-
          This alternative fits a question that asks, before any data are seen, only whether $p_1 - p_2$
          is above $0$.
      lower:
        text: >-
          $H_0: p_1 - p_2 = 0$ against $H_a: p_1 - p_2 < 0$
        feedback: >-
          This alternative fits a question that asks, before any data are seen, only whether $p_1 - p_2$
          is below $0$.
      both:
        text: >-
          $H_0: p_1 - p_2 = 0$ against $H_a: p_1 - p_2 \ne 0$
        feedback: This alternative fits a question that names no direction before the data are seen.
      about_sample:
        text: >-
          $H_0: \hat p_1 - \hat p_2 = 0$ against $H_a: \hat p_1 - \hat p_2 {{ sign_shown }} 0$
        feedback: >-
          Hypotheses are about populations. What the sample shows is already known, and needs no test.
    answer: tail
  expected:
    kind: table
    points: 4
    ask: >-
      Before testing, check that the groups are large enough. If $H_0$ is true, how many {{ people }}
      would you expect in the column “{{ outcome }}” for each group? Do not round to whole numbers.
    rows: [Group 1, Group 2]
    answer: '[n1 * pool, n2 * pool]'
    tolerance: {relative: 0.004}
    mistakes:
      - name: observed counts
        answer: >-
          [k1, k2]
        feedback: >-
          Those are the observed counts. Under $H_0$ both groups share one rate. What is the best
          estimate of it?
      - name: plain mean of the rates
        answer: >-
          [n1 * (p1 + p2) / 2, n2 * (p1 + p2) / 2]
        feedback: >-
          A plain average of the two rates gives the smaller group too much weight. Put the groups
          together first.
        credit: 0.25
  se:
    points: 5
    ask: >-
      Find the standard error of $\hat p_1 - \hat p_2$ that the test uses. Give it as a proportion, not
      a percentage.
    answer: pooled_se
    tolerance: {relative: 0.003}
    mistakes:
      - name: one over the total
        answer: sqrt(pool * (1 - pool) / (n1 + n2))
        feedback: >-
          That standard error is for one rate from all the data. A difference has an error from each
          group.
        credit: 0.25
      - name: plain mean of the rates
        answer: plain_se
        feedback: >-
          Your method is right, but the pooled rate is not the plain average of the two rates. The
          groups differ in size.
        credit: 0.75
      - name: not pooled
        answer: unpooled
        feedback: >-
          That standard error keeps the rates apart, as an interval does. This test assumes one common
          rate.
        credit: 0.5
      - name: no root
        answer: pooled_se**2
        feedback: That is the variance of the difference. One step remains.
        credit: 0.5
  z:
    ask: Find the test statistic for group 1 minus group 2.
    answer: (p1 - p2) / se
    tolerance: {decimals: 2}
    mistakes:
      - name: order reversed
        answer: (p2 - p1) / se
        feedback: Check which rate is subtracted from which.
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
          Reject $H_0$. There is convincing evidence that {{ rate }} with {{ first }} is {{ relation }}
          that with {{ second }}.
        feedback: That conclusion needs a p-value below the significance level.
      keep:
        text: >-
          Do not reject $H_0$. There is too little evidence that {{ rate }} with {{ first }} is {{
          relation }} that with {{ second }}.
        feedback: That conclusion needs a p-value above the significance level.
      proved:
        text: >-
          Do not reject $H_0$. There is convincing evidence that {{ rate }} with {{ first }} is the same
          as that with {{ second }}.
        feedback: A test cannot show that the null hypothesis is true. Values near it fit the data too.
      backward:
        text: >-
          Reject $H_0$. There is too little evidence that {{ rate }} with {{ first }} is exactly the
          same as that with {{ second }}.
        feedback: >-
          We reject the null hypothesis on evidence against it, not for a lack of evidence in its favor.
    answer: reject if p_value < alpha else keep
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
  # R's prop.test(c(20, 12), c(200, 210), correct = FALSE) gives X-squared = 2.6148, the square of z.
  - params: {k1: 20, n1: 200, k2: 12, n2: 210, tail: both, alpha: 0.01}
    answers: {z: 1.617, p_value: 0.1059, conclusion: keep}
