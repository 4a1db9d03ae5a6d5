title: How precise is an average?
skills: [se-mean, sample-sd, precision-drivers]
sections: [openintro 7.1, openstax 8.2, ap 4.2, data8 14.5]
stories:
  - {who: A grower, item: tomato plant, place: a greenhouse, quantity: height, units: centimeters, typical: 85, scatter: 11}
  - {who: A dispatcher, item: delivery trip, place: last month's records, quantity: driving time, units: minutes, typical: 32, scatter: 6}
  - {who: A farmer, item: egg, place: a day's production, quantity: weight, units: grams, typical: 60, scatter: 4}
  - {who: A geologist, item: well, place: a farming region, quantity: water depth, units: meters, typical: 42, scatter: 7}
params:
  data: >-
    round(draw.normal(typical * draw.uniform(0.9, 1.1), scatter * draw.uniform(0.6, 1.3),
    draw.integer(6, 10)), 1)
  n: len(data)
  planned: draw.step(40, 250, 5)
  subject: draw.choice(['sample_sd', 'error', 'population_sd', 'total'])
  m: draw.integer(20, 150)
  s_reported: round(scatter * draw.uniform(0.5, 1.6), 1)
working:
  squares: sum((array(data) - mean(data)) ** 2)
require:
  - min(data) > 0
prompt: |
  {{ who }} picks {{ n }} {{ item }}s at random from {{ place }}, and records the {{ quantity }} of
  each, in {{ units }}. The population is far larger than any sample considered here.
data: [data]
parts:
  xbar:
    skills: [se-mean]
    ask: Find the sample mean, in {{ units }}.
    answer: mean(data)
    tolerance: {decimals: 2}
    mistakes:
      - name: median for mean
        answer: median(data)
        feedback: That is the median. The mean uses the size of every value.
  s:
    skills: [sample-sd]
    ask: Find the sample standard deviation, in {{ units }}.
    answer: sd(data)
    mistakes:
      - name: variance for SD
        answer: variance(data)
        feedback: That is the variance, which is in squared units. One step remains.
        credit: 0.5
  se:
    skills: [se-mean]
    ask: Estimate the standard error of the sample mean, in {{ units }}.
    answer: mean_se(s, n)
    mistakes:
      - name: SD for SE
        answer: s
        feedback: That is the spread of single values. In a mean, high and low values partly cancel.
      - name: n for its root
        answer: s / n
        feedback: It is the variance that shrinks in proportion to $n$. How fast does the SD shrink?
        credit: 0.25
      - name: no square root
        answer: s ** 2 / n
        feedback: That is the variance of the sample mean. A standard error is an SD.
        credit: 0.25
  se_planned:
    skills: [se-mean, precision-drivers]
    ask: >-
      A larger study will use {{ planned }} {{ item }}s. From these data, estimate the standard
      error of its mean, in {{ units }}.
    answer: mean_se(s, planned)
    also:
      - se * sqrt(n / planned)
    mistakes:
      - name: falls as 1/n
        answer: se * n / planned
        feedback: Twice the data does not halve a standard error. How does $n$ enter the formula?
        credit: 0.25
      - name: divided twice
        answer: se / sqrt(planned)
        feedback: The first standard error already allows for {{ n }} values. Start from the spread of one.
        credit: 0.25
  limit:
    skills: [precision-drivers]
    kind: choice
    ask: |
      As the sample grows to thousands of {{ item }}s, what happens to
      {% if subject == 'sample_sd' %}
      the sample's standard deviation?
      {% elif subject == 'error' %}
      the standard error of the mean?
      {% elif subject == 'total' %}
      the standard error of the sum of the sample's values?
      {% else %}
      the population's standard deviation?
      {% endif %}
    options:
      vanishes:
        text: It shrinks toward zero.
        feedback: Does measuring more {{ item }}s make them more alike?
      settles:
        text: It varies, but settles near a positive value.
        feedback: Is this a fact about the population, an estimate of one, or the error of an estimate?
      fixed:
        text: It stays exactly the same throughout.
        feedback: Is this quantity computed from the sample, or from the population?
      grows:
        text: It keeps growing as values are added.
        feedback: Does each new value add to this quantity, or is it averaged with the others?
    answer: >-
      settles if subject == 'sample_sd' else vanishes if subject == 'error'
      else grows if subject == 'total' else fixed
  reported:
    skills: [se-mean]
    ask: >-
      A report on another large population gives an SD of {{ s_reported }} {{ units }} for a random sample
      of {{ m }} {{ item }}s. Estimate the standard error of that sample's mean, in {{ units }}.
    answer: mean_se(s_reported, m)
    points: 3
    mistakes:
      - name: SD for SE
        answer: s_reported
        feedback: That is the spread of single values. A mean of {{ m }} varies less.
      - name: n for its root
        answer: s_reported / m
        feedback: It is the variance that shrinks in proportion to $n$. How fast does the SD shrink?
        credit: 0.25
examples:
  - params: {data: [2, 4, 4, 4, 5, 5, 7, 9]}
    answers: {xbar: 5, s: 2.138089935}
  # An SD of 1, and of 10, with 100 values.
  - params: {data: [4, 5, 6], planned: 100}
    answers: {s: 1, se_planned: 0.1}
  - params: {data: [40, 50, 60], planned: 100, m: 64, s_reported: 12}
    answers: {s: 10, se_planned: 1, reported: 1.5}
