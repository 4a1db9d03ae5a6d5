title: Confidence intervals and the bootstrap
# Two standard errors for 95%, t only for small samples, and n − 1 throughout.
conventions: {z95: 2, t_rule: below_30, sd_divisor: n-1, proportion_divisor: n-1, median: middle}
questions:
  - statistic-or-parameter
  - se-mean
  - poll-interval
  - interval-choice
  - bootstrap-median
