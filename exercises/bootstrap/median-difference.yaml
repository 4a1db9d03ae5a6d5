title: A bootstrap interval for a difference of medians
skills: [bootstrap-ci, ci-decision]
sections: [data8 13.4]
stories:
  - {quantity: delivery time, items: orders, first: Northside, second: Southside, kind: restaurants, units: minutes, low: 35, high: 60}
  - {quantity: repair bill, items: repairs, first: Ace, second: Metro, kind: garages, units: dollars, low: 180, high: 400}
  - {quantity: time on hold, items: calls, first: Harbor, second: Summit, kind: banks, units: seconds, low: 90, high: 220}
params:
  typical: draw.uniform(low, high)
  ratio: draw.choice([0.6, 1, 1.65])
  first_sample: round(draw.lognormal(typical * ratio, 0.4, draw.step(15, 21, 2)))
  second_sample: round(draw.lognormal(typical, 0.4, draw.step(15, 21, 2)))
  level: draw.choice([0.9, 0.95])
working:
  mean_gap_se: sqrt(variance(first_sample) / len(first_sample) + variance(second_sample) / len(second_sample))
require:
  - gap != 0 and ci[0] != 0 and ci[1] != 0
prompt: |
  A consumer group compares the median {{ quantity }}, in {{ units }}, at two {{ kind }}. The first sample is
  {{ len(first_sample) }} random {{ items }} at {{ first }}. The second is an independent sample of
  {{ len(second_sample) }} random {{ items }} at {{ second }}.
data: [first_sample, second_sample]
parts:
  gap:
    ask: Find the sample median at {{ first }} minus the sample median at {{ second }}, in {{ units }}.
    tolerance: {absolute: 0.1}
    answer: median(first_sample) - median(second_sample)
    mistakes:
      - name: means for medians
        answer: mean(first_sample) - mean(second_sample)
        feedback: That is the difference of the means.
      - name: groups reversed
        answer: median(second_sample) - median(first_sample)
        feedback: Subtract the median at {{ second }} from the median at {{ first }}.
        credit: 0.5
  ci:
    kind: interval
    points: 4
    ask: >-
      Use software to give the {{ level | percent }} bootstrap percentile interval for the same difference in the
      populations, from 10,000 repetitions. If your software offers several methods, choose
      "percentile". Any random seed will do.
    answer: bootstrap_median_gap(first_sample, second_sample, 10000, level)
    possible: ci[0] < ci[1] and ci[0] <= median(first_sample) - median(second_sample) <= ci[1]
    mistakes:
      - name: formula for means
        answer: z_interval(mean(first_sample) - mean(second_sample), mean_gap_se, level)
        feedback: That is an interval for the difference of the means. Resample, and take medians.
      - name: standard error of means
        answer: z_interval(median(first_sample) - median(second_sample), mean_gap_se, level)
        feedback: That standard error is for a difference of means. Take percentiles of resampled differences.
      - name: groups reversed
        answer: bootstrap_median_gap(second_sample, first_sample, 10000, level)
        feedback: That is {{ second }} minus {{ first }}. Subtract in the other order.
        credit: 0.5
  conclusion:
    kind: choice
    points: 0.5
    ask: What does your interval say about the population medians?
    options:
      higher:
        text: There is evidence that the median is higher at {{ first }}.
        feedback: That needs the whole interval to be above 0.
      lower:
        text: There is evidence that the median is higher at {{ second }}.
        feedback: That needs the whole interval to be below 0.
      unclear:
        text: There is too little evidence to say which is higher.
        feedback: That is the conclusion when the interval includes 0.
    answer: higher if ci[0] > 0 else lower if ci[1] < 0 else unclear
solution_figures:
  against_zero:
    kind: intervals
    low: '[ci[0]]'
    high: '[ci[1]]'
    labels: "['Interval']"
    mark: 0
    x_label: '{{ first }} minus {{ second }} ({{ units }})'
    alt: The interval {{ 'crosses' if conclusion == 'unclear' else 'does not reach' }} a line at 0.
