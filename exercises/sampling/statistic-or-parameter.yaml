title: Statistic or parameter?
skills: [statistic-parameter]
stories:
  - {units: apartments, place: a city, quantity: rent}
  - {units: salmon, place: a river, quantity: weight}
  - {units: employees, place: a company, quantity: commute}
params:
  n: draw.step(20, 200, 10)
  wanted: draw.choice(['statistics', 'parameters'])
prompt: |
  A researcher measures the {{ quantity }} of {{ n }} randomly chosen {{ units }} in {{ place }}.
  The population has an unknown mean $\mu$ and an unknown SD $\sigma$.
parts:
  which:
    kind: multi
    points: 2
    ask: Which of these are {{ wanted }}?
    show: 5
    options:
      sample_mean:
        text: The mean $\bar x$ of the {{ n }} values
        feedback: It is computed from the sample alone.
      sample_iqr:
        text: The interquartile range of the {{ n }} values
        feedback: It is computed from the sample alone.
      sample_max:
        text: The largest {{ quantity }} in the sample
        feedback: It is computed from the sample alone.
      floored:
        text: The sample mean, rounded down
        feedback: Any function of the sample alone is a statistic, useful or not.
      true_mean:
        text: The mean $\mu$
        feedback: It describes the population.
      true_median:
        text: The median {{ quantity }} of all the {{ units }}
        feedback: It describes the population.
      true_max:
        text: The largest {{ quantity }} in the population
        feedback: It describes the population.
      ratio:
        text: The ratio $\sigma / \mu$
        feedback: It describes the population.
      error:
        text: The error $\bar x - \mu$
        feedback: It needs both the sample and the unknown $\mu$, so it is neither.
    answer: >-
      [sample_mean, sample_iqr, sample_max, floored] if wanted == 'statistics' else [true_mean,
      true_median, true_max, ratio]
  again:
    kind: choice
    ask: >-
      A second random sample is taken from the same population. What is true of the
      {{ 'parameters' if wanted == 'statistics' else 'statistics' }}?
    options:
      fixed:
        text: They will be just as before.
        feedback: What are they computed from, and has that changed?
      vary:
        text: They will probably differ a little.
        feedback: What are they computed from, and has that changed?
      halve:
        text: They will be about half as large.
        feedback: The second sample is drawn just as the first was.
    answer: fixed if wanted == 'statistics' else vary
