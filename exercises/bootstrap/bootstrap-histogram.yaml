title: Reading a histogram of bootstrap medians
skills: [bootstrap-ci, bootstrap-se]
sections: [data8 14.2]
stories:
  - {quantity: age, items: marathon runners, units: years, low: 32, high: 48}
  - {quantity: commuting time, items: nurses, units: minutes, low: 24, high: 55}
  - {quantity: length, items: lake trout, units: centimeters, low: 28, high: 52}
params:
  n: draw.step(21, 35, 2)
  sample: round(draw.lognormal(draw.uniform(low, high), 0.2, n))
  reps: 40
  medians: '[sorted(draw.choice(sample, n))[n // 2] for i in range(reps)]'
  values: range(min(medians), max(medians) + 1)
  counts: '[sum(medians == v) for v in values]'
  level: draw.choice([0.8, 0.9])
  cutoff: draw.choice(medians)
working:
  ordered: sorted(medians)
  cut: round(reps * (1 - level) / 2)
  kept: '[sum(array(ordered[cut:reps - cut]) == v) for v in values]'
require:
  - 6 <= len(values) <= 13 and max(counts) <= 15 and min(medians) < cutoff < max(medians)
  # Every rule for percentiles then gives the same ends.
  - ordered[cut - 1] == ordered[cut] and ordered[reps - cut - 1] == ordered[reps - cut]
prompt: |
  A class has a random sample of {{ n }} {{ items }}, and wants to know the median {{ quantity }} in the
  population. Each of the {{ reps }} students draws one bootstrap resample and finds its median. The histogram
  shows these {{ reps }} medians. Each is a whole number, at the center of its bar. From left to right, the
  heights are {{ counts }}. (A real study would draw thousands of resamples.)
figures:
  - kind: histogram
    values: medians
    edges: concat(values, max(values) + 1) - 0.5
    x_label: Median of a resample ({{ units }})
    y_label: Number of resamples
    alt: >-
      A histogram with these bar heights:{% for v, count in zip(values, counts) %} {{ count }} at
      {{ v }}{{ '.' if loop.last else ',' }}{% endfor %}
parts:
  share:
    kind: probability
    ask: What proportion of the resamples have a median of {{ cutoff }} {{ units }} or more?
    answer: sum(medians >= cutoff) / reps
    mistakes:
      - name: one bar left out
        answer: sum(medians > cutoff) / reps
        feedback: Include the bar at {{ cutoff }} itself.
        credit: 0.5
      - name: divided by the sample size
        answer: sum(medians >= cutoff) / n
        feedback: The histogram counts the {{ reps }} resamples, not the {{ n }} {{ items }}.
  ci:
    kind: interval
    points: 2
    ask: Give the {{ level | percent }} bootstrap percentile interval for the population median.
    tolerance: {absolute: 0.1}
    answer: '[ordered[cut], ordered[reps - cut - 1]]'
    mistakes:
      - name: edges of the bars
        answer: '[ordered[cut] - 0.5, ordered[reps - cut - 1] + 0.5]'
        feedback: Those are the edges of the right bars. The medians are the whole numbers at their centers.
        credit: 0.75
      - name: whole range
        answer: '[min(medians), max(medians)]'
        feedback: That is the whole range. Count in from each end to leave out {{ (1 - level) | percent }} in all.
      - name: whole remainder in each tail
        answer: '[ordered[2 * cut], ordered[reps - 2 * cut - 1]]'
        when: ordered[2 * cut] != ordered[cut] or ordered[reps - 2 * cut - 1] != ordered[reps - cut - 1]
        feedback: The two tails together should hold {{ (1 - level) | percent }}, so each holds half of that.
        credit: 0.5
  se:
    points: 2
    ask: Use the {{ reps }} medians to estimate the standard error of the sample median, in {{ units }}.
    tolerance: {relative: 0.005}
    answer: sd(medians, sd_divisor='n-1')
    also: ["sd(medians, sd_divisor='n')"]
    mistakes:
      - name: divided by the root of the number of resamples
        answer: sd(medians) / sqrt(reps)
        feedback: The SD of the resampled medians is already the standard error.
        credit: 0.25
      - name: divided by the root of n
        answer: sd(medians) / sqrt(n)
        feedback: Each median comes from {{ n }} values, so their spread already reflects $n$.
        credit: 0.25
      - name: bar heights ignored
        answer: sd(unique(medians))
        feedback: Count each value as many times as its bar is high.
solution_figures:
  tails:
    kind: bars
    labels: values
    y: '[kept, array(counts) - array(kept)]'
    groups: "['Middle', 'Left out']"
    stacked: true
    x_label: Median of a resample ({{ units }})
    y_label: Resamples
    alt: The histogram again, with the {{ cut }} smallest and the {{ cut }} largest medians marked.
