title: A bootstrap interval for a prediction
skills: [prediction-band, bootstrap-regression]
sections: [data8 16.3]
stories:
  - {cases: moving jobs, x_is: load, x_unit: cubic meters, y_is: time, y_unit: minutes, span: [8, 50], start: 50, rate: 5.5, noise: 34}
  - {cases: restaurant tables, x_is: bill, x_unit: dollars, y_is: time at the table, y_unit: minutes, span: [20, 140], start: 30, rate: 0.5, noise: 13}
  - {cases: orange trees, x_is: canopy width, x_unit: inches, y_is: crop, y_unit: pounds, span: [70, 160], start: -40, rate: 1.5, noise: 25}
params:
  n: draw.integer(18, 26)
  x: draw.integer(span[0], span[1], n)
  # Larger cases vary more, which the bootstrap allows for and the usual formula does not.
  y: >-
    round(start + rate * draw.uniform(0.8, 1.3) * x
    + noise * (0.15 + 1.3 * (x - span[0]) / (span[1] - span[0])) * draw.normal(0, 1, n))
  x0: round(mean(x) + draw.choice([-1, 1]) * draw.uniform(0.7, 1.3) * sd(x))
  level: draw.choice([0.8, 0.9, 0.95])
  s: sd(y) * sqrt((1 - regression(x, y).r ** 2) * (n - 1) / (n - 2))
  formula_se: s * sqrt(1 / n + (x0 - mean(x)) ** 2 / ((n - 1) * variance(x)))
  claim: round(mean(y) + regression(x, y).slope * (x0 - mean(x)) + draw.choice([-1, 1]) * draw.choice([0.4, 3]) * formula_se)
  far: int(round(max(x) + 2 * sd(x)))
  other: draw.choice(['center', 'edge', 'reps', 'single', 'sample'])
working:
  line: regression(x, y)
  height: line.intercept + line.slope * x0
  weights: 1 / n + (x0 - mean(x)) * (x - mean(x)) / sum((x - mean(x)) ** 2)
  # Nearly the bootstrap's standard error, and much quicker to find.
  robust_se: sqrt(sum((weights * (y - line.intercept - line.slope * x)) ** 2))
require:
  - not 0.72 < robust_se / formula_se < 1.25
  - min(y) > 0 and min(x) < x0 < max(x)
  - other != 'edge' or x0 > mean(x)
prompt: |
  The data give the {{ x_is }} ($x$, in {{ x_unit }}) and the {{ y_is }} ($y$, in {{ y_unit }}) for a random sample of {{ n }} {{ cases }}.
  We want to estimate the height of the true line at $x = {{ x0 }}$, which is the mean {{ y_is }} of all {{ cases }} with that {{ x_is }}.
figures:
  - {kind: scatter, x: x, y: y, x_label: '{{ x_is | capitalize }} ({{ x_unit }})', y_label: '{{ y_is | capitalize }} ({{ y_unit }})', alt: A rising scatter plot of the data listed below.}
