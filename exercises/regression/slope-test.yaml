title: Is the true slope zero?
skills: [slope-test]
sections: [openintro 8.4]
stories:
  - {who: A school counselor, cases: students, x_name: sleep, x_is: nightly sleep, x_unit: hours, y_name: score, y_is: test score, y_unit: points, span: [5, 9.5], typical: 72, noise: 8, direction: 1}
  - {who: A farm advisor, cases: wheat fields, x_name: rain, x_is: spring rainfall, x_unit: inches, y_name: yield, y_is: yield, y_unit: bushels per acre, span: [4, 14], typical: 52, noise: 7, direction: 1}
  - {who: A nurse, cases: adults, x_name: exercise, x_is: weekly exercise, x_unit: hours, y_name: pulse, y_is: resting pulse, y_unit: beats per minute, span: [0, 9], typical: 72, noise: 7, direction: -1}
  - {who: A housing analyst, cases: apartments, x_name: distance, x_is: distance from downtown, x_unit: miles, y_name: rent, y_is: monthly rent, y_unit: dollars, span: [1, 12], typical: 1500, noise: 190, direction: -1}
params:
  n: draw.integer(12, 32)
  x: round(draw.uniform(span[0], span[1], n), 1)
  y: round(typical + noise * (direction * draw.uniform(1.2, 3.2) * (x - mean(x)) / sd(x) / sqrt(n) + draw.normal(0, 1, n)))
  fit: 'lm_summary({x_name: x}, y)'
  b: fit.estimate[1]
  se: fit.se[1]
  tail: draw.choice(['both', 'upper' if direction > 0 else 'lower'], weights=[2, 3])
  decoy: draw.choice(['both', 'upper' if direction > 0 else 'lower'])
  verb: "{'both': 'changes', 'upper': 'rises', 'lower': 'falls'}[tail]"
  alpha: draw.choice([0.01, 0.05, 0.05, 0.10])
  rough: b + draw.choice([-1, 1]) * draw.uniform(0.8, 3) * se
  claim: round(rough, int(1 - floor(log10(abs(rough)))))
require:
  - 0.6 < direction * b / se < 3.8
  - direction * claim > 0.4 * se
prompt: |
  {{ who }} records the {{ x_is }} ({{ x_unit }}) and the {{ y_is }} ({{ y_unit }}) of {{ n }} randomly chosen
  {{ cases }}. The question, set before the data were collected, is whether mean {{ y_is }}
  {{ verb }} as {{ x_is }} increases. The conditions for
  inference hold. Here is part of R's summary of `lm({{ y_name }} ~ {{ x_name }})`.

  ```
  Coefficients:
  {{ fit.short_table }}
  ```
figures:
  - {kind: scatter, x: x, y: y, x_label: '{{ x_is | capitalize }} ({{ x_unit }})', y_label: '{{ y_is | capitalize }}', alt: 'A scatter plot of the {{ n }} {{ cases }}. The questions need only the output above.'}
parts:
  hypotheses:
    kind: choice
    points: 1
    ask: Let $\beta_1$ be the slope in the population, and $b_1$ the slope in the sample. Which hypotheses fit the question?
    options:
      both_ways:
        text: '$H_0: \beta_1 = 0$ and $H_A: \beta_1 \ne 0$'
        feedback: This pair fits a question about a change in either direction.
      upward:
        text: '$H_0: \beta_1 = 0$ and $H_A: \beta_1 > 0$'
        feedback: This pair fits a question about a rise only.
      downward:
        text: '$H_0: \beta_1 = 0$ and $H_A: \beta_1 < 0$'
        feedback: This pair fits a question about a fall only.
      sample:
        text: '$H_0: b_1 = 0$ and $H_A: b_1 {{ {"both": "\\ne", "upper": ">", "lower": "<"}[decoy] }} 0$'
        feedback: The slope in the sample is known. Hypotheses are about the population.
    answer: both_ways if tail == 'both' else upward if tail == 'upper' else downward
  t:
    points: 4
    ask: Find the test statistic $t$.
    answer: b / se
    mistakes:
      - name: intercept row
        answer: fit.estimate[0] / fit.se[0]
        feedback: That tests the intercept. The slope is in the row that is named for the predictor.
      - name: SE divided by the root of n
        answer: b / se * sqrt(n)
        feedback: The output gives a standard error, which already allows for the sample size.
      - name: sign lost
        answer: abs(b / se)
        when: direction < 0
        feedback: The statistic has the sign of the estimate.
        credit: 0.75
  p:
    kind: p_value
    ask: Find the p-value.
    points: 1.5
    answer: >-
      t_p_value(t, n - 2, {'both_ways': 'both', 'upward': 'upper', 'downward': 'lower', 'sample': tail}[hypotheses])
    mistakes:
      - name: two-sided p for one-sided
        answer: t_p_value(t, n - 2, 'both')
        when: tail != 'both'
        feedback: That is the area in both tails. Which values of $t$ would support the alternative?
        credit: 0.5
      - name: one-sided p for two-sided
        answer: t_p_value(abs(t), n - 2, 'upper')
        when: tail == 'both'
        feedback: That is the area in one tail. The question is about a change in either direction.
        credit: 0.5
  conclusion:
    kind: choice
    points: 1.5
    ask: What do you conclude at the {{ alpha | percent }} level?
    options:
      reject:
        text: There is convincing evidence that mean {{ y_is }} {{ verb }} as {{ x_is }} increases.
        feedback: This needs a p-value below the significance level.
      keep:
        text: There is too little evidence that mean {{ y_is }} {{ verb }} as {{ x_is }} increases.
        feedback: This fits a p-value above the significance level.
      flat:
        text: There is convincing evidence that mean {{ y_is }} stays the same as {{ x_is }} increases.
        feedback: A test cannot show that the slope is 0. A small slope could easily be missed.
      cause:
        text: There is convincing evidence that a change in {{ x_is }} causes a change in {{ y_is }}.
        feedback: Nothing was assigned at random, so another variable could explain a trend.
    answer: reject if p < alpha else keep
  t_claim:
    points: 4
    ask: An earlier report says that the true slope is {{ claim }}. Find $t$ for a test of that null hypothesis.
    answer: (b - claim) / se
    mistakes:
      - name: null value left at 0
        answer: b / se
        feedback: That measures how far the estimate is from 0. This null hypothesis names another value.
      - name: claim in place of the estimate
        answer: claim / se
        feedback: The statistic measures the gap between the estimate and the null value, in standard errors.
      - name: subtracted the other way
        answer: (claim - b) / se
        feedback: Subtract the null value from the estimate, so that the sign tells on which side the estimate lies.
        credit: 0.75
solution_figures:
  area:
    kind: density
    # A far tail is too thin to see under the whole curve.
    x: '[-4.5, 4.5] if abs(t) < 2.5 else [2, 5.5] if t > 0 else [-5.5, -2]'
    y: (1 + x**2 / (n - 2)) ** ((1 - n) / 2) / sqrt(2 * pi) * (1 - 1 / (4 * (n - 2)))
    shade: '[t, inf] if t > 0 else [-inf, t]'
    x_label: t
    alt: The t curve with {{ n - 2 }} degrees of freedom, shaded in the tail beyond {{ t }}.
examples:
  # From R: 2 * pt(-2.5, 18).
  - params: {n: 20, b: 1.5, se: 0.6, tail: both, alpha: 0.05, claim: 2.1}
    answers: {t: 2.5, p: 0.02231, conclusion: reject, t_claim: -1}
