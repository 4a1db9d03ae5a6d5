title: Fitted values and residuals
skills: [residuals]
sections: [openintro 8.2, openstax 12.3, openstax 12.5, ap 5.4, ap 5.5, data8 15.2, data8 15.3]
stories:
  - {x_is: Distance in kilometers, y_is: Delivery time in minutes}
  - {x_is: Items ordered, y_is: Packing time in seconds}
  - {x_is: Age of a seedling in weeks, y_is: Height in centimeters}
params:
  x: sorted(draw.sample(range(1, 12), 5))
  y: round(draw.uniform(8, 20) + draw.uniform(1.5, 5) * x + draw.normal(0, 4, 5))
  i: draw.integer(0, 4)
working:
  line: regression(x, y)
  errors: y - line.intercept - line.slope * x
require:
  - abs(errors[i]) > 1 and line.r > 0.6
prompt: |
  Five observations are shown with their least-squares line, which predicts $y$
  ({{ y_is | lower }}) from $x$ ({{ x_is | lower }}).
figures:
  - kind: scatter
    x: x
    y: y
    line: '[regression(x, y).intercept, regression(x, y).slope]'
    x_label: '{{ x_is }}'
    y_label: '{{ y_is }}'
    alt: A scatter plot of the five points listed below, with a rising line through them.
data: [[x, y]]
parts:
  slope:
    points: 3
    ask: Find the slope of the line.
    answer: line.slope
    mistakes:
      - name: r for the slope
        answer: line.r
        feedback: $r$ is the slope only in standard units. Convert it with the two SDs.
      - name: variables swapped
        answer: regression(y, x).slope
        feedback: That line predicts $x$ from $y$.
  fitted:
    ask: Find the fitted value at $x = {{ x[i] }}$.
    tolerance: {decimals: 1}
    answer: mean(y) + slope * (x[i] - mean(x))
    mistakes:
      - name: intercept left out
        answer: slope * x[i]
        feedback: The line does not pass through the origin, but through the point of the means.
      - name: observed value
        answer: y[i]
        feedback: That is the observed value. The fitted value is the height of the line.
  residual:
    points: 0.5
    ask: Find the residual at $x = {{ x[i] }}$.
    tolerance: {decimals: 1}
    answer: y[i] - fitted
    mistakes:
      - name: fitted minus actual
        answer: fitted - y[i]
        feedback: A point above the line has a positive residual.
        credit: 0.5
  rmse:
    points: 3
    ask: Find the root mean square of the five residuals, dividing by 5.
    answer: sqrt(mean(errors ** 2))
    mistakes:
      - name: no square root
        answer: mean(errors ** 2)
        feedback: That is the mean squared error.
        credit: 0.5
      - name: divided by n − 2
        answer: sqrt(sum(errors ** 2) / 3)
        feedback: That divides by 3, as software does for the residual standard error.
        credit: 0.5
solution_figures:
  gap:
    kind: scatter
    x: concat(x, [x[i]])
    y: concat(y, [fitted])
    groups: "['Observed'] * 5 + ['Fitted']"
    line: '[line.intercept, line.slope]'
    x_label: '{{ x_is }}'
    y_label: '{{ y_is }}'
    alt: At {{ x[i] }}, the observed point lies {{ 'above' if residual > 0 else 'below' }} the fitted one, which is on the line.
  left_over:
    kind: residuals
    x: x
    y: y
    x_label: '{{ x_is }}'
    alt: The five residuals, on both sides of a line at 0.