data: [[x, y]]
parts:
  fitted:
    points: 2
    ask: Fit the least-squares line, and find its fitted value at $x = {{ x0 }}$.
    answer: height
    tolerance: {relative: 0.003}
    mistakes:
      - name: intercept dropped
        answer: line.slope * x0
        feedback: The fitted value is the height of the line, which includes its intercept.
      - name: mean of y
        answer: mean(y)
        feedback: That is the height of the line at the mean of $x$.
  ci:
    kind: interval
    points: 6
    ask: >-
      Use software to draw 10,000 bootstrap resamples of the {{ cases }}. Give the {{ level | percent }} percentile interval for the height of the
      true line at $x = {{ x0 }}$. Any random seed will do.
    answer: bootstrap_line(x, y, 10000, level, at=x0)
    # The next part follows only from an interval that could have come from these data.
    possible: ci[0] < mean(y) + regression(x, y).slope * (x0 - mean(x)) < ci[1] and 0.5 * formula_se < ci[1] - ci[0] < 9 * formula_se
    # The key has a simulation's own region. This is for the mistakes that are formulas.
    tolerance: {relative: 0.05}
    mistakes:
      - name: t interval
        answer: t_interval(height, formula_se, level, n - 2)
        feedback: That interval is from the regression formula, which assumes equal spread at every $x$. Resample the {{ cases }} instead.
      - name: z interval
        answer: z_interval(height, formula_se, level)
        feedback: That is the fitted value plus or minus $z$ standard errors. Take percentiles of resampled fitted values.
      - name: interval for one case
        answer: t_interval(height, sqrt(s ** 2 + formula_se ** 2), level, n - 2)
        feedback: That interval is for a single new case. Keep only the height of each resample's line.
      - name: x left out
        answer: z_interval(mean(y), sd(y, sd_divisor='n') / sqrt(n), level)
        feedback: That interval is for the mean of all $y$. Fit a line to each resample, and use it at $x = {{ x0 }}$.
      - name: whole remainder in each tail
        answer: bootstrap_line(x, y, 10000, 2 * level - 1, at=x0)
        when: level < 0.95
        feedback: This interval is too narrow for {{ level | percent }}. Check which percentiles you took.
        credit: 0.5
  plausible:
    kind: choice
    points: 0.5
    ask: Someone says that the mean {{ y_is }} at $x = {{ x0 }}$ is {{ claim }} {{ y_unit }}. By your interval, is that plausible?
    options:
      possible: {text: 'Yes: the data do not rule it out.', feedback: 'Does your interval hold {{ claim }}?'}
      ruled_out: {text: 'No: the data speak against it.', feedback: 'Does your interval hold {{ claim }}?'}
    answer: possible if ci[0] <= claim <= ci[1] else ruled_out
  change:
    kind: choice
    points: 0.5
    ask: >-
      {{ {'center': 'Suppose that you lowered the confidence level to 50%',
      'edge': 'Suppose that you predicted at x = ' ~ far ~ ' instead',
      'reps': 'Suppose that you drew 40,000 resamples from the same data',
      'single': 'Suppose that the interval had to hold the ' ~ y_is ~ ' of a single new case',
      'sample': 'Suppose that the study were redone with ' ~ 9 * n ~ ' ' ~ cases}[other] }}. What would you expect of the interval?
    options:
      narrower: {text: It would be clearly narrower., feedback: 'That takes more data or less confidence, or an $x$ where the line is better known.'}
      same: {text: It would be about as wide., feedback: 'That needs the same amount of data, the same level and the same thing to be estimated.'}
      wider: {text: It would be clearly wider., feedback: That happens when the thing to be estimated is less certain.}
    answer: same if other == 'reps' else wider if other in ['edge', 'single'] else narrower
solution_figures:
  ends:
    kind: scatter
    x: concat(x, [x0, x0])
    y: concat(y, [ci[0], ci[1]])
    groups: "['The sample'] * n + ['Ends of the interval'] * 2"
    line: '[line.intercept, line.slope]'
    x_label: '{{ x_is | capitalize }} ({{ x_unit }})'
    y_label: '{{ y_is | capitalize }} ({{ y_unit }})'
    alt: The data and their line. At {{ x0 }}, the two ends of the interval lie close above and below the line.
examples:
  # R's first 20 cars, with one run of 10,000 resamples in R.
  - params: {n: 20, x: [4, 4, 7, 7, 8, 9, 10, 10, 10, 11, 11, 12, 12, 12, 12, 13, 13, 13, 13, 14], y: [2, 10, 4, 22, 16, 10, 18, 26, 34, 17, 28, 14, 20, 24, 28, 26, 34, 34, 46, 26], x0: 12, level: 0.9}
    answers: {fitted: 26.64427, ci: '[23.368, 30.242]'}
