title: The correlation coefficient
skills: [correlation]
sections: [openintro 8.1, openstax 12.3, ap 5.2, data8 15.1]
stories:
  - {x_is: Hours of practice, y_is: Errors made, direction: -1}
  - {x_is: Age of a car in years, y_is: Price in thousands of dollars, direction: -1}
  - {x_is: Hours of sunshine, y_is: Ice cream cones sold, direction: 1}
  - {x_is: Weeks of training, y_is: Push-ups done, direction: 1}
params:
  x: sorted(draw.sample(range(1, 13), 6))
  y: round(22 + direction * draw.uniform(0.5, 1.5) * (x - 6) + draw.normal(0, 3.5, 6))
  change: draw.choice(['scale', 'swap', 'negate'])
  stray: '[draw.integer(13, 16), round(22 - direction * draw.uniform(2, 12))]'
working:
  sxy: sum((x - mean(x)) * (y - mean(y)))
require:
  - 0.3 < direction * r < 0.95 and min(y) > 0
  - direction * (r - with_stray) > 0.1
prompt: |
  Six observations of two variables are shown: $x$ ({{ x_is | lower }}) and $y$ ({{ y_is | lower }}).
figures:
  - {kind: scatter, x: x, y: y, x_label: '{{ x_is }}', y_label: '{{ y_is }}', alt: A scatter plot of the six points listed below.}
data: [[x, y]]
parts:
  r:
    points: 3
    ask: Find the correlation coefficient $r$.
    possible: -1 <= r <= 1
    answer: regression(x, y).r
    mistakes:
      - name: covariance for r
        answer: sxy / 5
        feedback: That is the covariance. A correlation has no units, and lies between −1 and 1.
      - name: covariance with n
        answer: sxy / 6
        feedback: That is the covariance. A correlation has no units, and lies between −1 and 1.
      - name: n and n − 1 mixed
        answer: regression(x, y).r * 5 / 6
        feedback: Use the same divisor in the SDs as in the average of the products.
        credit: 0.5
      - name: n − 1 and n mixed
        answer: regression(x, y).r * 6 / 5
        feedback: Use the same divisor in the SDs as in the average of the products.
        credit: 0.5
      - name: sign lost
        answer: abs(regression(x, y).r)
        when: direction < 0
        feedback: Does the plot slope up or down?
        credit: 0.5
  after:
    points: 0.5
    ask: >-
      {{ {'scale': 'Every x is multiplied by 60, and 5 is added to every y', 'swap': 'The two variables change places', 'negate': 'Every y is replaced by 100 minus y'}[change] }}.
      What is the correlation now?
    answer: >-
      -r if change == 'negate' else r
    mistakes:
      - name: sign handled wrongly
        answer: r if change == 'negate' else -r
        feedback: Picture the new scatter plot. Does it slope the same way?
  with_stray:
    points: 3
    ask: >-
      Go back to the original data, and add a seventh observation with $x = {{ stray[0] }}$ and $y = {{ stray[1] }}$.
      Find the correlation of the seven.
    answer: regression(concat(x, [stray[0]]), concat(y, [stray[1]])).r
    tolerance: {absolute: 0.005}
    mistakes:
      - name: outlier ignored
        answer: regression(x, y).r
        feedback: That is the correlation of the six. One point can change both means, both SDs and $r$.
      - name: n and n − 1 mixed
        answer: regression(concat(x, [stray[0]]), concat(y, [stray[1]])).r * 6 / 7
        when: abs(regression(concat(x, [stray[0]]), concat(y, [stray[1]])).r) > 0.1
        feedback: Use the same divisor in the SDs as in the average of the products.
        credit: 0.5
solution_figures:
  products:
    kind: scatter
    x: concat(x, [mean(x)])
    y: concat(y, [mean(y)])
    groups: "['Product > 0' if each > 0 else 'Product ≤ 0' for each in (x - mean(x)) * (y - mean(y))] + ['The means']"
    x_label: '{{ x_is }}'
    y_label: '{{ y_is }}'
    alt: The six points and the point of the means. Points above and right of it, or below and left of it, have positive products.
  seven:
    kind: scatter
    x: concat(x, [stray[0]])
    y: concat(y, [stray[1]])
    groups: "['The six'] * 6 + ['The seventh']"
    x_label: '{{ x_is }}'
    y_label: '{{ y_is }}'
    alt: The seventh point lies to the right of the six, and far {{ 'below' if direction > 0 else 'above' }} their trend.
examples:
  - params: {x: [1, 2, 3, 4, 5], y: [9, 7, 8, 4, 2]}
    answers: {r: -0.9219544457}
  - params: {x: [-2, -1, 0, 1, 2], y: [4, 1, 0, 1, 4]}
    answers: {r: 0}
