title: Foundations of data science
# Two SDs for 95%, n as the divisor, and percentiles by rank.
conventions: {z95: 2, sd_divisor: n, proportion_divisor: n, percentile: rank, median: lower}
questions:
  - quartiles
  - sample-sd
  - total-variation
  - permutation-test
  - sample-size
  - correlation
