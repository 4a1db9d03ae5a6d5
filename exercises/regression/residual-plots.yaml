title: What a residual plot shows
skills: [residual-plots]
sections: [openintro 9.3, ap 5.4, data8 15.5]
stories:
  - {who: Four students in a biology lab, x_is: Day, y_is: Height (mm), start: [20, 60]}
  - {who: Four trainees at a shipping company, x_is: Boxes, y_is: Loading time (s), start: [40, 90]}
  - {who: Four analysts at a chain of gyms, x_is: Month, y_is: Members (tens), start: [30, 80]}
pools:
  patterns: [plain, curve, fan, outlier, tilt, shifted]
  # Each run of six points has all of these sizes, so that no pattern arises by chance.
  sizes: [-1.4, -0.7, -0.2, 0.2, 0.7, 1.4]
params:
  shown: draw.sample(patterns + patterns, 4)
  x: array(range(1, 37))
  u: (x - 18.5) / 17.5
  noises: '[array([draw.shuffle(sizes) for run in range(6)]).flatten() + draw.uniform(-0.25, 0.25, 36) for each in shown]'
  raw: >-
    [{'plain': noise, 'tilt': 0.6 * noise, 'shifted': 0.6 * noise,
    'curve': 0.45 * noise + side * 4 * u ** 2,
    'fan': noise * (0.1 + 0.5 * (1 + side * u) ** 1.5),
    'outlier': 0.55 * noise + side * 4.5 * (x == draw.integer(12, 25))}[pattern]
    for pattern, noise, side in zip(shown, noises, draw.choice([-1, 1], 4))]
  plots: >-
    [round(draw.uniform(2, 6) * (each - mean(each) - regression(u, each).slope * u
    + draw.choice([-1, 1]) * (2.2 * u * (pattern == 'tilt') + 1.4 * (pattern == 'shifted'))), 1)
    for pattern, each in zip(shown, raw)]
  bends: draw.choice([true, false])
  a: draw.integer(start[0], start[1])
  b: draw.integer(6, 16)
  xs: array(range(1, 7))
  # Each list adds up to 0 and has no trend, so a + bx is exactly the least-squares line.
  gaps: >-
    round(draw.choice([-0.1, 0.1]) * (draw.integer(6, 14) * array([5, -1, -4, -4, -1, 5]) * bends
    + draw.choice([-1, 1]) * array([-5, 7, 4, -4, -7, 5])
    + draw.integer(-2, 2) * array([1, -3, 2, 2, -3, 1]) * (1 if bends else 3)
    + (0 if bends else draw.integer(3, 9)) * array([-1, 5, -10, 10, -5, 1])), 1)
  ys: round(a + b * xs + gaps, 1)
  r: round(regression(xs, ys).r, 3)
require:
  - min(abs(gaps)) > 0.15 and r > 0.9
  - sum(gaps[1:] * gaps[:-1] < 0) in ([2] if bends else [4, 5])
prompt: |
  {{ who }} each draw a straight line through data of their own, some by least squares and some by eye.
  Here are their residual plots.
figures:
  - {kind: scatter, x: x, y: 'plots[0]', line: [0, 0], x_label: 'Plot 1: {{ x_is | lower }}', y_label: Residual, alt: 'Plot 1. From left to right, the residuals are {{ plots[0] }}.'}
  - {kind: scatter, x: x, y: 'plots[1]', line: [0, 0], x_label: 'Plot 2: {{ x_is | lower }}', y_label: Residual, alt: 'Plot 2. From left to right, the residuals are {{ plots[1] }}.'}
  - {kind: scatter, x: x, y: 'plots[2]', line: [0, 0], x_label: 'Plot 3: {{ x_is | lower }}', y_label: Residual, alt: 'Plot 3. From left to right, the residuals are {{ plots[2] }}.'}
  - {kind: scatter, x: x, y: 'plots[3]', line: [0, 0], x_label: 'Plot 4: {{ x_is | lower }}', y_label: Residual, alt: 'Plot 4. From left to right, the residuals are {{ plots[3] }}.'}
parts:
  faults:
    kind: match
    points: 4
    ask: Which description fits each plot best?
    rows: [Plot 1, Plot 2, Plot 3, Plot 4]
    options:
      plain:
        text: The line fits, with no sign of trouble.
        feedback: A good fit leaves a level band of even width, centered on 0.
      curve:
        text: The relationship is curved.
        feedback: A curve puts the residuals on one side of 0 at both ends, and on the other side in the middle.
      fan:
        text: The spread around the line changes with $x$.
        feedback: Changing spread makes a fan. Its center stays at 0, while its width grows or shrinks.
      outlier:
        text: One case lies far from the line.
        feedback: An outlier is a single residual far outside an even band.
      tilt:
        text: The line has the wrong slope.
        feedback: A wrong slope leaves a straight trend in the residuals. Least squares never does.
      shifted:
        text: The whole line is too high or too low.
        feedback: Such a line leaves a level band that is not centered on 0. Least-squares residuals average 0.
    answer: shown
  residuals:
    kind: table
    points: 3
    ask: |
      For a fifth set of data, the least-squares line is $\hat y = {{ a }} + {{ b }}x$, and $r = {{ r }}$. Find each residual.

      {{ table([x_is ~ ', $x$', y_is ~ ', $y$'], zip(xs, ys)) }}
    rows: [At x = 1, At x = 2, At x = 3, At x = 4, At x = 5, At x = 6]
    answer: ys - a - b * xs
    tolerance: {absolute: 0.06}
    mistakes:
      - name: fitted minus actual
        answer: a + b * xs - ys
        feedback: A point above the line has a positive residual.
        credit: 0.5
      - name: fitted value
        answer: a + b * xs
        feedback: That is the height of the line. How far is the point from it?
  form:
    kind: choice
    ask: Does a straight line have the right form for the fifth set, and how can you tell?
    options:
      yes_plot:
        text: Yes, because the residuals show no curve.
        feedback: This fits residuals that jump from one side of 0 to the other. Sketch yours against $x$.
      yes_r:
        text: Yes, because the correlation is close to 1.
        feedback: Points on a gentle curve also have $r$ close to 1. The correlation cannot tell the form.
      yes_sum:
        text: Yes, because the residuals add up to 0.
        feedback: Least-squares residuals add up to 0 for any data, straight or curved.
      no_plot:
        text: No, because the residuals follow a curve.
        feedback: This fits residuals with one sign at both ends and the other in the middle. Sketch yours against $x$.
      no_miss:
        text: No, because the line misses the points.
        feedback: Real data scatter around any line. What matters is whether the misses have a pattern.
    answer: no_plot if bends else yes_plot
solution_figures:
  data: {kind: scatter, x: xs, y: ys, line: '[a, b]', x_label: '{{ x_is }}', y_label: '{{ y_is }}', alt: The six points lie close to the rising line.}
  left_over: {kind: residuals, x: xs, y: ys, x_label: '{{ x_is }}', alt: 'The six residuals {{ "follow a curve" if bends else "jump from one side of 0 to the other" }}.'}
examples:
  # R's resid(lm(y ~ x)) for these points.
  - params: {a: 30, b: 10, ys: [45, 49, 56, 66, 79, 95], bends: true}
    answers: {residuals: [5, -1, -4, -4, -1, 5], form: no_plot}
