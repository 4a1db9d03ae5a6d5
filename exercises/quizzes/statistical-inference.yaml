title: Statistical inference
# Normal intervals with 1.96, and percentiles as NumPy takes them.
conventions: {z95: 1.96, sd_divisor: n-1, percentile: linear}
questions:
  - conditional-table
  - estimand-estimator
  - reweighting
  - penguin-interval
  - bootstrap-interval
