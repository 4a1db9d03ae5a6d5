title: Outliers around a line
skills: [influence, residuals]
sections: [openstax 12.6]
stories:
  - {cases: students, x_is: quiz average, y_is: exam score, span: [50, 90], start: 14, rate: 0.7, noise: 4}
  - {cases: taxi rides, x_is: distance in miles, y_is: time in minutes, span: [4, 28], start: 16, rate: 1.9, noise: 4}
  - {cases: used bicycles, x_is: age in months, y_is: price in dollars, span: [6, 60], start: 480, rate: -4.5, noise: 22}
params:
  letters: "['P', 'Q', 'R', 'S']"
  n: draw.integer(14, 24)
  x: array(draw.sample(range(span[0], span[1] + 1), n))
  # The first four are the marked points, and the first one or two lie far out.
  sizes: '[draw.uniform(3.6, 4.6), draw.choice([draw.uniform(3.6, 4.6), draw.uniform(1.7, 2.3)]), draw.uniform(1.6, 2.3), draw.uniform(0.5, 1.2)]'
  misses: concat(array(draw.shuffle(sizes)) * draw.choice([-1, 1], 4), draw.uniform(-1.2, 1.2, n - 4))
  y: round(start + rate * draw.uniform(0.85, 1.1) * x + noise * draw.uniform(0.6, 1.1) * misses)
  a: round(regression(x, y).intercept, 2)
  b: round(regression(x, y).slope, 3)
  sse: round(sum((y - a - b * x) ** 2), 1)
require:
  - min(abs(abs(array(gaps)) / s - 2)) > 0.1 and min(abs(array(gaps))) > 0.5
prompt: |
  For {{ n }} {{ cases }}, the least-squares line that predicts {{ y_is }} ($y$) from {{ x_is }} ($x$) is
  $\hat y = {{ a }} + {{ b }}x$. The sum of the squared residuals is $\text{SSE} = {{ sse }}$. Here are four of the {{ cases }}.

  {{ table(['$x$', '$y$'], zip(x[:4], y[:4]), letters) }}
parts:
  s:
    points: 4
    ask: Find $s$, the standard deviation of the residuals. Allow for the two numbers that were estimated for the line.
    answer: sqrt(sse / (n - 2))
    mistakes:
      - name: n for n − 2
        answer: sqrt(sse / n)
        feedback: Divide by the degrees of freedom. Each estimated number uses one up.
        credit: 0.5
      - name: n − 1 for n − 2
        answer: sqrt(sse / (n - 1))
        feedback: That divisor allows for one estimated number. A line has a slope and an intercept.
        credit: 0.5
      - name: no square root
        answer: sse / (n - 2)
        feedback: That is a variance, in squared units.
        credit: 0.25
  gaps:
    kind: table
    points: 4
    ask: Find the residual of each of the four.
    rows: [Point P, Point Q, Point R, Point S]
    answer: y[:4] - a - b * x[:4]
    tolerance: {absolute: 0.06}
    mistakes:
      - name: fitted minus actual
        answer: a + b * x[:4] - y[:4]
        feedback: A point above the line has a positive residual.
        credit: 0.5
      - name: fitted value
        answer: a + b * x[:4]
        feedback: That is the height of the line. How far is the point from it?
  flagged:
    kind: multi
    points: 1.5
    ask: A common rule flags a point that lies more than $2s$ above or below the line. Which of the four does it flag?
    shuffle: false
    options:
      first: {text: Point P, feedback: 'Compare the size of its residual, without the sign, with $2s$.'}
      second: {text: Point Q, feedback: 'Compare the size of its residual, without the sign, with $2s$.'}
      third: {text: Point R, feedback: 'Compare the size of its residual, without the sign, with $2s$.'}
      fourth: {text: Point S, feedback: 'Compare the size of its residual, without the sign, with $2s$.'}
    answer: '{first: abs(gaps[0]) > 2 * s, second: abs(gaps[1]) > 2 * s, third: abs(gaps[2]) > 2 * s, fourth: abs(gaps[3]) > 2 * s}'
solution_figures:
  all_points:
    kind: scatter
    x: concat(x[4:], x[:4])
    y: concat(y[4:], y[:4])
    groups: "['The others'] * (n - 4) + letters"
    line: '[a, b]'
    x_label: '{{ x_is | capitalize }}'
    y_label: '{{ y_is | capitalize }}'
    alt: All {{ n }} points with their line. The residuals of P, Q, R and S are {{ gaps | series }}.
examples:
  # The square root of 2440 / 9.
  - params: {n: 11, sse: 2440}
    answers: {s: 16.47}
