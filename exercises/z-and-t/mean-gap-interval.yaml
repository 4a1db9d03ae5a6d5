title: How far apart are two averages?
skills: [two-means-ci, difference-claim]
sections: [openintro 7.3, ap 4.7, ap 4.8]
stories:
  - who: A veterinarian
    first: indoor cats
    second: outdoor cats
    quantity: daily food intake
    units: grams
    typical: 62
    scatter: 9
  - who: A gardener
    first: shaded sunflowers
    second: unshaded sunflowers
    quantity: height
    units: centimeters
    typical: 165
    scatter: 18
  - who: An economist
    first: city households
    second: rural households
    quantity: weekly grocery bill
    units: dollars
    typical: 170
    scatter: 30
params:
  n1: draw.integer(6, 18)
  n2: draw.choice([size for size in range(6, 19) if abs(size - n1) >= 2])
  s1: round(scatter * draw.uniform(0.7, 1.35), 1)
  s2: round(scatter * draw.uniform(0.7, 1.35), 1)
  aim: draw.choice([-1, 1]) * draw.choice([draw.uniform(0.3, 1.6), draw.uniform(2.8, 4.2)], weights=[1, 2])
  mean2: round(typical + scatter * draw.uniform(-0.5, 0.5), 1)
  mean1: round(mean2 + aim * sqrt(s1**2 / n1 + s2**2 / n2), 1)
  level: draw.choice([0.90, 0.95, 0.98, 0.99])
  later_n: draw.integer(31, 61)
working:
  gap: mean1 - mean2
  se: two_sample_t(mean1, s1, n1, mean2, s2, n2, 'both').se
  df: two_sample_t(mean1, s1, n1, mean2, s2, n2, 'both').df
  plain_se: sqrt(s1**2 / n1 + s2**2 / n2)
  later_se: sqrt((s1**2 + s2**2) / later_n)
prompt: |
  {{ who }} compares the {{ quantity }} of {{ first }} and {{ second }}, using an independent random sample of
  each. Neither sample shows strong skew or outliers. The means and standard deviations are in {{ units }}.

  {{ table(['Size', 'Mean', 'SD'], [[n1, mean1, s1], [n2, mean2, s2]], ['1: ' ~ first, '2: ' ~ second]) }}

  Use the two-sample $t$ method that your course teaches.
parts:
  ci:
    kind: interval
    points: 5
    ask: >-
      Give a {{ level | percent }} confidence interval for $\mu_1 - \mu_2$, the difference between the
      population means, in {{ units }}.
    answer: t_interval(gap, se, level, df)
    mistakes:
      - name: z for t
        answer: z_interval(gap, plain_se, level)
        feedback: >-
          A normal multiplier treats the SDs as known. They are estimated from small samples, so this
          interval is too narrow.
        credit: 0.5
      - name: one-sided cutoff
        answer: t_interval(gap, se, 2 * level - 1, df)
        feedback: >-
          Your multiplier leaves {{ (1 - level) | percent }} in each tail. The two tails together should
          hold that much.
        credit: 0.5
      - name: SEs added
        answer: t_interval(gap, s1 / sqrt(n1) + s2 / sqrt(n2), level, df)
        feedback: Standard errors do not add, because independent errors partly cancel. What does add?
        credit: 0.25
      - name: order reversed
        answer: t_interval(-gap, se, level, df)
        feedback: That interval is for $\mu_2 - \mu_1$.
        credit: 0.75
  reading:
    kind: choice
    points: 1.5
    ask: What does your interval show, at this level of confidence?
    options:
      first_higher:
        text: There is convincing evidence that the mean {{ quantity }} is higher for {{ first }}.
        feedback: That needs an interval whose values are all positive.
      second_higher:
        text: There is convincing evidence that the mean {{ quantity }} is higher for {{ second }}.
        feedback: That needs an interval whose values are all negative.
      unclear:
        text: There is too little evidence to say for which group the mean {{ quantity }} is higher.
        feedback: That is the reading of an interval with both negative and positive values.
      equal:
        text: There is convincing evidence that the mean {{ quantity }} is the same for the two groups.
        feedback: An interval cannot show equality. Even when it holds 0, it holds other differences too.
    answer: first_higher if ci[0] > 0 else second_higher if ci[1] < 0 else unclear
  later:
    points: 3
    ask: >-
      A larger study will have {{ later_n }} in each group. If its two sample SDs are the same as these,
      what will the standard error of $\bar x_1 - \bar x_2$ be, in {{ units }}?
    answer: later_se
    mistakes:
      - name: SEs added
        answer: (s1 + s2) / sqrt(later_n)
        feedback: Standard errors do not add, because independent errors partly cancel. What does add?
        credit: 0.25
      - name: both variances over the total
        answer: later_se / sqrt(2)
        feedback: Each variance is divided by the size of its own group, not by the total.
        credit: 0.25
solution_figures:
  gap_range:
    kind: intervals
    low: '[ci[0]]'
    high: '[ci[1]]'
    labels: ['Interval']
    mark: 0
    x_label: Population mean 1 minus population mean 2
    alt: The interval runs from {{ ci[0] | sig(3) }} to {{ ci[1] | sig(3) }}. A line marks 0.
examples:
  # R's t.test(c(1, 4, 5, 7, 9.5), c(2, 2, 3, 5, 6)). By hand, (10.2 + 3.3)/54 = 0.5 squared.
  - params: {n1: 5, mean1: 5.3, s1: 3.193744, n2: 5, mean2: 3.6, s2: 1.81659, level: 0.95, later_n: 54}
    answers: {ci: '[-2.268568, 5.668568]', reading: unclear, later: 0.5}
