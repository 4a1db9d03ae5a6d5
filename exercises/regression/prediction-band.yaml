title: How sure is a fitted value?
skills: [prediction-band]
sections: [data8 16.3]
stories:
  - {cases: apple trees, x_is: trunk girth, x_unit: centimeters, y_is: crop, y_unit: kilograms, middle: [45, 60], spread: 12, typical: [60, 90], rate: 1.1, noise: 13}
  - {cases: bus trips, x_is: passenger count, x_unit: people, y_is: trip time, y_unit: minutes, middle: [42, 55], spread: 12, typical: [38, 60], rate: 0.4, noise: 6}
  - {cases: winter days at a school, x_is: outdoor temperature, x_unit: degrees, y_is: heating cost, y_unit: dollars, middle: [32, 42], spread: 9, typical: [70, 110], rate: -1.6, noise: 14}
params:
  n: draw.integer(45, 90)
  x_mean: draw.integer(middle[0], middle[1])
  y_mean: draw.uniform(typical[0], typical[1])
  b: rate * draw.uniform(0.7, 1.3)
  margin: 2 * noise * draw.uniform(0.7, 1.3) / sqrt(n)
  distances: array(draw.shuffle([draw.uniform(0, 0.3), draw.uniform(0.7, 1), draw.uniform(1.3, 1.6), draw.uniform(2, 2.4)]))
  at: x_mean + round(spread * distances * draw.shuffle([-1, -1, 1, 1]))
  widths: round(2 * margin * sqrt(1 + ((array(at) - x_mean) / spread) ** 2), 1)
  known: x_mean + array([-draw.integer(3, 2 * spread), draw.integer(3, 2 * spread)])
  lows: round(y_mean + b * (known - x_mean) - margin * sqrt(1 + ((known - x_mean) / spread) ** 2), 1)
  highs: round(y_mean + b * (known - x_mean) + margin * sqrt(1 + ((known - x_mean) / spread) ** 2), 1)
  x0: x_mean + draw.integer(-spread, spread)
  times: draw.choice([2, 3, 4, 5, 9])
  truths: draw.shuffle([true, false, draw.choice([true, false]), draw.choice([true, false])])
working:
  centers: (lows + highs) / 2
  slope: (centers[1] - centers[0]) / (known[1] - known[0])
require:
  - len(unique(widths)) == 4 and min(abs(known - x0)) > 2 and known[1] not in at
  - min(abs(abs(at - x_mean) - (x_mean - known[0]))) > 1
prompt: |
  A line is fitted to a random sample of {{ n }} {{ cases }}, to predict the {{ y_is }} ({{ y_unit }}) from the {{ x_is }} ($x$, in
  {{ x_unit }}). The mean of $x$ is {{ x_mean }}, and the points form an even band around the line.

  Here are 95% confidence intervals for the height of the true line at two values of $x$. Each is centered on the fitted value.

  {{ table(['$x$', 'Lower end', 'Upper end'], zip(known, lows, highs)) }}
parts:
  fitted:
    points: 4
    ask: Find the fitted value at $x = {{ x0 }}$.
    answer: centers[0] + slope * (x0 - known[0])
    tolerance: {absolute: 0.1}
    mistakes:
      - name: halfway between the two
        answer: mean(centers)
        when: abs(x0 - mean(known)) > 0.6
        feedback: That is the height of the line halfway between the two values of $x$. Find the slope first.
      - name: intercept dropped
        answer: slope * x0
        feedback: The line does not pass through the origin. Start from a point that you know is on it.
        credit: 0.25
  which_width:
    kind: match
    points: 2
    ask: >-
      Intervals were also found at four other values of $x$. Their widths are among the options. Match each value with its width.
    rows: ['At x = {{ at[0] }}', 'At x = {{ at[1] }}', 'At x = {{ at[2] }}', 'At x = {{ at[3] }}']
    options:
      narrowest: {text: '{{ sorted(widths)[0] }}', feedback: The fitted lines of different samples are closest together near the mean of $x$.}
      narrow: {text: '{{ sorted(widths)[1] }}', feedback: 'Order the four values by their distance from the mean of $x$, on either side.'}
      wide: {text: '{{ sorted(widths)[2] }}', feedback: 'Order the four values by their distance from the mean of $x$, on either side.'}
      widest: {text: '{{ sorted(widths)[3] }}', feedback: 'An error in the slope matters most far from the mean of $x$, on either side.'}
      equal: {text: 'The same as at $x = {{ known[0] }}$', feedback: 'The points scatter equally at every $x$, but the line is not equally well known at every $x$.'}
    answer: '[[narrowest, narrow, wide, widest][rank] for rank in argsort(argsort(widths))]'
  larger:
    points: 3
    ask: A new study samples {{ times * n }} {{ cases }} from the same population. About how wide will its interval at $x = {{ known[1] }}$ be? Use the square root law.
    answer: (highs[1] - lows[1]) / sqrt(times)
    tolerance: {relative: 0.03}    # a student may also allow for the smaller t multiplier
    mistakes:
      - name: n for its root
        answer: (highs[1] - lows[1]) / times
        when: times != 4
        feedback: The width does not shrink as fast as the sample grows.
        credit: 0.25
      - name: width unchanged
        answer: highs[1] - lows[1]
        feedback: The spread of single {{ cases }} stays the same, but the line is known better with more data.
      - name: half the width
        answer: (highs[1] - lows[1]) / 2 / sqrt(times)
        feedback: The width runs from the lower end to the upper end. Check that you did not halve it, or divide by the whole ratio of the sizes.
        credit: 0.25
  reading:
    kind: multi
    points: 1.5
    ask: Which statements about the interval at $x = {{ known[0] }}$ are right?
    options:
      target:
        text: It is meant to hold the {{ 'mean ' ~ y_is ~ ' of all' if truths[0] else y_is ~ ' of 95% of the' }} {{ cases }} with that $x$.
        feedback: The height of the true line is a mean. Single {{ cases }} scatter much more widely around it.
      single:
        text: A 95% interval for the {{ y_is }} of just one of those {{ cases }} would be {{ 'wider' if truths[1] else 'narrower' }}.
        feedback: A single case has its own distance from the line, on top of the uncertainty about the line.
      level:
        text: A {{ '90%' if truths[2] else '99%' }} interval from the same data would be narrower.
        feedback: More confidence takes a wider interval.
      far:
        text: Its method {{ 'can fail' if truths[3] else 'is also safe' }} for an $x$ far beyond the sampled values.
        feedback: The method assumes that the relationship is straight. Beyond the data, nothing shows that it still is.
    answer: '{target: truths[0], single: truths[1], level: truths[2], far: truths[3]}'
solution_figures:
  bow:
    kind: density
    x: '[x_mean - 2.5 * spread, x_mean + 2.5 * spread]'
    y: 2 * margin * sqrt(1 + ((x - x_mean) / spread) ** 2)
    x_label: '{{ x_is | capitalize }} ({{ x_unit }})'
    y_label: Width of the interval
    alt: The width is smallest at {{ x_mean }}, and grows in the same way on both sides.
examples:
  # R's predict(lm(dist ~ speed, cars), interval = "confidence") at 10 and 21. Its fit at 15 is 41.407.
  - params: {known: [10, 21], lows: [15.46192, 58.59738], highs: [28.02807, 71.40559], x0: 15, times: 4}
    answers: {fitted: 41.407, larger: 6.404}
