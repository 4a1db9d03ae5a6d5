title: Reading the numbers in a report
skills: [se-mean, sample-sd, precision-drivers]
sections: [openintro 7.1, ap 4.2, data8 14.5]
stories:
  - {item: newborn baby, items: newborn babies, quantity: weight, units: grams, typical: 3400, scatter: 450}
  - {item: light bulb, items: light bulbs, quantity: lifetime, units: hours, typical: 1200, scatter: 130}
  - {item: student, items: students, quantity: reading speed, units: words per minute, typical: 250, scatter: 38}
params:
  n: draw.integer(40, 300)
  xbar: round(typical * draw.uniform(0.93, 1.07))
  se: round(scatter * draw.uniform(0.7, 1.3) / sqrt(n), 1)
  s2: round(scatter * draw.uniform(0.7, 1.3))
  se2: round(s2 / sqrt(draw.integer(30, 400)), 2)
  wanted: draw.choice(['SD', 'SE'])
prompt: |
  A report on a random sample of {{ n }} {{ items }} says: "The mean {{ quantity }} was {{ xbar }}
  {{ units }}, with a standard error of {{ se }}." In the population, {{ quantity }} follows a roughly
  normal distribution.
parts:
  s:
    skills: [sample-sd]
    ask: Find the standard deviation (SD) of the sample, in {{ units }}.
    answer: se * sqrt(n)
    points: 3
    mistakes:
      - name: divided again
        answer: se / sqrt(n)
        feedback: The report's number has already been divided by $\sqrt n$. Single values vary more than a mean.
      - name: n for its root
        answer: se * n
        feedback: The standard error is the SD over the square root of $n$.
        credit: 0.25
      - name: SE for SD
        answer: se
        feedback: That tells how precise the mean is, not how much the {{ items }} differ.
  middle:
    skills: [sample-sd]
    kind: interval
    ask: Give an interval, centered on the mean, that holds the {{ quantity }} of about 68% of all {{ items }}.
    answer: '[xbar - s, xbar + s]'
    tolerance: {relative: 0.03}
    mistakes:
      - name: SE for SD
        answer: '[xbar - se, xbar + se]'
        feedback: That interval is about the population's mean. Single {{ items }} vary far more.
      - name: two SDs
        answer: '[xbar - 2 * s, xbar + 2 * s]'
        feedback: Two SDs on each side hold about 95%.
        credit: 0.5
  size:
    skills: [se-mean, precision-drivers]
    ask: >-
      Another report gives an SD of {{ s2 }} {{ units }} and a standard error of the mean of
      {{ se2 }}, but no sample size. About how large was its sample?
    answer: (s2 / se2) ** 2
    tolerance: {absolute: 'max(1, 0.01 * (s2 / se2) ** 2)'}
    points: 2
    mistakes:
      - name: not squared
        answer: s2 / se2
        feedback: That ratio is $\sqrt n$. One step remains.
        credit: 0.25
  uses:
    skills: [se-mean, sample-sd]
    kind: multi
    ask: >-
      Which questions are better answered by the
      {{ 'standard error than by the SD' if wanted == 'SE' else 'SD than by the standard error' }}?
    show: 4
    options:
      one:
        text: How far from the mean is the {{ quantity }} of a typical {{ item }}?
        feedback: This is about single values, so it needs the SD.
      unusual:
        text: Is one {{ item }} with a {{ quantity }} of {{ round(1.1 * xbar) }} {{ units }} unusual?
        feedback: One value is compared with other single values, so this needs the SD.
      histogram:
        text: How wide would a histogram of a new sample of {{ n }} values be?
        feedback: That histogram shows single values, so its width depends on the SD.
      two:
        text: How much do two randomly chosen {{ items }} differ in {{ quantity }}?
        feedback: This compares two single values, so it needs the SD.
      truth:
        text: How far is {{ xbar }} likely to be from the population's mean?
        feedback: This is about the error in a sample mean, so it needs the standard error.
      again:
        text: How much would the mean change in a new sample of {{ n }}?
        feedback: The standard error measures how much means vary from sample to sample.
      means:
        text: How wide would a histogram of the means of many such samples be?
        feedback: That histogram shows sample means, and their SD is the standard error.
      claim:
        text: Could the population's mean be {{ round(xbar + 1.5 * se) }} {{ units }}?
        feedback: A claim about the mean is judged by the precision of the sample mean, its standard error.
    answer: "[truth, again, means, claim] if wanted == 'SE' else [one, unusual, histogram, two]"
solution_figures:
  two_ranges:
    kind: intervals
    low: '[xbar - s, xbar - se]'
    high: '[xbar + s, xbar + se]'
    estimates: '[xbar, xbar]'
    labels: "['± 1 SD', '± 1 SE']"
    x_label: '{{ quantity | capitalize }} ({{ units }})'
    alt: >-
      Two intervals centered on {{ xbar }}. The one for the SD is about {{ round(sqrt(n)) }} times as wide
      as the one for the standard error.
examples:
  - params: {n: 100, xbar: 250, se: 4, s2: 30, se2: 2.5}
    answers: {s: 40, middle: '[210, 290]', size: 144}
