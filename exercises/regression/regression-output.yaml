title: Reading a regression summary
skills: [slope-test, read-line]
sections: [openintro 8.4]
stories:
  - {cases: days at a cafe, x_name: temp, x_is: temperature, x_unit: degrees Celsius, y_name: soups, y_is: number of soups sold, span: [2, 28], typical: 55, noise: 11, lean: -1}
  - {cases: employees of a company, x_name: years, x_is: length of service, x_unit: years, y_name: rating, y_is: job satisfaction score, span: [1, 25], typical: 60, noise: 10, lean: 0}
  - {cases: lakes, x_name: depth, x_is: depth, x_unit: meters, y_name: species, y_is: number of plant species, span: [3, 30], typical: 34, noise: 6, lean: 0}
  - {cases: pear trees, x_name: age, x_is: age, x_unit: years, y_name: pears, y_is: number of pears, span: [6, 24], typical: 140, noise: 26, lean: 1}
params:
  size: draw.integer(15, 70)
  direction: lean or draw.choice([-1, 1])
  x: round(draw.uniform(span[0], span[1], size))
  y: >-
    round(typical * draw.uniform(0.85, 1.4)
    + noise * (direction * draw.uniform(1.3, 2.8) * (x - mean(x)) / sd(x) / sqrt(size) + draw.normal(0, 1, size)))
  fit: 'lm_summary({x_name: x}, y)'
  a: fit.estimate[0]
  b: fit.estimate[1]
  printed_p: fit.p[1]
  # Where either direction is believable, the data sometimes go against the alternative.
  expected: lean or draw.choice([-1, 1])
  x0: draw.integer(min(x), max(x))
  alpha: draw.choice([0.01, 0.05, 0.05])
require:
  - 0.003 < printed_p < 0.3 and direction * b > 0 and min(y) > 0
prompt: |
  For a random sample of {{ cases }}, a line is fitted to predict the {{ y_is }} (`{{ y_name }}`) from the {{ x_is }}
  in {{ x_unit }} (`{{ x_name }}`). The conditions for inference hold. Here is part of R's summary.

  ```
  Coefficients:
  {{ fit.table }}

  {{ fit.footer }}
  ```
parts:
  n:
    kind: count
    ask: What is the sample size?
    answer: fit.df + 2
    mistakes:
      - name: df for n
        answer: fit.df
        feedback: Those are the degrees of freedom. Fitting the line used some up.
      - name: one coefficient counted
        answer: fit.df + 1
        feedback: One degree of freedom goes for each estimated coefficient. How many are there?
  predicted:
    points: 2
    ask: Predict the {{ y_is }} when the {{ x_is }} is {{ x0 }} {{ x_unit }}. Do not round to a whole number.
    answer: a + b * x0
    tolerance: {relative: 0.003}
    mistakes:
      - name: a and b swapped
        answer: b + a * x0
        feedback: The number that multiplies the predictor is in the row with the predictor's name.
      - name: intercept dropped
        answer: b * x0
        feedback: The line has two coefficients, and both are in the column `Estimate`.
      - name: standard error for slope
        answer: a + fit.se[0] * x0
        feedback: Read the coefficients down the column `Estimate`, and not across a row.
  r:
    points: 2
    ask: Find the correlation between the two variables.
    answer: sign(b) * sqrt(fit.r2)
    mistakes:
      - name: R squared for r
        answer: fit.r2
        feedback: That is the square of the correlation.
      - name: sign lost
        answer: sqrt(fit.r2)
        when: b < 0
        feedback: A square has two roots. Which one agrees with the slope?
        credit: 0.5
      - name: adjusted R squared used
        answer: sign(b) * sqrt(abs(1 - (1 - fit.r2) * (fit.df + 1) / fit.df))
        when: fit.df * fit.r2 < 20
        feedback: The adjusted value is not the square of the correlation. Use the other one.
        credit: 0.5
  p:
    kind: p_value
    points: 3
    ask: >-
      Before seeing the data, the researcher chose the alternative hypothesis that the true slope is
      {{ 'positive' if expected > 0 else 'negative' }}. Find the p-value for that test.
    answer: printed_p / 2 if expected * b > 0 else 1 - printed_p / 2
    # A student may also look the printed t up in a table.
    also: ["t_p_value(b / fit.se[1], size - 2, 'upper' if expected > 0 else 'lower')"]
    mistakes:
      - name: two-sided p for one-sided
        answer: printed_p
        feedback: The heading `Pr(>|t|)` means that R counts both tails. This alternative has only one.
      - name: wrong tail
        answer: 1 - printed_p / 2 if expected * b > 0 else printed_p / 2
        feedback: Sketch the curve. On which side of 0 is $t$, and which side does the alternative point to?
        credit: 0.25
      - name: intercept row
        answer: fit.p[0] / 2
        feedback: That comes from the test of the intercept. Use the row of the predictor.
  conclusion:
    kind: choice
    points: 0.5
    ask: What does that test show at the {{ alpha | percent }} level?
    options:
      reject:
        text: Good evidence that the mean {{ y_is }} {{ 'rises' if expected > 0 else 'falls' }} with {{ x_is }}
        feedback: This needs a p-value below the significance level.
      keep:
        text: Too little evidence that the mean {{ y_is }} {{ 'rises' if expected > 0 else 'falls' }} with {{ x_is }}
        feedback: This fits a p-value above the significance level.
      flat:
        text: Good evidence that the mean {{ y_is }} does not change with {{ x_is }}
        feedback: A test cannot show that the slope is 0. It can only fail to rule that out.
      close:
        text: Good evidence that the {{ y_is }} can be closely predicted from {{ x_is }}
        feedback: A p-value does not tell how close the points lie to the line. $R^2$ does.
    answer: reject if p < alpha else keep
solution_figures:
  area:
    kind: density
    # A far tail is too thin to see under the whole curve.
    x: '[-4.5, 4.5] if p > 0.01 else [2, 5.5] if b > 0 else [-5.5, -2]'
    y: (1 + x**2 / fit.df) ** (-(fit.df + 1) / 2) / sqrt(2 * pi) * (1 - 1 / (4 * fit.df))
    shade: '[b / fit.se[1], inf] if expected > 0 else [-inf, b / fit.se[1]]'
    x_label: t
    alt: The t curve, shaded to the {{ 'right' if expected > 0 else 'left' }} of the statistic. The shaded area is {{ p }}.
examples:
  # R's summary of lm(dist ~ speed, cars), for which cor() is 0.8069 and predict() at 21 is 65.00.
  - params: {fit: {df: 48, r2: 0.6511, se: [6.7584, 0.4155], p: [0.0123, 0], table: '', footer: ''}, a: -17.5791, b: 3.9324, printed_p: 0, x0: 21}
    answers: {n: 50, predicted: 65.00, r: 0.8069}
