title: Checking a bootstrap plan
skills: [bootstrap-resample, bootstrap-ci, bootstrap-se]
sections: [data8 13.3]
stories:
  - {quantity: sale price, items: used bicycles, units: dollars, low: 90, high: 190}
  - {quantity: daily water use, items: households, units: gallons, low: 150, high: 320}
  - {quantity: recovery time, items: knee patients, units: days, low: 60, high: 130}
params:
  n: draw.step(41, 99, 2)
  reps: draw.step(2000, 8000, 1000)
  level: draw.choice([0.8, 0.9, 0.95])
  flawed: draw.sample([true, true, true, false, false, false], 5)
  percents: '[2.5, 5, 10, 20, 50, 80, 90, 95, 97.5]'
  center: draw.integer(low, high)
  spread: draw.uniform(0.6, 0.9) * center / sqrt(n)
  shape: array([-1.85, -1.57, -1.24, -0.83, 0, 0.85, 1.32, 1.72, 2.08])
  of_medians: round(center + spread * shape * draw.uniform(0.95, 1.05, 9))
  of_data: round(center * exp(0.8 * spread * sqrt(n) / center * shape))
working:
  at: '2 if level == 0.8 else 1 if level == 0.9 else 0'
require:
  - all(diff(of_medians) > 0)
prompt: |
  An analyst has the {{ quantity }}, in {{ units }}, for a random sample of {{ n }} {{ items }}. The goal is a
  standard error for the sample median, and a percentile interval for the population median.
parts:
  errors:
    skills: [bootstrap-resample, bootstrap-se]
    kind: multi
    points: 2
    shuffle: false
    ask: Here is the analyst's plan. Which steps are **wrong**? Judge each step as if the others were right.
    options:
      size:
        text: For one resample, draw {{ (n + 1) // 2 if flawed[0] else n }} values at random from the sample.
        feedback: >-
          {{ 'A resample must be as large as the sample. The median of fewer values varies too much.'
          if flawed[0] else 'A resample has the size of the sample, so its median varies by the right amount.' }}
      replace:
        text: After each draw, {{ 'set the value aside' if flawed[1] else 'put the value back' }} before drawing the next one.
        feedback: >-
          {{ 'Without replacement, a resample of full size is just the sample in a new order.' if flawed[1]
          else 'Drawing with replacement is what lets resamples differ.' }}
      record:
        text: Record the median of the resample, counting a repeated value {{ 'only once' if flawed[2] else 'each time' }}.
        feedback: >-
          {{ 'A value that was drawn twice stands for two members of the population, and counts twice.'
          if flawed[2] else 'Every draw counts, as every member of a real sample would.' }}
      again:
        text: Repeat {{ reps | thousands }} times, always drawing from the {{ 'previous resample' if flawed[3] else 'original sample' }}.
        feedback: >-
          {{ 'Values would be lost at each round, until only one was left. Always draw from the sample.'
          if flawed[3] else 'The original sample stands in for the population every time.' }}
      error:
        text: As the standard error, report the SD of the {{ 'original values' if flawed[4] else 'recorded medians' }}.
        feedback: >-
          {{ 'That SD tells how much single values vary. We need how much the median varies.' if flawed[4]
          else 'The recorded medians vary much as the medians of new samples would.' }}
    answer: '[name for name, bad in zip([size, replace, record, again, error], flawed) if bad]'
  ci:
    skills: [bootstrap-ci]
    kind: interval
    points: 2
    ask: |
      The analyst corrects the wrong steps and runs the plan. Use this output to give the {{ level | percent }} percentile interval for the
      population median.

      {{ table(['Percentile', 'Of the sample', 'Of the resampled medians'], zip(percents, of_data, of_medians)) }}
    tolerance: {absolute: 0.1}
    answer: '[of_medians[at], of_medians[8 - at]]'
    mistakes:
      - name: percentiles of the data
        answer: '[of_data[at], of_data[8 - at]]'
        feedback: That range holds most of the single values. Use the resampled medians.
      - name: whole remainder in each tail
        answer: '[of_medians[at + 1], of_medians[7 - at]]'
        feedback: The two tails together should hold {{ (1 - level) | percent }}, so each holds half of that.
        credit: 0.5
solution_figures:
  compared:
    kind: intervals
    low: '[of_data[at], ci[0]]'
    high: '[of_data[8 - at], ci[1]]'
    labels: "['Values', 'Medians']"
    x_label: Middle {{ level | percent }} ({{ units }})
    alt: >-
      The single values run from {{ of_data[at] }} to {{ of_data[8 - at] }}, and the resampled medians
      only from {{ ci[0] }} to {{ ci[1] }}.
