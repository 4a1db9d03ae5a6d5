title: A bootstrap interval for a median
skills: [bootstrap-ci, ci-meaning, ci-decision]
sections: [data8 13.3, data8 13.4]
stories:
  - {who: A student newspaper, quantity: monthly rent, items: rooms near campus, units: dollars, low: 500, high: 900}
  - {who: An animal shelter, quantity: time until adoption, items: dogs, units: days, low: 50, high: 110}
  - {who: An insurer, quantity: repair cost, items: damaged phones, units: dollars, low: 110, high: 240}
  - {who: A hospital, quantity: waiting time, items: emergency patients, units: minutes, low: 60, high: 140}
params:
  typical: draw.uniform(low, high)
  n: draw.step(19, 31, 2)
  data: round(draw.lognormal(typical, draw.uniform(0.35, 0.55), n))
  level: draw.choice([0.8, 0.9, 0.95])
  claim: 5 * round(median(data) * draw.uniform(0.65, 1.4) / 5)
  holds: draw.sample([true, true, false, false, false], 4)
require:
  - claim not in data
prompt: |
  {{ who }} wants to know the median {{ quantity }} for {{ items }}. A random sample of {{ n }} gives the
  values below, in {{ units }}.
data: [data]
parts:
  estimate:
    skills: [bootstrap-ci]
    ask: Estimate the population median, in {{ units }}.
    answer: median(data)
    tolerance: {absolute: 0.1}
    mistakes:
      - name: not sorted
        answer: data[n // 2]
        feedback: That is the middle of the list as it is printed. Sort the values first.
      - name: mean for median
        answer: mean(data)
        feedback: That is the mean. The median has as many values below it as above it.
  ci:
    skills: [bootstrap-ci]
    kind: interval
    points: 4
    ask: >-
      Use software to draw 10,000 bootstrap resamples, and give the {{ level | percent }} percentile interval
      for the population median. If your software offers several methods, choose "percentile". Any
      random seed will do.
    answer: bootstrap(data, median, 10000).interval(level)
    possible: min(data) <= ci[0] <= median(data) <= ci[1] <= max(data)
    mistakes:
      - name: formula for a mean
        answer: z_interval(median(data), sd(data) / sqrt(n), level)
        feedback: The formula $s/\sqrt n$ is for a mean. Take percentiles of the resampled medians.
      - name: formula for a mean, with t
        answer: t_interval(median(data), sd(data) / sqrt(n), level, n - 1)
        feedback: A $t$ interval with $s/\sqrt n$ is for a mean. Take percentiles of the resampled medians.
      - name: formula for normal data
        answer: z_interval(median(data), sqrt(pi / 2) * sd(data) / sqrt(n), level)
        feedback: The formula $1.253 s/\sqrt n$ is for large normal samples. Draw resamples instead.
      - name: t interval for the mean
        answer: t_interval(mean(data), sd(data) / sqrt(n), level, n - 1)
        feedback: That is a t interval for the mean. The question is about the median.
      - name: means of resamples
        answer: bootstrap(data, mean, 10000).interval(level)
        feedback: That is an interval for the mean. Take the median of each resample.
        credit: 0.25
      - name: percentiles of the data
        answer: '[percentile(data, 50 - 50 * level), percentile(data, 50 + 50 * level)]'
        feedback: That range holds most of the single values. Take percentiles of the resampled medians.
      - name: no replacement
        answer: '[median(data), median(data)]'
        feedback: Every resample had the same median. Draw with replacement.
  verdict:
    skills: [ci-decision]
    kind: choice
    points: 0.5
    ask: A report says that the population median is {{ claim }} {{ units }}. What does your interval say about that?
    options:
      too_low:
        text: The reported value is too low to be plausible.
        feedback: That needs the whole interval to be above {{ claim }}.
      plausible:
        text: The reported value is one of the plausible ones.
        feedback: That needs {{ claim }} to be inside the interval.
      too_high:
        text: The reported value is too high to be plausible.
        feedback: That needs the whole interval to be below {{ claim }}.
    answer: too_low if claim < ci[0] else too_high if claim > ci[1] else plausible
  meaning:
    skills: [ci-meaning]
    kind: multi
    points: 2
    ask: Which of these statements are true?
    options:
      inside:
        text: The interval is built to hold the middle {{ level | percent }} of the {{ 'resampled medians' if holds[0] else 'values in the population' }}.
        feedback: >-
          {{ 'Its ends are percentiles of the resampled medians.' if holds[0] else
          'It is about the median. Single values vary much more than a median does.' }}
      repeated:
        text: In repeated studies, about {{ level | percent }} of such intervals would cover {{ 'the population median' if holds[1] else 'their own sample median' }}.
        feedback: >-
          {{ 'The confidence level tells how often the method succeeds.' if holds[1] else
          'Resampled medians gather around the sample median, so nearly every interval covers it.' }}
      narrower:
        text: With ten times as many {{ 'values in the sample' if holds[2] else 'resamples' }}, we would expect a much narrower interval.
        feedback: >-
          {{ 'The median of a larger sample varies less.' if holds[2] else
          'More resamples add no data. They only make the ends more stable from run to run.' }}
      wider:
        text: With a confidence level of {{ '99%' if holds[3] else '50%' }}, we would expect a wider interval.
        feedback: >-
          {{ 'A higher level keeps more of the resampled medians.' if holds[3] else
          'A lower level keeps fewer of the resampled medians, so the ends move inward.' }}
    answer: '[name for name, right in zip([inside, repeated, narrower, wider], holds) if right]'
solution_figures:
  claimed:
    kind: intervals
    low: '[min(data), ci[0]]'
    high: '[max(data), ci[1]]'
    labels: "['Data', 'Interval']"
    mark: claim
    x_label: '{{ units | capitalize }} (the line is the report)'
    alt: >-
      The interval is much narrower than the range of the data. It {{ 'crosses' if verdict == 'plausible'
      else 'does not reach' }} a line at {{ claim }}.
