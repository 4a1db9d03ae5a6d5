title: Bootstrapping a mean
skills: [bootstrap-se, se-mean]
stories:
  - {what: the tips left at a café, unit: dimes, low: 15, high: 40}
  - {what: the delays of a ferry, unit: minutes, low: 10, high: 30}
params:
  data: round(draw.lognormal(draw.uniform(low, high), 0.5, draw.integer(8, 12)))
  n: len(data)
prompt: |
  Here is a random sample of {{ what }}, in {{ unit }}. Use software to draw 10,000 bootstrap
  resamples, and find the mean of each. Any random seed will do.
data: [data]
parts:
  boot_se:
    points: 2
    ask: Find the standard deviation of your 10,000 means.
    answer: bootstrap(data, mean, 10000).se
    mistakes:
      - name: no replacement
        answer: 0
        feedback: Without replacement, every resample is the sample itself.
      - name: SD of the data
        answer: sd(data)
        feedback: That is how much single values vary.
      - name: divided by the root of 10,000
        answer: boot_se / 100
        feedback: The SD of the resampled means is already the standard error.
        credit: 0.25
  formula_se:
    ask: For comparison, find the standard error $s/\sqrt n$ from the sample itself.
    answer: mean_se(sd(data), n)
    mistakes:
      - name: no square root
        answer: sd(data) / n
        feedback: It is the variance that is divided by $n$.
      - name: number of resamples for n
        answer: sd(data) / 100
        feedback: Here $n$ is the size of the sample, not the number of resamples.
