title: Statistics of one variable
# Areas from software, and n under the root of a proportion's standard error.
conventions: {lookup: software, proportion_divisor: n}
questions:
  - bernoulli-moments
  - location-and-scale
  - iid
  - se-proportion
  - clt-total
  - bootstrap-mean
