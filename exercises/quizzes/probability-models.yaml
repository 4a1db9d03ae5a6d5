title: Probability models
# Printed normal tables or software, with 1.96 for 95%.
conventions: {lookup: [table, software], z95: 1.96, proportion_divisor: n}
questions:
  - three-sources
  - total-variance
  - exponential-wait
  - normal-posterior
  - binomial-normal
  - overbooking
