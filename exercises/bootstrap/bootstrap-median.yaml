title: Bootstrapping a median
skills: [bootstrap-se, mean-median, precision-drivers]
sections: [data8 14.5]
stories:
  - {who: A clinic, quantity: waiting time, items: its patients, units: minutes, low: 20, high: 70}
  - {who: A housing office, quantity: time on the market, items: houses sold last year, units: days, low: 30, high: 110}
  - {who: A grocery store, quantity: grocery bill, items: its customers, units: dollars, low: 35, high: 130}
  - {who: A forester, quantity: trunk diameter, items: the oaks in a forest, units: centimeters, low: 25, high: 75}
params:
  data: round(draw.lognormal(draw.uniform(low, high), draw.uniform(0.3, 0.55), draw.integer(10, 15)))
  n: len(data)
  change: draw.choice(['reps', 'sample', 'short', 'no_replacement'])
working:
  ordered: sorted(data)
require:
  - len(unique(data)) >= n - 3
  - max(data) < 3 * median(data)
prompt: |
  {{ who }} wants to know the median {{ quantity }} of {{ items }}. A random sample of {{ n }}
  gives the values below, in {{ units }}.

  Use software to draw 10,000 bootstrap resamples, and find the median of each. These 10,000
  medians are the *replicates*. Any random seed will do: the marking allows for chance.
data: [data]
parts:
  sample_median:
    skills: [mean-median]
    ask: Find the median of the original sample, in {{ units }}.
    answer: median(data)
    tolerance: {decimals: 1}
    mistakes:
      - name: not sorted
        answer: (data[(n - 1) // 2] + data[n // 2]) / 2
        feedback: That is the middle of the list as it is printed. What must you do to the list first?
      - name: mean for median
        answer: mean(data)
        feedback: That is the mean. The median has as many values below it as above it.
  boot_mean:
    skills: [bootstrap-se]
    ask: Find the mean of your replicates, in {{ units }}.
    answer: bootstrap(data, median, 10000).mean
    mistakes:
      - name: the sample's median
        answer: median(data)
        feedback: >-
          That is the median of the sample. If every replicate came out the same, check that you
          draw with replacement; if not, check that you took their mean.
      - name: means of resamples
        answer: bootstrap(data, mean, 10000).mean
        feedback: That is what comes of taking each resample's mean. Which statistic is a replicate?
  boot_se:
    skills: [bootstrap-se]
    ask: Use your replicates to estimate the standard error of the sample median, in {{ units }}.
    answer: bootstrap(data, median, 10000).se
    points: 2
    mistakes:
      - name: SE of the mean
        answer: sd(data) / sqrt(n)
        feedback: The formula $s/\sqrt{n}$ is for a mean. How much do your replicates vary?
      - name: means of resamples
        answer: bootstrap(data, mean, 10000).se
        feedback: That is how much the resamples' means vary. Which statistic is a replicate?
        credit: 0.25
      - name: divided by the root of 10,000
        answer: boot_se / 100
        feedback: >-
          Dividing by $\sqrt{10000}$ tells how well you know the mean of the replicates. Each
          replicate already stands for the median of a whole sample.
        credit: 0.25
      - name: divided by the root of n
        answer: boot_se / sqrt(n)
        feedback: Each replicate comes from {{ n }} values, so their spread already reflects $n$.
        credit: 0.25
      - name: SD of the data
        answer: sd(data)
        feedback: That is how much single values vary, not how much the median of {{ n }} does.
  effect:
    skills: [precision-drivers]
    kind: choice
    ask: >-
      {% if change == 'reps' %}Suppose that you drew 40,000 resamples from the same data.
      {% elif change == 'sample' %}Suppose that the study were redone with a sample 16 times as large.
      {% elif change == 'no_replacement' %}Suppose that by mistake each resample were drawn without replacement.
      {% else %}Suppose that by mistake each resample had only 3 values.
      {% endif %}What would you expect of the bootstrap standard error?
    options:
      same:
        text: It would stay about the same.
        feedback: How much a median varies depends on how each resample is drawn, and on its size. Has either changed?
      smaller:
        text: It would be clearly smaller, but not zero.
        feedback: What decides how much one replicate varies, and which way has that changed, if at all?
      larger:
        text: It would be clearly larger.
        feedback: What decides how much one replicate varies, and which way has that changed, if at all?
      zero:
        text: It would drop to exactly zero.
        feedback: That would need every resample to have the same median.
    answer: >-
      same if change == 'reps' else smaller if change == 'sample'
      else larger if change == 'short' else zero
examples:
  - params: {data: [12, 10, 9, 8, 10, 11, 12, 7, 5, 10]}
    answers: {sample_median: 10, boot_mean: 9.73165048, boot_se: 0.7732545402}
  # One actual run of 10,000 resamples on the same data.
  - params: {data: [12, 10, 9, 8, 10, 11, 12, 7, 5, 10]}
    answers: {boot_mean: 9.73625, boot_se: 0.7724446}
