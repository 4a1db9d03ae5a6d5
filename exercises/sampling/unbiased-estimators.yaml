title: Biased and unbiased estimators
skills: [unbiasedness]
stories:
  - {things: tickets, box: A hat}
  - {things: balls, box: An urn}
params:
  values: sorted(draw.sample(range(1, 21), 3))
  n: draw.step(10, 40, 5)
prompt: |
  {{ box }} holds three {{ things }}, numbered {{ values | series }}. Two are drawn at random,
  with replacement. The larger of the two numbers is used to estimate the largest number there is,
  {{ values[2] }}.
parts:
  expected:
    points: 2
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
    ask: Find its bias.
    answer: expected - values[2]
  which:
    kind: multi
    points: 2
    ask: >-
      Now take {{ n }} iid observations from any population that varies and has a finite variance.
      Which of these estimators are always unbiased?
    show: 4
    options:
      the_mean:
        text: The sample mean, for the population mean
        feedback: By linearity, its expected value is the population mean.
      the_first:
        text: The first observation alone, for the population mean
        feedback: It is imprecise, but right on average.
      the_variance:
        text: The sample variance with divisor $n - 1$, for the population variance
        feedback: That is the reason for the $n - 1$.
      the_share:
        text: The sample's share above a fixed cutoff, for the population's
        feedback: A proportion is a mean of zeros and ones.
      the_sd:
        text: The sample SD with divisor $n - 1$, for the population SD
        feedback: 'Its square is unbiased, and a square root does not keep that: it runs low.'
      the_max:
        text: The sample maximum, for the population maximum
        feedback: It can fall short, but never overshoot.
      plain_variance:
        text: The sample variance with divisor $n$, for the population variance
        feedback: Data lie closer to their own mean than to the population's.
      squared:
        text: The square of the sample mean, for the square of the population mean
        feedback: It runs high, by the variance of the sample mean.
    answer: '[the_mean, the_first, the_variance, the_share]'
