title: A formula or the bootstrap
skills: [bootstrap-ci, ci-mean-t, bootstrap-fails]
sections: [data8 14.6]
stories:
  - {who: A repair shop, items: repairs, quantity: cost, units: dollars, low: 150, high: 400}
  - {who: A help line, items: calls, quantity: length, units: seconds, low: 180, high: 420}
  - {who: A delivery company, items: packages, quantity: weight, units: grams, low: 400, high: 900}
params:
  percents: [0.5, 1, 2.5, 5, 10, 50, 90, 95, 97.5, 99, 99.5]
  n: 2 * draw.integer(45, 75) + 1
  ordered: sorted(round(draw.lognormal(draw.uniform(low, high), draw.uniform(0.4, 0.55), n)))
  xbar: round(mean(ordered), 1)
  s: round(sd(ordered), 1)
  middle: median(ordered)
  # A resample's median is the j-th smallest value or less when over half of its draws are.
  chances: array([1 - binomial_cdf(n // 2, n, j / n) for j in range(n // 2 - 19, n // 2 + 21)])
  cuts: '[ordered[n // 2 - 20 + sum(chances < q / 100)] for q in percents]'
  level: draw.choice([0.9, 0.95, 0.98])
  other_level: draw.choice([0.9, 0.95, 0.99])
  verdicts: draw.sample(['formula', 'resampling', 'either', 'neither'], 2)
  few: draw.integer(4, 6)
  many: draw.integer(200, 500)
  statistic: draw.choice(['interquartile range', '75th percentile', '90th percentile'])
  extreme: draw.choice(['largest', 'smallest'])
working:
  place: '{0.9: 3, 0.95: 2, 0.98: 1}[level]'
require:
  - len(unique(cuts)) >= 10
prompt: |
  {{ who }} takes a random sample of {{ n }} {{ items }}, and records the {{ quantity }} of each, in
  {{ units }}. The values are somewhat skewed to the right. Their mean is {{ xbar }}, their median
  is {{ middle }}, and their SD is {{ s }}.

  A computer draws 10,000 bootstrap resamples and finds the median of each. These are the
  percentiles of the 10,000 medians.

  {{ table(['percentile', 'median of a resample'], zip(percents, cuts)) }}

  Parts (c) and (d) are about other studies, and compare two methods. *The formula* is
  estimate $\pm\ t \times s/\sqrt n$, where $s$ is the SD of the data. *The bootstrap* is the
  percentile interval from resamples of the data.
parts:
  for_median:
    skills: [bootstrap-ci]
    kind: interval
    points: 3
    ask: >-
      Choose a valid method, and give a {{ level | percent }} confidence interval for the **median**
      {{ quantity }} of all {{ items }}.
    answer: '[cuts[place], cuts[10 - place]]'
    also: ['[2 * middle - cuts[10 - place], 2 * middle - cuts[place]]']
    mistakes:
      - name: formula for a mean
        answer: mean_interval(middle, s, n, level)
        feedback: The standard error $s/\sqrt n$ belongs to a mean. It does not tell how much a median varies.
      - name: total in each tail
        answer: '[cuts[place + 1], cuts[9 - place]]'
        when: level != 0.98
        feedback: That leaves {{ (1 - level) | percent }} in each tail. The two tails together should hold that much.
        credit: 0.5
  for_mean:
    skills: [ci-mean-t]
    kind: interval
    points: 2
    ask: >-
      Choose a valid method, and give a {{ other_level | percent }} confidence interval for the **mean**
      {{ quantity }} of all {{ items }}.
    answer: mean_interval(xbar, s, n, other_level)
    mistakes:
      - name: medians for a mean
        answer: '[cuts[{0.9: 3, 0.95: 2, 0.99: 0}[other_level]], cuts[{0.9: 7, 0.95: 8, 0.99: 10}[other_level]]]'
        feedback: The table describes medians of resamples, so it gives an interval for the median only.
      - name: SD for SE
        answer: mean_interval(xbar, s * sqrt(n), n, other_level)
        feedback: The margin uses the standard error, $s/\sqrt n$, not $s$ itself.
  first:
    skills: [bootstrap-fails]
    kind: choice
    ask: >-
      {% if verdicts[0] == 'formula' %}A study wants the mean of a normal population, from a random sample of {{ few }}.
      {% elif verdicts[0] == 'either' %}A study wants the mean of a somewhat skewed population, from a random sample of {{ many }}.
      {% elif verdicts[0] == 'resampling' %}A study wants the {{ statistic }} of a somewhat skewed population, from a random sample of {{ many }}.
      {% else %}A study wants the {{ extreme }} value in a very large population, from a random sample of {{ many }}.
      {% endif %}Which method gives close to the confidence that it promises?
    shuffle: false
    options: &methods
      formula:
        text: The formula, but not the bootstrap
        feedback: This fits the mean of a very small sample from a normal population.
      resampling:
        text: The bootstrap, but not the formula
        feedback: This fits a large sample and a statistic whose standard error is not $s/\sqrt n$.
      either:
        text: Both the formula and the bootstrap
        feedback: This fits the mean of a large random sample.
      neither:
        text: Neither the formula nor the bootstrap
        feedback: This fits a population's most extreme value, which the sample has probably missed.
    answer: verdicts[0]
  second:
    skills: [bootstrap-fails]
    kind: choice
    ask: >-
      {% if verdicts[1] == 'formula' %}A study wants the mean of a normal population, from a random sample of {{ few }}.
      {% elif verdicts[1] == 'either' %}A study wants the mean of a somewhat skewed population, from a random sample of {{ many }}.
      {% elif verdicts[1] == 'resampling' %}A study wants the {{ statistic }} of a somewhat skewed population, from a random sample of {{ many }}.
      {% else %}A study wants the {{ extreme }} value in a very large population, from a random sample of {{ many }}.
      {% endif %}Which method gives close to the confidence that it promises?
    shuffle: false
    options: *methods
    answer: verdicts[1]
solution_figures:
  compared:
    kind: intervals
    low: '[for_median[0], for_mean[0]]'
    high: '[for_median[1], for_mean[1]]'
    labels: "['Median', 'Mean']"
    x_label: '{{ quantity | capitalize }} ({{ units }})'
    alt: >-
      The interval for the median lies around {{ middle }}, and the one for the mean is centered on {{
      xbar }}.
