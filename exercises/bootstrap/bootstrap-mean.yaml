title: Bootstrapping a mean
skills: [bootstrap-se, se-mean]
sections: [data8 14.5]
stories:
  - {what: tips left at a restaurant, unit: dollars, low: 8, high: 20}
  - {what: delays of a ferry, unit: minutes, low: 10, high: 30}
  - {what: distances driven by a delivery van in a day, unit: miles, low: 25, high: 60}
params:
  typical: draw.uniform(low, high)
  data: draw.shuffle(round(concat(draw.lognormal(typical, 0.4, draw.integer(7, 11)), typical * draw.uniform(3.5, 6))))
  n: len(data)
  percent: draw.choice([1, 2])
working:
  s: sd(data, sd_divisor='n-1')
  spread: sd(data, sd_divisor='n')
prompt: |
  Here is a random sample of {{ n }} {{ what }}, in {{ unit }}. A bootstrap resample is {{ n }} values
  drawn from these with replacement.
data: [data]
parts:
  formula_se:
    ask: Find the usual standard error of the mean, $s/\sqrt n$, where $s$ has the divisor $n - 1$.
    answer: mean_se(s, n)
    mistakes:
      - name: no square root
        answer: s / n
        feedback: It is the variance that is divided by $n$.
      - name: SD of the data
        answer: s
        feedback: That is how much single values vary.
  boot_se:
    ask: >-
      The bootstrap treats these {{ n }} values as the whole population. Without simulating, find the
      exact SD of the mean of a resample.
    answer: spread / sqrt(n)
    mistakes:
      - name: divisor n − 1
        answer: s / sqrt(n)
        feedback: That is $s/\sqrt n$ again. The SD of a whole population has the divisor $n$.
      - name: SD of one draw
        answer: spread
        feedback: That is the SD of one draw. The mean of {{ n }} draws varies less.
        credit: 0.25
  low_end:
    points: 2
    ask: >-
      Use software to draw 10,000 resamples. Find the {{ percent | ordinal }} percentile of their means.
      Any random seed will do.
    answer: bootstrap(data, mean, 10000).interval(1 - percent / 50)[0]
    mistakes:
      - name: normal curve
        answer: mean(data) + normal_quantile(percent / 100) * spread / sqrt(n)
        feedback: That assumes a bell curve, but the resampled means are skewed. Sort them and look.
      - name: normal curve with s
        answer: mean(data) + normal_quantile(percent / 100) * s / sqrt(n)
        feedback: That comes from $s/\sqrt n$ and a bell curve. Use the resampled means themselves.
      - name: no replacement
        answer: mean(data)
        feedback: Without replacement, every resample has the sample's own mean.
      - name: upper tail
        answer: bootstrap(data, mean, 10000).interval(1 - percent / 50)[1]
        feedback: '{{ percent }}% of the means should be below your value, not above it.'
        credit: 0.5
solution_figures:
  sample:
    kind: dots
    values: data
    mark: low_end
    x_label: '{{ unit | capitalize }}'
    alt: >-
      A dot plot in which {{ max(data) }} lies far above the other values, with a line at {{ low_end |
      fixed(1) }}.
