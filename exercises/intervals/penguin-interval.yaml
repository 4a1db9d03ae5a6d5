title: An interval from penguin data
skills: [ci-mean-z, se-mean, sample-sd]
sections: [openintro 7.1, openstax 8.2, ap 4.2]
datasets:
  penguins: penguins.csv
stories:
  - {heading: flipper_length_mm, what: flipper length, unit: millimeters}
  - {heading: body_mass_g, what: body mass, unit: grams}
  - {heading: bill_length_mm, what: bill length, unit: millimeters}
params:
  species: draw.choice(['Adelie', 'Chinstrap', 'Gentoo'])
  n: draw.integer(35, 55)
  measurements: draw.sample(column(penguins, heading, species=species), n)
  level: draw.choice([0.9, 0.95, 0.99])
  other: draw.choice([each for each in ['Adelie', 'Chinstrap', 'Gentoo'] if each != species])
  m: draw.integer(35, 55)
  others: draw.sample(column(penguins, heading, species=other), m)
  other_mean: round(mean(others), 1)
  other_sd: round(sd(others, sd_divisor='n-1'), 1)
  other_level: draw.choice([0.9, 0.95, 0.98, 0.99])
prompt: |
  The data give the {{ what }}, in {{ unit }}, of {{ n }} {{ species }} penguins. Treat them as a
  random sample of all {{ species }} penguins near Palmer Station, Antarctica. (Data: K. Gorman
  and the Palmer Station LTER.)
data: [measurements]
parts:
  center:
    skills: [ci-mean-z]
    ask: Find the sample mean, in {{ unit }}.
    tolerance: {absolute: 0.01 * sd(measurements)}
    answer: mean(measurements)
    mistakes:
      - name: median for mean
        answer: median(measurements)
        feedback: That is the median.
  se:
    skills: [se-mean, sample-sd]
    ask: Find the standard error of the mean, in {{ unit }}.
    points: 2
    answer: mean_se(sd(measurements), n)
    mistakes:
      - name: SD for SE
        answer: sd(measurements)
        feedback: That is how much single penguins vary. A mean of {{ n }} varies less.
      - name: no square root
        answer: sd(measurements) / n
        feedback: It is the variance that is divided by $n$.
  ci:
    skills: [ci-mean-z]
    kind: interval
    ask: Give a {{ level | percent }} confidence interval for the population mean. Use $z$ or $t$.
    answer: t_interval(center, se, level, n - 1)
    also: ['z_interval(center, se, level)']
    mistakes:
      - name: SD for SE
        answer: z_interval(center, sd(measurements), level)
        feedback: That range is for single penguins, not for their mean.
      - name: one standard error
        answer: '[center - se, center + se]'
        feedback: One standard error on each side gives only about 68% confidence.
        credit: 0.25
  other_ci:
    skills: [ci-mean-z]
    kind: interval
    points: 3
    ask: >-
      A random sample of {{ m }} {{ other }} penguins has a mean {{ what }} of {{ other_mean }} {{ unit }}, with
      an SD of {{ other_sd }}. Give a {{ other_level | percent }} confidence interval for the mean of that
      species. Use $z$ or $t$.
    answer: t_interval(other_mean, mean_se(other_sd, m), other_level, m - 1)
    also: ['z_interval(other_mean, mean_se(other_sd, m), other_level)']
    mistakes:
      - name: SD for SE
        answer: z_interval(other_mean, other_sd, other_level)
        feedback: That range is for single penguins, not for their mean.
      - name: one-sided cutoff
        answer: z_interval(other_mean, mean_se(other_sd, m), 2 * other_level - 1)
        feedback: Your multiplier leaves {{ (1 - other_level) | percent }} in each tail. The two tails together should hold that much.
        credit: 0.5
solution_figures:
  compared:
    kind: intervals
    low: '[min(measurements), ci[0]]'
    high: '[max(measurements), ci[1]]'
    labels: "['Data', 'Interval']"
    mark: center
    x_label: '{{ what | capitalize }} ({{ unit }})'
    alt: >-
      The data run from {{ min(measurements) }} to {{ max(measurements) }}. The interval covers a short
      stretch around their mean.
