title: Biased and unbiased estimators
skills: [unbiasedness]
sections: [ap 3.1, mit 15]
stories:
  - {things: tickets, box: A hat}
  - {things: balls, box: An urn}
params:
  values: sorted(draw.sample(range(1, 21), 3))
  n: draw.step(10, 40, 5)
  holds: draw.integer(0, 1, 6)
prompt: |
  {{ box }} holds three {{ things }}, numbered {{ values | series }}. Two are drawn at random,
  with replacement. The larger of the two numbers is used to estimate the largest number there is,
  {{ values[2] }}.
parts:
  expected:
    points: 3
    ask: Find the expected value of this estimator.
    answer: dot(values, [1, 3, 5]) / 9
    mistakes:
      - name: assumed unbiased
        answer: values[2]
        feedback: >-
          The estimator is never above {{ values[2] }}, and sometimes below it. List the nine
          samples.
      - name: without replacement
        answer: (values[1] + 2 * values[2]) / 3
        feedback: The same number can come up twice.
      - name: mean of the population
        answer: mean(values)
        feedback: That is the expected value of a single draw.
  bias:
    points: 0.5
    ask: Find its bias.
    answer: expected - values[2]
    mistakes:
      - name: order reversed
        answer: values[2] - expected
        feedback: Bias is the expected value minus the true value. Does this estimator run high or low?
        credit: 0.5
  which:
    kind: multi
    points: 2
    ask: >-
      Now take {{ n }} independent observations from one population, which may be any population whose
      variance is finite and above 0.
      Which of these estimators are always unbiased?
    show: 4
    options:
      center:
        text: >-
          {% if holds[0] %}The sample mean, for the population mean
          {% else %}The sample median, for the population mean{% endif %}
        feedback: >-
          {% if holds[0] %}By linearity, its expected value is the population mean.
          {% else %}In a skewed population, it tends to fall on one side of the mean.{% endif %}
      few:
        text: >-
          {% if holds[1] %}The first observation, for the population mean
          {% else %}The larger of the first two observations, for the population mean{% endif %}
        feedback: >-
          {% if holds[1] %}It is imprecise, but right on average.
          {% else %}Each observation is right on average, so the larger of two runs high.{% endif %}
      spread:
        text: >-
          {% if holds[2] %}The sample variance with divisor $n - 1$, for the population variance
          {% else %}The sample variance with divisor $n$, for the population variance{% endif %}
        feedback: >-
          {% if holds[2] %}That is the reason for the $n - 1$.
          {% else %}Data lie closer to their own mean than to the population's, so it runs low.{% endif %}
      top:
        text: >-
          {% if holds[3] %}The sample proportion above a fixed cutoff, for the population proportion
          {% else %}The sample maximum, for the population maximum{% endif %}
        feedback: >-
          {% if holds[3] %}A proportion is a mean of zeros and ones.
          {% else %}It can fall short, but it can never be too large.{% endif %}
      squares:
        text: >-
          {% if holds[4] %}The sample's mean of $X^2$, for the population's mean of $X^2$
          {% else %}The square of the sample mean, for the square of the population mean{% endif %}
        feedback: >-
          {% if holds[4] %}It is a sample mean, of the squared values.
          {% else %}It runs high, by the variance of the sample mean.{% endif %}
      other:
        text: >-
          {% if holds[5] %}The average of the first and last observations, for the population mean
          {% else %}The sample SD with divisor $n - 1$, for the population SD{% endif %}
        feedback: >-
          {% if holds[5] %}Each of the two is right on average, and so is their average.
          {% else %}Its square is unbiased, but a square root does not keep that. It runs low.{% endif %}
    answer: >-
      {center: holds[0] == 1, few: holds[1] == 1, spread: holds[2] == 1,
      top: holds[3] == 1, squares: holds[4] == 1, other: holds[5] == 1}
solution_figures:
  samples:
    kind: dots
    values: repeat(values, [1, 3, 5])
    mark: expected
    x_label: Estimate (the line is the expected value)
    alt: >-
      One dot at {{ values[0] }}, three at {{ values[1] }} and five at {{ values[2] }}, with a line at {{
      expected }}.
