title: A normal prior with normal noise
skills: [normal-posterior]
sections: [mit 14]
stories:
  - {what: the temperature of a furnace above its setting, unit: degrees}
  - {what: the distance of a drone east of its pad, unit: meters}
  - {what: the level of a river above its gauge mark, unit: centimeters}
params:
  m: draw.integer(5, 30)
  prior: draw.choice([4, 6, 9, 12, 16, 20, 25])
  noise: draw.choice([2, 3, 5, 8, 10, 15])
  x: round(m + draw.choice([-1, 1]) * draw.uniform(0.8, 1.8) * sqrt(prior + noise), 1)
  n: draw.integer(3, 8)
  level: draw.choice([0.9, 0.95, 0.98, 0.99])
  target: round(prior * draw.uniform(0.1, 0.6), 1)
working:
  reading: x
  reach: 3.2 * sqrt(max(prior, noise))
prompt: |
  Let $\Theta$ be {{ what }}, in {{ unit }}. Its prior is normal with mean {{ m }} and variance
  {{ prior }}. A sensor reads $X = \Theta + W$, where the noise $W$ is independent of $\Theta$ and
  normal with mean 0 and variance {{ noise }}. It reads $X = {{ x }}$.
parts:
  estimate:
    points: 3
    ask: Find the posterior mean of $\Theta$.
    tolerance: {decimals: 2}
    answer: normal_posterior(m, prior, x, noise).mean
    mistakes:
      - name: weights swapped
        answer: (prior * m + noise * x) / (prior + noise)
        feedback: The source with the smaller variance deserves the larger weight.
        credit: 0.25
      - name: plain average
        answer: (m + x) / 2
        feedback: The prior and the reading are not equally precise.
      - name: prior ignored
        answer: x
        feedback: That is the maximum likelihood estimate. The prior pulls it back.
  mse:
    points: 2
    ask: Find the mean squared error of that estimate.
    answer: normal_posterior(m, prior, x, noise).variance
    mistakes:
      - name: prior variance
        answer: prior
        feedback: That is the error with no reading. The reading must reduce it.
      - name: noise variance
        answer: noise
        feedback: That is the error of the reading alone. The prior helps too.
      - name: variances added
        answer: prior + noise
        feedback: That is the variance of $X$. It is the precisions, 1/variance, that add.
  more:
    points: 0.5
    ask: >-
      Find the mean squared error if the estimate used {{ n }} readings in all, with independent
      noise.
    answer: 1 / (1 / mse + (n - 1) / noise)
    mistakes:
      - name: prior ignored
        answer: noise / n
        feedback: That is the variance of the readings' mean. The prior still adds its precision.
      - name: divided by n
        answer: mse / n
        feedback: There are {{ n }} readings, but still only one prior.
  credible:
    kind: interval
    points: 0.5
    ask: >-
      Go back to the single reading. Give the central {{ level | percent }} credible interval for
      $\Theta$.
    answer: z_interval(estimate, sqrt(mse), level)
    mistakes:
      - name: variance for SD
        answer: z_interval(estimate, mse, level)
        feedback: The margin uses the posterior SD, which is the square root of the variance.
        credit: 0.25
      - name: confidence for credible
        answer: z_interval(x, sqrt(noise), level)
        feedback: That is a confidence interval from the reading alone. A credible interval comes from the posterior.
  sensor:
    points: 2
    ask: >-
      You will replace the sensor, and start again from the prior. One reading from the new sensor must give a
      mean squared error of {{ target }}. What noise variance must it have?
    answer: 1 / (1 / target - 1 / prior)
    mistakes:
      - name: prior ignored
        answer: target
        feedback: That is for an estimate from the reading alone. The prior supplies some of the precision.
      - name: variances subtracted
        answer: prior - target
        feedback: It is the precisions, 1/variance, that add.
      - name: precision for variance
        answer: 1 / target - 1 / prior
        feedback: That is the precision that the sensor needs. Turn it into a variance.
        credit: 0.5
solution_figures:
  update:
    kind: density
    x: [min(m, reading) - reach, max(m, reading) + reach]
    y: '[normal_pdf(x, estimate, sqrt(mse)), normal_pdf(x, m, sqrt(prior)), normal_pdf(x, reading, sqrt(noise))]'
    labels: ['Posterior', 'Prior', 'Likelihood']
    shade: credible
    x_label: 'θ ({{ unit }})'
    alt: >-
      The prior peaks at {{ m }} and the likelihood at {{ reading }}. The posterior peaks between them, and is narrower
      than both. Its middle {{ level | percent }} is shaded.
examples:
  - params: {prior: 1, noise: 1, target: 0.2}
    answers: {mse: 0.5, sensor: 0.25}
