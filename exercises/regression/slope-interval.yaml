title: A confidence interval for a slope
skills: [slope-ci]
sections: [openintro 8.4]
stories:
  - {cases: used cars of one model, x_name: age, x_is: age, x_unit: year, x_units: years, y_name: price, y_is: price, y_unit: hundreds of dollars, span: [1, 10], start: 260, rate: -15, noise: 22, steps: [2, 5]}
  - {cases: pine trees, x_name: diameter, x_is: trunk diameter, x_unit: inch, x_units: inches, y_name: height, y_is: height, y_unit: feet, span: [6, 22], start: 24, rate: 2.6, noise: 8, steps: [3, 8]}
  - {cases: pizza deliveries, x_name: distance, x_is: distance, x_unit: mile, x_units: miles, y_name: time, y_is: delivery time, y_unit: minutes, span: [0.5, 7], start: 17, rate: 3.1, noise: 4.5, steps: [2, 4]}
  - {cases: winter days at a school, x_name: temp, x_is: outdoor temperature, x_unit: degree, x_units: degrees, y_name: gas, y_is: gas use, y_unit: therms, span: [15, 50], start: 190, rate: -2.2, noise: 15, steps: [5, 15]}
params:
  n: draw.integer(10, 30)
  x: round(draw.uniform(span[0], span[1], n), 1)
  y: round(start + rate * draw.uniform(0.6, 1.2) * x + draw.normal(0, noise, n))
  fit: 'lm_summary({x_name: x}, y)'
  b: fit.estimate[1]
  se: fit.se[1]
  level: draw.choice([0.90, 0.95, 0.95, 0.98, 0.99])
  step: draw.integer(steps[0], steps[1])
  other_n: draw.integer(8, 20)
  other_low: round(rate * draw.uniform(0.8, 1.1) - abs(rate) * draw.uniform(0.25, 0.6), 2)
  other_high: round(other_low + abs(rate) * draw.uniform(0.4, 1), 2)
  truths: draw.shuffle([true, false] * 3)
require:
  - abs(b / se) > 2 and min(y) > 0
prompt: |
  For {{ n }} randomly chosen {{ cases }}, a line is fitted to predict {{ y_is }} in {{ y_unit }} from {{ x_is }} in
  {{ x_units }}. The conditions for inference hold. Here is part of R's summary of `lm({{ y_name }} ~ {{ x_name }})`.

  ```
  Coefficients:
  {{ fit.table }}

  {{ fit.footer }}
  ```
parts:
  ci:
    kind: interval
    points: 5
    ask: Give a {{ level | percent }} confidence interval for the true slope.
    answer: t_interval(b, se, level, n - 2)
    mistakes:
      - name: residual SD as SE
        answer: t_interval(b, fit.sigma, level, n - 2)
        feedback: The residual standard error is the spread of the points around the line. The slope has a standard error of its own.
      - name: t value as t*
        answer: '[b - abs(b), b + abs(b)]'
        feedback: The `t value` is a test statistic. The multiplier comes from the confidence level and the degrees of freedom.
      - name: intercept row
        answer: t_interval(fit.estimate[0], fit.se[0], level, n - 2)
        feedback: That is an interval for the intercept. Use the row that is named for the predictor.
        credit: 0.25
      - name: z for t
        answer: z_interval(b, se, level)
        when: n < 25 or level != 0.95
        feedback: The standard error is estimated from a small sample, so a normal multiplier is too small.
        credit: 0.5
      - name: SE divided by the root of n
        answer: t_interval(b, se / sqrt(n), level, n - 2)
        feedback: The output gives a standard error, which already allows for the sample size.
        credit: 0.25
  scaled:
    kind: interval
    points: 0.5
    ask: >-
      Give a {{ level | percent }} interval for the change in mean {{ y_is }} that goes with {{ step }} more
      {{ x_units }} of {{ x_is }}. Answer in {{ y_unit }}.
    answer: '[step * ci[0], step * ci[1]]'
    mistakes:
      - name: margin not scaled
        answer: '[ci[0] + (step - 1) * b, ci[1] + (step - 1) * b]'
        feedback: An error in the slope is repeated with every {{ x_unit }}, so the margin grows too.
  reading:
    kind: multi
    points: 1.5
    ask: Which statements about the interval in (a) are right?
    show: 4
    options:
      target:
        text: >-
          It estimates {{ 'the change in mean ' ~ y_is ~ ' for each additional ' ~ x_unit if truths[0]
          else 'the range in which ' ~ y_is ~ ' lies for most ' ~ cases }}.
        feedback: The interval is for the true slope, which is a change in the mean. It does not describe single cases.
      method:
        text: Its method catches the {{ 'population' if truths[1] else 'sample' }}'s slope in about {{ level | percent }} of samples.
        feedback: The level tells how often the method catches the population's slope. The sample's slope is always at the center.
      test:
        text: A two-sided test at the {{ (1 - level) | percent }} level rejects a slope that lies {{ 'outside' if truths[2] else 'inside' }} it.
        feedback: The interval holds just those slopes that the matching test does not reject.
      size:
        text: It would tend to be {{ 'narrower' if truths[3] else 'wider' }} with a larger sample of {{ cases }}.
        feedback: More data make the slope's standard error smaller.
      confidence:
        text: It would be {{ 'wider' if truths[4] else 'narrower' }} if the confidence level were raised.
        feedback: More confidence needs a larger multiplier.
      scatter:
        text: It would be {{ 'narrower' if truths[5] else 'wider' }} if the points lay closer to the line.
        feedback: The slope's standard error is proportional to the residual standard error.
    answer: '{target: truths[0], method: truths[1], test: truths[2], size: truths[3], confidence: truths[4], scatter: truths[5]}'
  other_se:
    points: 3
    ask: >-
      Another study, of {{ other_n }} {{ cases }}, gives only its 95% interval for the slope: {{ other_low }} to {{ other_high }}.
      Find the standard error of that study's slope.
    answer: (other_high - other_low) / 2 / t_critical(0.95, other_n - 2)
    mistakes:
      - name: margin for SE
        answer: (other_high - other_low) / 2
        feedback: That is the margin of error, which is a multiple of the standard error.
      - name: width for margin
        answer: (other_high - other_low) / t_critical(0.95, other_n - 2)
        feedback: The interval reaches one margin of error to each side of the estimate.
        credit: 0.5
      - name: z for t
        answer: (other_high - other_low) / 2 / z_critical(0.95)
        feedback: With so few cases, the study's multiplier came from a $t$ distribution.
        credit: 0.5
solution_figures:
  spans:
    kind: intervals
    low: '[ci[0], other_low]'
    high: '[ci[1], other_high]'
    labels: "['This study', 'The other']"
    mark: 0
    x_label: Slope ({{ y_unit }} per {{ x_unit }})
    alt: This study's interval runs from {{ ci[0] }} to {{ ci[1] }}, and the other from {{ other_low }} to {{ other_high }}. A line marks 0.
examples:
  # R's confint(lm(dist ~ speed, cars)).
  - params: {n: 50, b: 3.932409, se: 0.4155128, level: 0.95}
    answers: {ci: '[3.096964, 4.767853]'}
