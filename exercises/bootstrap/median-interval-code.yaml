title: Write a bootstrap interval for a median
skills: [bootstrap-code, bootstrap-ci]
sections: [data8 13.2]
stories:
  - {who: A help desk, what: time to close a request, unit: hours}
  - {who: A charity, what: size of a donation, unit: dollars}
  - {who: A library, what: length of a visit, unit: minutes}
params:
  example: round(draw.lognormal(draw.uniform(20, 80), 0.5, 9))
  unseen: round(draw.lognormal(draw.uniform(50, 200), 0.5, draw.step(21, 31, 2)))
  longer: round(draw.lognormal(draw.uniform(50, 200), 0.5, draw.step(51, 71, 2)))
  level: draw.choice([0.6, 0.7, 0.75, 0.8, 0.85, 0.9, 0.95])
prompt: |
  Every month {{ who.lower() }} takes a random sample and reports the median {{ what }}, in {{ unit }}. It
  wants to add a confidence interval to the report. Here is one month's sample.
data: [example]
parts:
  cuts:
    kind: table
    rows: [Lower end, Upper end]
    ask: >-
      Which percentile of the resampled medians is each end of the {{ level | percent }} percentile interval?
      Give numbers from 0 to 100.
    unit: percent
    tolerance: {absolute: 0.1}
    answer: '[50 - 50 * level, 50 + 50 * level]'
    mistakes:
      - name: whole remainder in each tail
        answer: '[100 - 100 * level, 100 * level]'
        feedback: The two tails together should hold {{ (1 - level) | percent }}, so each holds half of that.
  function:
    kind: code
    points: 4
    ask: >-
      Write a function that draws `reps` bootstrap resamples of `data`, and returns the lower and upper
      ends of the percentile interval for the population median. `confidence` is the level as a proportion,
      such as {{ level }}. Use any random generator.
    signature: median_interval(data, confidence, reps)
    inputs: [{data: unseen, confidence: 0.95, reps: 4000}, {data: longer, confidence: 0.6, reps: 4000}]
    answer: bootstrap(data, median, reps).interval(confidence)
    mistakes:
      - name: formula for a mean
        answer: z_interval(median(data), sd(data) / sqrt(len(data)), confidence)
        feedback: The formula $s/\sqrt n$ is for a mean. Take percentiles of resampled medians.
      - name: means of resamples
        answer: bootstrap(data, mean, reps).interval(confidence)
        feedback: That is an interval for the mean. Take the median of each resample.
        credit: 0.25
      - name: whole remainder in each tail
        answer: bootstrap(data, median, reps).interval(2 * confidence - 1)
        feedback: The interval is too narrow. Each tail should hold half of `1 - confidence`.
        credit: 0.5
      - name: level ignored
        answer: bootstrap(data, median, reps).interval(0.95)
        feedback: Your function always gives a 95% interval. Use `confidence`.
        credit: 0.5
      - name: percentiles of the data
        answer: '[percentile(data, 50 - 50 * confidence), percentile(data, 50 + 50 * confidence)]'
        feedback: That range holds most of the single values. Take percentiles of the resampled medians.
      - name: every resample alike
        answer: '[median(data), median(data)]'
        feedback: Every resample had the sample's median. Draw with replacement.
