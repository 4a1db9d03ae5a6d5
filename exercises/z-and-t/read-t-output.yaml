title: Reading R's comparison of two averages
skills: [two-means-t, two-means-ci]
sections: [openintro 7.3, ap 4.10]
stories:
  - who: A food scientist
    first: oat bars
    second: nut bars
    name1: oat
    name2: nut
    quantity: energy content
    units: calories
    typical: 190
    scatter: 6.5
  - who: An ecologist
    first: hill pines
    second: valley pines
    name1: hill
    name2: valley
    quantity: trunk diameter
    units: centimeters
    typical: 44
    scatter: 6
  - who: A hospital manager
    first: weekday visits
    second: weekend visits
    name1: weekday
    name2: weekend
    quantity: time with a doctor
    units: minutes
    typical: 26
    scatter: 5.5
params:
  n1: draw.integer(12, 35)
  n2: draw.integer(12, 35)
  s1: scatter * draw.uniform(0.7, 1.3)
  s2: scatter * draw.uniform(0.7, 1.3)
  side: draw.choice([-1, 1])
  toward: side * draw.choice([1, -1], weights=[3, 1])
  aim: side * (draw.uniform(1.1, 2.9) if toward == side else draw.uniform(0.4, 1.7))
  mean2: round(n2 * (typical + scatter * draw.uniform(-0.5, 0.5))) / n2
  mean1: round(n1 * (mean2 + aim * sqrt(s1**2 / n1 + s2**2 / n2))) / n1
  level: draw.choice([0.90, 0.95, 0.99])
  relation: "'higher than' if toward > 0 else 'lower than'"
  alpha: draw.choice([0.01, 0.05, 0.1], weights=[1, 3, 3])
working:
  gap: mean1 - mean2
  t: two_sample_t(mean1, s1, n1, mean2, s2, n2, 'both', two_sample_df='welch').statistic
  df: two_sample_t(mean1, s1, n1, mean2, s2, n2, 'both', two_sample_df='welch').df
  printed_p: t_p_value(t, df, 'both', lookup='software')
  half_width: t_critical(level, df, lookup='software') * gap / t
require:
  # R gives both ends the same decimals. Ends of one magnitude keep them to seven digits.
  - floor(log10(abs(gap - half_width))) == floor(log10(abs(gap + half_width)))
prompt: |
  {{ who }} measures the {{ quantity }}, in {{ units }}, of independent random samples of {{ first }} and
  {{ second }}. Neither sample shows strong skew or outliers. Here is the analysis in R.

  ```text
  > t.test({{ name1 }}, {{ name2 }}, conf.level = {{ level }})

  {{ printed_welch_test(mean1, s1, n1, mean2, s2, n2, level, [name1, name2]) }}
  ```

  You need no table: work from the output.
parts:
  se:
    points: 3
    ask: >-
      The output leaves out the standard error of the difference between the sample means. Find it, in
      {{ units }}.
    answer: gap / t
    mistakes:
      - name: margin for SE
        answer: half_width
        feedback: >-
          That is the margin of error, which is several standard errors. Which printed number is the gap
          divided by the standard error?
      - name: ratio inverted
        answer: t / gap
        when: abs(gap / t - 1) > 0.05
        feedback: Write down the formula for $t$, and solve it for the standard error.
  reversed_ci:
    kind: interval
    points: 2
    ask: >-
      Give a {{ level | percent }} confidence interval for the population mean for {{ second }} minus
      that for {{ first }}, in {{ units }}.
    answer: '[-gap - half_width, -gap + half_width]'
    mistakes:
      - name: copied as printed
        answer: >-
          [gap - half_width, gap + half_width]
        feedback: R subtracts its second sample from its first. Which order does the question ask for?
  p_value:
    kind: p_value
    points: 3
    ask: >-
      The question, chosen before the data were collected, was whether the mean for {{ first }} is {{
      relation }} that for {{ second }}. Find the p-value for that one-sided alternative.
    answer: t_p_value(t, df, 'upper' if toward > 0 else 'lower')
    mistakes:
      - name: two-sided p-value
        answer: printed_p
        feedback: >-
          Read the line that begins “alternative hypothesis.” Is that the alternative in the question?
      - name: wrong tail
        answer: 1 - printed_p / 2 if toward == side else printed_p / 2
        feedback: >-
          Compare the two sample means. Do they differ in the direction of the alternative, or against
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
          Reject $H_0$. There is convincing evidence that the mean for {{ first }} is {{ relation }}
          that for {{ second }}.
        feedback: That conclusion needs a p-value below the significance level.
      keep:
        text: >-
          Do not reject $H_0$. There is too little evidence that the mean for {{ first }} is {{ relation
          }} that for {{ second }}.
        feedback: That conclusion needs a p-value above the significance level.
      proved:
        text: >-
          Do not reject $H_0$. There is convincing evidence that the mean for {{ first }} is the same as
          that for {{ second }}.
        feedback: A test cannot show that the null hypothesis is true. Values near it fit the data too.
      backward:
        text: >-
          Reject $H_0$. There is too little evidence that the mean for {{ first }} is exactly the same
          as that for {{ second }}.
        feedback: >-
          We reject the null hypothesis on evidence against it, not for a lack of evidence in its favor.
    answer: reject if p_value < alpha else keep
solution_figures:
  tail_area:
    kind: density
    x: [-4.5, 4.5]
    y: (1 - 1 / (4 * df)) / sqrt(2 * pi) * (1 + x**2 / df) ** (-(df + 1) / 2)
    shade: [t if toward > 0 else -inf, inf if toward > 0 else t]
    x_label: t, if the null hypothesis is true
    alt: The t curve, shaded to the {{ 'right' if toward > 0 else 'left' }} of {{ t | fixed(2) }}.
examples:
  # R's t.test(c(1, 4, 5, 7, 9.5), c(2, 2, 3, 5, 6)) gives t = 1.0346 and a p-value of 0.3387.
  - params: {n1: 5, mean1: 5.3, s1: 3.193744, n2: 5, mean2: 3.6, s2: 1.81659, level: 0.95, side: 1, toward: 1}
    answers: {se: 1.643, reversed_ci: '[-5.668568, 2.268568]', p_value: 0.16935, conclusion: keep}
