title: Which points move the line?
skills: [influence]
sections: [openintro 8.3, openstax 12.6]
stories:
  - {cases: houses, x_is: Floor area (hundreds of square feet), y_is: Price (thousands of dollars), typical: 420, rate: 12}
  - {cases: truck trips, x_is: Load (hundreds of kilograms), y_is: Fuel used (liters), typical: 130, rate: 3}
  - {cases: days at a ski shop, x_is: Temperature (°F), y_is: Gloves sold, typical: 150, rate: -4}
pools:
  slots: [[ordinary, 1], [ordinary, -1], [outlier, 1], [outlier, -1], [leverage, 1], [leverage, -1], [influential, 1], [influential, -1]]
params:
  letters: "['P', 'Q', 'R']"
  x: sorted(draw.sample(range(19, 32), 8))
  lean: rate * draw.uniform(0.6, 1.3)
  y: round(typical * draw.uniform(0.9, 1.2) + lean * (x - 25 + draw.uniform(-1.8, 1.8, 8)))
  picked: draw.sample(range(8), 3)
  kinds: '[slots[i][0] for i in picked]'
  sides: '[slots[i][1] for i in picked]'
  across: "[side * {'ordinary': 2, 'outlier': 0, 'leverage': draw.integer(15, 19), 'influential': draw.integer(15, 19)}[kind] for kind, side in zip(kinds, sides)]"
  new_x: round(mean(x)) + array(across)
  # How far each point is off the line, in units of the slope.
  off: >-
    [{'ordinary': side, 'outlier': side * draw.uniform(8, 11), 'leverage': draw.choice([-1, 1]) * draw.uniform(0.7, 1.6),
    'influential': -gap * draw.uniform(0.7, 1.1)}[kind] for kind, side, gap in zip(kinds, sides, across)]
  new_y: round(mean(y) + regression(x, y).slope * (new_x - mean(x) + array(off)))
  which: draw.integer(0, 2)
working:
  line: regression(x, y)
  all_x: concat(x, [new_x[which]])
  all_y: concat(y, [new_y[which]])
  slopes: '[regression(concat(x, [p]), concat(y, [q])).slope for p, q in zip(new_x, new_y)]'
require:
  - kinds[which] in ['leverage', 'influential']
  - all([abs(s / line.slope - 1) > 0.45 if kind == 'influential' else abs(s / line.slope - 1) < 0.1 for kind, s in zip(kinds, slopes)])
prompt: |
  The plot and the data show eight {{ cases }}, with their least-squares line. Three more are marked P, Q and R.
  They were not used for the line.

  {{ table(['$x$', '$y$'], zip(new_x, new_y), letters) }}

  A point has *high leverage* if its $x$ is far from the others. It is *influential* if adding it changes the slope a lot.
figures:
  - kind: scatter
    x: concat(x, new_x)
    y: concat(y, new_y)
    groups: "['The eight'] * 8 + letters"
    line: '[regression(x, y).intercept, regression(x, y).slope]'
    x_label: '{{ x_is }}'
    y_label: '{{ y_is }}'
    alt: >-
      The eight points lie close to the line, with x from {{ min(x) }} to {{ max(x) }}. At the x values of P, Q and R,
      the line has heights of about {{ round(regression(x, y).intercept + regression(x, y).slope * array(new_x)) | series }}.
data: [[x, y]]
parts:
  roles:
    kind: match
    points: 3
    ask: Suppose that just one of the three is added to the eight. Which description fits it?
    rows: [Point P, Point Q, Point R]
    options:
      ordinary:
        text: Low leverage, and close to the line
        feedback: Such a point lies among the others, both in $x$ and in its distance from the line.
      outlier:
        text: Low leverage, but far from the line
        feedback: Such a point has an ordinary $x$ and a large residual. It shifts the line a little, but hardly tilts it.
      leverage:
        text: High leverage, but not influential
        feedback: Such a point is far out in $x$, but lies where the line would go anyway.
      influential:
        text: High leverage, and influential too
        feedback: Such a point is far out in $x$ and also off the line of the others, so it pulls the line toward itself.
    answer: kinds
  before:
    points: 2
    ask: Use a calculator or software to find the slope of the least-squares line for the eight alone.
    answer: line.slope
    mistakes:
      - name: variables swapped
        answer: regression(y, x).slope
        feedback: That line predicts $x$ from $y$.
      - name: r for the slope
        answer: line.r
        feedback: That is the correlation. The slope has the units of $y$ per unit of $x$.
  after:
    points: 3
    ask: Add point {{ letters[which] }}, and find the slope for the nine.
    answer: slopes[which]
    mistakes:
      - name: point left out
        answer: line.slope
        feedback: That is the slope for the eight. Fit the line again with the new point in both lists.
      - name: variables swapped
        answer: regression(all_y, all_x).slope
        feedback: That line predicts $x$ from $y$.
  residual:
    points: 0.5
    ask: Find the residual of point {{ letters[which] }} from the line for the nine.
    answer: new_y[which] - mean(all_y) - after * (new_x[which] - mean(all_x))
    tolerance: {absolute: 0.15}
    mistakes:
      - name: residual from the old line
        answer: new_y[which] - line.intercept - line.slope * new_x[which]
        feedback: That is its distance from the line for the eight. The line has moved since.
        credit: 0.25
  verdict:
    kind: choice
    points: 0.5
    ask: Is point {{ letters[which] }} influential, and what shows it?
    options:
      yes_slopes: {text: 'Yes, because the two slopes are far apart.', feedback: 'This fits a point that takes away much of the slope, or adds much to it.'}
      no_slopes: {text: 'No, because the two slopes are nearly equal.', feedback: This fits a point that changes the slope by only a few percent.}
      yes_far: {text: 'Yes, and its value of $x$ is enough to tell.', feedback: 'Leverage is only the power to move the line. A point on the line of the others does not use it.'}
      no_residual: {text: 'No, and its residual in (d) is enough to tell.', feedback: 'A point that pulls the line toward itself shrinks its own residual, so a small residual proves nothing.'}
    answer: yes_slopes if kinds[which] == 'influential' else no_slopes
solution_figures:
  moved:
    kind: scatter
    x: all_x
    y: all_y
    groups: "['The eight'] * 8 + [letters[which]]"
    line: '[mean(all_y) - after * mean(all_x), after]'
    x_label: '{{ x_is }}'
    y_label: '{{ y_is }}'
    alt: The line for the nine points, with slope {{ after }}.
examples:
  # From R's lm, without and with the point (42, 130).
  - params: {x: [19, 21, 22, 24, 26, 27, 29, 31], y: [110, 121, 119, 130, 131, 139, 140, 150], new_x: [42, 25, 27], new_y: [130, 160, 136], which: 0}
    answers: {before: 3.095689, after: 0.969555, residual: -14.75878}
