title: Expected values
skills: [expectation]
sections: [openintro 3.4, openstax 4.2, ap 2.9, mit 5]
stories:
  - {what: the side of the square tile that a customer picks, unit: inches, square: area in square inches}
  - {what: the side of the square canvas that a painter orders, unit: feet, square: area in square feet}
  - {what: the side of the square plot that a gardener rents, unit: meters, square: area in square meters}
params:
  x: sorted(draw.sample(range(1, 13), 4))
  p: (1 + draw.multinomial(16, draw.uniform(0.1, 3, 4))) / 20
prompt: |
  Let $X$ be {{ what }}, in {{ unit }}. It has this distribution.

  {{ table(['$x$'] + x | list, [['$P(X = x)$'] + p | fixed(2) | list]) }}
figures:
  - {kind: pmf, x: x, y: p, x_label: 'Side ({{ unit }})', alt: A bar chart of the probabilities in the table.}
parts:
  average:
    points: 2
    ask: Find $E[X]$.
    answer: expectation(x, p)
    mistakes:
      - name: unweighted mean
        answer: mean(x)
        feedback: The values are not equally likely. Weight each by its probability.
      - name: divided by the count
        answer: expectation(x, p) / 4
        feedback: The weights already add up to 1, so there is nothing to divide by.
  area:
    points: 2
    ask: Find the expected {{ square }}, $E[X^2]$.
    answer: expectation(x ** 2, p)
    mistakes:
      - name: square of the mean
        answer: average ** 2
        feedback: $E[g(X)]$ is not $g(E[X])$. Square each value before you average.
      - name: unweighted mean
        answer: mean(x ** 2)
        feedback: The squares are not equally likely either.
      - name: probabilities squared
        answer: dot(x ** 2, p ** 2)
        feedback: Only the values are squared, not their probabilities.
solution_figures:
  tickets:
    kind: dots
    values: '[v for v, w in zip(x, p) for each in range(round(20 * w))]'
    mark: average
    x_label: Side ({{ unit }})
    alt: Twenty dots, piled at the four values in proportion to their probabilities. A line marks the mean, {{ average }}.
examples:
  - params: {x: [1, 2, 3, 4, 5, 6], p: [0.125, 0.125, 0.25, 0.25, 0.125, 0.125]}
    answers: {average: 3.5}
