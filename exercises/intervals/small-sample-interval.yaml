title: A t interval from a few measurements
skills: [ci-mean-t, sample-sd, critical-value, ci-decision]
sections: [openintro 7.1, openstax 8.2, ap 4.2, ap 4.3]
stories:
  - {who: A water inspector, items: bottles from a day's production, quantity: sodium content, units: milligrams, typical: 42, scatter: 4, source: The label}
  - {who: A consumer group, items: phones from a new shipment, quantity: charging time, units: minutes, typical: 85, scatter: 6, source: The maker}
  - {who: A baker, items: rolls from a large batch, quantity: weight, units: grams, typical: 64, scatter: 3, source: The recipe}
params:
  n: draw.integer(5, 9)
  measurements: round(draw.normal(typical * draw.uniform(0.85, 1.15), scatter * draw.uniform(0.6, 1.4), n), 1)
  level: draw.choice([0.9, 0.95, 0.98, 0.99])
  side: draw.choice([-1, 0, 1])
  claim: round(mean(measurements) + t_critical(level, n - 1) * sd(measurements) / sqrt(n) * (side * draw.uniform(1.2, 1.7) if side else draw.uniform(-0.8, 0.8)), 1)
  m: draw.integer(10, 20)
  later_mean: round(typical * draw.uniform(0.85, 1.15), 1)
  later_sd: round(scatter * draw.uniform(0.6, 1.4), 1)
  later_level: draw.choice([0.9, 0.95, 0.98, 0.99])
require:
  - max(abs(measurements - mean(measurements))) < 1.9 * sd(measurements)
  - sd(measurements) > 0.4 * scatter
prompt: |
  {{ who }} measures the {{ quantity }} of {{ n }} randomly chosen {{ items }}, in {{ units }}.
  Such measurements are close to normally distributed. {{ source }} says that the mean is
  {{ claim }} {{ units }}.
data: [measurements]
parts:
  center:
    skills: [ci-mean-t]
    ask: Find the sample mean, in {{ units }}.
    tolerance: {decimals: 2}
    answer: mean(measurements)
  spread:
    skills: [sample-sd]
    ask: Find the sample standard deviation $s$, with the divisor $n - 1$.
    points: 2
    answer: sd(measurements, sd_divisor='n-1')
    mistakes:
      - name: divisor n
        answer: sd(measurements, sd_divisor='n')
        feedback: That divides by {{ n }}. On a calculator, use $s$, not $\sigma$.
        credit: 0.5
      - name: variance for SD
        answer: variance(measurements, sd_divisor='n-1')
        feedback: That is the variance. Take its square root.
        credit: 0.25
  multiplier:
    skills: [critical-value]
    ask: >-
      A {{ level | percent }} confidence interval for the population mean has the form
      mean ± multiplier × SE. Find the multiplier that fits these data.
    points: 2
    tolerance: {absolute: 0.006}
    possible: 1 < multiplier < 10
    answer: t_critical(level, n - 1)
    mistakes:
      - name: z for t
        answer: z_critical(level)
        feedback: A normal multiplier needs a known population SD. Here the SD is estimated from {{ n }} values.
      - name: n degrees of freedom
        answer: t_critical(level, n)
        feedback: Check the degrees of freedom. Estimating the mean uses one up.
        credit: 0.5
      - name: one-sided cutoff
        answer: t_critical(2 * level - 1, n - 1)
        feedback: That leaves {{ (1 - level) | percent }} in each tail. The two tails together should hold that much.
        credit: 0.25
  ci:
    skills: [ci-mean-t]
    kind: interval
    ask: Give that interval, in {{ units }}.
    answer: '[center - multiplier * spread / sqrt(n), center + multiplier * spread / sqrt(n)]'
    mistakes:
      - name: SD for SE
        answer: '[center - multiplier * spread, center + multiplier * spread]'
        feedback: The margin uses the standard error, $s/\sqrt n$, not $s$ itself.
      - name: root of n - 1
        answer: '[center - multiplier * spread / sqrt(n - 1), center + multiplier * spread / sqrt(n - 1)]'
        feedback: The degrees of freedom are $n - 1$, but the standard error is $s/\sqrt n$.
        credit: 0.5
  finding:
    skills: [ci-decision]
    kind: choice
    points: 0.5
    ask: What does the interval say about the claimed mean of {{ claim }} {{ units }}?
    options:
      higher:
        text: There is good evidence that the true mean is higher.
        feedback: This needs an interval that lies entirely above {{ claim }}.
      lower:
        text: There is good evidence that the true mean is lower.
        feedback: This needs an interval that lies entirely below {{ claim }}.
      fits:
        text: There is no good evidence against the claimed mean.
        feedback: This fits an interval that contains {{ claim }}.
    answer: higher if ci[0] > claim else lower if ci[1] < claim else fits
  later_ci:
    skills: [ci-mean-t]
    kind: interval
    points: 3
    ask: >-
      A month later, a new random sample of {{ m }} has a mean of {{ later_mean }} {{ units }}, with
      $s = {{ later_sd }}$. From this sample alone, give a {{ later_level | percent }} confidence interval for the
      population mean at that time.
    answer: t_interval(later_mean, mean_se(later_sd, m), later_level, m - 1)
    mistakes:
      - name: z for t
        answer: z_interval(later_mean, mean_se(later_sd, m), later_level)
        feedback: A normal multiplier needs a known population SD. Here the SD is estimated from {{ m }} values.
        credit: 0.5
      - name: SD for SE
        answer: t_interval(later_mean, later_sd, later_level, m - 1)
        feedback: The margin uses the standard error, $s/\sqrt n$, not $s$ itself.
solution_figures:
  claimed:
    kind: intervals
    low: '[ci[0]]'
    high: '[ci[1]]'
    labels: "['Interval']"
    mark: claim
    x_label: '{{ units | capitalize }} (the line is the claim)'
    alt: The interval {{ 'crosses' if finding == 'fits' else 'does not reach' }} a line at {{ claim }}.
