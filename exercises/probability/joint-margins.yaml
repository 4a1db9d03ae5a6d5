title: Margins of a joint table
skills: [marginals]
stories:
  - {unit: household, x_is: cars, y_is: bicycles}
  - {unit: airline passenger, x_is: checked bags, y_is: carry-on bags}
  - {unit: order, x_is: pizzas, y_is: salads}
params:
  joint: (2 + draw.multinomial(82, draw.uniform(0.2, 3, 9))).reshape(3, 3) / 100
prompt: |
  For a randomly chosen {{ unit }}, let $X$ be the number of {{ x_is }} and $Y$ the number of
  {{ y_is }}. The table gives $P(X = x, Y = y)$.

  {{ table(['$Y = 0$', '$Y = 1$', '$Y = 2$'], joint | fixed(2), ['$X = 0$', '$X = 1$', '$X = 2$']) }}
parts:
  of_x:
    kind: table
    points: 1.5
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
    ask: Find the expected number of {{ x_is }}, $E[X]$.
    answer: of_x[1] + 2 * of_x[2]
    mistakes:
      - name: wrong axis
        answer: expectation([0, 1, 2], sum(joint, 0))
        feedback: That is $E[Y]$.
