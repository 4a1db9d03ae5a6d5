title: Reading R's comparison of two shares
skills: [two-props-test, two-props-ci]
sections: [openintro 6.2, ap 3.13]
stories:
  - who: A pollster
    first: younger voters
    second: older voters
    act: support a new park
    low: 0.4
    high: 0.65
  - who: A phone company
    first: prepaid customers
    second: contract customers
    act: called the help line last year
    low: 0.2
    high: 0.35
  - who: A health survey
    first: office workers
    second: factory workers
    act: eat breakfast every day
    low: 0.5
    high: 0.72
params:
  n1: draw.integer(700, 1600)
  n2: draw.integer(700, 1600)
  side: draw.choice([-1, 1])
  toward: side * draw.choice([1, -1], weights=[3, 1])
  aim: side * (draw.uniform(1.1, 2.9) if toward == side else draw.uniform(0.4, 1.7))
  base: draw.uniform(low, high)
  shift: aim * sqrt(base * (1 - base) * (1 / n1 + 1 / n2))
  k1: round(n1 * (base + shift / 2))
  k2: round(n2 * (base - shift / 2))
  level: draw.choice([0.90, 0.95, 0.99])
  relation: "'higher than' if toward > 0 else 'lower than'"
  alpha: draw.choice([0.01, 0.05, 0.1], weights=[1, 3, 3])
working:
  p1: k1 / n1
  p2: k2 / n2
  pool: (k1 + k2) / (n1 + n2)
  statistic: (p1 - p2) / sqrt(pool * (1 - pool) * (1 / n1 + 1 / n2))
  printed_p: z_p_value(statistic, 'both', lookup='software')
  half_width: z_critical(level, lookup='software', z95='1.96') * sqrt(p1 * (1 - p1) / n1 + p2 * (1 - p2) / n2)
require:
  # R gives both ends the same decimals. Ends of one magnitude keep them to seven digits.
  - floor(log10(abs(p1 - p2 - half_width))) == floor(log10(abs(p1 - p2 + half_width)))
prompt: |
  {{ who }} takes independent random samples of {{ n1 }} {{ first }} and {{ n2 }} {{ second }}, and counts
  those who {{ act }}. Here is the analysis in R, with the {{ first }} first.

  ```text
  > prop.test(c({{ k1 }}, {{ k2 }}),
  +   c({{ n1 }}, {{ n2 }}), correct = FALSE,
  +   conf.level = {{ level }})

  {{ printed_prop_test(k1, n1, k2, n2, level) }}
  ```

  R's `X-squared` is the square of the pooled $z$ statistic. You need no table: work from the output.
parts:
  z:
    points: 3
    ask: Find the $z$ statistic for {{ first }} minus {{ second }}, with its sign.
    answer: statistic
    tolerance: {decimals: 2}
    mistakes:
      - name: X-squared copied
        answer: statistic**2
        feedback: That is the square of the statistic.
      - name: wrong sign
        answer: -statistic
        feedback: Squaring hides the sign. Which sample has the larger share?
        credit: 0.5
  margin:
    points: 3
    ask: Find the margin of error of the printed interval, in percentage points.
    answer: 100 * half_width
    unit: percent
    mistakes:
      - name: whole width
        answer: 200 * half_width
        feedback: >-
          That is the width of the interval. The margin is the distance from its center to one end.
        credit: 0.25
      - name: center for margin
        answer: 100 * abs(p1 - p2)
        feedback: >-
          That is the size of the estimate. The margin tells how far the interval reaches on each side
          of it.
  p_value:
    kind: p_value
    points: 3
    ask: >-
      The question, chosen before the data were collected, was whether the share among {{ first }} is {{
      relation }} that among {{ second }}. Find the p-value for that one-sided alternative.
    answer: z_p_value(statistic, 'upper' if toward > 0 else 'lower')
    mistakes:
      - name: two-sided p-value
        answer: printed_p
        feedback: >-
          Read the line that begins “alternative hypothesis.” Is that the alternative in the question?
      - name: wrong tail
        answer: 1 - printed_p / 2 if toward == side else printed_p / 2
        feedback: >-
          Compare the two sample shares. Do they differ in the direction of the alternative, or against
          it?
        credit: 0.25
      - name: doubled
        answer: 2 * printed_p
        when: printed_p < 0.3
        feedback: The printed p-value already counts two tails.
  conclusion:
    kind: choice
    points: 1.5
    ask: What do you conclude at the {{ alpha | percent }} significance level?
    options:
      reject:
        text: >-
          Reject $H_0$. There is convincing evidence that the share among {{ first }} is {{ relation }}
          that among {{ second }}.
        feedback: That conclusion needs a p-value below the significance level.
      keep:
        text: >-
          Do not reject $H_0$. There is too little evidence that the share among {{ first }} is {{
          relation }} that among {{ second }}.
        feedback: That conclusion needs a p-value above the significance level.
      proved:
        text: >-
          Do not reject $H_0$. There is convincing evidence that the share among {{ first }} is the same
          as that among {{ second }}.
        feedback: A test cannot show that the null hypothesis is true. Values near it fit the data too.
      backward:
        text: >-
          Reject $H_0$. There is too little evidence that the share among {{ first }} is exactly the
          same as that among {{ second }}.
        feedback: >-
          We reject the null hypothesis on evidence against it, not for a lack of evidence in its favor.
    answer: reject if p_value < alpha else keep
solution_figures:
  tail_area:
    kind: density
    x: [-4.5, 4.5]
    y: exp(-x**2 / 2) / sqrt(2 * pi)
    shade: [z if toward > 0 else -inf, inf if toward > 0 else z]
    x_label: z, if the null hypothesis is true
    alt: >-
      The standard normal curve, shaded to the {{ 'right' if toward > 0 else 'left' }} of {{ z |
      fixed(2) }}.
examples:
  # R gives X-squared = 2.6148, a p-value of 0.1059, and an interval from -0.000865 to 0.086579.
  - params: {k1: 20, n1: 200, k2: 12, n2: 210, level: 0.9, side: 1, toward: 1, alpha: 0.01}
    answers: {z: 1.617, margin: 4.372, p_value: 0.05295, conclusion: keep}
