title: A bootstrap percentile interval
skills: [bootstrap-ci]
stories:
  - {what: the prices of used bicycles, unit: dollars, low: 90, high: 200}
  - {what: the lengths of podcast episodes, unit: minutes, low: 30, high: 70}
  - {what: daily rainfall on wet days, unit: millimeters, low: 15, high: 40}
params:
  data: round(draw.lognormal(draw.uniform(low, high), 0.45, draw.integer(20, 30)))
  level: draw.choice([0.8, 0.9, 0.95])
prompt: |
  Here is a random sample of {{ what }}, in {{ unit }}. You will make a bootstrap percentile interval for the population **mean**,
  with {{ level | percent }} confidence.
data: [data]
parts:
  cuts:
    kind: interval
    ask: Which two percentiles of the resampled means are its ends? Give the lower and the upper, from 0 to 100.
    unit: percent
    tolerance: {decimals: 1}
    answer: '[50 - 50 * level, 50 + 50 * level]'
    mistakes:
      - name: whole remainder in each tail
        answer: '[100 - 100 * level, 100 * level]'
        feedback: >-
          Those leave {{ (1 - level) | percent }} out on each side. The two sides together should
          hold that much.
  ci:
    kind: interval
    points: 3
    ask: Use software to draw 10,000 resamples, and give the interval. Any random seed will do.
    answer: bootstrap(data, mean, 10000).interval(level)
    mistakes:
      - name: whole remainder in each tail
        answer: bootstrap(data, mean, 10000).interval(2 * level - 1)
        feedback: >-
          This interval is too narrow for {{ level | percent }}. Check which percentiles you took.
        credit: 0.5
      - name: percentiles of the data
        answer: '[percentile(data, 50 - 50 * level), percentile(data, 50 + 50 * level)]'
        feedback: >-
          That range holds most of the single values. Take percentiles of the resampled means.
examples:
  - params: {level: 0.95}
    answers: {cuts: '[2.5, 97.5]'}
