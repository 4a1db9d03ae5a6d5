title: A confidence interval or a credible interval
skills: [ci-meaning, ci-mean-z, normal-posterior]
sections: [mit 23]
stories:
  - {who: A jeweler, what: the weight of a stone, tool: scale, units: milligrams, low: 180, high: 260}
  - {who: A nurse, what: a patient's resting blood pressure, tool: monitor, units: mmHg, low: 112, high: 135}
  - {who: A chemist, what: the lead level in a soil sample, tool: meter, units: parts per million, low: 70, high: 140}
pools:
  claims:
    confidence:
      - {text: 'Whatever the true value is, the method captures it with the stated chance.', why: 'That is the promise of a confidence interval. A credible interval is pulled toward the prior mean, so it often misses a true value that is far from there.'}
      - {text: Two people with the same readings but different priors get the same interval., why: A confidence interval uses only the readings. A credible interval changes when the prior changes.}
    credible:
      - {text: 'Given these readings, the stated level is the probability that the true value is in this interval.', why: 'A credible interval comes from the posterior, which gives probabilities for the true value. A confidence level tells only how often the method succeeds.'}
      - {text: 'The method treats the true value as a random variable, with a distribution of its own.', why: The prior and the posterior are distributions for the true value. A confidence interval treats that value as a fixed number.}
    both:
      - {text: More readings would make the interval narrower., why: 'More readings make the standard error smaller, and they make the posterior SD smaller too.'}
      - {text: 'If every reading had been higher, the center of the interval would be higher.', why: One center is the mean of the readings. The other is a weighted average that includes that mean.}
    neither:
      - {text: The stated level is the share of future single readings that will fall in the interval., why: 'Both intervals are for the true value. Single readings vary more, so many of them fall outside.'}
      - {text: 'If the instrument always reads too high, the interval corrects for that.', why: Both methods assume that the errors have mean 0. Neither can see or correct a bias.}
params:
  m: draw.integer(low, high)
  tau: draw.integer(2, 6)
  sigma: draw.integer(5, 12)
  n: draw.integer(3, 9)
  xbar: round(m + draw.choice([-1, 1]) * draw.uniform(0.7, 1.8) * sqrt(tau**2 + sigma**2 / n), 1)
  level: draw.choice([0.9, 0.95, 0.99])
  verdicts: draw.sample(['confidence', 'credible', 'both', 'neither'], 2)
  picks: draw.integer(0, 1, 2)
  statements: '[claims[verdicts[i]][picks[i]] for i in [0, 1]]'
working:
  se: mean_se(sigma, n)
  posterior: normal_posterior(m, tau**2, xbar, se**2)
require:
  - 0.5 < se / tau < 2
prompt: |
  {{ who }} measures {{ what }} {{ n }} times. The readings have a mean of {{ xbar }} {{ units }}.
  The errors of the {{ tool }} are independent and normal, with mean 0 and a known SD of
  {{ sigma }} {{ units }}.

  Before the readings, past records suggested a normal prior for the true value, with mean {{ m }}
  and SD {{ tau }} {{ units }}.
parts:
  frequentist:
    skills: [ci-mean-z]
    kind: interval
    points: 3
    ask: Give the usual {{ level | percent }} **confidence** interval for the true value.
    answer: z_interval(xbar, se, level)
    mistakes:
      - name: SD for SE
        answer: z_interval(xbar, sigma, level)
        feedback: That margin is for one reading. A mean of {{ n }} varies less.
      - name: t for z
        answer: t_interval(xbar, se, level, n - 1)
        feedback: The SD of the errors is known, so the multiplier is a $z$.
        credit: 0.5
      - name: credible for confidence
        answer: z_interval(posterior.mean, sqrt(posterior.variance), level)
        feedback: That is the credible interval. A confidence interval does not use the prior.
  center:
    skills: [normal-posterior]
    points: 2
    ask: Find the posterior mean of the true value.
    tolerance: {absolute: 0.06}
    answer: posterior.mean
    mistakes:
      - name: one reading
        answer: normal_posterior(m, tau**2, xbar, sigma**2).mean
        feedback: That gives the data the weight of one reading. There are {{ n }}.
        credit: 0.25
      - name: prior ignored
        answer: xbar
        feedback: That is the mean of the readings. The prior pulls the estimate toward {{ m }}.
  bayesian:
    skills: [normal-posterior]
    kind: interval
    points: 2
    ask: Give the central {{ level | percent }} **credible** interval for the true value.
    answer: z_interval(center, sqrt(posterior.variance), level)
    mistakes:
      - name: SE for posterior SD
        answer: z_interval(center, se, level)
        feedback: The prior adds information, so the posterior SD is smaller than the standard error.
        credit: 0.25
      - name: variance for SD
        answer: z_interval(center, posterior.variance, level)
        feedback: The margin uses the posterior SD, which is the square root of the variance.
        credit: 0.25
  first:
    skills: [ci-meaning]
    kind: choice
    ask: 'Of which interval is this true? "{{ statements[0].text }}"'
    shuffle: false
    options: &which
      confidence:
        text: The confidence interval only
        feedback: A confidence interval uses no prior. Its level tells how often the method succeeds.
      credible:
        text: The credible interval only
        feedback: A credible interval uses the prior. Its level is a probability, given the readings.
      both:
        text: Both of the intervals
        feedback: The two share the readings and the model of the errors. They differ in the use of a prior.
      neither:
        text: Neither of the intervals
        feedback: This fits a promise that goes beyond the true value and the chance errors of the readings.
    answer: verdicts[0]
  second:
    skills: [ci-meaning]
    kind: choice
    ask: 'Of which interval is this true? "{{ statements[1].text }}"'
    shuffle: false
    options: *which
    answer: verdicts[1]
solution_figures:
  compared:
    kind: intervals
    low: '[frequentist[0], bayesian[0]]'
    high: '[frequentist[1], bayesian[1]]'
    estimates: '[mean(frequentist), mean(bayesian)]'
    labels: "['Confidence', 'Credible']"
    mark: m
    x_label: True value ({{ units }})
    alt: >-
      The credible interval is narrower than the confidence interval, and its center is nearer to {{ m }}.
