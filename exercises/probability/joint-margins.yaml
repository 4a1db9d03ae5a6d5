title: Margins of a joint table
skills: [marginals]
sections: [openintro 3.4, mit 7]
stories:
  - {unit: household, x_is: cars, y_is: bicycles}
  - {unit: airline passenger, x_is: checked bags, y_is: carry-on bags}
  - {unit: order, x_is: pizzas, y_is: salads}
params:
  joint: (2 + draw.multinomial(82, draw.uniform(0.2, 3, 9))).reshape(3, 3) / 100
working:
  above: joint[1, 0] + joint[2, 0] + joint[2, 1]
  equal: joint[0, 0] + joint[1, 1] + joint[2, 2]
prompt: |
  For a randomly chosen {{ unit }}, let $X$ be the number of {{ x_is }} and $Y$ the number of
  {{ y_is }}. The table gives $P(X = x, Y = y)$.

  {{ table(['$Y = 0$', '$Y = 1$', '$Y = 2$'], joint | fixed(2), ['$X = 0$', '$X = 1$', '$X = 2$']) }}
parts:
  of_x:
    kind: table
    points: 3
    ask: Find the marginal distribution of $X$.
    cells: probability
    rows: ['$P(X = 0)$', '$P(X = 1)$', '$P(X = 2)$']
    answer: sum(joint, 1)
    mistakes:
      - name: wrong axis
        answer: sum(joint, 0)
        feedback: That sums down a column, which fixes $Y$. Which cells share this value of $X$?
      - name: cells averaged
        answer: sum(joint, 1) / 3
        feedback: >-
          The cells of a row are disjoint events. Their probabilities add; they are not averaged.
  some_y:
    kind: probability
    points: 2
    ask: Find $P(Y \ge 1)$.
    answer: 1 - sum(joint, 0)[0]
    mistakes:
      - name: wrong axis
        answer: 1 - sum(joint, 1)[0]
        feedback: That is $P(X \ge 1)$.
      - name: one column only
        answer: sum(joint, 0)[1]
        feedback: That is $P(Y = 1)$ alone.
  average:
    points: 0.5
    ask: Find the expected number of {{ x_is }}, $E[X]$.
    answer: of_x[1] + 2 * of_x[2]
    mistakes:
      - name: wrong axis
        answer: expectation([0, 1, 2], sum(joint, 0))
        feedback: That is $E[Y]$.
  more:
    kind: probability
    points: 2
    ask: Find the probability that there are more {{ x_is }} than {{ y_is }}, $P(X > Y)$.
    answer: above
    mistakes:
      - name: ties counted
        answer: above + equal
        feedback: That includes the cells in which the two numbers are equal.
        credit: 0.25
      - name: wrong axis
        answer: 1 - above - equal
        feedback: That is $P(Y > X)$. The rows give $X$.
        credit: 0.25
solution_figures:
  stacks:
    kind: bars
    labels: ['X = 0', 'X = 1', 'X = 2']
    y: joint.T
    groups: ['Y = 0', 'Y = 1', 'Y = 2']
    stacked: true
    y_label: Probability
    alt: The three cells of each row, stacked. The stacks have heights {{ of_x | series }}.
examples:
  - params: {joint: [[0.1, 0.05, 0.05], [0.2, 0.2, 0.1], [0.05, 0.15, 0.1]]}
    answers: {of_x: [0.2, 0.5, 0.3], some_y: 0.65, average: 1.1, more: 0.4}
